"""Generating and rating items."""

import typer

app = typer.Typer()
