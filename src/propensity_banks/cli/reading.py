"""Looking into a bank."""

import typer

app = typer.Typer()
