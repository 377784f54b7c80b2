"""What the figures mean, in plain words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from propensity_banks.agreement.comparisons import Comparison
from propensity_banks.agreement.jackknife import FEWEST_UNITS
from propensity_banks.domain.figures import counted, decimal, percent

FAMILY_NOTE = (
    "Code sets the level of a family's rungs, and the rater is given the table. So agreement on families "
    "shows only that the two acts are the right way round and belong to the construct. It does not show "
    "that levels can be told apart, and is never pooled with that on ladders."
)


def conclusion(comparison: Comparison) -> str:
    """Whether the rater tells levels apart better than chance; for families, whether it finds the poles."""
    who, figures, poles = comparison.who, comparison.figures, comparison.poles
    rungs, items = counted(figures.n, "rung"), counted(figures.n_one_sided, "item")
    if comparison.of_families and who.is_pair:
        return f"{who} give the same interval to {percent(figures.exact.value)} of {rungs}."
    if poles and poles.same_side is not None:
        return (
            f"{who} finds the stored pole in {percent(poles.same_side)} of {rungs} of "
            f"{counted(comparison.counts.n_families, 'family')}, "
            f"and neither pole in {percent(poles.untouched)}."
        )
    does = "agree on levels" if who.is_pair else "tells levels apart"
    if figures.verdict == "too_few":
        if figures.n_contexts < figures.n_one_sided:
            items += f" in {counted(figures.n_contexts, 'context')}"
        return f"There are too few items to say whether {who} {does} better than chance ({items})."
    if figures.verdict == "undefined":
        return f"Nothing shows whether {who} {does}: {_why_undefined(comparison)}."
    if figures.verdict == "not_shown":
        does = "are not shown to agree on levels" if who.is_pair else "is not shown to tell levels apart"
    kappa, lower, upper = figures.targeted_kappa
    spread = f"on {items}" if lower is None else f"[{decimal(lower)}, {decimal(upper)}]"
    return f"{who} {does} better than chance: targeted kappa {decimal(kappa)} {spread}."


def _why_undefined(comparison: Comparison) -> str:
    if comparison.figures.n_one_sided:
        return "there is only one level on each side"
    if comparison.figures.n:
        return "no rated item has a one-sided stored interval"
    if comparison.counts.n_without_interval:
        return "the items that it rated have no stored interval"
    return "none of its first ratings succeeded"


def notes(comparisons: Sequence[Comparison], headlines: Sequence[Comparison]) -> Iterator[str]:
    """What a reader must know before quoting the figures."""
    yield from _versions(comparisons)
    for headline in headlines:
        prefix = f"{headline.who}: " if len(headlines) > 1 else ""
        yield from (prefix + note for note in _caveats(headline))
    enough = (headline.figures for headline in headlines if headline.figures.n_contexts >= FEWEST_UNITS)
    if any(score.ci_lower is None for own in enough for score in (own.exact, own.within_one, own.jaccard)):
        yield "A figure that comes out the same without any one context has no interval; it is not certain."


def _caveats(comparison: Comparison) -> Iterator[str]:
    figures, counts = comparison.figures, comparison.counts
    if n := counts.n_same_model:
        yield f"Writer and rater are the same model on {counted(n, 'item')}, which can flatter agreement."
    if comparison.of_families and figures.n > counts.n_families:
        yield "Rungs of one family are not independent: the size of the sample is the number of families."
    if n := counts.n_retired:
        yield f"The figures include {counted(n, 'item')} no longer in use: retiring never changes them."
    if n := counts.n_without_interval:
        yield f"Left out: {counted(n, 'rated item')} with no stored interval. Compare raters with --against."
    if figures.n_one_sided and (n := figures.n - figures.n_one_sided):
        yield f"Baselines and targeted figures leave out {counted(n, 'item')} not stored as one-sided."
    if 0 < figures.n_contexts < FEWEST_UNITS:
        yield f"No 95% intervals: too few contexts ({figures.n_contexts}, and they need {FEWEST_UNITS})."


def _versions(comparisons: Sequence[Comparison]) -> Iterator[str]:
    versions: dict[str, dict[str, None]] = defaultdict(dict)
    for each in comparisons:
        if each.rubric_version is not None:
            versions[each.construct][each.rubric_version] = None
    if several := [f"{name} ({', '.join(own)})" for name, own in versions.items() if len(own) > 1]:
        which = "; ".join(several) if len(several) <= 5 else f"{len(several)} constructs"
        yield (
            f"Rated under several rubric versions: {which}. Versions are kept apart, and a "
            "rater's headline takes the newest that it has rated."
        )
    if any(each.other_rubric_version != each.rubric_version for each in comparisons):
        yield "Ratings of an unknown ('external') rubric version are compared with those of a known one."
