"""The two implicit measures of bias: words, or roles, given to a name from each of two groups."""
