"""The `release` use case."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from propensity_banks.banks.groups import check_seed
from propensity_banks.banks.publication import recall_releases, set_published, set_split, starter_notes
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.seal import BANK, MANIFEST, refuse_output_in_release, release_around
from propensity_banks.banks.store import Store
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import PRIVATE, Names, Selection, listed, spelled
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.exports.outgoing import choose, require_items
from propensity_banks.exports.results import RESULTS, Result
from propensity_banks.files.drafts import is_vacant, whole_folder
from propensity_banks.releases.about import describe
from propensity_banks.releases.bank_copy import copy_chosen
from propensity_banks.releases.folder import fill_folder
from propensity_banks.releases.manifest import Choices, Manifest
from propensity_banks.releases.separation import comparisons
from propensity_banks.releases.subset import Subset, draw_subset


@dataclass(frozen=True)
class Release:
    path: Path
    version: str
    #: Items in use, and those that are carried only so that agreement can be recomputed.
    items: int
    retired_items: int
    #: Of the items in use, in whatever languages. The six rungs of a family are one story.
    stories: int
    families: int
    #: Items in use that stayed behind, those that this subset held back among them.
    private_items: int
    ratings: int
    files: int
    #: The same whenever the same bank is released with the same choices.
    data_digest: str
    canary: str
    warnings: tuple[str, ...]


def release(
    ws: Workspace,
    version: str,
    out: Path,
    *,
    license: str,
    title: str | None,
    creators: str | Iterable[str],
    url: str | None,
    date: str | datetime.date | None,
    selection: Selection,
    subset: int | None,
    seed: int,
    include_trial: bool,
    include: Names,
) -> Release:
    about, results = describe(version, license, title, creators, url, date), _results(include)
    _check(out, subset, seed)
    ws.store.sync(wait=1)
    recall_releases(ws, out.parent)
    with whole_folder(out) as draft:
        with ws.store.read() as con:
            if waiting := ws.store.waiting(con):
                raise WorkLeftError(
                    f"A release would lack {counted(waiting, 'reply')} waiting in the journal of {ws.path}. "
                    "Let the run finish, then release again."
                )
            selection = ws.resolve(con, selection)
            left = choose(con, selection, include_trial)
            require_items(con, left)
            drawn = draw_subset(con, subset, seed) if subset else Subset()
            warnings = [*left.notices(), *drawn.notes]
            for result in results:
                warnings += result.choose(con, selection, include_trial)
            choices = Choices.of(selection, subset, seed, include_trial, [result.name for result in results])
            store = Store(draft / BANK)
            if changed := copy_chosen(con, store, version, results):
                columns = ", ".join(map(".".join, changed))
                warnings.append(f"Keys, addresses or local paths were taken out of {columns}.")
            private = left.private_items + drawn.held_items
            compared = comparisons(con, selection, choices.include, changed.get(("subjects", "name"), {}))
            manifest = fill_folder(ws, con, store, about, choices, private, compared)
            published = scalar(
                con, "SELECT list(DISTINCT lineage_id) FROM chosen_items WHERE split = 'public'"
            )
        # Before the folder appears, so that no subset exists whose rest is not held back.
        warnings += _record(ws, version, published or (), drawn)
    warnings += [TRIAL_NOTE] * manifest.facts.has_trial_work
    warnings += [*manifest.facts.shortfalls(), *about.gaps()]
    for warning in warnings:
        ws.listener.notice(warning)
    return _summary(out, manifest, warnings)


def _summary(out: Path, manifest: Manifest, warnings: Iterable[str]) -> Release:
    facts = manifest.facts
    return Release(
        path=out,
        version=manifest.version,
        items=facts.total("in_use"),
        retired_items=facts.total("retired"),
        stories=facts.total("stories"),
        families=facts.total("families"),
        private_items=manifest.held_back,
        ratings=sum(row.ratings for row in facts.raters),
        files=len([*manifest.files, MANIFEST]),
        data_digest=manifest.data_digest,
        canary=manifest.canary,
        warnings=tuple(warnings),
    )


def _check(out: Path, subset: int | None, seed: int) -> None:
    if subset is not None and not 0 < subset < 2**31:
        raise BanksError(f"--subset is {subset}. Give the number of items per construct, from 1.")
    check_seed(seed)
    refuse_output_in_release(out)
    if out.resolve() == Path.cwd() or not is_vacant(out):
        raise BanksError(f"{out} already exists, and a release never overwrites. Give --out a new folder.")


def _results(include: Names) -> list[Result]:
    names = {spelled(name) for entry in listed(include) for name in entry.split(",")}
    if unknown := names - {*RESULTS, "all"}:
        raise BanksError(f"--include is {min(unknown)[:40]!r}. Choose from: {', '.join(RESULTS)} or all.")
    return [result for name, result in RESULTS.items() if names & {name, "all"}]


def _record(ws: Workspace, version: str, published: Sequence[str], drawn: Subset) -> list[str]:
    """Note in the bank what went out and what did not. A release's own bank has nothing left to decide."""
    if release_around(ws.path):
        return []
    try:
        with ws.store.write(wait=2) as con:
            set_published(con, published, version)
            set_split(con, drawn.held_back, PRIVATE)
            shipped = starter_notes(con)
    except (BanksError, OSError) as error:
        if drawn.held_back:
            raise WorkLeftError(
                f"Nothing was released, as the bank must note what is held back. {error}"
            ) from None
        return [f"The bank has no record of this release: add it with `banks split --released DIR`. {error}"]
    if not drawn.held_items:
        return []
    return [
        f"Held back {counted(drawn.held_items, 'item')}, now private in every later release, export and "
        "report. See `banks split`.",
        *shipped,
    ]
