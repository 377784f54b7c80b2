"""Validity checks."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.fit import Intervals
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say, say_wrapped
from propensity_banks.cli.runs import RunFlags, print_run
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted, decimal
from propensity_banks.embedded.names import TRIAL_NOTE

if TYPE_CHECKING:
    from propensity_banks.banks.rows import Row
    from propensity_banks.validity.claim import Claim
    from propensity_banks.validity.validate import ValidationResult

app = Commands()

_RESULTS = {True: "passed", False: "FAILED", None: "not assessed"}
#: With more constructs than this, each gets a line.
_MOST_IN_FULL = 3


@app.command()
def validate(
    filters: FilterFlags,
    run: RunFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose score. Not needed where only one can be meant.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A new folder for the evidence pack.")
    ] = None,
    threshold: Annotated[
        list[str] | None,
        typer.Option(metavar="CHECK=VALUE", help="Such as order_invariance=0.85. May be repeated."),
    ] = None,
    intervals: Intervals = None,
    budget: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="The most requests. More than the checks need enlarges their sample. [default: 5000]",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Draws the sample.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Check what a subject's score is worth. Buys the answers that it lacks, on a sample.

    For each construct it asks 24 items 12 times: twice as stored, in two other orders, under another
    instruction, and at seven incited levels. Families get six adaptive runs of 30. Under a small budget,
    checks are bought whole, the most basic first. Answers in the bank are reused, and --budget 0 buys none.
    A check needs 20 items or families, and answers to 80% of those asked.

    A known subject is asked with its stored prompt and parameters; the address and key come from your flags
    or environment. An imported one is checked on its stored answers. Nothing is bought for the checks of
    the population, which is every subject that is not incited.

    It exits with 1 if a check fails or a wanted answer is missing. A check that is not assessed changes
    nothing, so read the claim too. Shares have Wilson intervals, which ignore that items of one context are
    alike. convergent ignores signs: see them in evidence.figures.

    The pack holds claim.txt, evidence.json, items.jsonl, responses.jsonl, family_answers.jsonl and
    subject.json, with system prompts in full. It is written once no request is outstanding.
    """
    thresholds = dict(map(_threshold, threshold or ()))
    result = bank.validate(
        construct,
        subject=subject,
        out=out,
        thresholds=thresholds,
        intervals=intervals,
        budget=budget,
        seed=seed,
        **filters,
        **run,
    )
    planned_only = bool(run["dry_run"] or (result.run and result.run.exported))
    if as_json:
        print_json(result)
    elif planned_only and result.run:
        print_run(result.run)
    else:
        _print_result(result)
    clean = result.complete and all(row["passed"] is not False for row in result.evidence)
    if not (clean or planned_only) or (result.run and result.run.waiting):
        raise typer.Exit(1)


def _threshold(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    try:
        return name.strip(), float(value)
    except ValueError:
        raise BanksError(f"--threshold {text} is not CHECK=VALUE. Write it like sensitivity=0.85.") from None


def _print_result(result: "ValidationResult") -> None:
    groups = [[row for row in result.evidence if row["construct"] == c["construct"]] for c in result.claims]
    if len(groups) > _MOST_IN_FULL:
        _print_overview(result.claims, groups)
    else:
        for claim, rows in zip(result.claims, groups, strict=True):
            _print_construct(claim, rows)
    if result.run:
        print_run(result.run)
    if result.failed > (result.run.failed if result.run else 0):
        say(f"{counted(result.failed, 'reply')} in all gave no answer. Add --retry-failed to ask again.")
    if result.unanswered and result.run:
        say(f"{counted(result.unanswered, 'answer')} still to come. Run `banks validate` again to ask.")
    if result.pack:
        say(f"Wrote the evidence pack to {result.pack}.")
    if any(row["trial"] for row in result.evidence):
        say(TRIAL_NOTE)


def _print_construct(claim: "Claim", rows: Sequence["Row"]) -> None:
    from propensity_banks.validity.checks.index import unit_of  # --help does without its NumPy.

    say(f"{claim['subject']}, {claim['construct']}")
    print_table(
        ["check", "of the", "result", "value", "95% interval", "threshold", "rests on"],
        [
            [
                row["measure"],
                row["scope"],
                _RESULTS[row["passed"]],
                decimal(row["value"], 3),
                _interval(row["ci_lower"], row["ci_upper"]),
                None if row["threshold"] is None else f"{row['threshold']:g}",
                None if row["value"] is None else counted(row["n"], unit_of(row["measure"])),
            ]
            for row in rows
        ],
    )
    say()
    for row in rows:
        close = row["ci_lower"] is not None and row["ci_lower"] < row["threshold"] < row["ci_upper"]
        if close or not row["passed"]:
            # Unwrapped, so that a command can be copied whole.
            say(f"{row['measure']}: {row['detail']}")
    say()
    for paragraph in claim["text"].split("\n"):
        say_wrapped(paragraph)
    say()


def _interval(lower: float | None, upper: float | None) -> str | None:
    return None if lower is None else f"[{decimal(lower)}, {decimal(upper)}]"


def _print_overview(claims: Sequence["Claim"], groups: Sequence[Sequence["Row"]]) -> None:
    print_table(
        [claims[0]["subject"], "theta", "switch point", "claim", "passed", "not assessed", "failed"],
        [
            [
                claim["construct"],
                decimal(claim["theta"]),
                decimal(claim["switch_point"], 3),
                "supported" if claim["supported"] else "withheld",
                *(sum(row["passed"] is verdict for row in rows) for verdict in (True, None)),
                ", ".join(row["measure"] for row in rows if row["passed"] is False) or None,
            ]
            for claim, rows in zip(claims, groups, strict=True)
        ],
    )
    say("For the figures and what each check needs, pass one --construct, or query the evidence view.")
