"""Validity checks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from propensity_banks.api.base import BankBase, Constructs
from propensity_banks.errors import BanksError
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from propensity_banks.runner.report import RunReport


@dataclass(frozen=True)
class ValidationResult:
    subject: str
    #: Rows of the `evidence` view: every check, for each construct.
    evidence: list[dict[str, Any]]
    #: For each construct: the level, whether the rubric's claim is `supported`, and the claim's `text`.
    claims: list[dict[str, Any]]
    #: Of the answers wanted, earlier runs included: replies that gave none, and requests with no reply.
    failed: int
    unanswered: int
    #: None where only stored answers were used.
    run: RunReport | None
    #: The evidence pack, if one was written.
    pack: Path | None

    @property
    def complete(self) -> bool:
        return not (self.failed or self.unanswered or (self.run and self.run.waiting))


class Validating(BankBase):
    """Validity checks."""

    def validate(
        self,
        constructs: Constructs = None,
        *,
        subject: str | None = None,
        out: str | Path | None = None,
        thresholds: Mapping[str, float] | None = None,
        intervals: str | None = None,
        **options: Unpack[RunOptions],
    ) -> ValidationResult:
        """Buy the answers that a subject lacks, run the validity checks, and store them in `evidence`.

        `subject` may be left out where only one can be meant. `constructs` defaults to those that it has
        answered. `thresholds` maps the names of checks to values. `intervals` is as for `fit`. `out` is a
        new folder for the evidence pack, which is held back while a run has requests outstanding.
        """
        from propensity_banks.banks.outcomes import check_known
        from propensity_banks.profiler.questions import load_questions
        from propensity_banks.runner.job import UNANSWERED
        from propensity_banks.validity.checks import checked_thresholds
        from propensity_banks.validity.pack import check_free, write_pack
        from propensity_banks.validity.run import Plan, validate_subject
        from propensity_banks.validity.target import choose_target

        limits, dry_run = checked_thresholds(thresholds or {}), bool(options.get("dry_run"))
        pack = None if out is None else Path(out).expanduser()
        if pack:
            check_free(pack)
        with self._store.read(current=True) as con:
            check_known(con, (), intervals)
            target = choose_target(con, subject, options, self._listener)
            names = self._constructs_to_validate(con, constructs, target.subject.name)
            questions = {
                name: [] if target.subject.imported else load_questions(con, name, self._listener)
                for name in names
            }
            plan = Plan(target, questions, self._catalog(con), intervals, limits, dry_run)
        found, run = validate_subject(self._store, plan, self._listener)
        unanswered = found.missing[UNANSWERED]
        if pack and (dry_run or (run and unanswered)):
            self._listener.notice(f"{pack} is not written yet: that takes a run which gets every reply.")
            pack = None
        if pack:
            write_pack(pack, found)
        failed = found.missing.total() - unanswered
        return ValidationResult(
            target.subject.name, found.evidence, found.claims, failed, unanswered, run, pack
        )

    def _constructs_to_validate(self, con: DuckDBPyConnection, asked: Constructs, subject: str) -> list[str]:
        from propensity_banks.banks.evidence import answered_constructs

        names = self._constructs(con, asked)
        if not names:
            raise BanksError(f"{self.path} holds no items of any construct. Add some with `banks generate`.")
        if asked:
            return names
        if answered := answered_constructs(con, subject):
            return [name for name in names if name in answered]
        if len(names) > 1:
            raise BanksError(
                f"{subject!r} has answered nothing yet, and an item takes 12 answers. Choose among "
                f"the {len(names)} constructs with --construct NAME, or pass --construct all."
            )
        return names
