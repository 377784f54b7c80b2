"""The `sensitivity` use case: which constructs a benchmark touches, perhaps after a first pass."""

import shlex
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.annotator.annotate import Annotated, annotate
from propensity_banks.banks.rows import fetch_as, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.profiles import STORED
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.statuses import NO_INTERVAL, OK
from propensity_banks.prediction.benchmark import (
    Benchmark,
    check_rater,
    count_items,
    find_benchmark,
    note_older_versions,
)
from propensity_banks.prediction.reach import Ratings, Reach, reach_of
from propensity_banks.runner.endpoints import OPENAI_URL, Endpoint
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.settings import names_a_model

#: If none of this many questions is touched, the share is under 8%.
USUAL_SAMPLE = 50

_EXCERPT = 200


@dataclass(frozen=True)
class Sensitivity:
    source: str
    n_questions: int
    #: One for each construct, rater and rubric version, the most touched first.
    constructs: list[Reach]
    #: Rubrics at hand that no question was rated under, so that nothing is known of them.
    not_rated: list[str]
    #: The rubrics worth rating in full, and for each rater the command that does it.
    worth_rating: list[str]
    commands: list[str]
    first_pass: Annotated | None

    @property
    def complete(self) -> bool:
        return self.first_pass.complete if self.first_pass else any(each.n for each in self.constructs)


def sensitivity(
    ws: Workspace,
    selection: Selection,
    *,
    rater: str | None,
    sample: int | None,
    seed: int,
    options: RunOptions,
) -> Sensitivity:
    rating = sample is not None or any(map(_is_given, options.values()))
    if rating and not names_a_model(options):
        raise BanksError(
            "A first pass needs a rater. Name it with --model, BANKS_MODEL or banks.toml. "
            "To read the ratings that the bank holds, leave out --sample and the model flags."
        )
    if sample is not None and sample < 1:
        raise BanksError(f"--sample is {sample}. Ask for 1 or more; the default is {USUAL_SAMPLE}.")
    with ws.store.read(current=rating) as con:
        benchmark = find_benchmark(ws, con, selection)
        if not rating:
            if rater is not None:
                check_rater(con, benchmark, rater)
            return _read(ws, con, benchmark, rater, None, options)
    first_pass = annotate(
        ws,
        benchmark.selection,
        rubric=benchmark.rubrics or "all",
        rater=rater,
        sample=sample or USUAL_SAMPLE,
        seed=seed,
        options=options,
    )
    with ws.store.read(current=True) as con:
        return _read(ws, con, benchmark, first_pass.tallies[0].rater, first_pass, options)


def _is_given(option: object) -> bool:
    """Only a flag asks for a first pass: a model that the environment names is no request to spend."""
    return option is not False and (bool(option) or option == 0)


def _read(
    ws: Workspace,
    con: DuckDBPyConnection,
    benchmark: Benchmark,
    rater: str | None,
    first_pass: Annotated | None,
    options: RunOptions,
) -> Sensitivity:
    note_older_versions(ws, con, benchmark, rater)
    found = [reach_of(each, benchmark.size) for each in _ratings(con, benchmark, rater)]
    found.sort(key=lambda each: (-(each.share or 0), each.construct))
    at_hand = [file.rubric.name for file in ws.catalog(con)]
    worthwhile = defaultdict(list)
    for each in found:
        if each.advice == "rate in full" and each.construct in at_hand and each.rater != STORED:
            worthwhile[each.rater].append(each.construct)
    commands = [_full_pass(ws, con, benchmark, who, names, options) for who, names in worthwhile.items()]
    has_text = scalar(con, f"SELECT count(scenario) FROM {benchmark.questions}")
    return Sensitivity(
        source=benchmark.name,
        n_questions=benchmark.size,
        constructs=found,
        not_rated=sorted(set(benchmark.rubrics or at_hand) - {each.construct for each in found}),
        worth_rating=list(dict.fromkeys(name for names in worthwhile.values() for name in names)),
        commands=commands if has_text else [],
        first_pass=first_pass,
    )


