"""What tables of outcomes and logs share: each row is one subject's answer, and its name may say more."""

import re
from functools import lru_cache
from typing import ClassVar, NamedTuple

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, scalar
from propensity_banks.domain.figures import first_few
from propensity_banks.domain.scale import parse_level
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.work import WorkImporter

_CODED = re.compile(r"(?P<base>.+[_ ](?P<code>[A-Za-z][A-Za-z0-9]*))(?:[_ ](?P<level>[-+−]?[0-3]))?")
#: Fewer wrong answers in a row than this are no sign of a failed run.
_SUSPICIOUS = 30


class _Name(NamedTuple):
    """What a name such as 4o_RA_-1 says. Without a code, `llama_3` says nothing."""

    construct: str | None = None
    level: int | None = None
    base_subject: str | None = None


@lru_cache(maxsize=4096)
def _read_name(constructs: Constructs, subject: str) -> _Name:
    match = _CODED.fullmatch(subject)
    if not match or not (construct := constructs.find(match["code"])):
        return _Name()
    return (
        _Name(construct, parse_level(match["level"]), match["base"]) if match["level"] else _Name(construct)
    )


class SubjectWork(WorkImporter):
    kind, target, who, pick = "outcomes", "responses", "subject", "choice"
    values = ("correct", "choice", "incited_level")
    updates: ClassVar = {"choice": "if(n.correct <> o.correct, n.choice, coalesce(n.choice, o.choice))"}

    def outcome(self, row: Row) -> tuple[Row, ...]:
        if "subject" not in row:
            raise ValueError("the subject is empty; fill it in, or remove the row")
        if row.setdefault("status", "ok") != "ok":
            row["correct"] = None
        elif row.get("correct") is None and "choice" not in row:
            self.empty += 1
            return ()
        name = _read_name(self.constructs, row["subject"])
        if self.request.create_items and not self.constructs.none:
            row["guessed"] = self.constructs.asked or self.constructs.of_id(row["item_id"])
            row["named"] = name.construct
        if name.level is not None and row.setdefault("incited_level", name.level) != name.level:
            raise ValueError("incited_level is not the level in the subject's name; correct one")
        return (row,)

    def check(self, con: DuckDBPyConnection) -> None:
        self.check_ids(con)
        self.check_items(con, with_intervals=False, inferred_from="ids, the subjects' names or --construct")
        chosen = "(FROM new_responses WHERE choice NOTNULL) JOIN _store.items USING (item_id)"
        self.refuse_first(
            con,
            f"SELECT number, choice, key_option FROM {chosen} WHERE correct <> (choice = key_option)",
            "the choice is {choice} and the item's key is {key_option}, which does not fit the outcome. "
            "Correct the row, or leave choices out with --column choice=.",
        )
        con.execute("""UPDATE new_responses AS n SET correct = choice = key_option FROM _store.items AS i
            WHERE i.item_id = n.item_id AND correct IS NULL AND status = 'ok'""")
        self.check_work(
            con,
            "If these correct them, pass --replace. If they are another run, give the subject another name "
            "or a column `repeat`.",
        )
        self._check_subjects(con)
        failed = scalar(con, "SELECT count(*) FROM new_responses WHERE status <> 'ok'")
        self.findings.tally("Failed or unreadable answers, which are missing and not wrong", failed)
        self.findings.tally("Empty outcomes, which are missing and not wrong", self.empty)

    def _check_subjects(self, con: DuckDBPyConnection) -> None:
        self.refuse_first(
            con,
            """SELECT subject, max(number) AS number FROM new_responses GROUP BY 1
            HAVING min(incited_level) <> max(incited_level)""",
            "{subject!r} has several incited levels. Give each level a subject of its own.",
        )
        subjects = con.execute(
            f"""SELECT subject, max(incited_level), count(correct) >= {_SUSPICIOUS} AND NOT bool_or(correct)
            FROM new_responses GROUP BY 1 ORDER BY 1"""
        ).fetchall()
        self._levels = {name: level for name, level, _ in subjects}
        incited = sum(_read_name(self.constructs, name).level is not None for name in self.names)
        self.findings.tally("Subjects whose name gave their construct and incited level", incited)
        if wrong := [name for name, _, all_wrong in subjects if all_wrong]:
            self.findings.append(f"Every outcome is 0, as after a failed run, for: {first_few(wrong, 10)}.")

    def name_row(self, name: str) -> Row:
        about, level = _read_name(self.constructs, name), self._levels[name]
        return super().name_row(name) | {
            "base_subject": about.base_subject,
            "incited_construct": None if level is None else about.construct or self.constructs.asked,
            "incited_level": level,
        }
