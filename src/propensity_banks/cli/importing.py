"""Bringing in outside data and reviews."""

import typer

app = typer.Typer()
