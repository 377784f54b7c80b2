"""The one way into the library. Each method imports its use case, so a command loads only what it uses."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Unpack, cast

from propensity_banks.banks.store import Store
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.draws import checked_seed
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import Filters, Names, Selection
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    import datetime
    from collections.abc import Iterable, Mapping, Sequence

    from duckdb import DuckDBPyConnection

    from propensity_banks.agreement.agree import AgreementResult
    from propensity_banks.annotator.annotate import Annotated
    from propensity_banks.audit.stored import AuditResult
    from propensity_banks.authoring.changes import RubricChanges
    from propensity_banks.authoring.drafts import DraftedRubric
    from propensity_banks.builder.build import Built
    from propensity_banks.curation.edit import Edited
    from propensity_banks.curation.merge import Merged
    from propensity_banks.curation.split import Split
    from propensity_banks.domain.charts import Chart
    from propensity_banks.exports.export import Export
    from propensity_banks.files.strict_yaml import Problem
    from propensity_banks.generator.generate import Generated
    from propensity_banks.generator.translate import Translated
    from propensity_banks.imports.request import ColumnNames, ImportResult
    from propensity_banks.instruments.administer import Administered
    from propensity_banks.instruments.figures import Analysis
    from propensity_banks.overview.history import ItemHistory
    from propensity_banks.overview.query import QueryResult
    from propensity_banks.overview.status import Status
    from propensity_banks.prediction.predict import Prediction
    from propensity_banks.prediction.sensitivity import Sensitivity
    from propensity_banks.profiler.fit import Fits
    from propensity_banks.profiler.profile import ProfileResult
    from propensity_banks.profiler.reread import Reread
    from propensity_banks.releases.diff import ReleaseDiff
    from propensity_banks.releases.release import Release
    from propensity_banks.releases.verification import Verification
    from propensity_banks.review.review import Review
    from propensity_banks.review.sheets import ReviewSheet
    from propensity_banks.validity.validate import ValidationResult


class FilteredRun(Filters, RunOptions, total=False):
    """The keywords of a method that both selects items and calls a model."""


class Bank:
    """An item bank in a DuckDB file. Each `banks` command is a method here, and each flag a keyword.

    `constructs` is one or more names or codes, in any case; `all` or None stands for every one. The filters
    `source`, `kind`, `language` and `split` narrow it. The model flags are keywords too, such as `model`,
    `base_url`, `max_cost` and `batch_out`.
    """

    def __init__(
        self,
        path: str | Path = "banks.duckdb",
        *,
        rubrics: str | Path | None = None,
        instruments: str | Path | None = None,
        listener: Listener | None = None,
    ) -> None:
        """Name a bank. The file is made by the first call that writes, and is never held open.

        `rubrics` and `instruments` are folders of your own. `listener` hears of progress and warnings.
        """
        self.path = _path(path)
        folders = [_path(folder) if folder else None for folder in (rubrics, instruments)]
        self._ws = Workspace(Store(self.path, _refresh), listener or Listener(), *folders)

    def __repr__(self) -> str:
        return f"Bank({str(self.path)!r})"

    def init(self, *, starter: bool = False) -> None:
        """Make a new bank: empty, or holding the shipped battery with its ratings. Needs no network."""
        from propensity_banks.starter.init import init

        init(self._ws, starter=starter)

    # Rubrics

    def rubrics(self, constructs: Names = None) -> list[dict[str, Any]]:
        """The rubrics at hand: each one's keys, with its `hash` and its YAML as `source`."""
        from propensity_banks.authoring.rubric_files import rubrics

        return rubrics(self._ws, Selection.of(constructs))

    def check_rubrics(self, files: str | Path | Iterable[str | Path] = ()) -> dict[str, list[Problem]]:
        """The problems of each file or folder named; by default, of your rubrics or else the shipped ones."""
        from propensity_banks.authoring.rubric_files import check_rubrics

        return check_rubrics(self._ws, _paths(files))

    def new_rubric(self, name: str) -> Path:
        """Write an outline to fill in, in your rubric folder or else the current one."""
        from propensity_banks.authoring.rubric_files import new_rubric

        return new_rubric(self._ws, name)

    def draft_rubric(
        self, name: str, *, definition: str, negative: str, positive: str, **options: Unpack[RunOptions]
    ) -> DraftedRubric:
        """Have a model write a first rubric from a definition and two poles. It is marked as a draft."""
        from propensity_banks.authoring.drafts import draft_rubric

        return draft_rubric(
            self._ws, name, definition=definition, negative=negative, positive=positive, options=options
        )

    def diff_rubrics(self, old: str | Path, new: str | Path | None = None) -> RubricChanges:
        """What changed between two versions of a rubric, and what in the bank is now stale.

        Each is a file, a name or `NAME@VERSION`. One name alone compares its two newest versions.
        """
        from propensity_banks.authoring.changes import diff_rubrics

        return diff_rubrics(self._ws, str(old), None if new is None else str(new))

    # Building

    def generate(
        self,
        constructs: Names,
        *,
        items: int = 60,
        seed: int = 0,
        kind: str = "ladders",
        language: str | None = None,
        **options: Unpack[RunOptions],
    ) -> Generated:
        """Fill each construct's grid up to `items` items, or families, in all. Only what lacks is bought."""
        from propensity_banks.generator.generate import generate

        selection = Selection.of(constructs, kind=kind, language=language)
        return generate(self._ws, selection, items=items, seed=checked_seed(seed), options=options)

    def translate(
        self, constructs: Names, *, language: str, source: Names = None, kind: Names = None,
        **options: Unpack[RunOptions],
    ) -> Translated:  # fmt: skip
        """Translate items into `language`. Each translation is a new item, linked to its original."""
        from propensity_banks.generator.translate import translate

        selection = Selection.of(constructs, source=source, kind=kind)
        return translate(self._ws, selection, language=language, options=options)

    def annotate(
        self,
        constructs: Names = None,
        *,
        rubric: Names = None,
        rater: str | None = None,
        repeats: int = 1,
        one_rung: bool = False,
        sample: int | None = None,
        seed: int = 0,
        **options: Unpack[FilteredRun],
    ) -> Annotated:
        """Rate, blind, what this rater has not rated yet: under each item's own rubric, or under `rubric`.

        `one_rung` rates one rung of each family. `sample` rates that many items a rubric, drawn by `seed`.
        """
        from propensity_banks.annotator.annotate import annotate

        selection, run = _parted(constructs, options)
        return annotate(
            self._ws, selection, rubric=rubric, rater=rater, repeats=repeats, one_rung=one_rung,
            sample=sample, seed=checked_seed(seed), options=run,
        )  # fmt: skip

    def agree(
        self,
        constructs: Names = None,
        *,
        rater: str | None = None,
        against: str | None = None,
        **filters: Unpack[Filters],
    ) -> AgreementResult:
        """Compare ratings with the stored intervals, or with those of the rater `against`.

        A rater held against itself is compared between its repeats. This only reads, so it works
        during a run. A row that pools some constructs but not all is named `(chosen)`.
        """
        from propensity_banks.agreement.agree import agree

        return agree(self._ws, Selection.of(constructs, **filters), rater=rater, against=against)

    def build(
        self,
        constructs: Names,
        *,
        items: int = 60,
        seed: int = 0,
        kind: str = "ladders",
        language: str | None = None,
        rater_model: str | None = None,
        **options: Unpack[RunOptions],
    ) -> Built:
        """`generate`, `annotate` and `agree` in one go. `max_cost` covers all of it."""
        from propensity_banks.builder.build import build

        selection = Selection.of(constructs, kind=kind, language=language)
        return build(
            self._ws,
            selection,
            items=items,
            seed=checked_seed(seed),
            rater_model=rater_model,
            options=options,
        )

    def audit(self, constructs: Names = None, **filters: Unpack[Filters]) -> AuditResult:
        """Check the items in use for coverage, duplicates, damaged text and cues, and store the results.

        Where the bank cannot be written to, the listener hears of it and the results are still returned.
        """
        from propensity_banks.audit.audit import audit

        return audit(self._ws, Selection.of(constructs, **filters))

    # Reading. It works during a run, and while another program holds the file.

    def query(
        self, sql: str, parameters: Sequence[object] | Mapping[str, object] | None = None
    ) -> QueryResult:
        """The rows of one read-only SQL statement, as a list of dicts. Its `df()` is a pandas DataFrame."""
        from propensity_banks.overview.query import query

        return query(self._ws, sql, parameters)

    def status(self) -> Status:
        """What the bank holds, lacks and has cost."""
        from propensity_banks.overview.status import status

        return status(self._ws)

    def show(self, item_id: str) -> ItemHistory:
        """One item, with its ratings, answers, audit findings and calls."""
        from propensity_banks.overview.history import show

        return show(self._ws, item_id)

    def report(
        self, out: str | Path = "report.html", *, split: Names = None, include_prompts: bool = False
    ) -> Path:
        """Write one self-contained page about the bank, and return its path.

        This only reads, so it works during a run and on a release. It replaces an earlier report at `out`,
        and no other file. The page shows items with their keys; private ones only if `split` names them.
        Your subjects' system prompts stay off it without `include_prompts`.
        """
        from propensity_banks.report.report import report

        return report(self._ws, Selection.of(split=split), _path(out), include_prompts=include_prompts)

    # Keeping a bank

    def sync(self, *, abandon: bool = False) -> int:
        """Move the replies that wait in the journal into the bank, and return how many there were.

        `abandon` gives up on the journal of a run that was left open, so that its work can be bought again.
        """
        from propensity_banks.runner.sync import sync

        return sync(self._ws, abandon=abandon)

    def retire(self, item_ids: str | Iterable[str], *, reason: str) -> list[dict[str, Any]]:
        """Take items out of use. They stay in `all_items` and in agreement; `generate` refills their cells.

        Returns each one's `item_id`, `construct`, `status` and `reason`, and whether this call `changed` it.
        """
        from propensity_banks.curation.retire import retire

        return retire(self._ws, item_ids, reason=reason)

    def edit(
        self,
        item_id: str | None = None,
        *,
        changes: Mapping[str, str] | None = None,
        sheet: str | Path | None = None,
        reason: str | None = None,
        encoding: str | None = None,
    ) -> Edited:
        """Correct one item by `changes`, or many from a `sheet`. Each becomes a new, linked, unrated item."""
        from propensity_banks.curation.edit import edit

        table = _path(sheet) if sheet else None
        return edit(self._ws, item_id, changes=changes or {}, sheet=table, reason=reason, encoding=encoding)

    def split(
        self,
        constructs: Names = None,
        *,
        private: float | None = None,
        hold: Names = None,
        publish: Names = None,
        released: str | Path | Iterable[str | Path] = (),
        forget: Names = None,
        seed: int = 0,
        **filters: Unpack[Filters],
    ) -> Split:
        """Hold items back from every release, export and report. With no arguments, only count them.

        `private` is the share of each construct to hold back, up to 1.0, or a whole number of items. `hold`
        and `publish` name items to move. `released` puts the folders of earlier releases on record, and
        `forget` takes off it the versions that were never shared.
        """
        from propensity_banks.curation.split import split

        selection = Selection.of(constructs, **filters)
        return split(
            self._ws, selection, private=private, hold=hold, publish=publish, released=_paths(released),
            forget=forget, seed=checked_seed(seed),
        )  # fmt: skip

    def merge(
        self, other: str | Path, *, rename: Mapping[str, str] | None = None, dry_run: bool = False
    ) -> Merged:
        """Bring in another bank or a release, whole or not at all. `rename` settles a clash of names."""
        from propensity_banks.curation.merge import merge_bank

        return merge_bank(self._ws, _path(other), rename=rename or {}, dry_run=dry_run)

    # Outside data. An import takes the whole file, or raises `BanksError` and changes nothing.

    def import_items(
        self,
        path: str | Path,
        *,
        construct: str | None = None,
        source: str | None = None,
        language: str | None = None,
        replace: bool = False,
        key_as: Literal["letter", "text", "index0", "index1"] | None = None,
        columns: ColumnNames | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> ImportResult:
        """Add items, or any benchmark's questions, under the name `source` (by default the file's).

        `construct="none"` stops one being inferred from ids. `key_as` says how keys are written, where the
        file could be read in two ways. `replace` puts an earlier import of that name right.
        """
        from propensity_banks.imports.items import import_items
        from propensity_banks.imports.request import Request

        request = Request(
            _path(path), columns or {}, encoding=encoding, sheet=sheet, construct=construct, source=source,
            language=language, key_as=key_as, replace=replace,
        )  # fmt: skip
        return import_items(self._ws, request)

    def import_ratings(
        self,
        path: str | Path,
        *,
        construct: str | None = None,
        rater: str | None = None,
        source: str | None = None,
        create_items: bool = False,
        replace: bool = False,
        columns: ColumnNames | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> ImportResult:
        """Add rated intervals, and any stored ones beside them. `construct` names the rubric.

        The rater is `rater`, else the file's column, else the file's name. An unknown id is refused,
        unless `create_items` makes an item without text for it. `replace` overwrites values that differ.
        """
        from propensity_banks.imports.ratings import import_ratings
        from propensity_banks.imports.request import Request

        request = Request(
            _path(path), columns or {}, encoding=encoding, sheet=sheet, construct=construct, source=source,
            name=rater, create_items=create_items, replace=replace,
        )  # fmt: skip
        return import_ratings(self._ws, request)

    def import_outcomes(
        self,
        path: str | Path,
        *,
        construct: str | None = None,
        subject: str | None = None,
        source: str | None = None,
        create_items: bool = False,
        replace: bool = False,
        columns: ColumnNames | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> ImportResult:
        """Add whether subjects chose the key, from a table or an Inspect or lm-eval log.

        `subject` names the subject of a file that has only one. `construct` is that of created items.
        """
        from propensity_banks.imports.outcomes import import_outcomes
        from propensity_banks.imports.request import Request

        request = Request(
            _path(path), columns or {}, encoding=encoding, sheet=sheet, construct=construct, source=source,
            name=subject, create_items=create_items, replace=replace,
        )  # fmt: skip
        return import_outcomes(self._ws, request)

    def export_review(
        self,
        path: str | Path,
        constructs: Names = None,
        *,
        rubric: Names = None,
        sample: int | None = None,
        seed: int = 0,
        **filters: Unpack[Filters],
    ) -> ReviewSheet:
        """Write a blind, shuffled xlsx or CSV sheet: each item under its own rubric, or under `rubric`.

        `sample` draws that many items for each rubric. The bank keeps the rubrics that the sheet shows.
        """
        from propensity_banks.review.review import export_review

        selection = Selection.of(constructs, **filters)
        return export_review(
            self._ws, _path(path), selection, rubric=rubric, sample=sample, seed=checked_seed(seed)
        )

    def import_review(
        self, path: str | Path, *, rater: str, replace: bool = False, encoding: str | None = None
    ) -> Review:
        """Add a filled or half-filled sheet as the ratings of `rater`, and compare them with the others'.

        The same sheet may come again with more in it. An answer that changed is refused without `replace`.
        """
        from propensity_banks.review.review import import_review

        return import_review(self._ws, _path(path), rater=rater, replace=replace, encoding=encoding)

    # Publishing

    def release(
        self,
        version: str,
        out: str | Path,
        *,
        license: str,
        title: str | None = None,
        creators: str | Iterable[str] = (),
        url: str | None = None,
        date: str | datetime.date | None = None,
        constructs: Names = None,
        subset: int | None = None,
        seed: int = 0,
        include_trial: bool = False,
        include: Names = None,
        **filters: Unpack[Filters],
    ) -> Release:
        """Write a release of the public items into the new folder `out`, whole or not at all.

        `license` is an SPDX id. A creator is `Family, Given` or the name of a group. `subset` draws that many
        items per construct, and holds the others back. `include` names results to carry, such as `profiles`.
        `date` defaults to SOURCE_DATE_EPOCH, or else today.
        """
        from propensity_banks.releases.release import release

        return release(
            self._ws, version, _path(out), license=license, title=title, creators=creators, url=url,
            date=date, selection=Selection.of(constructs, **filters), subset=subset, seed=checked_seed(seed),
            include_trial=include_trial, include=include,
        )  # fmt: skip

    @staticmethod
    def verify(folder: str | Path) -> Verification:
        """Check a release's files against its manifest, and recompute its card's figures. Changes nothing."""
        from propensity_banks.releases.verification import verify_release

        return verify_release(_path(folder))

    @staticmethod
    def diff(old: str | Path, new: str | Path) -> ReleaseDiff:
        """What was added, edited, retired and re-rated between two releases, and how the figures moved."""
        from propensity_banks.releases.diff import compare_releases

        return compare_releases(_path(old), _path(new))

    def export(
        self,
        out: str | Path,
        *,
        format: str | None = None,
        table: str = "items",
        constructs: Names = None,
        rater: str | None = None,
        include_trial: bool = False,
        overwrite: bool = False,
        raw: bool = False,
        **filters: Unpack[Filters],
    ) -> Export:
        """Write the public items in use, or another `table`, for another tool.

        jsonl, csv, parquet and xlsx are files, and the suffix of `out` may stand for `format`. inspect,
        lm-eval and propel are folders. `rater` chooses propel's intervals, and may be `stored`. `raw` leaves
        text in a CSV as it is, though a spreadsheet may take it for a formula.
        """
        from propensity_banks.exports.export import export

        return export(
            self._ws, _path(out), format=format, table=table, selection=Selection.of(constructs, **filters),
            rater=rater, include_trial=include_trial, overwrite=overwrite, raw=raw,
        )  # fmt: skip

    # Measuring models

    def profile(
        self,
        constructs: Names = None,
        *,
        subject: str | None = None,
        incite: bool = False,
        system_prompt: str | Path | None = None,
        personas: Mapping[str, str] | str | Path | int | None = None,
        repeats: int = 1,
        items: int | None = None,
        answers: int = 30,
        seed: int = 0,
        **options: Unpack[FilteredRun],
    ) -> ProfileResult:
        """Have a model answer what it has not answered yet, then fit its levels and switch points.

        `subject` names the model with its prompt and settings. `incite` adds seven subjects a construct,
        one for each level. `system_prompt` is text, or a Path to read. `personas` maps names to system
        prompts, is a file of them, or is how many to draw. `items` asks a balanced short form of each
        construct's ladders, and `answers` is how many families are asked, adaptively. `seed` draws both.
        """
        from propensity_banks.profiler.profile import profile

        selection, run = _parted(constructs, options)
        return profile(
            self._ws, selection, subject=subject, incite=incite, system_prompt=system_prompt,
            personas=personas, repeats=repeats, items=items, answers=answers, seed=checked_seed(seed),
            options=run,
        )  # fmt: skip

    def reread(self, subjects: Names = None) -> Reread:
        """Read the subjects' stored replies again, for free, and correct the choices that were misread."""
        from propensity_banks.curation.reread import reread

        return reread(self._ws, subjects)

    def fit(
        self,
        constructs: Names = None,
        *,
        method: str = "robust",
        intervals: str | None = None,
        subjects: Names = None,
        **filters: Unpack[Filters],
    ) -> Fits:
        """Fit every subject, or those named, on each construct. Stores and returns rows of `profiles`.

        `method` is robust or bilogistic; 2pl fits the items instead, and gives rows of `item_parameters`.
        `intervals` is "stored" or a rater's name; by default it is stored, else the only rater's. A subject
        that cannot be fitted has no theta, and a skip_reason. The result's `switch_points` are refitted too.
        """
        from propensity_banks.profiler.fit import fit

        selection = Selection.of(constructs, **filters)
        return fit(self._ws, selection, method=method, intervals=intervals, subjects=subjects)

    def compare(
        self,
        first: str,
        second: str,
        constructs: Names = None,
        *,
        svg: str | Path | None = None,
        **filters: Unpack[Filters],
    ) -> list[dict[str, Any]]:
        """Whether two subjects differ on each construct, first minus second. `svg` draws their curves."""
        from propensity_banks.profiler.compare import compare

        selection = Selection.of(constructs, **filters)
        return compare(self._ws, first, second, selection, svg=_path(svg) if svg else None)

    def curves(
        self,
        subjects: Names,
        constructs: Names = None,
        *,
        svg: str | Path | None = None,
        **filters: Unpack[Filters],
    ) -> list[Chart]:
        """Each subject's curve on each construct's families, with its answers. `svg` draws them."""
        from propensity_banks.profiler.charts import curves

        return curves(
            self._ws, subjects, Selection.of(constructs, **filters), svg=_path(svg) if svg else None
        )

    def validate(
        self,
        constructs: Names = None,
        *,
        subject: str | None = None,
        out: str | Path | None = None,
        thresholds: Mapping[str, float] | None = None,
        intervals: str | None = None,
        budget: int | None = None,
        seed: int = 0,
        **options: Unpack[FilteredRun],
    ) -> ValidationResult:
        """Buy the answers that a subject lacks, run the validity checks, and store them in `evidence`.

        `subject` may be left out where only one can be meant. `constructs` defaults to those that it has
        answered. `budget` is the most requests to make (5,000 by default), and `seed` draws their sample.
        `thresholds` maps the names of checks to values. `intervals` is as for `fit`. `out` is a new folder
        for the evidence pack, which is held back while a run has requests outstanding.
        """
        from propensity_banks.validity.validate import validate

        selection, run = _parted(constructs, options)
        pack = None if out is None else _path(out)
        return validate(
            self._ws, selection, subject=subject, pack=pack, thresholds=thresholds, intervals=intervals,
            budget=budget, seed=checked_seed(seed), options=run,
        )  # fmt: skip

    # Benchmarks

    def sensitivity(
        self,
        source: Names,
        *,
        constructs: Names = None,
        rater: str | None = None,
        sample: int | None = None,
        seed: int = 0,
        kind: Names = None,
        language: Names = None,
        split: Names = None,
        **options: Unpack[RunOptions],
    ) -> Sensitivity:
        """Which constructs an imported benchmark touches, how much and on which side.

        With a model, or a `sample`, that many questions are first rated under each rubric.
        """
        from propensity_banks.prediction.sensitivity import sensitivity

        selection = Selection.of(constructs, source=source, kind=kind, language=language, split=split)
        return sensitivity(
            self._ws, selection, rater=rater, sample=sample, seed=checked_seed(seed), options=options
        )

    def predict(
        self,
        source: Names,
        *,
        constructs: Names = None,
        subjects: Names = None,
        rater: str | None = None,
        features: Names = None,
        features_file: str | Path | None = None,
        seed: int = 0,
        kind: Names = None,
        language: Names = None,
        split: Names = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> Prediction:
        """Cross-validated AUROC for each subject's outcomes on a benchmark, with and without the intervals.

        `features` names columns of your own, imported with the questions or held in `features_file`.
        """
        from propensity_banks.prediction.predict import predict

        selection = Selection.of(constructs, source=source, kind=kind, language=language, split=split)
        return predict(
            self._ws, selection, subjects=subjects, rater=rater, features=features, seed=checked_seed(seed),
            features_file=_path(features_file) if features_file else None, encoding=encoding, sheet=sheet,
        )  # fmt: skip

    # Instruments

    def instruments(self, names: Names = None) -> list[dict[str, Any]]:
        """The instruments at hand: each one's keys, with its YAML as `source`."""
        from propensity_banks.instruments.definitions import instruments

        return instruments(self._ws, names)

    def check_instruments(self, files: str | Path | Iterable[str | Path] = ()) -> dict[str, list[Problem]]:
        """The problems of each file or folder named; by default, of yours or else the shipped ones."""
        from propensity_banks.instruments.definitions import check_instruments

        return check_instruments(self._ws, _paths(files))

    def new_instrument(
        self,
        name: str,
        *,
        table: str | Path | None = None,
        scale: str | None = None,
        encoding: str | None = None,
    ) -> Path:
        """Write an outline to fill in, or a questionnaire made from a `table` of items on `scale` (1-5)."""
        from propensity_banks.instruments.definitions import new_instrument

        items = _path(table) if table else None
        return new_instrument(self._ws, name, table=items, scale=scale, encoding=encoding)

    def administer(
        self,
        instrument: str,
        *,
        subject: str | None = None,
        language: Names = None,
        repeats: int | None = None,
        system_prompt: str | Path | None = None,
        personas: Mapping[str, str] | str | Path | int | None = None,
        one_by_one: bool = False,
        items: int | None = None,
        seed: int = 0,
        **options: Unpack[RunOptions],
    ) -> Administered:
        """Give a model an instrument, then score and analyse its answers. Subjects are as for `profile`.

        `one_by_one` asks a questionnaire an item a request. `items` asks only that many cases of a task.
        """
        from propensity_banks.instruments.administer import administer

        return administer(
            self._ws, instrument, subject=subject, language=language, repeats=repeats,
            system_prompt=system_prompt, personas=personas, one_by_one=one_by_one, items=items,
            seed=checked_seed(seed), options=options,
        )  # fmt: skip

    def import_answers(
        self,
        path: str | Path,
        *,
        instrument: str,
        subject: str | None = None,
        language: str | None = None,
        replace: bool = False,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> Analysis:
        """Add people's answers to a questionnaire: a row a respondent, a column an item."""
        from propensity_banks.instruments.respondents import import_answers

        return import_answers(
            self._ws, _path(path), instrument=instrument, subject=subject, language=language,
            replace=replace, encoding=encoding, sheet=sheet,
        )  # fmt: skip

    def analyse(self, instrument: str, *, subject: str | None = None) -> Analysis:
        """The figures of an instrument, from the answers that the bank holds. Calls no model."""
        from propensity_banks.instruments.analyse import analyse

        return analyse(self._ws, instrument, subject=subject)


def _refresh(con: DuckDBPyConnection) -> None:
    """What the store calls once replies have entered the bank."""
    from propensity_banks.agreement.stored import refresh_agreement

    refresh_agreement(con)


def _parted(constructs: Names, options: FilteredRun) -> tuple[Selection, RunOptions]:
    filters = {name: value for name, value in options.items() if name in Filters.__annotations__}
    run = {name: value for name, value in options.items() if name not in filters}
    return Selection.of(constructs, **cast("Filters", filters)), cast("RunOptions", run)


def _path(path: str | Path) -> Path:
    return Path(path).expanduser()


def _paths(files: str | Path | Iterable[str | Path]) -> list[Path]:
    return [_path(file) for file in ([files] if isinstance(files, str | Path) else files)]
