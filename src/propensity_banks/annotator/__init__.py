"""Blind rating: the item as a rater sees it, the prompt, and reading the reply."""
