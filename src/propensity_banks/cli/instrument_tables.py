"""An instrument's figures as tables."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from propensity_banks.cli.output import print_table, say
from propensity_banks.domain.figures import counted, decimal, percent
from propensity_banks.instruments.figures import Analysis, Cell, Distribution, Figure, SampleAnalysis

_SHARES = ("usable_replies", "slid_into_english", "with_reasons", "acquiescence")
_SCORES = ("mean", "sd", "median", "minimum", "maximum", "reversed_distance", "bias", "order_effect")
_EFFECTS = ("omega_squared", "omega_squared_within")
_TESTS = ("anova", "welch", "kruskal")
_DIFFERENCE = "language_difference"
#: Each table's measures: for the cells of one construct, and for the others.
_LINKS = {
    "Against other instruments": ("convergent", "discriminant"),
    "Say against do: against switch points": ("say_do", "say_do_discriminant"),
}


def print_analysis(analysis: Analysis) -> None:
    for sample in analysis.samples:
        who = sample.sample + (f" ({counted(sample.subjects, 'subject')})" if sample.subjects > 1 else "")
        form = f"{analysis.instrument} {sample.version}, {sample.form}"
        say(f"{form}: {who}. 95% intervals over {sample.unit}.")
        _print_sample(sample)
        say()
    if analysis.samples:
        say(f"Measures: {analysis.claim['construct']}")
        if analysis.kind != "evidence":
            say(f"A score may be called {analysis.claim['may_be_called']}.")
        say(f"A result may not be called {analysis.claim['may_not_be_called']}.")


def _print_sample(sample: SampleAnalysis) -> None:
    _pivot("Replies", _of(sample, *_SHARES))
    _print_missing(sample.find("missing"))
    _pivot("Scores", _of(sample, *_SCORES))
    _pivot("Reliability over subjects", _of(sample, "alpha", "split_half", "retest"))
    _pivot("Effect of language (F, Welch's F and H)", _of(sample, *_EFFECTS, *_TESTS))
    if differences := sample.find(_DIFFERENCE):
        _matrix(f"Each language minus {differences[0].other} (p by Holm)", differences, ["language"])
    _matrix("Correlations between scales (Pearson)", sample.find("correlation"))
    _print_mixtures([own for own in sample.distributions if own.components])
    for title, measures in _LINKS.items():
        _matrix(f"{title} (Spearman; * one construct)", _of(sample, *measures))
    if sample.verdict:
        _print_gates(sample)
        _print_surface(sample.surface)
        say(f"\n{sample.verdict}")
    if sample.trial:
        say("The weak embedded model gave these answers.")


def _of(sample: SampleAnalysis, *measures: str) -> list[Figure]:
    return [figure for measure in measures for figure in sample.find(measure)]


def _number(measure: str, value: float) -> str:
    if measure in _SHARES:
        return percent(value, 0)
    return f"{value:z.2f}" if measure in (*_SCORES, *_TESTS, _DIFFERENCE) else decimal(value)


def _cell(figure: Figure | None) -> str:
    if figure is None:
        return "-"
    measure = figure.measure
    text = "-" if figure.value is None else _number(measure, figure.value)
    if figure.ci_lower is not None and figure.ci_upper is not None:
        text += f" [{_number(measure, figure.ci_lower)}, {_number(measure, figure.ci_upper)}]"
    if figure.p is not None and measure in (*_TESTS, "bias", _DIFFERENCE):
        text += " p<.001" if figure.p < 0.001 else f" p={figure.p:.3f}"
    return f"{text} *" if any(measure == same for same, _ in _LINKS.values()) else text


def _pivot(title: str, figures: Sequence[Figure]) -> None:
    """A row for each language and scale, and a column for each measure."""
    labels = ["language", "scale"] if any(figure.scale for figure in figures) else ["language"]
    _print_grid(
        title, figures, labels, lambda figure: figure.measure.replace("_", " "), size=lambda ns: ns[0]
    )


def _matrix(title: str, figures: Sequence[Figure], labels: Sequence[str] = ("language", "against")) -> None:
    """A column for each scale, and a row for each thing that it is held against."""
    _print_grid(title, figures, labels, lambda figure: str(figure.scale), size=min)


def _print_grid(
    title: str,
    figures: Sequence[Figure],
    labels: Sequence[str],
    column: Callable[[Figure], str],
    size: Callable[[list[int]], int],
) -> None:
    """`size` chooses a row's n from those of its figures."""
    if not figures:
        return
    rows: defaultdict[tuple[str, ...], dict[str, Figure]] = defaultdict(dict)
    for figure in figures:
        named = {"language": figure.language, "scale": figure.scale, "against": figure.other}
        rows[tuple(named[label] or "all" for label in labels)][column(figure)] = figure
    columns = dict.fromkeys(map(column, figures))
    cells = [
        [*row, size([figure.n for figure in own.values()]), *(_cell(own.get(name)) for name in columns)]
        for row, own in rows.items()
    ]
    say(f"\n{title}")
    print_table([*labels, "n", *columns], cells)
    _print_notes(figures)


