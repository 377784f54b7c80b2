"""The `predict` use case: whether a benchmark's intervals predict which questions a subject passes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import Names, Selection, listed
from propensity_banks.fitting.differences import verdicts
from propensity_banks.fitting.tally import Floats
from propensity_banks.imports.values import as_text
from propensity_banks.prediction.benchmark import Benchmark, by_question, find_benchmark
from propensity_banks.prediction.bounds import load_bounds
from propensity_banks.prediction.feature_files import Cells, read_features
from propensity_banks.prediction.features import choose_features
from propensity_banks.prediction.forests import FOLDS, Contrast, Places, contrast
from propensity_banks.prediction.leaks import Secrets
from propensity_banks.profiler.reread import ensure_reread

FEWEST_QUESTIONS = 40


@dataclass(frozen=True)
class SubjectPrediction:
    subject: str
    trial: bool
    #: The questions used, and the share of them passed. A question's repeats count as one question.
    n: int
    pass_rate: float | None
    #: Questions left out, each under the first that applies: no outcome, no interval, a feature missing.
    n_missing: int
    n_unrated: int
    n_without_features: int
    #: Cross-validated AUROC: from the features with the intervals shuffled among the questions; from the
    #: features alone, which is 0.5 if there are none; and from the features with the intervals.
    auroc_baseline: float | None = None
    auroc_without: float | None = None
    auroc_with: float | None = None
    #: Half the width of their 95% intervals.
    margin_without: float | None = None
    margin_with: float | None = None
    #: With minus without, and its 95% interval.
    gain: float | None = None
    ci_lower: float | None = None
    ci_upper: float | None = None
    #: Holm's, over the subjects of this result. The intervals help if it is under 0.05 and the gain positive.
    p_adjusted: float | None = None
    helps: bool | None = None
    skip_reason: str | None = None


@dataclass(frozen=True)
class Prediction:
    source: str
    n_questions: int
    rater: str
    #: Whether the rater is the embedded model.
    trial: bool
    #: The constructs whose intervals were used, each with its rubric's version.
    constructs: dict[str, str | None]
    features: list[str]
    #: What was passed over, with the reason.
    constructs_left_out: dict[str, str]
    features_left_out: dict[str, str]
    folds: int
    seed: int
    subjects: list[SubjectPrediction]


class _Questions(NamedTuple):
    ids: list[str]
    keys: list[str | None]
    #: A number for each ladder, and for each question with its translations and copies.
    groups: Places
    #: The further columns that were imported with them.
    columns: Cells


def predict(
    ws: Workspace,
    selection: Selection,
    *,
    subjects: Names,
    rater: str | None,
    features: Names,
    features_file: Path | None,
    seed: int,
    encoding: str | None,
    sheet: str | None,
) -> Prediction:
    if seed < 0:
        raise BanksError(f"--seed is {seed}. Use 0 or more.")
    if features_file is None and (encoding or sheet):
        raise BanksError(
            "--encoding and --sheet say how to read --features FILE. Give it, or leave them out."
        )
    ensure_reread(ws)
    with ws.store.read() as con:
        benchmark = find_benchmark(ws, con, selection)
        ids, keys, groups, imported = _questions(con, benchmark)
        outcomes = _outcomes(con, benchmark, ids)
        names = _subjects(benchmark, outcomes, subjects)
        bounds = load_bounds(ws, con, benchmark, ids, rater)
        trials = {name for (name,) in con.execute("SELECT name FROM _store.subjects WHERE trial").fetchall()}
        catalog = ws.catalog(con)
    filed = None
    if features_file:
        filed = read_features(features_file, set(ids), ws.listener, encoding=encoding, sheet=sheet)
    secrets = Secrets(ids, keys, outcomes, lambda name: name in bounds.versions or bool(catalog.find(name)))
    chosen = choose_features(imported, filed, listed(features), secrets)
    results = []
    for done, name in enumerate(names):
        ws.listener.progress("Predicting", done, len(names))
        results.append(
            _of_subject(name, name in trials, outcomes[name], bounds.values, chosen.values, groups, seed)
        )
    ws.listener.progress("Predicting", len(names), len(names))
    return Prediction(
        source=benchmark.name,
        n_questions=benchmark.size,
        rater=bounds.rater,
        trial=bounds.trial,
        constructs=bounds.versions,
        features=chosen.names,
        constructs_left_out=bounds.left_out,
        features_left_out=chosen.left_out,
        folds=FOLDS,
        seed=seed,
        subjects=list(_adjusted(results)),
    )


def _questions(con: DuckDBPyConnection, benchmark: Benchmark) -> _Questions:
    rows = con.execute(f"""
        SELECT item_id, key_option, metadata, min(kin) OVER (PARTITION BY wording) FROM (
            SELECT *, coalesce(construct || ':' || ladder_id, lineage_id) AS kin,
                coalesce(scenario || concat(list_sort(options)::VARCHAR), item_id) AS wording
            FROM {benchmark.questions}
        ) ORDER BY item_id""").fetchall()
    ids, keys, metadata, kin = map(list, zip(*rows, strict=True))
    columns: Cells = defaultdict(dict)
    for item_id, held in zip(ids, metadata, strict=True):
        for name, value in orjson.loads(held or "{}").items():
            columns[name][item_id] = as_text(value)
    return _Questions(ids, keys, np.unique(kin, return_inverse=True)[1], dict(columns))


def _outcomes(con: DuckDBPyConnection, benchmark: Benchmark, ids: list[str]) -> dict[str, Floats]:
    """By subject, the share of each question's repeats that passed; NaN where none gave an answer."""
    rows = con.execute(f"""
        SELECT subject, list(item_id), list(share) FROM (
            SELECT subject, item_id, coalesce(avg(correct::INTEGER) FILTER (status = 'ok'), 'nan') AS share
            FROM _store.responses SEMI JOIN {benchmark.questions} USING (item_id)
            WHERE form = 'original' GROUP BY ALL
        ) GROUP BY subject ORDER BY subject""").fetchall()
    return {subject: by_question(ids, answered, shares) for subject, answered, shares in rows}


