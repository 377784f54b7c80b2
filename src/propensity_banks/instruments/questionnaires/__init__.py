"""Likert questionnaires, in any number of languages."""
