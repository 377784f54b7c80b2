"""Outside tables into a bank, whole or not at all.

`formats/` reads a file as rows of text, and `layouts.py` knows the names of their columns. `items.py`,
`ratings.py` and `outcomes.py` make our rows of those, and `staging/` merges them with the bank's.
"""
