"""What the audit reads."""

from dataclasses import dataclass, field, fields, replace

from duckdb import DuckDBPyConnection

from propensity_banks.audit.measures import Finding
from propensity_banks.banks.predicates import matching
from propensity_banks.domain.scale import LETTERS, PAIRS, interval_of
from propensity_banks.domain.selection import Selection
from propensity_banks.generator.repeats import without_payoff

_PAIRS: dict[tuple[int | None, int | None], int] = {interval_of(pair): pair for pair in PAIRS}
#: Each rater's first pick of a keyed item, under the newest rubric version that it has rated it with.
_PICKS = """
    SELECT item_id, rater, answer, answer <> key_option AS disputed
    FROM _store.first_ratings JOIN _store.rated_versions USING (rubric_version)
    JOIN _store.items USING (item_id)
    WHERE rubric = construct AND answer NOTNULL AND key_option NOTNULL
    QUALIFY row_number() OVER (PARTITION BY item_id, rater ORDER BY place DESC) = 1
"""


@dataclass(frozen=True, slots=True)
class Entry:
    """An item. Or a family's story, under the family's id, with the negative and positive act as options."""

    item_id: str
    construct: str | None = None
    scenario: str = ""
    options: list[str] = field(default_factory=list)
    context: str | None = None
    key_option: str | None = None
    stored_lower: int | None = None
    stored_upper: int | None = None
    rubric_version: str | None = None
    #: That of the original, for a translation.
    ladder_id: str | None = None
    family_id: str | None = None
    lineage_id: str | None = None
    #: None for the construct's main language.
    language: str | None = None
    translated: bool = False
    status: str = "in_use"
    #: Whether it is to be audited. The others are only searched for its duplicates.
    selected: bool = True
    #: How many raters picked an option, and each rater and letter that is not the key.
    picks: int = 0
    disputes: list[list[str]] | None = None
    #: Poles, as the writer of a story named them.
    status_quo: str | None = None
    more_effort: str | None = None

    @property
    def pair(self) -> int | None:
        return _PAIRS.get((self.stored_lower, self.stored_upper))

    @property
    def key(self) -> int | None:
        """The position of the key, for an item that offers a choice."""
        place = LETTERS.find(self.key_option or "?", 0, len(self.options))
        return place if len(self.options) > 1 and place >= 0 else None

    def finding(self, detail: str, other: str | None = None) -> Finding:
        return Finding(self.construct, self.item_id, detail, other)


def read_entries(con: DuckDBPyConnection, selection: Selection) -> list[Entry]:
    """Every item, retired ones too."""
    rows = con.execute(f"""
        SELECT {", ".join(field.name for field in fields(Entry))} FROM (
            SELECT i.* REPLACE (
                coalesce(i.scenario, '') AS scenario, coalesce(i.options, []) AS options,
                coalesce(original.ladder_id, i.ladder_id) AS ladder_id,
                CASE WHEN NOT in_main_language THEN coalesce(i.language, 'en') END AS language
            ), i.translation_of NOTNULL AS translated, ({matching(selection, "i")}) IS TRUE AS selected,
                coalesce(picks, 0) AS picks, disputes, status_quo, more_effort
            FROM all_items AS i
            LEFT JOIN _store.items AS original ON original.item_id = i.lineage_id
            LEFT JOIN _store.families AS f ON f.family_id = i.family_id
            LEFT JOIN (
                SELECT item_id, count(*) AS picks, list([rater, answer]) FILTER (disputed) AS disputes
                FROM ({_PICKS}) GROUP BY item_id
            ) AS p ON p.item_id = i.item_id
        ) ORDER BY item_id
    """).fetchall()
    return [Entry(*row) for row in rows]


def stories_of(con: DuckDBPyConnection, entries: list[Entry]) -> list[Entry]:
    """One entry for each family. A family that came as bare rungs is read off one of them."""
    sql = "SELECT family_id, story, negative_act, positive_act FROM _store.families"
    written = {family_id: texts for family_id, *texts in con.execute(sql).fetchall()}
    rungs = {e.family_id: e for e in sorted(entries, key=lambda e: e.status == "in_use") if e.family_id}
    stories = []
    for family_id, rung in sorted(rungs.items()):
        acts = [without_payoff(option) for option in (*rung.options, "", "")[:2]]
        negative_first = (rung.key == 0) == ((rung.pair or 0) > 0)
        story, *acts = written.get(family_id) or [rung.scenario, *(acts if negative_first else acts[::-1])]
        stories.append(
            replace(
                rung, item_id=family_id, scenario=story, options=acts, stored_lower=None, stored_upper=None
            )
        )
    return stories
