"""Which of a bank's items a command works on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self, TypedDict, Unpack

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import language_tag

#: One name or several, in any case. `all` or None stands for every one.
Names = str | Iterable[str] | None

LADDER, FAMILY, QUESTION = "ladder", "family", "question"
PUBLIC, PRIVATE = "public", "private"
#: The sources of items that were not imported.
OWN_SOURCES = ("generated", "starter")

_KINDS = {"ladders": LADDER, "families": FAMILY, "questions": QUESTION}
_SPLITS = {"public": PUBLIC, "private": PRIVATE}


class Filters(TypedDict, total=False):
    """The keywords that narrow a choice of constructs. Each has a flag of the same name."""

    #: The name of an import, `generated` or `starter`.
    source: Names
    #: ladders, families or questions.
    kind: Names
    #: A tag such as `de`, or a language's name.
    language: Names
    #: public or private.
    split: Names


def spelled(name: str) -> str:
    """A name or code as it is compared: in any case, with spaces or hyphens."""
    return name.strip().lower().replace(" ", "_").replace("-", "_")


@dataclass(frozen=True)
class Selection:
    """In each field, None means that nothing was said, and () that `all` was. Both select everything.

    A use case whose default is narrower applies it with `public` or `unpooled`.
    """

    constructs: tuple[str, ...] | None = None
    sources: tuple[str, ...] | None = None
    kinds: tuple[str, ...] | None = None
    languages: tuple[str, ...] | None = None
    splits: tuple[str, ...] | None = None
    #: Only each construct's items in the language that it was first written in.
    main_language: bool = False

    @classmethod
    def of(cls, constructs: Names = None, **filters: Unpack[Filters]) -> Self:
        if unknown := filters.keys() - Filters.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        languages = _said(filters.get("language"))
        return cls(
            _said(constructs),
            _said(filters.get("source")),
            _among(filters.get("kind"), _KINDS, "--kind"),
            languages and tuple(map(language_tag, languages)),
            _among(filters.get("split"), _SPLITS, "--split"),
        )

    @property
    def names(self) -> list[str]:
        """The constructs as a catalog of rubrics takes them."""
        return list(self.constructs or ["all"])

    def only(self, *constructs: str) -> Self:
        return replace(self, constructs=constructs)

    def public(self) -> Self:
        """For whatever leaves the bank: private items stay behind unless they were asked for."""
        return replace(self, splits=(PUBLIC,)) if self.splits is None else self

    def unpooled(self) -> Self:
        """For whatever adds items up: other languages stay out unless they were asked for."""
        return replace(self, main_language=self.languages is None)


def listed(names: Names) -> list[str]:
    """Each name once, in the order given."""
    return list(dict.fromkeys([names] if isinstance(names, str) else names or ()))


def _said(names: Names) -> tuple[str, ...] | None:
    if not (said := listed(names)):
        return None
    return () if "all" in map(spelled, said) else tuple(said)


def _among(names: Names, choices: dict[str, str], flag: str) -> tuple[str, ...] | None:
    known = choices | {value: value for value in choices.values()}
    said = _said(names)
    for name in said or ():
        if spelled(name) not in known:
            raise BanksError(f"{flag} is {name!r}. Use {', '.join(choices)} or all.")
    return said and tuple(dict.fromkeys(known[spelled(name)] for name in said))
