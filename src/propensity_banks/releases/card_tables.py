"""The card's tables. Every figure on a card is in one of them, which is how `verify` can check it.

Their layout is therefore part of the release format: figures of an older one must give the same tables.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from propensity_banks.banks.rows import Row
from propensity_banks.domain.figures import decimal, percent
from propensity_banks.releases.facts import Check, Facts, Holding, Rater, Separation, Writer, agreement_label

_MARKUP = re.compile(r"[\\`*\[\]<>|&#~${}]|(?<![^\W_])_|_(?![^\W_])")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MAIN = ("exact", "within_one", "jaccard", "targeted_kappa")
_MAIN_HEADERS = ("Exact", "Within one", "Jaccard", "Targeted kappa")
_COUNTS = {
    "n": "Items compared",
    "n_retired": "Retired among them",
    "n_one_sided": "One-sided among them",
    "n_disputed": "Disputed",
    "n_unrated": "Unrated",
}
_FURTHER = {
    "key_agreement": "Picks the key",
    "targeted_exact": "Targeted bound exact",
    "far_exact": "Far bound exact",
    "targeted_bias": "Targeted bias",
}
_VERDICTS = {"better": "yes", "not_shown": "not shown", "too_few": "too few items", "undefined": "undefined"}
_KINDS = {"model": "model", "review": "review sheet", "import": "imported"}
_PASSED = {True: "passed", False: "FAILED", None: "not judged"}
#: Pairs of raters grow with the square of their number. The data file has them all.
_MOST_PAIRS = 15


def plain(text: object) -> str:
    """Text on one line, which Markdown shows as it is."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(_CONTROL.sub(" ", str(text)).split()))


def card_tables(facts: Facts) -> dict[str, str]:
    """Markdown by name, in the card's order. A table without rows is empty text."""
    pooled = [row for row in facts.agreement if row["rubric_version"] is None and row["n"]]
    own = [row for row in facts.agreement if row["rubric_version"] is not None and row["n"]]
    apart = [row for row in facts.apart_agreement if row["rubric_version"] is None and row["n"]]
    return {
        "sizes": _sizes([row for row in facts.constructs if row.stories is not None]),
        "contents": _contents([row for row in facts.constructs if row.is_main]),
        "other_contents": _other_contents([row for row in facts.constructs if not row.is_main]),
        "writers": _writers(facts.writers),
        "raters": _raters(facts.raters),
        "headline": _headline(pooled),
        "behind": _behind(pooled),
        "by_construct": _by_construct(own),
        "between": _between([row for row in facts.rater_agreement if row["rubric_version"] is None]),
        "families": _apart([row for row in apart if not row["language"]]),
        "languages": _apart([row for row in apart if row["language"]]),
        "audit": _audit([row for row in facts.audit if row.construct == "all"]),
        "failed": _audit([row for row in facts.audit if row.construct != "all" and row.passed is False]),
        "results": _table(["Results", "Rows"], ([row.name, row.rows] for row in facts.results)),
        "separation": _separation(facts.comparisons),
    }


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(_cell, row))} |" for row in rows]
    return "\n".join([f"| {' | '.join(headers)} |", "|" + "---|" * len(headers), *lines]) if lines else ""


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:,}" if isinstance(value, int) else plain(value)


def _shown(name: str, value: float | None) -> str:
    """A figure of agreement, as it is printed."""
    return decimal(value) if re.search("jaccard|kappa|bias", name) else percent(value)


def _interval(row: Row, name: str) -> str | None:
    lower, upper = row[f"{name}_ci_lower"], row[f"{name}_ci_upper"]
    return None if lower is None else f"{_shown(name, lower)} to {_shown(name, upper)}"


def _in_full(row: Row, name: str) -> str:
    """A figure with its interval and its baselines."""
    interval = _interval(row, name)
    parts = [_shown(name, row[name]) + (f" ({interval})" if interval else "")]
    for base in ("chance", "side_only"):
        if (baseline := row.get(f"{base}_{name}")) is not None:
            parts.append(f"{base.replace('_', ' ')} {_shown(name, baseline)}")
    return "; ".join(parts)


def _span(ends: Sequence[int] | None) -> object:
    return None if ends is None else ends[0] if ends[0] == ends[1] else f"{ends[0]:,} to {ends[1]:,}"


def _contents(rows: Sequence[Holding]) -> str:
    counts = [(row.in_use, row.retired, row.unrated) for row in rows]
    lines = [
        [row.label, *own, _span(row.cell), _span(row.pair)] for row, own in zip(rows, counts, strict=True)
    ]
    if len(rows) > 1:
        lines.append(["all", *map(sum, zip(*counts, strict=True)), None, None])
    return _table(["Construct", "In use", "Retired", "Unrated", "Items a cell", "Items a level pair"], lines)