def _subjects(benchmark: Benchmark, outcomes: dict[str, Floats], subjects: Names) -> list[str]:
    if not outcomes:
        raise BanksError(
            f"No subject has outcomes on {benchmark.name}. Ask one with `banks profile --source`, "
            "or bring in a table or a log with `banks import outcomes`."
        )
    names = listed(subjects)
    if not names or ("all" in names and "all" not in outcomes):
        return list(outcomes)
    if unknown := [name for name in names if name not in outcomes]:
        known = ", ".join(list(outcomes)[:20])
        raise BanksError(f"{unknown[0]!r} has no outcomes on {benchmark.name}. These subjects have: {known}.")
    return names


def _of_subject(
    name: str, trial: bool, passed: Floats, intervals: Floats, features: Floats, groups: Places, seed: int
) -> tuple[SubjectPrediction, Contrast | None]:
    """Its counts, and its figures unless something stands in their way."""
    answered = ~np.isnan(passed)
    rated = answered & ~np.isnan(intervals).any(axis=1)
    used = rated & ~np.isnan(features).any(axis=1)
    passed, intervals, features = passed[used], intervals[used], features[used]
    groups = np.unique(groups[used], return_inverse=True)[1]
    counts = SubjectPrediction(
        name,
        trial,
        n=len(passed),
        pass_rate=float(passed.mean()) if len(passed) else None,
        n_missing=int((~answered).sum()),
        n_unrated=int((answered & ~rated).sum()),
        n_without_features=int((rated & ~used).sum()),
        skip_reason=_obstacle(passed, groups, intervals),
    )
    return counts, None if counts.skip_reason else contrast(features, intervals, passed, groups, seed)


def _obstacle(passed: Floats, groups: Places, intervals: Floats) -> str | None:
    distinct = len(np.unique(groups))
    if distinct < FEWEST_QUESTIONS:
        return (
            f"too few outcomes: {counted(distinct, 'distinct question')} with an outcome, intervals and "
            f"features, and {FEWEST_QUESTIONS} are needed"
        )
    for share, verb, opposite in ((passed, "passed", "failed"), (1 - passed, "failed", "passed")):
        if not share.any():
            return f"one class: it {opposite} every question"
        if (number := len(np.unique(groups[share > 0]))) < FOLDS:
            return f"too few outcomes: it {verb} {counted(number, 'question')}, and {FOLDS} are needed"
    if not np.ptp(passed):
        return "one class: it passed every question equally often"
    if not np.ptp(intervals, axis=0).any():
        return "every question has the same intervals, so they can predict nothing"
    return None


def _adjusted(results: list[tuple[SubjectPrediction, Contrast | None]]) -> Iterator[SubjectPrediction]:
    """Each subject with its figures, allowing for how many were tested."""
    tests = verdicts([found.p_value if found else None for _, found in results])
    for (counts, found), (p, significant) in zip(results, tests, strict=True):
        if found is None:
            yield counts
            continue
        figures = {name: value for name, value in asdict(found).items() if name != "p_value"}
        yield replace(counts, **figures, p_adjusted=p, helps=significant and found.gain > 0)
