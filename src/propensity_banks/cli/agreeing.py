"""Agreement between stored and rated intervals."""

import typer

app = typer.Typer()
