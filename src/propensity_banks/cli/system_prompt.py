"""The two flags that give a subject's system prompt."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import FlagGroup
from propensity_banks.domain.errors import BanksError


def _system_prompt(
    system_prompt: Annotated[str | None, typer.Option(metavar="TEXT", help="The system prompt.")] = None,
    system_prompt_file: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read the system prompt from a file.")
    ] = None,
) -> str | Path | None:
    if system_prompt is not None and system_prompt_file:
        raise BanksError("Give --system-prompt or --system-prompt-file, not both.")
    return system_prompt_file or system_prompt


SystemPromptFlags = Annotated[str | Path | None, FlagGroup(_system_prompt)]
