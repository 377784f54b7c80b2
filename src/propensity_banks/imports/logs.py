"""Outcomes from an evaluation's log. Its ids may be mere places, so the text decides which item is meant."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, scalar
from propensity_banks.banks.schema import sql_text
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.responses import ORIGINAL
from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports import cells
from propensity_banks.imports.columns import named_in, squeezed
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.layouts import ITEMS, OUTCOMES
from propensity_banks.imports.questions import shapes
from propensity_banks.imports.questions.reader import Questions
from propensity_banks.imports.request import Request
from propensity_banks.imports.scores import Answer, Score
from propensity_banks.imports.subjects import SubjectWork
from propensity_banks.imports.tables import Table


def _bare(text: str) -> str:
    """SQL for a text without the case, spacing and punctuation that a harness may change."""
    return rf"lower(regexp_replace({text}, '[\s.,:;]+', '', 'g'))"


class LogImporter(SubjectWork):
    layout = ITEMS
    extras: ClassVar = SubjectWork.extras | {"asked": "VARCHAR", "shown": "VARCHAR[]", "chosen": "VARCHAR"}

    def __init__(self, table: Table, request: Request, constructs: Constructs) -> None:
        # These two of --column are about the log's answers, and the rest about its questions.
        given = dict(request.columns)
        correct, choice = (
            [given.pop(ours) for ours in list(given) if squeezed(ours) in OUTCOMES.names(field)]
            for field in ("correct", "choice")
        )
        self._scorer = next((name for theirs in correct for name in named_in(theirs)), None)
        self._with_choices = not choice
        self._answers = table.answers or {}
        super().__init__(shapes.flattened(table), replace(request, columns=given), constructs)
        self._questions = Questions(self.columns)
        if "item_id" not in self.columns.places:
            self.columns.require("scenario")
        self._read = self.columns.reader({"item_id": cells.name})
        self.columns.places = {f: at for f, at in self.columns.places.items() if f in ("item_id", "scenario")}
        self._check_scorer()
        self._name, self._last = self.default_name(), 0
        self._features = {}

    def _check_scorer(self) -> None:
        scorers = dict.fromkeys(name for answer in self._answers.values() for name in answer.scores if name)
        if not scorers:
            raise BanksError(f"{self.table.path} holds no scores. Score the run, and import its log again.")
        if self._scorer not in (None, *scorers):
            raise BanksError(
                f"{self.table.path} has no score called {self._scorer!r}. Choose from: {', '.join(scorers)}."
            )
        self.notes.append(f"Scores read from the log: {self._scorer or '; '.join(scorers)}.")

    def parse(self, number: int, row_cells: list[str]) -> Iterable[Row]:
        if number == self._last:
            raise ValueError("this sample holds several questions and one score; import a table of outcomes")
        self._last = number
        answer, question = self._answers[number], self._questions.read(row_cells)
        score, shown = self._score(answer), question.options and question.options.texts
        row = self._read(row_cells) | {"form": ORIGINAL, "repeat": answer.repeat, "asked": question.scenario}
        row["subject"] = (self.request.name is None and answer.subject) or self._name
        if "item_id" not in row and not question.scenario:
            raise ValueError("this sample has neither an id nor a question; name one with --column")
        row.setdefault("item_id", question.name)
        if score.failure:
            return self.outcome(row | {"status": score.failure, "error": "as the imported log has it"})
        row |= {"correct": cells.truth(score.value) if score.value else None, "shown": shown}
        if self._with_choices and row["correct"] is not None:
            by_letter = dict(zip(LETTERS, shown or (), strict=False))
            row |= {"choice": score.letter, "chosen": score.text or by_letter.get(score.letter or "")}
        return self.outcome(row)

    def _score(self, answer: Answer) -> Score:
        """Of several scores, those that say right or wrong must agree."""
        scores = {name: s for name, s in answer.scores.items() if self._scorer in (None, name) or not name}
        verdicts = {name: s.failure or cells.plain(s.value) for name, s in scores.items()}
        usable = {
            name: v
            for name, v in verdicts.items()
            if scores[name].failure or v in ("0", "1", "true", "false")
        }
        if len({{"true": "1", "false": "0"}.get(v or "", v) for v in usable.values()}) > 1:
            said = " and ".join(f"{name} {verdict}" for name, verdict in usable.items())
            raise ValueError(
                f"this answer has two scores ({said}); choose one, as with --column correct={min(usable)}"
            )
        found = [scores[name] for name in usable or scores]
        return max(found, key=lambda score: bool(score.letter or score.text), default=Score())

    def check_ids(self, con: DuckDBPyConnection) -> None:
        within = "true" if self.request.source is None else f"source = {sql_text(self.source)}"
        con.execute(
            f"""CREATE TEMP TABLE known AS
            SELECT item_id, {_bare("scenario")} AS text, status = 'in_use' AS in_use,
                {_bare("string_split(scenario, chr(10) || chr(10))[-1]")} AS ending,
                {_bare("string_split(scenario, chr(10) || chr(10))[1]")} AS opening,
                list_transform(options, lambda o: {_bare("o")}) AS options
            FROM all_items WHERE scenario NOTNULL AND {within};
            UPDATE new_responses SET asked = {_bare("asked")}, chosen = {_bare("chosen")},
                shown = list_transform(shown, lambda o: {_bare("o")});
            CREATE TEMP TABLE strays AS FROM new_responses AS n WHERE asked NOTNULL AND NOT EXISTS (
                FROM known AS k WHERE k.item_id = n.item_id
                    AND (contains(text, asked) OR (contains(asked, opening) AND contains(asked, ending))));
            CREATE TEMP TABLE found AS SELECT number, min(item_id) AS item_id FROM (
                SELECT number, k.item_id FROM strays JOIN known AS k ON text = asked
                QUALIFY rank() OVER (PARTITION BY number
                    ORDER BY coalesce(list_sort(options) = list_sort(shown), false) DESC, in_use DESC) = 1
            ) GROUP BY number HAVING count(*) = 1;
            UPDATE new_responses AS n SET item_id = f.item_id FROM found AS f WHERE f.number = n.number"""
        )
        self.refuse_first(
            con,
            "FROM strays ANTI JOIN found USING (number) SEMI JOIN known USING (item_id)",
            "the bank's {item_id!r} is another question than was asked here. Import this log's items "
            "first; or, if only the wording differs, go by the ids with --column scenario=.",
        )
        self.findings.tally(
            "Samples whose item was found by its text", scalar(con, "SELECT count(*) FROM found")
        )
        # A harness may shuffle the options, so a letter holds only where the text agrees.
        con.execute("""
            UPDATE new_responses AS n SET choice = chr(64 + list_position(k.options, chosen)::INTEGER)
            FROM known AS k WHERE k.item_id = n.item_id AND chosen NOTNULL
                AND (choice IS NULL OR k.options[ascii(choice) - 64] IS DISTINCT FROM chosen)
        """)
        super().check_ids(con)

    def other_columns(self) -> list[str]:
        return []
