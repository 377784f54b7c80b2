"""Typer commands. Each parses, calls `Bank` and prints. Nothing else imports this package."""
