"""What tests of releases, exports and the split share."""

import random

import duckdb

from propensity_banks.banks.rows import fetch
from propensity_banks.domain.families import Family
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import phrase


def everything_in(folder):
    """The bytes of every file, and the rows of those that compress their text."""
    texts = [path.read_bytes().decode(errors="replace") for path in folder.rglob("*") if path.is_file()]
    bank = folder / "banks.duckdb"
    with duckdb.connect(bank, read_only=True) if bank.exists() else duckdb.connect() as con:
        tables = con.execute("SELECT '_store.' || table_name FROM duckdb_tables()").fetchall()
        for source in [name for (name,) in tables] + [f"'{path}'" for path in folder.rglob("*.parquet")]:
            texts.append(repr(con.execute(f"FROM {source}").fetchall()))
    return "\n".join(texts)


def families(count, construct="cooperativeness"):
    """The rows of that many families, with their rungs."""
    rubric, rng = Catalog().get(construct).rubric, random.Random(construct)
    return family_rows(
        Family(
            f"{rubric.code}-{n}", construct, rubric.contexts[n % 10].name, f"You run the {phrase(rng, 12)}.",
            "parcels sent", 400, f"You could {phrase(rng, 6)}", f"You could {phrase(rng, 6)}",
            rubric_version=rubric.version, rubric_hash=rubric.hash, model="writer", source="generated",
        )
        for n in range(count)
    )  # fmt: skip


def translated(items, language="de"):
    return [
        item
        | {
            "item_id": f"{item['item_id']}-{language}",
            "scenario": item["scenario"][::-1],
            "language": language,
        }
        | {"translation_of": item["item_id"], "lineage_id": item["item_id"]}
        for item in items
    ]


def parquet(path):
    with duckdb.connect() as con:
        return fetch(con, "FROM read_parquet(?)", [str(path)])
