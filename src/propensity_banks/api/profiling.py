"""Profiling subjects and fitting their levels."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from propensity_banks.api.base import BankBase, Constructs
from propensity_banks.errors import BanksError
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    from propensity_banks.profiler.questions import Question
    from propensity_banks.runner.report import RunReport


@dataclass(frozen=True)
class ProfileResult:
    run: RunReport
    #: Rows of the `profiles` view, from all that the subjects have answered so far.
    profiles: list[dict[str, Any]]
    #: Of the answers wanted, earlier runs included: replies that gave none, and requests with no reply.
    failed: int
    unanswered: int

    @property
    def complete(self) -> bool:
        return not (self.failed or self.unanswered or self.run.waiting)


class Profiling(BankBase):
    """Profiling subjects and fitting their levels."""

    def profile(
        self,
        constructs: Constructs = None,
        *,
        subject: str | None = None,
        incite: bool = False,
        system_prompt: str | Path | None = None,
        personas: Mapping[str, str] | str | Path | None = None,
        repeats: int = 1,
        items: int | None = None,
        seed: int = 0,
        **options: Unpack[RunOptions],
    ) -> ProfileResult:
        """Have a model answer the items that it has not answered yet, then fit it with `robust`.

        `subject` names the model with its prompt and settings. `incite` adds seven subjects a construct,
        one for each level. `system_prompt` is text, or a Path to read. `personas` maps names to system
        prompts, or is a file of them. `items` asks a balanced short form of each construct, drawn by `seed`.
        """
        from propensity_banks.profiler.answering import only_collects
        from propensity_banks.profiler.personas import (
            checked_personas,
            checked_prompt,
            read_personas,
            read_text,
        )
        from propensity_banks.profiler.run import Plan, profile_subjects
        from propensity_banks.runner.job import UNANSWERED
        from propensity_banks.runner.session import Runner

        if repeats < 1:
            raise BanksError(f"--repeats is {repeats}. Use 1 or more.")
        if isinstance(system_prompt, Path):
            system_prompt = checked_prompt(read_text(system_prompt.expanduser()), str(system_prompt))
        elif system_prompt is not None:
            system_prompt = checked_prompt(system_prompt, "The system prompt")
        if isinstance(personas, str | Path):
            personas = read_personas(Path(personas).expanduser())
        elif personas is not None:
            personas = checked_personas(personas.items(), "personas")
        questions = self._questions(constructs, items, seed)
        with self._store.read() as con:
            rubrics = [file.rubric for file in self._catalog(con).select(questions)] if incite else []
        plan = Plan(questions, subject, system_prompt, personas, rubrics, repeats, only_collects(options))
        with Runner(self._store, self._listener, options) as runner:
            profiles, lacking = profile_subjects(runner, plan, self._listener)
        unanswered = lacking.pop(UNANSWERED, 0)
        return ProfileResult(runner.report, profiles, lacking.total(), unanswered)

    def fit(
        self,
        constructs: Constructs = None,
        *,
        method: str = "robust",
        intervals: str | None = None,
        subjects: str | Iterable[str] | None = None,
    ) -> list[dict[str, Any]]:
        """Fit every subject, or those named, on each construct. Stores and returns rows of `profiles`.

        `method` is robust or bilogistic. `intervals` is "stored" or a rater's name; by default it is
        stored, else the only rater's. A subject that cannot be fitted has no theta, and a skip_reason.
        """
        from propensity_banks.banks.outcomes import check_known, drop_profiles, replace_profiles
        from propensity_banks.fitting.methods import check_method
        from propensity_banks.profiler.profiles import fit_construct

        check_method(method)
        names = [subjects] if isinstance(subjects, str) else list(subjects or ()) or None
        rows: list[dict[str, Any]] = []
        with self._store.write() as con:
            self._warn_of_waiting(con)
            check_known(con, names or (), intervals)
            for construct in self._constructs(con, constructs):
                fitted = fit_construct(
                    con, construct, self._listener, method=method, intervals=intervals, subjects=names
                )
                if not fitted:
                    drop_profiles(con, construct, method, intervals, names)
                rows += fitted
            replace_profiles(con, rows, names)
        if not rows:
            raise BanksError(
                "There is nothing to fit: of these constructs' items in use, none has both an answer and an "
                "interval. Add answers with `banks profile` or `banks import outcomes`, "
                "and intervals with `banks annotate`."
            )
        return rows

    def _questions(self, constructs: Constructs, items: int | None, seed: int) -> dict[str, list[Question]]:
        from propensity_banks.fitting.robust import FEWEST_ANSWERS
        from propensity_banks.profiler.questions import load_questions, short_form

        if items is not None and items < FEWEST_ANSWERS:
            raise BanksError(f"--items is {items}. A fit needs at least {FEWEST_ANSWERS}, one a level pair.")
        with self._store.read() as con:
            found = {
                name: load_questions(con, name, self._listener) for name in self._constructs(con, constructs)
            }
        if not any(found.values()):
            raise BanksError(
                f"{self.path} holds no items with a construct, text, options and a key to ask. "
                "Add some with `banks generate` or `banks import items`."
            )
        return {
            name: short_form(group, items, seed) if items else group for name, group in found.items() if group
        }
