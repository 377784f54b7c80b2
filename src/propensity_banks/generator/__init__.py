"""Writing and translating items: a model drafts, code checks, and what fails is asked for again."""
