"""A file's rows in a temporary table beside the bank, where SQL checks and merges them."""
