"""Review by people: a blind sheet goes out, and comes back as one more rater."""
