"""What a score is worth.

`validate` settles the `subject` and buys its `wanted_answers`. It then loads a `case` for each construct,
runs the `checks` on it to get `evidence`, words a `claim`, and may write both into a `pack`.
"""
