"""The HTML report."""

import typer

app = typer.Typer()
