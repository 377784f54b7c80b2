"""The one runner under generating, rating and answering. Only it knows about endpoints."""