def _ratings(con: DuckDBPyConnection, benchmark: Benchmark, rater: str | None) -> list[Ratings]:
    """A failure counts under the version in force, or under its own if the rater has no interval there."""
    return fetch_as(
        Ratings,
        con,
        f"""WITH rated AS MATERIALIZED (FROM {benchmark.intervals}), failed AS (
            SELECT DISTINCT item_id, rubric AS construct, rater, rubric_version FROM _store.ratings
            SEMI JOIN {benchmark.questions} USING (item_id) WHERE status NOT IN ('{OK}', '{NO_INTERVAL}')
        )
        SELECT construct, rater, rubric_version, coalesce(bool_or(r.trial), false) AS trial,
            coalesce(list((item_id, lower, upper, left(scenario, {_EXCERPT})) ORDER BY item_id)
                FILTER (lower > -3 OR upper < 3), []) AS touched,
            coalesce(list(item_id ORDER BY item_id) FILTER (lower = -3 AND upper = 3), []) AS untouched,
            coalesce(list(item_id ORDER BY item_id) FILTER (lower IS NULL), []) AS failed
        FROM (
            FROM rated UNION ALL BY NAME
            FROM failed AS f ANTI JOIN rated USING (item_id, construct, rater)
            WHERE {benchmark.under_rubrics} AND coalesce((
                SELECT bool_or(v.rubric_version = f.rubric_version)
                FROM (SELECT DISTINCT construct, rater, rubric_version FROM rated) AS v
                WHERE v.construct = f.construct AND v.rater = f.rater
            ), true)
        ) AS r JOIN (SELECT item_id, scenario FROM _store.items) USING (item_id)
        WHERE rater = coalesce($1, rater) GROUP BY ALL ORDER BY 1, 2, 3""",
        [rater],
    )


def _full_pass(
    ws: Workspace,
    con: DuckDBPyConnection,
    benchmark: Benchmark,
    rater: str,
    rubrics: list[str],
    options: RunOptions,
) -> str:
    """The command that carries on as the same rater, so that no rating is bought twice."""
    chosen = benchmark.selection
    flags: dict[str, object] = {
        "source": chosen.sources or "all",
        "language": "all" if chosen.languages == () else chosen.languages,
        "split": chosen.splits,
        "rubric": tuple(rubrics),
        "model": "MODEL",
    }
    known = con.execute(
        "SELECT model, endpoint, settings FROM _store.raters WHERE name = ? AND source = 'model'", [rater]
    ).fetchone()
    if known:
        model, endpoint, settings = known
        if url := options.get("base_url"):
            endpoint = Endpoint(url).public
        params = (pair for pair in orjson.loads(settings or "{}").items() if pair[0] != "prompt")
        flags |= {
            "model": options.get("model") or model,
            "rater": rater if rater != model else None,
            "base-url": endpoint if endpoint != OPENAI_URL else None,
            "api-key-env": options.get("api_key_env"),
            "param": tuple(f"{name}={orjson.dumps(value).decode()}" for name, value in params),
        }
    flags |= {"rubrics": ws.rubric_folder, "bank": ws.path if ws.path != Path("banks.duckdb") else None}
    # `annotate` would also buy ratings of the translations and kinds that were left out here.
    if narrower := count_items(con, replace(chosen, kinds=None, main_language=False)) > benchmark.size:
        flags |= {"kind": chosen.kinds if len(chosen.kinds or ()) == 1 else None, "sample": benchmark.size}
    words = [
        word
        for flag, given in flags.items()
        for value in (given if isinstance(given, tuple) else [given])
        if value
        for word in (f"--{flag}", str(value))
    ]
    return shlex.join(["banks", "sensitivity" if narrower else "annotate", *words])
