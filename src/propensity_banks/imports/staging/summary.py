"""What a user should know of the items that are staged."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import fetch_as
from propensity_banks.domain.figures import first_few
from propensity_banks.imports.request import Notes


@dataclass(frozen=True)
class Summary:
    without_text: int
    without_options: int
    without_key: int
    without_construct: int
    without_family: int
    #: The ids of items whose keyed text is also another option's.
    key_twice: list[str]

    def add_to(self, notes: Notes, *, expects_text: bool) -> None:
        if self.key_twice:
            notes.append(
                f"The keyed text stands twice among the options of: {first_few(self.key_twice, 10)}."
            )
        if expects_text:
            notes.tally("Items with an empty question, which cannot be rated or asked", self.without_text)
        notes.tally("Items without options, which can be rated but not asked", self.without_options)
        notes.tally("Items without a key, whose answers cannot be scored", self.without_key)
        notes.tally(
            "Rungs of families whose stories the bank lacks, so that `profile` cannot ask them",
            self.without_family,
            "`banks merge` brings whole families from a bank or a release.",
        )
        notes.tally(
            "Items without a construct",
            self.without_construct,
            "Rate them with `banks annotate --rubric NAME`.",
        )


def summary(con: DuckDBPyConnection) -> Summary:
    """A gap that the bank's own copy of an item fills is none."""
    [found] = fetch_as(
        Summary,
        con,
        """SELECT count(*) - count(coalesce(n.scenario, o.scenario)) AS without_text,
            count(n.scenario) FILTER (n.options IS NULL) AS without_options,
            count(n.scenario) FILTER (coalesce(n.key_option, o.key_option) IS NULL) AS without_key,
            count(*) - count(n.construct) AS without_construct,
            count(n.family_id) FILTER (n.family_id NOT IN (SELECT family_id FROM _store.families))
                AS without_family,
            coalesce(list(item_id ORDER BY number) FILTER (
                len(list_filter(n.options, lambda text: text = n.options[ascii(n.key_option) - 64])) > 1
            ), []) AS key_twice
        FROM new_items AS n LEFT JOIN _store.items AS o USING (item_id)""",
    )
    return found
