"""Generating and rating items."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Unpack

from propensity_banks.api.agreeing import Agreeing
from propensity_banks.api.base import Constructs, as_names
from propensity_banks.errors import BanksError
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    from propensity_banks.agreement.result import AgreementResult
    from propensity_banks.annotator.run import RatingTally, Work
    from propensity_banks.generator.run import GridFill
    from propensity_banks.runner.report import RunReport

MOST_ITEMS = 100_000


@dataclass(frozen=True)
class Generated:
    grids: list[GridFill]
    run: RunReport

    @property
    def complete(self) -> bool:
        return not (any(grid.open for grid in self.grids) or self.run.waiting)


@dataclass(frozen=True)
class Annotated:
    tallies: list[RatingTally]
    run: RunReport

    @property
    def complete(self) -> bool:
        return not (any(tally.failed or tally.missing for tally in self.tallies) or self.run.waiting)


@dataclass(frozen=True)
class Built:
    """A step that was not reached is None."""

    generated: Generated
    annotated: Annotated | None = None
    agreement: AgreementResult | None = None

    @property
    def complete(self) -> bool:
        return self.generated.complete and self.annotated is not None and self.annotated.complete


class Building(Agreeing):
    """Generating and rating items. `options` are the model flags, as keywords."""

    def generate(
        self, constructs: Constructs, *, items: int = 60, seed: int = 0, **options: Unpack[RunOptions]
    ) -> Generated:
        """Fill each construct's grid up to `items` in all. Only the missing ones are bought."""
        from propensity_banks.generator.run import fill_grids
        from propensity_banks.rubrics.checks import require_written
        from propensity_banks.runner.session import Runner

        if not constructs:
            raise BanksError("Name a construct with --construct, or 'all'. See `banks rubrics list`.")
        if not 1 <= items <= MOST_ITEMS:
            raise BanksError(f"--items is {items}. Ask for 1 to {MOST_ITEMS:,} items.")
        files = self._rubrics_at_hand().select(as_names(constructs))
        require_written(files)
        with Runner(self._store, self._listener, options) as runner:
            grids = fill_grids(runner, files, items, seed)
        return Generated(grids, runner.report)

    def annotate(
        self,
        constructs: Constructs = None,
        *,
        rubric: str | None = None,
        rater: str | None = None,
        repeats: int = 1,
        **options: Unpack[RunOptions],
    ) -> Annotated:
        """Rate, blind, what this rater has not rated yet: under each item's own rubric, or under `rubric`."""
        if not 1 <= repeats <= 1000:
            raise BanksError(f"--repeats is {repeats}. Ask for 1 to 1,000.")
        return self._rate(self._rating_work(constructs, rubric), rater, repeats, {}, options)

    def build(
        self,
        constructs: Constructs,
        *,
        items: int = 60,
        seed: int = 0,
        rater_model: str | None = None,
        **options: Unpack[RunOptions],
    ) -> Built:
        """`generate`, `annotate` and `agree` in one go. `max_cost` covers all of it."""
        from propensity_banks.runner.session import check_options

        constructs = as_names(constructs) if constructs else None
        rating = options.copy()
        if rater_model:
            rating["model"] = rater_model
            check_options(rating)
        generated = self.generate(constructs, items=items, seed=seed, **options)
        run, grids = generated.run, generated.grids
        names = [grid.construct for grid in grids if grid.items or run.dry_run]
        if run.stopped or run.exported or not names:
            return Built(generated)
        if run.budget_left is not None:
            rating["max_cost"] = max(run.budget_left, 0)
        work: list[Work] = [(file, [file.rubric.name]) for file in self._rubrics_at_hand().select(names)]
        unwritten = {grid.construct: grid.open for grid in grids} if run.dry_run else {}
        try:
            annotated = self._rate(work, None, 1, unwritten, rating)
        except BanksError:
            if added := sum(grid.added for grid in grids):
                self._listener.notice(f"{added:,} items were written and are kept. Rating them failed.")
            raise
        rated = [tally for tally in annotated.tallies if tally.rated]
        if run.dry_run or annotated.run.waiting or not rated:
            return Built(generated, annotated)
        return Built(generated, annotated, self.agree([t.rubric for t in rated], rater=rated[0].rater))

    def _rating_work(self, constructs: Constructs, rubric: str | None) -> list[Work]:
        from propensity_banks.banks.rating_work import items_with_text

        names = as_names(constructs)
        everything = "all" in (name.lower() for name in names)
        with self._store.read(current=True) as con:
            catalog, held = self._catalog(con), items_with_text(con)
            chosen = list(held) if everything else [c for c in self._constructs(con, names) if c in held]
        if not chosen:
            raise BanksError(
                f"{self.path} holds no such items with text to rate. "
                "Add some with `banks generate` or `banks import items`."
            )
        if rubric:
            scope = None if everything else [name for name in chosen if name]
            return [(file, scope) for file in catalog.select([rubric])]
        own = {name: file for name in chosen if name and (file := catalog.find(name))}
        if orphans := sum(held[name] for name in chosen if name not in own):
            advice = f"{orphans:,} items have no rubric of their own. Choose one for them with --rubric."
            if not own:
                raise BanksError(advice)
            self._listener.notice(advice)
        return [(file, [name]) for name, file in own.items()]

    def _rate(
        self,
        work: list[Work],
        rater: str | None,
        repeats: int,
        unwritten: Mapping[str, int],
        options: RunOptions,
    ) -> Annotated:
        from propensity_banks.annotator.run import rate_items
        from propensity_banks.rubrics.checks import require_written
        from propensity_banks.runner.session import Runner

        require_written(file for file, _ in work)
        with Runner(self._store, self._listener, options) as runner:
            tallies = rate_items(
                runner,
                work,
                rater=rater,
                repeats=repeats,
                listener=self._listener,
                unwritten=unwritten,
                import_only=bool(options.get("batch_in")) and not options.get("batch_out"),
            )
        return Annotated(tallies, runner.report)
