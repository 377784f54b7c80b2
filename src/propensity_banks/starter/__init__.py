"""The starter bank: its data, and how it is packed and loaded."""
