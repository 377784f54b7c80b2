"""Profiling subjects and fitting their levels."""

import typer

app = typer.Typer()