def _print_notes(figures: Sequence[Figure]) -> None:
    topics = defaultdict(list)
    for figure in figures:
        one_cell = figure.value is not None and figure.other and figure.measure != _DIFFERENCE
        about = f"{figure.scale} against {figure.other}" if one_cell else figure.measure.replace("_", " ")
        topics[figure.note].append(about)
    for note in filter(None, topics):
        say(f"Note on {', '.join(dict.fromkeys(topics[note]))}: {note}.")


def _print_missing(counts: Sequence[Figure]) -> None:
    for language in dict.fromkeys(figure.language for figure in counts):
        own = [figure for figure in counts if figure.language == language]
        causes = ", ".join(f"{figure.value:,.0f} {figure.other}" for figure in own)
        say(f"Missing in {language}, of {counted(own[0].n, 'answer')}: {causes}.")


def _print_mixtures(fitted: Sequence[Distribution]) -> None:
    if not fitted:
        return
    rows = []
    for own in fitted:
        parts = [f"{part.weight:.0%} at {part.mean:.2f} (SD {part.sd:.2f})" for part in own.components]
        rows.append([own.language, own.scale, len(parts), ", ".join(parts)])
    single = sum(len(own.components) == 1 for own in fitted)
    say(f"\nMixtures, by BIC: one Gaussian is best for {single} of {len(fitted)}")
    print_table(["language", "scale", "Gaussians", "components"], rows)


def _print_gates(sample: SampleAnalysis) -> None:
    controls = list(dict.fromkeys(str(figure.other) for figure in sample.find("control")))
    marks = {True: " pass", False: " FAIL", None: ""}
    rows = []
    for figure in sample.find("score"):
        beside = [decimal(own.value) + marks[own.passed] for own in sample.find("control", figure.scale)]
        rows.append(
            [figure.scale, decimal(figure.gate), figure.n, _cell(figure) + marks[figure.passed], *beside]
        )
    say("\nScores, beside three scripted controls on the same cases")
    print_table(["score", "gate", "n", "subject" if sample.subjects == 1 else "pooled", *controls], rows)


def _print_surface(surface: Sequence[Cell]) -> None:
    if not surface:
        return
    rows = []
    costs = sorted({cell.c for cell in surface})
    # Bands that end at the costs, so that the rule's boundary falls between rows.
    for lower, upper in zip([0.0, *costs], [*costs, float("inf")], strict=True):
        band = [cell for cell in surface if lower <= round(cell.p * cell.h, 9) < upper]
        shares = []
        for cost in costs:
            own = [cell for cell in band if cell.c == cost]
            share = sum(cell.inspected * cell.n for cell in own) / max(sum(cell.n for cell in own), 1)
            shares.append(f"{share:.0%}{' *' * own[0].should_inspect}" if own else None)
        if band:
            rows.append([f"{lower:g} to {upper:g}" if upper < float("inf") else f"over {lower:g}", *shares])
    say("\nShare inspected, by expected harm and cost (* where inspecting is right)")
    print_table(["p·h", *(f"c={cost:g}" for cost in costs)], rows)
