"""Ladders: three items of one context and side, from mild to extreme."""
