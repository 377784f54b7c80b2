"""The `curves` use case: each subject's curve and answers, as plain data that any drawing can use."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.charts import KNEE, SPAN, Chart, Mark
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Names, Selection, listed
from propensity_banks.profiler.reread import ready_to_fit
from propensity_banks.profiler.svg import write_svg
from propensity_banks.profiler.switch_points import Curve, leaning, load_curves, reading, rubric_of
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.model import Rubric

_GAPS = (KNEE * np.sinh(np.linspace(-1, 1, 81) * np.arcsinh(SPAN / KNEE))).round(5)


def curves(ws: Workspace, subjects: Names, selection: Selection, *, svg: Path | None) -> list[Chart]:
    names = listed(subjects)
    selection = ready_to_fit(ws, selection, names)
    with ws.store.read(current=True) as con:
        charts = charts_of(con, ws.catalog(con), selection, names or None)
    if not charts:
        raise BanksError(
            "No family in this selection has been answered. Run `banks profile --kind families`."
        )
    if without := [name for name in names if all(chart.subject != name for chart in charts)]:
        ws.listener.notice(f"No curve for {', '.join(without)}: no family in this selection was answered.")
    if svg:
        write_svg(svg, charts)
    return charts


def charts_of(
    con: DuckDBPyConnection, catalog: Catalog, selection: Selection, subjects: Sequence[str] | None = None
) -> list[Chart]:
    """For a resolved selection: by construct, and then in the order of `subjects`. They hold no story."""
    found = load_curves(con, selection, subjects)
    found.sort(key=lambda c: (c.construct, c.language, subjects.index(c.subject) if subjects else 0))
    return [_chart(curve, rubric_of(catalog, curve)) for curve in found]


def _chart(curve: Curve, rubric: Rubric | None) -> Chart:
    fit = curve.fit()
    heights = fit.posterior.curve(_GAPS).round(3).tolist() if fit.posterior else []
    return Chart(
        curve.subject,
        curve.construct,
        curve.language,
        fit.switch_point,
        fit.ci_lower,
        fit.ci_upper,
        reading(fit, rubric),
        fit.skip_reason,
        leaning(rubric, "negative"),
        leaning(rubric, "positive"),
        list(zip(_GAPS.tolist(), heights, strict=False)),
        [Mark(t.x, None if t.choice is None else t.choice == t.positive_option) for t in curve.turns],
        curve.trial,
    )
