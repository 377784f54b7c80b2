"""The `build` use case."""

from dataclasses import dataclass, replace

from propensity_banks.agreement.agree import AgreementResult, agree
from propensity_banks.annotator.annotate import Annotated, rate_built
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import PAIRS
from propensity_banks.domain.selection import FAMILY, LADDER, QUESTION, Selection
from propensity_banks.generator.generate import Generated, generate
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.session import check_options


@dataclass(frozen=True)
class Built:
    """A step that was not reached is None."""

    generated: Generated
    annotated: Annotated | None = None
    agreement: AgreementResult | None = None

    @property
    def complete(self) -> bool:
        return self.generated.complete and self.annotated is not None and self.annotated.complete


def build(
    ws: Workspace,
    selection: Selection,
    *,
    items: int,
    seed: int,
    rater_model: str | None,
    options: RunOptions,
) -> Built:
    rating = options.copy()
    if rater_model:
        rating["model"] = rater_model
        check_options(rating)
    generated = generate(ws, selection, items=items, seed=seed, options=options, last=False)
    run, grids = generated.run, generated.grids
    names = [grid.construct for grid in grids if grid.items or run.dry_run]
    if run.stopped or run.exported or not names:
        return Built(generated)
    # Imported items count towards a grid of ladders, so they are rated with it.
    kinds, each = ((FAMILY,), len(PAIRS)) if grids[0].kind == FAMILY else ((LADDER, QUESTION), 1)
    selection = replace(selection, kinds=kinds).unpooled().only(*names)
    unwritten = {grid.construct: each * grid.open for grid in grids} if run.dry_run else {}
    try:
        annotated = rate_built(ws, selection, unwritten=unwritten, left=run.budget_left, options=rating)
    except BanksError:
        if added := each * sum(grid.added for grid in grids):
            written = f"{added:,} items were written and are" if added > 1 else "1 item was written and is"
            ws.listener.notice(f"{written} kept. Rating failed.")
        raise
    rated = [tally for tally in annotated.tallies if tally.rated]
    if run.dry_run or annotated.run.waiting or not rated:
        return Built(generated, annotated)
    return Built(
        generated, annotated, agree(ws, selection.only(*(t.rubric for t in rated)), rater=rated[0].rater)
    )
