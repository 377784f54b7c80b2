"""Validity checks."""

import typer

app = typer.Typer()