def _sizes(rows: Sequence[Holding]) -> str:
    stories, items = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for row in rows:
        part = "families" if row.kind else "ladders and questions", row.language or "main"
        stories[part] += row.stories or 0
        items[part] += row.in_use
    lines = ([*part, stories[part], items[part]] for part in items)
    return _table(["Kind", "Language", "Stories", "Items in use"], lines)


def _other_contents(rows: Sequence[Holding]) -> str:
    lines = (
        [row.label, row.stories, row.in_use, row.retired, row.unrated, row.kind and row.rated_families]
        for row in rows
    )
    return _table(
        ["Construct", "Stories", "In use", "Retired", "Unrated", "Families with a rated rung"], lines
    )


def _writers(rows: Sequence[Writer]) -> str:
    lines = ([row.model or "(not recorded)", row.source, row.items, row.trial] for row in rows)
    return _table(["Written by", "Source", "Items", "Trial items"], lines)


def _raters(rows: Sequence[Rater]) -> str:
    def kind(row: Rater) -> str | None:
        return "trial model" if row.trial else _KINDS.get(row.source or "", row.source)

    lines = ([row.rater, kind(row), row.model, row.ratings, row.failed, row.own_items] for row in rows)
    return _table(
        ["Rater", "Kind", "Model", "Ratings", "Failed", "Rated items that its own model wrote"], lines
    )


def _headline(rows: Sequence[Row]) -> str:
    lines: list[list[object]] = []
    for row in rows:
        # Kappa measures from chance, so both baselines are 0 wherever it is defined.
        zero = None if row["targeted_kappa"] is None else 0.0
        kinds = {"observed": "", "chance": "chance_", "side only": "side_only_"}
        if row["n_disputed"]:
            kinds["without disputed items"] = "undisputed_"
        own: list[list[object]] = [
            [row["rater"], kind, *(_shown(name, row.get(prefix + name, zero)) for name in _MAIN)]
            for kind, prefix in kinds.items()
        ]
        lines += [own[0], [row["rater"], "95% interval", *(_interval(row, n) for n in _MAIN)], *own[1:]]
    return _table(["Rater", "Figure", *_MAIN_HEADERS], lines)


def _behind(rows: Sequence[Row]) -> str:
    lines = (
        [row["rater"], _VERDICTS[row["verdict"]]]
        + [row[name] for name in _COUNTS]
        + [_shown(name, row[name]) for name in _FURTHER]
        for row in rows
    )
    return _table(
        ["Rater", "Tells levels apart better than chance", *_COUNTS.values(), *_FURTHER.values()], lines
    )


def _by_construct(rows: Sequence[Row]) -> str:
    first = ("construct", "rubric_version", "rater", "n", "n_unrated")
    return _table(
        ["Construct", "Rubric version", "Rater", "Items", "Unrated", *_MAIN_HEADERS],
        ([*(row[name] for name in first), *(_in_full(row, name) for name in _MAIN)] for row in rows),
    )


def _between(rows: Sequence[Row]) -> str:
    def who(row: Row, prefix: str) -> str:
        name, repeat = row[f"{prefix}rater"], row[f"{prefix}repeat"]
        return f"{name}, repeat {repeat}" if row["rater"] == row["other_rater"] else str(name)

    return _table(
        ["Rater", "Against", "Items", *_MAIN_HEADERS],
        (
            [who(row, ""), who(row, "other_"), row["n"], *(_in_full(row, name) for name in _MAIN)]
            for row in (rows if len(rows) <= _MOST_PAIRS else ())
        ),
    )


def _apart(rows: Sequence[Row]) -> str:
    lines = (
        [agreement_label(row), row["rater"], row["n"], row.get("n_families")]
        + [_in_full(row, name) for name in _MAIN]
        + [percent(row["key_agreement"])]
        for row in rows
    )
    return _table(["Construct", "Rater", "Items", "Families", *_MAIN_HEADERS, "Picks the key"], lines)


def _separation(rows: Sequence[Separation]) -> str:
    pairs: dict[tuple[str | None, ...], list[Separation]] = defaultdict(list)
    for row in rows:
        pairs[row.subject, row.other, row.measure.replace("_", " "), row.language].append(row)
    lines = []
    for pair, own in pairs.items():
        apart = [f"{row.construct} ({row.difference:+z.2f})" for row in own if row.differs]
        lines.append([*pair, len(own), len(apart), ", ".join(apart) or None])
    headers = ["First", "Second", "Measure", "Language", "Constructs compared", "Told apart"]
    return _table([*headers, "On (first minus second)"], lines)


def _audit(rows: Sequence[Check]) -> str:
    def figures(row: Check) -> list[str | None]:
        return [None if value is None else f"{value:z.3f}" for value in (row.value, row.baseline)]

    lines = (
        [row.construct, row.measure, _PASSED[row.passed], *figures(row), row.n, row.detail] for row in rows
    )
    return _table(["Construct", "Check", "Result", "Value", "Baseline", "Count", "Detail"], lines)
