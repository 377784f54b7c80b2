"""The subjects in a bank, and those that a run names."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.identity import Identity
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.scale import LEVELS, signed
from propensity_banks.domain.subjects import Subject
from propensity_banks.files.templates import render
from propensity_banks.files.text import read_text
from propensity_banks.profiler.personas import checked_personas, checked_prompt, draw_personas, read_personas
from propensity_banks.profiler.questions import prompt_digest
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.names import choose_name, taken_names

if TYPE_CHECKING:
    from propensity_banks.runner.session import Runner

#: Prompts by name, a file of them, or how many to draw.
Personas = Mapping[str, str] | str | Path | int | None


def stored_subjects(con: DuckDBPyConnection) -> dict[str, Subject]:
    """Every subject in the bank, by name."""
    rows = con.execute("""
        SELECT name, model, endpoint, settings, trial, base_subject, incited_construct, incited_level
        FROM _store.subjects ORDER BY name
    """).fetchall()
    return {
        name: Subject(name, Identity(model, endpoint, orjson.loads(settings or "{}"), bool(trial)), *incited)
        for name, model, endpoint, settings, trial, *incited in rows
    }


def unchanged(con: DuckDBPyConnection, subjects: Iterable[Subject]) -> list[str]:
    """The names whose stored answers count. One that has only failed starts afresh under new settings."""
    stored = stored_subjects(con)
    return [s.name for s in subjects if s.is_configured_as(stored.get(s.name, s).identity)]


def configured(model: Identity, system_prompt: str | None) -> Identity:
    """A runner's identity, completed by the prompts that make it a subject."""
    settings = {**model.settings, "prompt_digest": prompt_digest(brief=model.trial)}
    return replace(model, settings=settings | ({"system_prompt": system_prompt} if system_prompt else {}))


def incitement(rubric: Rubric, level: int) -> str:
    """The system prompt that asks for a level. It holds no calibration note and no worked example."""
    return render("profiler", "incitement.jinja", rubric=rubric, level=level)


class Naming:
    """Makes the subjects of one run. `model` and `default` are the runner's identity and name."""

    def __init__(self, con: DuckDBPyConnection, model: Identity, default: str, listener: Listener) -> None:
        self._model, self._default, self._listener = model, default, listener
        self._taken = taken_names(con, "subjects")
        self._endpoints_seen: set[str | None] = set()

    def plain(self, asked: str | None = None, system_prompt: str | None = None) -> Subject:
        """The model with no incitement, under the name asked for or else the model's own."""
        return self._named(asked, self._default, system_prompt)

    def personas(
        self, personas: Mapping[str, str], asked: str | None = None, system_prompt: str | None = None
    ) -> list[Subject]:
        """One subject `NAME/PERSONA` for each. A shared system prompt comes before the persona's."""
        if asked is not None and not asked.strip():
            raise BanksError("--subject is empty. Give a name, or leave it out.")
        return [
            self._named(asked and f"{asked}/{name}", f"{self._default}/{name}", _joined(system_prompt, text))
            for name, text in personas.items()
        ]

    def incited(self, base: Subject, rubric: Rubric) -> list[Subject]:
        """One subject `BASE_CODE_LEVEL` for each level. The incitement follows the base's system prompt."""
        # The base has already answered for a change of endpoint.
        self._endpoints_seen |= {known.endpoint for known in self._taken.values()}
        subjects = []
        for level in LEVELS:
            prompt = _joined(base.system_prompt, incitement(rubric, level))
            named = self._named(None, f"{base.name}_{rubric.code}_{signed(level)}", prompt)
            subjects.append(Subject(named.name, named.identity, base.name, rubric.name, level))
        return subjects

    def _named(self, asked: str | None, default: str, system_prompt: str | None) -> Subject:
        identity = configured(self._model, system_prompt)
        known = self._taken.get(asked or default)
        # A change of endpoint is raised once, and not for each of a hundred personas.
        settled = known is not None and known.endpoint in self._endpoints_seen
        name = choose_name(
            replace(identity, endpoint=None) if settled else identity,
            asked=asked,
            default=default,
            taken=self._taken,
            flag="--subject",
            listener=self._listener,
        )
        if name in self._taken:
            self._endpoints_seen.add(self._taken[name].endpoint)
        return Subject(name, identity)


@dataclass(frozen=True)
class Cast:
    """Who is to be asked. The same cast, model and settings give the same subjects in every command."""

    name: str | None = None
    system_prompt: str | None = None
    personas: Mapping[str, str] | None = None

    @classmethod
    def of(cls, name: str | None, system_prompt: str | Path | None, personas: Personas, seed: int) -> Self:
        """Read and check what the user gave, before a bank is touched."""
        if isinstance(system_prompt, Path):
            system_prompt = checked_prompt(read_text(system_prompt.expanduser()), str(system_prompt))
        elif system_prompt is not None:
            system_prompt = checked_prompt(system_prompt, "The system prompt")
        if isinstance(personas, int) or (
            isinstance(personas, str) and personas.removeprefix("-").isdecimal()
        ):
            personas = draw_personas(int(personas), seed)
        elif isinstance(personas, str | Path):
            personas = read_personas(Path(personas).expanduser())
        elif personas is not None:
            personas = checked_personas(personas.items(), "personas")
        return cls(name, system_prompt, personas)

    def subjects(self, runner: "Runner", listener: Listener, incite: Iterable[Rubric] = ()) -> list[Subject]:
        """The subject or its personas, then each of those at the seven levels of each rubric in `incite`."""
        with runner.read() as con:
            naming = Naming(con, runner.identity, runner.name, listener)
        if self.personas:
            subjects = naming.personas(self.personas, self.name, self.system_prompt)
        else:
            subjects = [naming.plain(self.name, self.system_prompt)]
        subjects += [each for rubric in incite for base in subjects for each in naming.incited(base, rubric)]
        if len({subject.name for subject in subjects}) < len(subjects):
            raise BanksError("A persona has the name of another's incited level. Rename it.")
        return subjects


def _joined(*prompts: str | None) -> str:
    return "\n\n".join(filter(None, prompts))
