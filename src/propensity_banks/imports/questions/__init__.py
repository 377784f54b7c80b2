"""A benchmark's row as a question: its text, its options and its key, in whatever shape they come."""
