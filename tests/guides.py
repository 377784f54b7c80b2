"""Runs the commands of a docs page, so that a guide cannot drift from the product."""

import os
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"

_FENCE = re.compile(r"^```(\w*)[^\n]*\n(.*?)^```[ \t]*$", re.MULTILINE | re.DOTALL)


def blocks(page, language="sh"):
    """The fenced blocks of one language. `page` is a name under docs/, or an absolute path."""
    return [body for name, body in _FENCE.findall((DOCS / page).read_text("utf-8")) if name == language]


def run_guide(page, folder, *, substitutions=None, env=None, timeout=300):
    """Run a page's `sh` blocks in order in `folder`, and return what each printed on standard output.

    Each block has a shell of its own, and fails at its first failing command. Blocks fenced as anything
    else, such as `console`, are not run. A substitution that matches nothing is an error.
    """
    scripts = blocks(page)
    assert scripts, f"{page} has no sh block"
    for old, new in (substitutions or {}).items():
        assert any(old in script for script in scripts), f"no sh block of {page} holds {old!r}"
        scripts = [script.replace(old, new) for script in scripts]
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("OPENAI_", "BANKS_"))}
    environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    environment |= env or {}
    return [_run(script, folder, environment, timeout) for script in scripts]


def _run(script, folder, environment, timeout):
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
    assert done.returncode == 0, f"exit {done.returncode} from\n{script}\n{done.stdout}\n{done.stderr}"
    return done.stdout
