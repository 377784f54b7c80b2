"""The flags and the summary that every command which calls a model shares."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from propensity_banks.cli.options import FlagGroup
from propensity_banks.cli.output import print_table, say, warn
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.statuses import UNANSWERED
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport, dollars


def _options(
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The model to call. 'local' is the embedded one.")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint. Default: OpenAI.")
    ] = None,
    api_key_env: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The variable that holds the key. Default: OPENAI_API_KEY."),
    ] = None,
    params: Annotated[
        list[str] | None,
        typer.Option("--param", metavar="KEY=JSON", help="A parameter for every request. May be repeated."),
    ] = None,
    concurrency: Annotated[
        int | None, typer.Option(metavar="N", help="Requests in flight, at most. Default: 32.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Estimate requests, tokens and cost. Send and change nothing.")
    ] = False,
    max_cost: Annotated[
        float | None, typer.Option(metavar="USD", help="Stop before this run spends more.")
    ] = None,
    retry_failed: Annotated[
        bool,
        typer.Option("--retry-failed", help="Ask again where a reply was cut off, refused or unreadable."),
    ] = False,
    batch: Annotated[
        bool, typer.Option("--batch", help="Use the provider's Batch API, and wait for it.")
    ] = False,
    batch_out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the requests to a batch file, and send nothing."),
    ] = None,
    batch_split: Annotated[
        int | None,
        typer.Option(metavar="N", help="Deal --batch-out into N files that keep related items apart."),
    ] = None,
    batch_in: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Take in a file of batch replies. May be repeated."),
    ] = None,
) -> dict[str, Any]:
    """Each flag under its own name, which is also that of its option."""
    return locals() | {"params": _parameters(params or [])}


#: The model flags.
RunFlags = Annotated[RunOptions, FlagGroup(_options)]


def _parameters(texts: list[str]) -> dict[str, object]:
    params: dict[str, object] = {}
    for name, value in map(_parameter, texts):
        if params.setdefault(name, value) != value:
            raise BanksError(f"--param {name} is given with two values. Give it once.")
    return params


def _parameter(text: str) -> tuple[str, object]:
    name, _, value = (part.strip() for part in text.partition("="))
    try:
        if name and value:
            return name, json.loads(value, parse_constant=str)
    except ValueError:
        # A bare word, as in reasoning_effort=low, needs no quotes.
        if value[0].isalpha() and value not in ("True", "False", "None"):
            return name, value
    raise BanksError(
        f"--param {name} is not KEY=JSON. Write it like temperature=0.5 or reasoning_effort=low."
    )


def print_run(report: RunReport, *, advise: bool = True) -> None:
    """`advise` is false for a command that says itself what is left to ask for."""
    if report.dry_run:
        say(f"Dry run of {report.model}: {_estimate(report)}. Nothing was sent.")
        if report.estimate.cost is None:
            warn(f'Give the price in banks.toml, under [prices."{report.model}"], to see the cost.')
    if report.ok or report.failures or report.prompt_tokens:
        read = counted(report.ok, "reply")
        say(f"{report.model}: {read} read, {report.failed:,} failed; {_spending(report)}.")
    if report.unanswered:
        most = "" if report.unanswered_cost is None else f", up to {dollars(report.unanswered_cost)} more"
        say(f"{counted(report.unanswered, 'request')} got no reply, and may still be charged for{most}.")
    if report.failures:
        _print_failures(report, advise)
    if report.files:
        names = str(report.files[0]) + (f" to {report.files[-1]}" if len(report.files) > 1 else "")
        say(f"Wrote {names}: {_estimate(report)}. Bring the replies back with --batch-in.")
    if report.pending:
        verb = "has" if report.pending == 1 else "have"
        say(f"{counted(report.pending, 'request')} still {verb} no reply.")
    if report.stopped:
        warn(report.stopped)


def _estimate(report: RunReport) -> str:
    estimate = report.estimate
    return (
        f"{counted(estimate.requests, 'request')}, about {estimate.prompt_tokens:,} tokens in and "
        f"{estimate.completion_tokens:,} out, cost {_cost(report, estimate.cost, 'about ')}"
    )


def _spending(report: RunReport) -> str:
    if report.unmetered and not report.prompt_tokens:
        return f"tokens not reported, cost {_cost(report, report.cost)}"
    partial = f" (none reported by {counted(report.unmetered, 'reply')})" if report.unmetered else ""
    tokens = f"{report.prompt_tokens:,} tokens in and {report.completion_tokens:,} out{partial}"
    return f"{tokens}, cost {_cost(report, report.cost)}"


def _cost(report: RunReport, amount: float | None, prefix: str = "") -> str:
    if not amount:
        return dollars(amount)
    assumed = " at the maker's list price" if report.price_source == "assumed" else ""
    return f"{prefix}{dollars(amount)}{assumed}"


def _print_failures(report: RunReport, advise: bool) -> None:
    statuses = sorted({status for counts in report.failures.values() for status in counts})
    rows = [
        [construct, *(counts.get(s, 0) for s in statuses)] for construct, counts in report.failures.items()
    ]
    print_table(["failed", *statuses], rows)
    again = "Run this again" if statuses == [UNANSWERED] else "Add --retry-failed"
    advice = f" {again} to ask for those again." if advise else ""
    say(f"The reasons are in the calls view, under error.{advice}")


def note_trial(run: RunReport, as_json: bool) -> None:
    if run.trial:
        (warn if as_json else say)(TRIAL_NOTE)


def planned_only(run: RunReport) -> bool:
    return bool(run.dry_run or run.exported)


def finish(complete: bool, run: RunReport) -> None:
    if run.waiting or run.stopped or not (complete or planned_only(run)):
        raise typer.Exit(1)
