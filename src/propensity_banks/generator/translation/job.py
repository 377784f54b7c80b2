"""Asks for what is still to be translated, and turns the replies into linked items."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows, fetch_as, row_of
from propensity_banks.domain.digests import digest
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.domain.languages import language_name
from propensity_banks.domain.phrases import IN_ENGLISH, OF_FAMILIES
from propensity_banks.domain.selection import FAMILY
from propensity_banks.files.templates import render
from propensity_banks.generator.drafts import ATTEMPTS, REJECTED, DraftingJob, KeptDraft
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.generator.replies import TEXT, RejectedError, is_english, object_of, phrases_field
from propensity_banks.generator.translation.replies import translated_family, translated_item
from propensity_banks.runner.job import ReplyShape, Request, Task
from propensity_banks.runner.session import Runner

_EXPORTED = "(SELECT task ->> 'original' FROM _store.requests WHERE kind = 'translate')"


class Work(NamedTuple):
    #: The id of an item or a family.
    original: str
    language: str


class Translating(DraftingJob):
    """Translates into `language` the items in use `where` the condition holds, and families whole."""

    kind = "translate"
    label = "Translating"

    def __init__(self, con: DuckDBPyConnection, runner: Runner, where: str, language: str) -> None:
        super().__init__(con, runner)
        self._trial = runner.identity.trial
        chosen = f"(status = 'in_use' AND {where})"
        items = f"""FROM all_items ANTI JOIN _store.families USING (family_id)
            WHERE scenario NOTNULL AND ({chosen} OR item_id IN {_EXPORTED})"""
        families = f"FROM all_families WHERE ({chosen} OR family_id IN {_EXPORTED})"
        self.originals: dict[str, Item | Family] = {
            **{item.item_id: item for item in fetch_as(Item, con, items)},
            **{family.family_id: family for family in fetch_as(Family, con, families)},
        }
        names = f"SELECT item_id {items} AND {chosen} UNION SELECT family_id {families} AND {chosen}"
        self.wanted = sorted(Work(name, language) for (name,) in con.execute(names).fetchall())
        metadata = f"SELECT item_id, metadata {items} AND metadata NOTNULL"
        self._metadata = dict(con.execute(metadata).fetchall())
        self.added: set[Work] = set()
        self.rejected: Counter[Work] = Counter()
        self._reasons: defaultdict[Work, list[str]] = defaultdict(list)
        sql = "FROM drafts WHERE translation_of NOTNULL AND model = ? ORDER BY created_at"
        for draft in fetch_as(KeptDraft, con, sql, [runner.name]):
            self._reasons[Work(str(draft.translation_of), draft.language)].append(str(draft.reason))
        self._read_translations(con)

    def _read_translations(self, con: DuckDBPyConnection) -> None:
        self.done: set[Work] = set()
        self._known: set[str] = set()
        #: The ids of the translations in use, by lineage and language.
        self._in_use: defaultdict[tuple[str | None, str], list[str]] = defaultdict(list)
        for item_id, original, lineage, language, in_use, by_trial_model in con.execute("""
            SELECT t.item_id, coalesce(f.translation_of, t.translation_of), t.lineage_id, t.language,
                t.status = 'in_use', t.trial AND NOT coalesce(o.trial, false)
            FROM all_items AS t LEFT JOIN _store.families AS f USING (family_id)
            LEFT JOIN _store.items AS o ON o.item_id = t.translation_of WHERE t.translation_of NOTNULL
        """).fetchall():
            self._known.add(item_id)
            if in_use:
                self._in_use[lineage, language].append(item_id)
                if self._trial or not by_trial_model:
                    self.done.add(Work(original, language))

    def _work(self, task: Task) -> Work:
        return Work(task["original"], task["language"])

    def _requests(self) -> list[Request]:
        return [
            self._request(work)
            for work in self.wanted
            if work not in self.done and (self._runner.retry_failed or len(self._reasons[work]) < ATTEMPTS)
        ]

    def _request(self, work: Work) -> Request:
        """The translator sees what a subject would: no key, level or construct."""
        original, language = self.originals[work.original], work.language
        texts: dict[str, Any]
        if isinstance(original, Family):
            texts = {"story": original.story, "unit": original.unit}
            texts |= {"first_act": original.negative_act, "second_act": original.positive_act}
            phrases = () if is_english(language) else tuple(dict.fromkeys(OF_FAMILIES[original.payoffs]))
        else:
            texts, phrases = {"scenario": original.scenario, "options": original.options or []}, ()
        values = {"language": language_name(language), "phrases": phrases, "in_english": IN_ENGLISH}
        system = render("generator", "translation_system.jinja", family="story" in texts, **values)
        shown = orjson.dumps(texts).decode()
        user = render("generator", "translation.jinja", shown=shown, rejections=self._reasons[work][-2:])
        task, name = work._asdict() | {"attempt": self._attempts[work]}, digest("translation", *work)
        shape = _shape(tuple(texts), phrases)
        return Request(original.construct or "", system, user, task, shape, len(shown) // 2 + 80, work=name)

    def _take(self, task: Task, call_id: str, written: object) -> Rows:
        work = self._work(task)
        if work in self.done:
            raise RejectedError("not needed: there is a translation already")
        original = self.originals[work.original]
        trial = bool(original.trial) or self._trial
        made = replace(original, model=self._runner.name, trial=trial, call_id=call_id)
        if isinstance(made, Family):
            rows = family_rows([translated_family(made, written, work.language)])
        else:
            metadata = orjson.loads(self._metadata.get(work.original, "null"))
            rows = {"items": [row_of(translated_item(made, written, work.language)) | {"metadata": metadata}]}
        if rows["items"][0]["item_id"] in self._known:
            raise RejectedError("repeat: word for word an earlier translation; word it differently")
        # One that a trial model made, or whose original has since been edited, gives way.
        older = self._in_use.pop((original.lineage_id, work.language), ())
        reason = f"replaced by a new translation of {work.original}"
        rows["retirements"] = [{"item_id": old, "status": "replaced", "reason": reason} for old in older]
        self.done.add(work)
        self.added.add(work)
        return rows

    def _reject(self, task: Task, call_id: str, reason: str, written: object) -> Rows:
        work = self._work(task)
        original = self.originals[work.original]
        self.rejected[work] += 1
        self._reasons[work].append(reason)
        kind, level = (FAMILY, None) if isinstance(original, Family) else (original.kind, original.fails_from)
        draft = KeptDraft(
            draft_id=digest(call_id),
            construct=original.construct,
            kind=kind,
            status=REJECTED,
            model=self._runner.name,
            call_id=call_id,
            language=work.language,
            context=original.context,
            fails_from=level,
            slot=original.slot,
            rubric_version=original.rubric_version,
            rubric_hash=original.rubric_hash,
            reason=reason,
            draft=written,
            translation_of=work.original,
        )
        return {"drafts": [row_of(draft)]}


@cache
def _shape(fields: tuple[str, ...], phrases: tuple[str, ...]) -> ReplyShape:
    schemas = {field: {"type": "array", "items": TEXT} if field == "options" else TEXT for field in fields}
    schema = object_of(schemas | phrases_field(phrases))
    return ReplyShape("translation", schema, schema)
