"""Items that give each other away, and balanced draws that keep them together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from duckdb import DuckDBPyConnection

from propensity_banks.banks.publication import WORDING
from propensity_banks.banks.rows import fetch_as
from propensity_banks.domain.draws import balanced
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import FAMILY, PRIVATE

#: A row of `_store.splits` under this name holds for a ladder, and so for the rungs that it gains later.
LADDER_NAME = "concat('ladder:', construct, ':') || ladder_id"


@dataclass(frozen=True, slots=True)
class Member:
    item_id: str
    lineage_id: str
    ladder: str | None
    wording: str | None
    story: str | None
    construct: str | None
    #: None for the construct's main language.
    language: str | None
    kind: str
    context: str | None
    side: str | None
    interval: tuple[int | None, int | None]
    key_option: str | None
    in_use: bool
    split: str
    published: bool
    #: Published, or named to be.
    promised: bool


@dataclass(frozen=True)
class Group:
    #: The first stands for them all.
    members: Sequence[Member]
    whole_ladder: bool

    @property
    def first(self) -> Member:
        return self.members[0]

    @property
    def counted(self) -> list[Member]:
        """The items in use. Translations come along without counting."""
        return [member for member in self.members if member.in_use and member.language == self.first.language]

    @cached_property
    def size(self) -> int:
        return len(self.counted)

    @property
    def private(self) -> bool:
        return any(member.split == PRIVATE for member in self.members)

    @property
    def published(self) -> bool:
        return any(member.published for member in self.members)

    def traits(self) -> tuple[Hashable, ...]:
        """What a draw balances, most important first. Ratings play no part."""
        item = self.first
        if item.kind == FAMILY:
            return (item.context,)
        if self.whole_ladder or self.size > 1:
            return item.side, (item.side, item.context), item.context
        pair, key = item.interval, item.key_option
        return pair, (pair, item.context), item.side, item.context, (pair, key), key


def groups_of(con: DuckDBPyConnection, where: str, *, ladders: bool) -> list[Group]:
    """Joins lineages, items with the same wording, and the rungs of a ladder that share their story.

    With `ladders`, all the rungs of a ladder are joined: one call wrote them around one idea.
    """
    members = fetch_as(
        Member,
        con,
        f"""SELECT item_id, lineage_id, {LADDER_NAME} AS ladder, {WORDING} AS wording,
            md5(ladder_id || scenario) AS story, construct, if(in_main_language, NULL, language) AS language,
            kind, context, side, (stored_lower, stored_upper) AS interval, key_option,
            status = 'in_use' AS in_use, split,
            lineage_id IN (SELECT lineage_id FROM _store.published) AS published,
            lineage_id IN (SELECT lineage_id FROM _store.published
                UNION SELECT lineage_id FROM _store.splits WHERE split = 'public') AS promised
        FROM all_items WHERE {where} ORDER BY in_use DESC, in_main_language DESC, item_id""",
    )
    parents: dict[str, str] = {}

    def root(name: str) -> str:
        while (parent := parents.setdefault(name, name)) != name:
            parents[name] = parents[parent]
            name = parent
        return name

    for member in members:
        for link in filter(None, (member.wording, member.ladder if ladders else member.story)):
            parents[root(member.lineage_id)] = root(link)
    joined = defaultdict(list)
    for member in members:
        joined[root(member.lineage_id)].append(member)
    return [Group(own, ladders and bool(own[0].ladder)) for own in joined.values()]


def strata(groups: Iterable[Group]) -> dict[tuple[str | None, str | None], list[Group]]:
    """By construct and language. Each gets a draw of its own."""
    found = defaultdict(list)
    for group in groups:
        found[group.first.construct, group.first.language].append(group)
    return found


def size_of(groups: Iterable[Group]) -> int:
    return sum(group.size for group in groups)


def quotas(groups: Sequence[Group], amount: float) -> Iterator[tuple[list[Group], int]]:
    """Families and the other items, each with how many items to draw of them.

    An `amount` under 1 is a share of each. Of a number, whole families get up to half, or more where the
    other items run short.
    """
    families = [group for group in groups if group.size and group.first.kind == FAMILY]
    others = [group for group in groups if group.size and group.first.kind != FAMILY]
    if amount < 1:
        wanted = [max(1, round(amount * size_of(part))) for part in (families, others)]
    else:
        rungs = max((group.size for group in families), default=1)
        room = max(int(amount) // 2, int(amount) - size_of(others))
        in_families = min(size_of(families), room - room % rungs)
        wanted = [in_families, int(amount) - in_families] if others else [int(amount), 0]
    yield from ((part, n) for part, n in zip((families, others), wanted, strict=True) if part and n)


def check_seed(seed: int) -> None:
    if not 0 <= seed < 2**63:
        raise BanksError(f"--seed is {seed}. Give a whole number from 0 to 2^63 - 1.")


def drawn(groups: Sequence[Group], size: int, seed: int) -> list[Group]:
    """Whole groups in a balanced order, so many that any `size` items can be taken from the front."""
    count = size // min((group.size for group in groups), default=1) + 1
    return balanced(groups, count, seed=seed, name=lambda group: group.first.item_id, traits=Group.traits)
