"""The audit: coverage, duplicates, damaged text and cues that give a key away."""
