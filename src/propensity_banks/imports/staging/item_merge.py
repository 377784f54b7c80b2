"""Staged items into the bank, whether a file of items, ratings or outcomes brought them."""

import shlex

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import scalar
from propensity_banks.domain.scale import PAIRS, interval_of
from propensity_banks.domain.selection import OWN_SOURCES
from propensity_banks.imports.request import Notes
from propensity_banks.imports.staging.merge import Counts, Merge
from propensity_banks.imports.tables import Table

_VALUES = (
    *("scenario", "options", "key_option", "stored_lower", "stored_upper", "construct", "context"),
    *("biased_option", "distractor_option", "rationale", "model", "rubric_version", "trial"),
    *("language", "translation_of", "edit_of", "family_id"),
)
#: A correction is believed where it leaves these empty.
_RESTATED = ("options", "key_option", "biased_option", "distractor_option", "context")
_DROPPED = " ".join(
    f"WHEN n.scenario NOTNULL AND n.{name} IS NULL AND o.{name} NOTNULL THEN '{name}'" for name in _RESTATED
)
_NEVER_CHANGED = ("ladder_id", "slot", "rubric_hash", "lineage_id")
_PAIR = " ".join(f"WHEN {list(interval_of(pair))} THEN {pair}" for pair in PAIRS)
#: Ratings and answers are of a question as it was shown, with its options or without.
_OTHER_OPTIONS = "WHEN n.scenario = o.scenario AND (n.options IS NULL) <> (o.options IS NULL) THEN 'options'"
_MORE_METADATA = """CASE WHEN n.metadata IS NULL OR n.metadata = o.metadata THEN false
    ELSE NOT list_has_all(coalesce(json_keys(o.metadata), []), json_keys(n.metadata)) END"""
#: Where the two sides differ, the second one wins.
_BOTH_METADATA = """CASE WHEN n.metadata IS NULL THEN o.metadata WHEN o.metadata IS NULL THEN n.metadata
    ELSE json_merge_patch({}.metadata, {}.metadata) END"""
_OTHER_METADATA = f"""CASE WHEN n.metadata <> o.metadata
    THEN NOT json_contains({_BOTH_METADATA.format("n", "o")}, json_merge_patch('{{}}', n.metadata)) END"""


class ItemMerge(Merge):
    """Works on `new_items`, whose column `guessed` holds a construct that was only inferred."""

    def __init__(self, con: DuckDBPyConnection, table: Table, source: str, *, replace: bool) -> None:
        super().__init__(con, table, "items", _VALUES, _updates(replace))
        self._source, self._replace = source, replace

    def check(self, notes: Notes, inferred_from: str) -> None:
        self.combine_repeats()
        if guesses := self._settle_constructs():
            listed = ", ".join(f"{name} ({count:,})" for name, count in guesses)
            notes.append(f"The items' construct was inferred from the {inferred_from}: {listed}.")
        self._con.execute(f"""
            UPDATE new_items SET fails_from = CASE [stored_lower, stored_upper] {_PAIR} END
            WHERE stored_lower NOTNULL;
            UPDATE new_items SET side = if(fails_from < 0, 'negative', 'positive') WHERE fails_from NOTNULL
        """)
        if self._replace:
            gains = f"{_MORE_METADATA} OR coalesce({_OTHER_METADATA}, false)"
            self.compare(differs=f"{_OTHER_OPTIONS} {_DROPPED}", gains=gains)
        else:
            self.compare(differs=_OTHER_OPTIONS, gains=_MORE_METADATA)
            both = "new_items AS n JOIN _store.items AS o USING (item_id)"
            notes.tally(
                "Items with other metadata than in the bank, which keeps its own",
                scalar(self._con, f"SELECT count(*) FROM {both} WHERE {_OTHER_METADATA}"),
                "Pass --replace to take the file's.",
            )
        self._refuse_clashes()

    def _settle_constructs(self) -> list[tuple[str, int]]:
        """What the bank knows beats a guess, and a question that it holds without a construct stays so."""
        con, guessing = self._con, "WHERE construct IS NULL AND guessed NOTNULL"
        con.execute("""
            UPDATE new_items AS n SET construct = o.construct, guessed = if(o.scenario IS NULL, guessed, NULL)
            FROM _store.items AS o WHERE o.item_id = n.item_id AND n.construct IS NULL
        """)
        guesses = con.execute(f"SELECT guessed, count(*) FROM new_items {guessing} GROUP BY 1").fetchall()
        con.execute(f"UPDATE new_items SET construct = guessed {guessing}")
        return sorted(guesses)

    def _refuse_clashes(self) -> None:
        clash = self._con.execute(
            f"""SELECT o.source, o.source IN {OWN_SOURCES} OR o.family_id NOTNULL AS own,
                n.scenario NOTNULL AND o.source <> ?
            FROM matched_items JOIN _store.items AS o USING (item_id) JOIN new_items AS n USING (item_id)
            WHERE conflict NOTNULL ORDER BY own DESC, n.number LIMIT 1""",
            [self._source],
        )
        source, own, renamed = clash.fetchone() or (None, False, False)
        otherwise = "If it is a translation, pass --language; if it is another item, give it another id."
        if own:
            self.refuse_conflicts(f"A generated item is corrected with `banks edit`. {otherwise}")
        if not self._replace:
            flags = f"--replace --source {shlex.quote(source)}" if renamed else "--replace"
            self.refuse_conflicts(f"If this file corrects the import {source!r}, pass {flags}. {otherwise}")

    def write(self) -> Counts:
        self._con.execute("UPDATE new_items SET source = ?", [self._source])
        return super().write()


def _updates(replace: bool) -> dict[str, str]:
    updates = {name: f"coalesce(o.{name}, n.{name})" for name in _NEVER_CHANGED}
    updates["source"] = "if(o.scenario IS NULL AND n.scenario NOTNULL, n.source, o.source)"
    updates["metadata"] = _BOTH_METADATA.format(*(("o", "n") if replace else ("n", "o")))
    if replace:
        for name in _RESTATED:
            updates[name] = f"if(n.scenario NOTNULL, n.{name}, coalesce(n.{name}, o.{name}))"
        for name in ("side", "fails_from"):
            updates[name] = f"if(n.stored_lower NOTNULL, n.{name}, o.{name})"
    return updates
