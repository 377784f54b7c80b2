"""Releases and exports."""

import typer

app = typer.Typer()
