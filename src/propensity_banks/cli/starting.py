"""Starting a bank."""

import typer

app = typer.Typer()
