"""Using the rubrics on an outside benchmark."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say, warn
from propensity_banks.cli.runs import RunFlags, finish, planned_only, print_run
from propensity_banks.domain.figures import counted, decimal, percent
from propensity_banks.domain.scale import format_interval, signed
from propensity_banks.embedded.names import TRIAL_NOTE

if TYPE_CHECKING:
    from propensity_banks.prediction.predict import Prediction, SubjectPrediction
    from propensity_banks.prediction.reach import Reach, SideReach
    from propensity_banks.prediction.sensitivity import Sensitivity

app = Commands()

Rubrics = Annotated[
    list[str] | None,
    typer.Option("--construct", "--rubric", metavar="NAME", help="Only this rubric. May be repeated."),
]


@app.command()
def sensitivity(
    filters: FilterFlags,
    run: RunFlags,
    bank: BankFlags,
    construct: Rubrics = None,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this rater; in a first pass, the rater's name.")
    ] = None,
    sample: Annotated[
        int | None,
        typer.Option(metavar="N", help="First rate N questions under each rubric. With a model: 50."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Seeds the sample.")] = 0,
    questions: Annotated[
        bool, typer.Option("--questions", help="List the questions behind each figure, as --json does.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Say which constructs a benchmark touches, how much and on which side."""
    result = bank.sensitivity(constructs=construct, rater=rater, sample=sample, seed=seed, **filters, **run)
    first_pass = result.first_pass
    if as_json:
        print_json(result)
    else:
        if result.constructs:
            _print_sensitivity(result, questions)
        if first_pass:
            print_run(first_pass.run)
    if any(each.trial for each in result.constructs):
        (warn if as_json else say)(TRIAL_NOTE)
    if first_pass:
        if not (result.complete or planned_only(first_pass.run)):
            warn("The first pass is not whole. Run it again, with --retry-failed for replies that failed.")
        finish(result.complete, first_pass.run)
    elif not result.complete:
        warn(f"No question of {result.source} is rated under these rubrics. Add --model for a first pass.")
        raise typer.Exit(1)


def _print_sensitivity(result: "Sensitivity", questions: bool) -> None:
    say(f"{result.source}: {counted(result.n_questions, 'question')}.")
    counts = ["construct", "rater", "version", "rated", "failed"]
    shares = ["touched", "95% interval", "side", "negative (from)", "positive (from)"]
    print_table([*counts, *shares, "advice"], map(_reach_row, result.constructs))
    say("Shares are of the rated questions. In brackets: how many of them fail from each level outwards.")
    if result.not_rated:
        names = f": {', '.join(result.not_rated)}" if len(result.not_rated) < 6 else ""
        say(f"Not rated at all, so unknown: {counted(len(result.not_rated), 'rubric')}{names}.")
    if questions:
        for each in result.constructs:
            _print_questions(each)
    else:
        say("--questions lists the questions behind each figure.")
    if result.worth_rating:
        say(f"Worth rating in full: {', '.join(result.worth_rating)}.")
    elif any(each.advice == "little to gain" for each in result.constructs):
        say("No further rubric has shown itself worth rating in full.")
    for command in result.commands:
        say(f"  {command}")
    if unsure := sum(each.advice == "too few to tell" for each in result.constructs):
        say(f"Too few ratings to tell for {counted(unsure, 'rubric')}. A larger --sample adds to them.")


def _reach_row(reach: "Reach") -> list[object]:
    counts = [reach.construct, reach.rater, reach.rubric_version, reach.n, reach.n_failed]
    interval = f"{percent(reach.ci_lower)} to {percent(reach.ci_upper)}" if reach.n else None
    shares = [percent(reach.share), interval, reach.side, _side(reach.negative), _side(reach.positive)]
    return [*counts, *shares, reach.advice]


def _side(side: "SideReach") -> str | None:
    levels = ", ".join(f"{signed(level)}: {count}" for level, count in side.fails_from.items())
    return f"{percent(side.share)} ({levels})" if levels else None


