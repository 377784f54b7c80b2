"""Copies the chosen rows into a fresh bank, so that nothing deleted lingers in its free space."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.endpoints import scrubber_of
from propensity_banks.banks.inputs import restamp
from propensity_banks.banks.rows import columns_of, scalar
from propensity_banks.banks.schema import sql_text
from propensity_banks.banks.store import Store
from propensity_banks.exports.results import Result
from propensity_banks.exports.tables import parquet_rows, records, write_parquet
from propensity_banks.files.drafts import draft_folder
from propensity_banks.files.scrubber import Scrubber

#: Servers put keys, addresses and paths into these, in forms that no pattern would find.
_WITHHELD = {"endpoint", "error", "raw_reply", "task"}
#: Text that this program makes up itself.
_OWN = {"call_id", "request_id", "prompt_hash", "rubric_hash", "inputs"}
_YAML = {("rubrics", "source"), ("instruments", "source")}

#: New text by old, for each table and column.
Changes = dict[tuple[str, str], dict[str, str]]


def _sources(con: DuckDBPyConnection, version: str, results: Sequence[Result]) -> dict[str, str]:
    """Every table that a release has rows of. Drafts, requests and answers to items are not among them."""
    # The call that wrote an item may quote others: of its construct, or of any when it repeated one.
    writing = """SELECT call_id FROM chosen_items WHERE NOT EXISTS (FROM all_items WHERE split = 'private')
        AND construct NOT IN (SELECT construct FROM _store.items ANTI JOIN chosen_items USING (item_id)
            WHERE construct NOTNULL AND trial IS NOT TRUE)"""
    con.execute(f"CREATE OR REPLACE TEMP TABLE _calls AS SELECT call_id FROM chosen_ratings UNION {writing}")
    calls = "_store.calls SEMI JOIN _calls USING (call_id)"
    sources = {
        "items": "_store.items SEMI JOIN chosen_items USING (item_id)",
        "families": "_store.families SEMI JOIN chosen_items USING (family_id)",
        "retirements": "_store.retirements SEMI JOIN chosen_items USING (item_id)",
        "splits": """(SELECT DISTINCT lineage_id, split, NULL AS created_at
            FROM chosen_items WHERE split = 'private')""",
        "published": f"""(SELECT DISTINCT lineage_id, {sql_text(version)} AS version, NULL AS created_at
            FROM chosen_items WHERE split = 'public')""",
        "canary": "_store.canary",
        "ratings": "chosen_ratings",
        "raters": "_store.raters WHERE name IN (SELECT rater FROM chosen_ratings)",
        "rubrics": """_store.rubrics WHERE (construct, rubric_version) IN (
            SELECT (construct, rubric_version) FROM chosen_items
            UNION SELECT (rubric, rubric_version) FROM chosen_ratings)""",
        "provenance": """_store.provenance WHERE source IN (SELECT source FROM chosen_items)
            OR source NOT IN (SELECT source FROM _store.items WHERE source NOTNULL)""",
        "calls": calls,
        "prompts": f"_store.prompts WHERE prompt_hash IN (SELECT prompt_hash FROM {calls})",
    }
    for result in results:
        sources |= _stored(result)
    if named := [f"SELECT subject FROM chosen_{r.name}" for r in results if "subject" in r.key]:
        sources["subjects"] = f"_store.subjects WHERE name IN ({' UNION '.join(named)})"
    return sources


def _stored(result: Result) -> dict[str, str]:
    if result.belongs:
        same = " AND ".join(f"r.{name} IS NOT DISTINCT FROM c.{name}" for name in result.key.split(", "))
        return {result.name: f"_store.{result.name} AS r SEMI JOIN chosen_{result.name} AS c ON {same}"}
    # Scores are not stored: their view works them out from the answers.
    used = "SEMI JOIN chosen_scores USING (instrument, instrument_version"
    return {
        "instruments": f"_store.instruments {used})",
        "instrument_checks": f"_store.instrument_checks {used}, form)",
        "instrument_answers": f"_store.instrument_answers {used}, form, subject, language, repeat)",
    }


def copy_chosen(con: DuckDBPyConnection, target: Store, version: str, results: Sequence[Result]) -> Changes:
    """Fill `target`. Returns what was changed to keep something private."""
    sources = _sources(con, version, results)
    sources = {table: rows for table, rows in sources.items() if scalar(con, f"SELECT EXISTS (FROM {rows})")}
    changes = _changes(con, sources)
    target.create()
    with draft_folder(target.path.parent) as scratch, target.write() as new:
        new.execute("DELETE FROM _store.canary")
        for table, source in sources.items():
            file = scratch / f"{table}.parquet"
            write_parquet(con, _public_rows(con, table, source, changes), file)
            new.execute(f"INSERT INTO _store.{table} FROM {parquet_rows(file)} ORDER BY ALL")
        refresh_agreement(new)
        for result in results:
            if result.belongs:
                restamp(new, result.name)
    return {place: changed for place, changed in changes.items() if changed}


def _as_text(column: str, kind: str) -> str:
    return f'to_json("{column}")::VARCHAR' if kind == "VARCHAR[]" else f'"{column}"::VARCHAR'


def _changes(con: DuckDBPyConnection, sources: dict[str, str]) -> Changes:
    scrubber = scrubber_of(con)
    changes: Changes = {}
    # Labels join tables, so all of them are scrubbed together.
    labels: dict[tuple[str, str], set[str]] = {}
    for table, source in sources.items():
        kinds = {
            column: kind
            for column, kind in columns_of(con, table).items()
            if kind in ("VARCHAR", "VARCHAR[]", "JSON") and column not in _WITHHELD | _OWN
        }
        rules = {column: _rule(scrubber, table, column, kind) for column, kind in kinds.items()}
        changes |= {(table, column): {} for column, rule in rules.items() if rule}
        labels |= {(table, column): set() for column, rule in rules.items() if not rule}
        for column, old in _texts(con, source, kinds):
            if (rule := rules[column]) is None:
                labels[table, column].add(old)
            elif (new := rule(old)) != old:
                changes[table, column][old] = new
    names = scrubber.names(set().union(*labels.values()))
    return changes | {place: {old: names[old] for old in own & names.keys()} for place, own in labels.items()}


def _rule(scrubber: Scrubber, table: str, column: str, kind: str) -> Callable[[str], str] | None:
    """None for a label."""
    if kind != "VARCHAR":
        return partial(scrubber.json, field=column)
    rule = scrubber.rubric if (table, column) in _YAML else scrubber.rule(column)
    return None if rule == scrubber.label and column != "served_model" else rule


def _texts(con: DuckDBPyConnection, source: str, kinds: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each of these columns with each text that it holds."""
    texts = ", ".join(f'{_as_text(column, kind)} AS "{column}"' for column, kind in kinds.items())
    pairs = f"UNPIVOT (SELECT {texts} FROM (FROM {source})) ON COLUMNS(*) INTO NAME field VALUE old"
    rows = records(con, f"SELECT DISTINCT field, old FROM ({pairs}) WHERE old <> ''")
    return ((row["field"], row["old"]) for row in rows)


def _public_rows(con: DuckDBPyConnection, table: str, source: str, changes: Changes) -> str:
    selected = []
    for column, kind in columns_of(con, table).items():
        value = "NULL" if column in _WITHHELD else f'"{column}"'
        if changed := changes.get((table, column)):
            con.execute(
                f"""CREATE OR REPLACE TEMP TABLE _public_{column} AS SELECT pair[1] AS old, pair[2] AS new
                FROM (SELECT unnest(?::JSON::VARCHAR[][]) AS pair)""",
                [orjson.dumps(list(changed.items())).decode()],
            )
            old = _as_text(column, kind)
            value = f"coalesce((SELECT new FROM _public_{column} WHERE old = {old}), {old})"
            value += "" if kind == "VARCHAR" else "::JSON"
        selected.append(f'({value})::{kind} AS "{column}"')
    return f"SELECT {', '.join(selected)} FROM (FROM {source})"
