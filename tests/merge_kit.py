"""What the tests of `merge` share."""

from propensity_banks.banks.rows import KEYS, columns_of, scalar
from propensity_banks.banks.store import Store
from propensity_banks.curation.merge_tables import MERGED


def contents(bank):
    """Every table's rows. No key may stand twice."""
    with Store(bank.path).read() as con:
        tables = scalar(con, "SELECT list(table_name) FROM duckdb_tables() WHERE schema_name = '_store'")
        rows = {table: con.execute(f"FROM _store.{table} ORDER BY ALL").fetchall() for table in tables}
        for table in filter(rows.get, MERGED):
            places = [at for at, name in enumerate(columns_of(con, table)) if name in KEYS[table][1]]
            assert len({tuple(row[at] for at in places) for row in rows[table]}) == len(rows[table]), table
    return rows


def merged_once(bank, other, **options):
    """Merges, and checks that doing it again changes nothing."""
    result, after = bank.merge(other, **options), contents(bank)
    again = bank.merge(other, **options)
    assert again.added == {}
    assert not any("rubric version" in note for note in again.notes)
    assert contents(bank) == after
    return result


def column(bank, sql):
    return [next(iter(row.values())) for row in bank.query(sql)]
