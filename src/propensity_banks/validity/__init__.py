"""What a score is worth: `run` buys the answers, `study` holds them, `checks` judges, `claim` concludes."""
