"""The `agree` use case: one reading of a bank's agreement, and what it means."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import comb

from duckdb import DuckDBPyConnection

from propensity_banks.agreement import sentences
from propensity_banks.agreement.comparisons import Comparison, Who
from propensity_banks.agreement.sheets import Part, read_parts
from propensity_banks.agreement.tables import Scope, against_stored, between_raters, reliabilities
from propensity_banks.banks.rows import Row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import FAMILY, Selection
from propensity_banks.embedded.names import TRIAL_NOTE

#: Pairs grow with the square of the raters. Past this many, they are left to the view and to `against`.
MOST_PAIRS = 10


@dataclass(frozen=True)
class AgreementResult:
    #: Rows of the `agreement` view, or of `rater_agreement` when a rater is held against another.
    rows: tuple[Row, ...]
    #: Per rater, the one of those rows that the sentence is about.
    headlines: tuple[Row, ...]
    #: Per pair of raters or repeats, the headline row of `rater_agreement`.
    between: tuple[Row, ...]
    #: The headline row of `rater_alpha`, where items have been rated more than once.
    alpha: Row | None
    notes: tuple[str, ...]
    #: Whether the rater tells levels apart better than chance; one line for each headline.
    sentence: str
    #: What the above is about: `family`, or `ladder` for all else. Ladders come first if any are selected.
    kind: str
    #: None for each construct's main language, or for the languages that were asked for.
    language: str | None
    #: The same for each other kind and language that has been rated. They are never pooled with the above.
    apart: tuple["AgreementResult", ...] = ()


def agree(
    ws: Workspace, selection: Selection, *, rater: str | None = None, against: str | None = None
) -> AgreementResult:
    with ws.store.read() as con:
        ws.warn_of_waiting(con)
        return measure_agreement(con, Scope(ws.resolve(con, selection), rater, against))


def measure_agreement(con: DuckDBPyConnection, scope: Scope | None = None) -> AgreementResult:
    scope = scope or Scope()
    parts = read_parts(con, scope.selection)
    _check_raters(scope, sorted({sheet.rater for part in parts for sheet in part.sheets}))
    first, *others = (_measure(part, scope) for part in parts)
    apart = tuple(other for other in others if other.rows or other.between or other.alpha)
    if scope.against and not (first.rows or apart):
        if scope.rater == scope.against:
            raise BanksError(f"{scope.rater!r} has rated no item twice. Run `banks annotate --repeats 2`.")
        other = repr(scope.rater) if scope.rater else "any other rater"
        raise BanksError(
            f"{scope.against!r} shares no rated item with {other} under one rubric version. "
            "Have both rate the same items with `banks annotate`."
        )
    if apart and not first.rows:
        first = replace(first, sentence=f"Of the {parts[0].stratum.title}, none can be compared yet.")
    return replace(first, apart=apart)


def _measure(part: Part, scope: Scope) -> AgreementResult:
    comparisons = list((between_raters if scope.against else against_stored)(part, scope))
    headlines = _headlines(comparisons)
    notes = list(sentences.notes(comparisons, headlines))
    pairs = 0 if scope.against else _count_pairs(part, scope.rater)
    alphas = list(reliabilities(part, scope)) if pairs else []
    between = _headlines(between_raters(part, scope)) if 0 < pairs <= MOST_PAIRS else []
    if pairs > MOST_PAIRS:
        view = "family_rater_agreement" if part.stratum.kind == FAMILY else "rater_agreement"
        notes.append(f"For the {pairs:,} pairs of raters and repeats, use --against or query {view}.")
    if alphas or (scope.against and comparisons):
        notes.append("Alpha spans both sides, so raters that know only the side score high on it.")
    if part.stratum.kind == FAMILY and (comparisons or between):
        notes.insert(0, sentences.FAMILY_NOTE)
    in_alpha = alphas and not scope.rater and any(sheet.trial for sheet in part.sheets)
    if in_alpha or any(each.counts.n_trial for each in (*comparisons, *between)):
        notes.insert(0, TRIAL_NOTE)
    lines = (sentences.conclusion(headline).replace("\n", " ") for headline in headlines)
    sentence = "\n".join(lines) or (
        "No item has been rated under its own construct, so none can be compared with a stored interval."
        if part.sheets
        else "Nothing has been rated yet. Run `banks annotate`."
    )
    return AgreementResult(
        rows=tuple(map(Comparison.row, comparisons)),
        headlines=tuple(map(Comparison.row, headlines)),
        between=tuple(map(Comparison.row, between)),
        alpha=alphas[-1]._asdict() if alphas else None,
        notes=tuple(notes),
        sentence=sentence,
        kind=part.stratum.kind,
        language=part.stratum.language,
    )


def _headlines(comparisons: Iterable[Comparison]) -> list[Comparison]:
    """A rater's comparisons run from old versions to new, and end with the pooled one if there is one."""
    last: dict[Who, Comparison] = {}
    for each in comparisons:
        if each.figures.n or each.rubric_version is None or not last.get(each.who, each).figures.n:
            last[each.who] = each
    return list(last.values())


def _count_pairs(part: Part, rater: str | None) -> int:
    held = {(sheet.rater, sheet.repeat) for sheet in part.sheets if len(sheet.rated.item)}
    repeats = Counter(name for name, _ in held)
    if rater:
        return len(repeats) - 1 + comb(repeats[rater], 2) if rater in repeats else 0
    return comb(len(repeats), 2) + sum(comb(count, 2) for count in repeats.values())


def _check_raters(scope: Scope, raters: list[str]) -> None:
    for name in (scope.rater, scope.against):
        if name is not None and name not in raters:
            where = "in this bank" if scope.selection == Selection() else "of the selected items"
            cure = f"Choose from: {', '.join(raters)}." if raters else "Run `banks annotate` first."
            raise BanksError(f"There are no ratings by {name!r} {where}. {cure}")
