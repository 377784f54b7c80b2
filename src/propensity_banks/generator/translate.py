"""The `translate` use case."""

from collections import defaultdict
from dataclasses import dataclass

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.schema import sql_text
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import language_name, language_tag
from propensity_banks.domain.selection import Selection
from propensity_banks.generator.translation.job import Translating, Work
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner


@dataclass(frozen=True)
class TranslationTally:
    """A family counts as one."""

    construct: str | None
    originals: int
    translated: int
    added: int
    rejected: int
    open: int


@dataclass(frozen=True)
class Translated:
    language: str
    tallies: list[TranslationTally]
    run: RunReport

    @property
    def complete(self) -> bool:
        return not (any(tally.open for tally in self.tallies) or self.run.waiting)


def translate(ws: Workspace, selection: Selection, *, language: str, options: RunOptions) -> Translated:
    if selection.constructs is None and selection.sources is None:
        raise BanksError("Say what to translate: --construct NAME (or 'all'), or --source NAME.")
    if (language := language_tag(language)) == "all":
        raise BanksError("A run translates into one language. Name it with --language, such as de.")
    with ws.store.read(current=True) as con:
        where = matching(ws.resolve(con, selection).unpooled())
    where += f" AND language IS DISTINCT FROM {sql_text(language)}"
    with Runner(ws.store, ws.listener, options) as runner:
        with runner.read() as con:
            job = Translating(con, runner, where, language)
        if not job.wanted:
            raise BanksError(
                f"{ws.path} holds no such items with text that are not in {language_name(language)} already."
            )
        runner.collect(job)
        job.ask()
    return Translated(language, _tallies(job), runner.report)


def _tallies(job: Translating) -> list[TranslationTally]:
    groups: defaultdict[str | None, set[Work]] = defaultdict(set)
    for work in job.wanted:
        groups[job.originals[work.original].construct].add(work)
    return [
        TranslationTally(
            construct,
            originals=len(wanted),
            translated=len(wanted & job.done),
            added=len(wanted & job.added),
            rejected=sum(job.rejected[work] for work in wanted),
            open=len(wanted - job.done),
        )
        for construct, wanted in sorted(groups.items(), key=lambda group: group[0] or "")
    ]
