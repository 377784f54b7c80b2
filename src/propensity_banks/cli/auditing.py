"""Auditing and retiring items."""

import typer

app = typer.Typer()
