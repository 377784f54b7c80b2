"""See, check and start rubrics."""

import typer

app = typer.Typer()
