"""How fully and evenly items fill the grid of contexts and level pairs, and families their contexts."""

from collections import Counter
from collections.abc import Sequence

from propensity_banks.audit.entries import Entry
from propensity_banks.audit.measures import Finding, Measure, nothing_to_check
from propensity_banks.domain.scale import PAIRS, signed
from propensity_banks.rubrics.model import Rubric


def coverage(construct: str, entries: Sequence[Entry], rubric: Rubric | None) -> Measure:
    """`entries` includes retired ones. A small grid that is even is not at fault; one with a hole is."""
    placed = [e for e in entries if e.context and (e.pair or e.family_id) and not e.translated]
    if not placed:
        return nothing_to_check("a context and a level pair")
    used = {entry.context for entry in placed}
    own = [context.name for context in rubric.contexts] if rubric else []
    on_grid = bool(used.intersection(own))
    held = Counter((entry.context, entry.pair) for entry in placed if entry.status == "in_use")
    vacated = {(entry.context, entry.pair) for entry in placed if entry.status == "retired"}
    cells = {
        (context, pair): held[context, pair]
        for context in (own if on_grid else sorted(filter(None, used)))
        for pair in ((None,) if placed[0].family_id else PAIRS)
    }
    fewest, fullest = min(cells.values()), max(cells.values())
    short = {cell: count for cell, count in cells.items() if not count or count < fullest - 1}
    faulty = any(cell in vacated or count < fullest - 1 for cell, count in short.items())
    filled = sum(map(bool, cells.values()))
    findings = [
        Finding(
            construct, None, f"{context}{f', fails from {signed(pair)}' if pair else ''}: holds {n}", context
        )
        for (context, pair), n in short.items()
    ]
    each = f"{fewest} to {fullest}" if fewest < fullest else str(fullest)
    detail = f"{filled} of {len(cells)} cells, with {each} in each"
    passed = False if faulty else None if short else True
    if not on_grid:
        passed, detail = None, f"{detail}, in the items' own contexts"
    return Measure(filled / len(cells), 1.0, len(cells), passed, detail, findings)


def pooled_coverage(measures: Sequence[Measure]) -> Measure:
    grids = [measure for measure in measures if measure.n]
    if not grids:
        return nothing_to_check("a context and a level pair")
    cells = sum(grid.n for grid in grids)
    filled = sum(round((grid.value or 0) * grid.n) for grid in grids)
    verdicts = {grid.passed for grid in grids}
    passed = False if False in verdicts else None if None in verdicts else True
    return Measure(filled / cells, 1.0, cells, passed, f"{filled:,} of {cells:,} cells")
