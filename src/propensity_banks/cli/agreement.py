"""Agreement between stored and rated intervals."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.agreement.comparisons import Who
from propensity_banks.banks.rows import Row
from propensity_banks.banks.strata import Stratum
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import WIDTH, print_json, print_table, say, say_wrapped
from propensity_banks.domain.figures import counted, decimal, percent

if TYPE_CHECKING:
    from propensity_banks.agreement.agree import AgreementResult

app = Commands()

_FORMATS = {"exact": percent, "within_one": percent, "jaccard": decimal, "targeted_kappa": decimal}
#: With more raters than this, each gets one line.
_MOST_IN_FULL = 3


@app.command()
def agree(
    filters: FilterFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    rater: Annotated[str | None, typer.Option(metavar="NAME", help="Show this rater only.")] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="RATER", help="Compare with this rater instead of the stored intervals."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Measure agreement with the stored intervals, or with another rater.

    It only reads, so it works during a run. A rater held against itself is compared between its repeats.

    The verdict is better if the targeted kappa's interval lies above 0 and random pairing would seldom
    match as well. not_shown does not prove that the rater guesses. too_few means under 12 one-sided items
    or five contexts, or a match that luck could explain. undefined means that no side holds two levels.
    """
    result = bank.agree(construct, rater=rater, against=against, **filters)
    if as_json:
        print_json(result)
    else:
        print_agreement(result)


def print_agreement(result: "AgreementResult") -> None:
    if result.rows or result.between or not result.apart:
        _print_part(result)
    for part in result.apart:
        say()
        _print_part(part)


def _print_part(result: "AgreementResult") -> None:
    if (stratum := Stratum(result.kind, result.language)) != Stratum():
        say(f"== {stratum.title.capitalize()} ==")
    if len(result.headlines) > _MOST_IN_FULL:
        _print_lines("rater", [(str(Who.of(row)), row) for row in result.headlines])
        say("For one rater's constructs and baselines, pass --rater.\n")
    else:
        for headline in result.headlines:
            _print_rater(headline, [row for row in result.rows if Who.of(row) == Who.of(headline)])
    if result.between:
        _print_lines("between", [(str(Who.of(row)), row) for row in result.between])
    if result.alpha:
        items = counted(result.alpha["n"], "item")
        say_wrapped(f"{result.alpha['n_ratings']:,} ratings of {items}: {_alpha(result.alpha)}")
    if result.between or result.alpha:
        say()
    for line in (*result.sentence.split("\n"), *result.notes):
        say_wrapped(line)


def _print_rater(headline: Row, rows: Sequence[Row]) -> None:
    own = [row for row in rows if row["rubric_version"] is not None]
    # A pooled row also counts what is unrated in the constructs that the rater has not begun.
    alone = len(own) == 1 and _sizes(own[0]) == _sizes(headline)
    subject = _name(own[0] if alone else headline, with_version=True)
    who = Who.of(headline)
    reference = "" if who.is_pair else " against the stored intervals"
    size = "{} rated, {} unrated".format(*_sizes(headline))
    if "n_families" in headline:
        size = f"families {size}; {counted(headline['n'], 'rung')}"
    say_wrapped(f"{who}{reference}, {subject}: {size}")
    if own and not alone:
        names = [row["construct"] for row in own]
        lines = [(_name(row, names.count(row["construct"]) > 1), row) for row in rows]
        _print_lines("construct", lines)
        say()
    if headline["n"]:
        _print_baselines(headline)
    say()


def _sizes(row: Row) -> list[str]:
    """A family counts once, and is rated when one of its rungs is."""
    names = ("n_families", "n_families_unrated") if "n_families" in row else ("n", "n_unrated")
    return ["-" if row[name] is None else f"{row[name]:,}" for name in names]


def _name(row: Row, with_version: bool) -> str:
    version, other = row["rubric_version"], row.get("other_rubric_version", row["rubric_version"])
    if version is None or not with_version:
        return str(row["construct"])
    return f"{row['construct']} ({version if version == other else f'{version}, {other}'})"


def _print_lines(title: str, lines: Sequence[tuple[str, Row]]) -> None:
    def beside_chance(row: Row, name: str) -> str:
        shown = [row[name], row[f"chance_{name}"]]
        figure, chance = (decimal(x) if name == "jaccard" else percent(x, 0) for x in shown)
        return figure if shown[1] is None else f"{figure} ({chance})"

    headers = ["n", "unrated", "exact (chance)", "within one", "jaccard", "targeted kappa"]
    cells = [
        [
            *_sizes(row),
            *(beside_chance(row, name) for name in ("exact", "within_one", "jaccard")),
            f"{decimal(row['targeted_kappa'])} {_interval(row, 'targeted_kappa') or ''}".strip(),
        ]
        for _, row in lines
    ]
    room = WIDTH - sum(max(map(len, column)) + 2 for column in zip(headers, *cells, strict=True))
    labels = (textwrap.fill(label, max(room, 12)) for label, _ in lines)
    print_table([title, *headers], [[label, *own] for label, own in zip(labels, cells, strict=True)])
    if "n_families" in lines[0][1]:
        say("n and unrated count families. The figures are over their rated rungs.")


def _interval(row: Row, name: str) -> str | None:
    lower, upper = row[f"{name}_ci_lower"], row[f"{name}_ci_upper"]
    return None if lower is None else f"[{_FORMATS[name](lower)}, {_FORMATS[name](upper)}]"


def _print_baselines(row: Row) -> None:
    def line(label: str, prefix: str) -> list[str | None]:
        # Kappa measures from chance, so both baselines are 0 wherever it is defined.
        zero = None if row["targeted_kappa"] is None else 0.0
        return [label, *(show(row.get(prefix + name, zero)) for name, show in _FORMATS.items())]

    lines = [
        line("observed", ""),
        ["95% interval", *(_interval(row, name) for name in _FORMATS)],
        line("chance", "chance_"),
        line("side only", "side_only_"),
    ]
    if row.get("n_disputed"):
        lines.append(line(f"without {row['n_disputed']:,} disputed", "undisputed_"))
    print_table(["", *(name.replace("_", " ") for name in _FORMATS)], lines)
    facts = []
    if row["n_one_sided"]:
        facts.append(
            f"Targeted bound exact {percent(row['targeted_exact'])}, bias {row['targeted_bias']:+z.2f}."
        )
        facts.append(f"Far bound exact {percent(row['far_exact'])}.")
    for name, label in (("key_agreement", "Picks the key"), ("same_pick", "Same pick")):
        if row.get(name) is not None:
            facts.append(f"{label} {percent(row[name])}.")
    say_wrapped(" ".join(facts))
    if "alpha_lower" in row:
        say_wrapped(_alpha(row))


def _alpha(row: Row) -> str:
    lower, upper = decimal(row["alpha_lower"]), decimal(row["alpha_upper"])
    return f"Krippendorff's alpha {lower} (lower bound), {upper} (upper)."
