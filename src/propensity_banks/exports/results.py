"""The derived results that may leave a bank with the chosen items. A stale one never does."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import scalar
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import Selection

_FITTED = """construct IN (SELECT construct FROM chosen_items WHERE kind <> 'family'
    UNION SELECT rubric FROM chosen_ratings
    SEMI JOIN (FROM chosen_items WHERE kind = 'question') USING (item_id))"""


@dataclass(frozen=True)
class Result:
    #: Of its view.
    name: str
    about: str
    #: What makes it, and makes it current again.
    command: str
    key: str
    #: Which rows go with the chosen items. None for scores, which rest on no item and are never stale.
    belongs: str | None

    @property
    def rows(self) -> str:
        marked = "SELECT *, subject IN (SELECT name FROM _store.subjects WHERE trial) AS trial"
        return self.name if self.belongs else f"({marked} FROM {self.name})"

    def query(self, con: DuckDBPyConnection, rows: str) -> str:
        """Without dates, so that the same results make the same file."""
        columns = [
            f'"{name}"::VARCHAR AS "{name}"' if str(kind) == "JSON" else f'"{name}"'
            for name, kind, *_ in con.execute(f"FROM {rows} LIMIT 0").description
            if name != "created_at"
        ]
        return f"SELECT {', '.join(columns)} FROM {rows} ORDER BY {self.key}"

    def choose(self, con: DuckDBPyConnection, selection: Selection, include_trial: bool) -> list[str]:
        """Make the table `chosen_NAME`, after `outgoing.choose`. Returns notes on what stays behind."""
        table = f"chosen_{self.name}"
        belongs = self.belongs or matching(Selection(languages=selection.languages))
        con.execute(f"CREATE OR REPLACE TEMP TABLE {table} AS FROM {self.rows} WHERE {belongs}")
        notes = []
        if not include_trial and (n := scalar(con, f"DELETE FROM {table} WHERE trial")):
            notes.append(f"Left out {counted(n, 'trial row')} of {self.name}. Pass --include-trial.")
        if self.belongs and (n := scalar(con, f"DELETE FROM {table} WHERE NOT is_current")):
            notes.append(f"Left out {counted(n, 'stale row')} of {self.name}. Run `banks {self.command}`.")
        return notes


RESULTS = {
    result.name: result
    for result in (
        Result("profiles", "Subjects' levels", "fit", "subject, construct, method, intervals", _FITTED),
        Result(
            "switch_points",
            "Where subjects switch from one act of a family to the other",
            "fit",
            "subject, construct, language",
            "(construct, language) IN (SELECT (construct, language) FROM chosen_items WHERE kind = 'family')",
        ),
        Result(
            "scores",
            "Scores on questionnaires and tasks",
            "administer",
            "subject, instrument, language, repeat, scale",
            None,
        ),
        Result(
            "evidence",
            "The outcome of each validity check",
            "validate",
            "subject, construct, measure",
            f"(construct IN (SELECT construct FROM chosen_items) OR {_FITTED})",
        ),
        Result(
            "item_parameters",
            "Items' discrimination and difficulty",
            "fit --method 2pl",
            "item_id, construct",
            "item_id IN (SELECT item_id FROM chosen_items)",
        ),
    )
}
