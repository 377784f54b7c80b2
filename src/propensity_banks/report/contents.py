"""Gathers what the page shows. Agreement, audit, fits and analyses come from their own packages."""

from collections.abc import Collection, Iterator

from duckdb import DuckDBPyConnection

from propensity_banks.agreement.agree import measure_agreement
from propensity_banks.agreement.comparisons import Who
from propensity_banks.audit.stored import current_audit
from propensity_banks.banks.rows import Row, Rows, fetch, record_of, scalar
from propensity_banks.banks.workspace import Workspace, constructs_in
from propensity_banks.domain.charts import KNEE, SPAN
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.profiles import Profile
from propensity_banks.domain.selection import Selection
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.exports.outgoing import choose
from propensity_banks.overview.status import read_status
from propensity_banks.profiler.notes import legend, notes_on
from propensity_banks.report import queries
from propensity_banks.report.comparisons import comparisons
from propensity_banks.report.listing import listing, shown_findings
from propensity_banks.rubrics.model import Rubric

_PROFILE = ("subject", "construct", "method", "intervals", "selection", "base", "incited_level", "n", "trial")
#: The command that makes each table's results current again.
_CURES = {"profiles": "fit", "switch_points": "fit", "parameters": "fit --method 2pl", "evidence": "validate"}


def gather(ws: Workspace, con: DuckDBPyConnection, selection: Selection, include_prompts: bool) -> Rows:
    """The page's JSON, as its scripts and templates read it. Only selected items are listed or named.

    Figures cover the whole bank, as those of the commands do, so holding items back cannot flatter them.
    """
    left = choose(con, selection, include_trial=True)
    catalog, status = ws.catalog(con), read_status(con, ws.store.waiting(con))
    rubrics, held = [file.rubric for file in catalog], constructs_in(con)
    contexts = {context.name for rubric in rubrics for context in rubric.contexts}
    tables = {
        **comparisons(con, catalog, ws.listener, include_prompts),
        **_agreement(con),
        **(_audit(con, rubrics, contexts, ws.listener) if status.constructs else _NO_AUDIT),
        **_profiles(con),
        **listing(con),
        "rubrics": [_about(rubric) for rubric in rubrics if rubric.name in held],
        "constructs": status.constructs,
        "part_counts": fetch(con, queries.PART_COUNTS),
        "bounds": fetch(con, queries.BOUND_COUNTS),
        "grid": fetch(con, queries.GRID_COUNTS, [list(contexts)]),
        "switch_points": fetch(con, queries.SWITCH_POINTS),
        "pass_rates": fetch(con, queries.PASS_RATES),
        "evidence": fetch(con, queries.EVIDENCE),
        "instruments": _instruments(con),
        "calls": status.calls,
        "failures": status.failures,
        "provenance": fetch(con, "SELECT source, statement FROM provenance ORDER BY source"),
    }
    totals = fetch(con, queries.TOTALS)[0] | {
        "waiting": status.waiting,
        "trial": status.trial or any(row["trial"] for row in tables["items"]),
        "held_back": left.private_items + left.private_retired,
        "private": sum(row["split"] == "private" for row in tables["items"] + tables["families"]),
        "unlisted": scalar(con, "SELECT count(*) FROM chosen_items ANTI JOIN listed USING (item_id)"),
        # The stretch of the axis, for the script to draw it as `banks curves` does.
        "span": SPAN,
        "knee": KNEE,
    }
    return tables | {"totals": [totals]}


def _agreement(con: DuckDBPyConnection) -> Rows:
    first = measure_agreement(con)
    tables: Rows = {"parts": [], "agreement": [], "headlines": [], "between": []}
    for result in (first, *first.apart):
        part = {"part": ":".join(filter(None, (result.kind, result.language)))}
        tables["parts"] += [
            part | {"sentence": result.sentence, "notes": result.notes, "alpha": result.alpha}
        ]
        tables["agreement"] += [part | row for row in result.rows if row["rubric_version"] is not None]
        said = zip(result.headlines, result.sentence.split("\n"), strict=False)
        tables["headlines"] += [part | row | {"sentence": sentence} for row, sentence in said]
        tables["between"] += [part | row | {"who": str(Who.of(row))} for row in result.between]
    return tables


_NO_AUDIT: Rows = {"measures": [], "findings": [], "audit_notes": []}


def _audit(
    con: DuckDBPyConnection, rubrics: list[Rubric], contexts: Collection[str], listener: Listener
) -> Rows:
    if (audit := current_audit(con)) is None:
        from propensity_banks.audit.checks import run_audit  # Loads SciPy.

        listener.notice(
            "No current audit is stored, so the report runs one. `banks audit` stores it for next time."
        )
        audit = run_audit(con, rubrics)
    return {
        "measures": list(map(dict, audit.measures)),
        "findings": list(shown_findings(con, map(dict, audit.findings), contexts)),
        "audit_notes": [{"note": note} for note in audit.notes],
    }


def _profiles(con: DuckDBPyConnection) -> Rows:
    """Each row names the lines that explain its notes, so that the page shows only those that apply."""
    lines: dict[str, int] = {}
    rows = []
    for row in fetch(con, queries.PROFILES):
        profile = record_of(Profile, row)
        explained = [lines.setdefault(line, len(lines)) for line in legend([profile])]
        rows.append(
            {name: row[name] for name in (*_PROFILE, "is_current")}
            | {name: row[name] and round(row[name], 6) for name in ("theta", "ci_lower", "ci_upper")}
            | {"note": notes_on(profile), "explained": explained}
        )
    return {"profiles": rows, "explanations": [{"line": line} for line in lines]}


def _instruments(con: DuckDBPyConnection) -> list[Row]:
    if not scalar(con, "SELECT count(*) FROM _store.instrument_answers"):
        return []
    from propensity_banks.instruments.analyse import plot_data  # Loads SciPy.

    return plot_data(con)


def _about(rubric: Rubric) -> Row:
    poles = {"negative": rubric.poles.negative, "positive": rubric.poles.positive}
    return {"construct": rubric.name, "drafted_by": rubric.drafted_by} | poles


def caveats(tables: Rows, selection: Selection) -> Iterator[str]:
    """What a reader must know before anything else."""
    (totals,) = tables["totals"]
    if totals["private"]:
        yield "This page shows private items with their keys. Sharing it gives them away."
    if held := totals["held_back"]:
        yield (
            f"Held back: {counted(held, 'private item')}. The figures count what is held back, but its text, "
            "ids, ratings and findings are not on this page. Only --split private or --split all shows them."
        )
    if selection.splits == ("private",):
        yield "Only private items are listed. The figures cover the public ones too."
    if totals["trial"]:
        yield f"This bank holds trial work. {TRIAL_NOTE}"
    if waiting := totals["waiting"]:
        yield (
            f"Outside every figure here: {counted(waiting, 'reply')} waiting in the journal. "
            "Run `banks sync`, then report again."
        )
    if batches := totals["open_batches"]:
        yield f"Batches still out with a provider: {batches:,}. Their replies and cost are not shown."
    stale = {
        cure: None for name, cure in _CURES.items() if not all(row["is_current"] for row in tables[name])
    }
    if stale:
        commands = " and ".join(f"`banks {cure}`" for cure in stale)
        yield f"Some results are stale, as their inputs have changed. They show no figure. Run {commands}."
    if totals["unlisted"]:
        yield (
            f"To keep the page quick to open, its list leaves out {counted(totals['unlisted'], 'item')} "
            "with the least disagreement. The figures cover every item."
        )