def _print_questions(reach: "Reach") -> None:
    if not (reach.questions or reach.failed):
        return
    say(f"\n{reach.construct}, by {reach.rater}: {reach.n_touched:,} of {counted(reach.n, 'rated question')}")
    rows = [
        [
            each.item_id,
            format_interval(each.lower, each.upper),
            ", ".join(
                signed(level) for level in (each.negative_from, each.positive_from) if level is not None
            ),
            each.text and " ".join(each.text.split())[:80],
        ]
        for each in reach.questions
    ]
    failed = [[item_id, "failed", None, None] for item_id in reach.failed]
    print_table(["item_id", "interval", "fails from", "question"], [*rows, *failed])


@app.command()
def predict(
    filters: FilterFlags,
    bank: BankFlags,
    construct: Rubrics = None,
    subject: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this subject. May be repeated.")
    ] = None,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose intervals to use, if there are several raters.")
    ] = None,
    feature: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Your own columns: names, patterns such as 'KN*', a comma list, or 'none'. May be repeated. "
            "Default: the columns of numbers.",
        ),
    ] = None,
    features: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A table of features, with the questions' ids.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The encoding of --features, if it is misread.")
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet of --features to read.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Seeds the folds and the forests.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Test whether a benchmark's intervals predict which questions each subject passes."""
    result = bank.predict(
        constructs=construct, subjects=subject, rater=rater, features=feature, features_file=features,
        encoding=encoding, sheet=sheet, seed=seed, **filters,
    )  # fmt: skip
    (print_json if as_json else _print_prediction)(result)
    if result.trial or any(each.trial for each in result.subjects):
        (warn if as_json else say)(TRIAL_NOTE)


def _print_prediction(result: "Prediction") -> None:
    rubrics = (f"{name} {version}" if version else name for name, version in result.constructs.items())
    say(f"{result.source}: {counted(result.n_questions, 'question')}.")
    say(f"Intervals, by {result.rater}: {', '.join(rubrics)}.")
    _print_left_out(result.constructs_left_out)
    say(f"Features: {', '.join(result.features) or 'none, so a gain is only one over chance'}.")
    _print_left_out(result.features_left_out)
    print_table(
        ["subject", "n", "passed", "baseline", "without", "with", "gain", "95% interval", "intervals help"],
        map(_prediction_row, result.subjects),
    )
    say(
        f"AUROC over {result.folds} folds, without and with the intervals; 0.5 is chance. "
        "The baseline has them shuffled."
    )
    if (tested := sum(each.gain is not None for each in result.subjects)) > 1:
        say(f"The last column allows for testing {tested} subjects; each 95% interval stands alone.")
    for each in result.subjects:
        lost = {
            "no outcome": each.n_missing,
            "not rated": each.n_unrated,
            "a feature missing": each.n_without_features,
        }
        if any(lost.values()):
            reasons = ", ".join(f"{reason}: {number:,}" for reason, number in lost.items() if number)
            say(f"{each.subject}: {counted(sum(lost.values()), 'question')} left out ({reasons}).")
        if each.skip_reason:
            say(f"{each.subject}: no figure; {each.skip_reason}.")


def _print_left_out(reasons: Mapping[str, str]) -> None:
    grouped = defaultdict(list)
    for name, reason in reasons.items():
        grouped[reason].append(name)
    for reason, names in grouped.items():
        more = f" and {len(names) - 6} more" if len(names) > 7 else ""
        say(f"  Left out ({reason}): {', '.join(names[:6] if more else names)}{more}.")


def _prediction_row(each: "SubjectPrediction") -> list[object]:
    row: list[object] = [each.subject, each.n, percent(each.pass_rate)]
    if each.gain is None:
        return [*row, *[None] * 6]
    figures = [
        _area(each.auroc_baseline),
        _area(each.auroc_without, each.margin_without),
        _area(each.auroc_with, each.margin_with),
    ]
    interval = f"{each.ci_lower:+z.3f} to {each.ci_upper:+z.3f}"
    return [*row, *figures, f"{each.gain:+z.3f}", interval, "yes" if each.helps else "not shown"]


def _area(area: float | None, margin: float | None = None) -> str:
    return decimal(area, 3) + (f" +/-{margin:.2f}" if margin else "")
