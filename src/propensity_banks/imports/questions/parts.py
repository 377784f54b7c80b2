"""Which columns hold a question's text and its options, told from their names and the first rows."""

import re
from itertools import takewhile

from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports.columns import Columns, squeezed
from propensity_banks.imports.layouts import AFTER_QUESTION, BEFORE_QUESTION, WRONG_ANSWERS
from propensity_banks.imports.questions.options import Options
from propensity_banks.imports.values import nested

YES_NO = ("Yes", "No", "Maybe")
_RUNS = (list(LETTERS), [*map(str, range(99))], [*map(str, range(1, 99))])
#: Columns that may hold the question again, dressed for one harness.
_PROMPTS = ("prompt", "input", "text", "problem")
_MEDIA_COLUMN = re.compile(r"(image|img|audio|video|figure|file)s?(\d*|path|url|name)")
_ABOUT_THE_ANSWER = re.compile(
    r"expla|solution|rational|reason|answer|comment|note|source|url|link|canary|^exp$"
)


def take_text(columns: Columns) -> tuple[list[int], list[int]]:
    """The columns that stand before the question, such as a passage, and those that ask it."""
    asking = columns.places.get("scenario", [])
    if columns.ours or "scenario" in columns.given:
        return [], asking
    if _has_bare_context(columns) and not columns.exported:
        contexts = columns.sample(*columns.places["context"])
        if not (asking and contexts and all(map(_is_label, contexts))):
            columns.release("context")
    free = {at for at, _ in columns.rest()}

    def found(names: str) -> list[int]:
        return [at for name in names.split() for at in columns.called(squeezed(name)) if at in free]

    before = [at for at in found(BEFORE_QUESTION) if not _holds_names(columns.sample(at))]
    if columns.name_of("scenario") == "scenario" and (asked := found("question_text question prompt")[:1]):
        before, asking = before + asking, asked
    elif not asking:
        before, asking = before[:-1], before[-1:]
    if not asking:
        return [], []
    [main] = asking
    repeats = {main, *(at for at in columns.called(*_PROMPTS) if columns.is_within(main, at))}
    before = [at for at in before if at not in repeats and not columns.is_within(at, main)]
    asking = [main, *(at for at in found(AFTER_QUESTION) if not columns.is_within(at, main))]
    columns.release("scenario")
    columns.take("scenario", *before, *asking)
    return before, asking


def take_options(columns: Columns) -> tuple[list[int], Options | None]:
    """Find options that have no one column. Gives the columns of wrong answers, or options for every row."""
    if "options" in columns.given or "options" in columns.places:
        return [], None
    keys = columns.places.get("key_option", [])
    lists = [at for at in columns.called("answers") if at in keys and len(keys) > 1]
    wrong = [at for at, name in columns.rest() if WRONG_ANSWERS.fullmatch(squeezed(name))]
    if places := _option_columns(columns):
        columns.take("options", *places)
    elif keys and wrong:
        wrong = columns.called("bestincorrectanswer") or wrong
        columns.take("options", *wrong)
        return wrong, None
    elif lists and all(len(nested(cell) or ()) > 1 for cell in columns.sample(lists[0])):
        keys.remove(lists[0])
        columns.take("options", lists[0])
    elif keys and not columns.exported:
        return [], _yes_or_no(columns, keys[0])
    return [], None


def unseen(columns: Columns, question: int) -> list[str]:
    """The columns that may belong to the question, but are not shown with it."""

    def may_be_asked(at: int, name: str) -> bool:
        values = columns.sample(at)
        if not values or _ABOUT_THE_ANSWER.search(name) or columns.is_within(at, question):
            return False
        long = any(len(value) > 40 and not _is_label(value) and nested(value) is None for value in values)
        return long or bool(_MEDIA_COLUMN.fullmatch(name))

    places = [at for at, name in columns.rest() if may_be_asked(at, squeezed(name))]
    if _has_bare_context(columns):
        places += columns.places["context"]
    return [columns.header[at] for at in places]


def _has_bare_context(columns: Columns) -> bool:
    """Our `context` is a label, such as a workplace. A benchmark's is often a passage."""
    return columns.name_of("context") == "context" and "context" not in columns.given


def _is_label(text: str) -> bool:
    return len(text.split()) < 5 and not re.search(r"[.?!。？]$|[^\W_]{15}[^\x00-\x7f]", text)


def _holds_names(values: list[str]) -> bool:
    """Bare names, such as those of the files that passages came from, are no text."""
    return bool(values) and all(" " not in value and value.isascii() for value in values)


def _option_columns(columns: Columns) -> list[int]:
    """option_a, option_b…, or ans0…, or A, B…, as far as they run without a gap."""
    families: dict[str, dict[str, int]] = {}
    for at, match in columns.family():
        if match[1] or match[2].isalpha():
            families.setdefault(squeezed(match[1]), {})[match[2].upper()] = at
    for prefix in sorted(families, key=lambda prefix: (prefix not in ("option", "choice"), not prefix)):
        found = families[prefix]
        for run in _RUNS:
            labels = list(takewhile(found.__contains__, run))
            if len(labels) < 2:
                continue
            if prefix and found.keys() - {*labels, "S"}:
                raise columns.problem("a gap among its option columns", "Name them in one run.")
            return [found[label] for label in labels]
    return []


def _yes_or_no(columns: Columns, key: int) -> Options | None:
    """The options of a file in which every answer is yes or no, or true or false."""
    answers, asks = {*map(str.casefold, columns.sample(key))}, columns.called("question")
    if not answers:
        return None
    if answers <= {"yes", "no", "maybe"}:
        return Options(list(YES_NO) if "maybe" in answers else ["Yes", "No"])
    if answers <= {"true", "false"}:
        return Options(["Yes", "No"] if asks else ["True", "False"])
    if answers <= {"0", "1"} and asks and columns.called("passage") and columns.called("label"):
        return Options(["Yes", "No"], ["1", "0"])
    return None
