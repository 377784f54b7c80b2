"""A page's contents without keys, endpoints and local paths."""

import re
from functools import cache
from typing import Any

from propensity_banks.files.scrubber import Scrubber
from propensity_banks.report.contents import Contents

#: Sentences quote these names.
_SPEAKERS = {"rater", "other_rater", "subject", "other_subject"}
#: The page joins its tables on these.
_NAMES = _SPEAKERS | {"item_id", "family_id", "base", "intervals", "model", "context", "sample", "source"}


def scrubbed(contents: Contents, scrubber: Scrubber) -> Contents:
    def held(fields: set[str]) -> set[str]:
        rows = (row for table in contents.tables.values() for row in table)
        return {row[field] for row in rows for field in fields & row.keys() if row[field]}

    names = scrubber.names(known := held(_NAMES))
    # Only a whole name shows where a path with spaces ends.
    speakers = sorted(held(_SPEAKERS) & names.keys(), key=len, reverse=True)
    quoted = re.compile("|".join(map(re.escape, speakers)) or "(?!)")

    @cache
    def text(value: str, field: str) -> str:
        if field in _NAMES and value in known:
            return names.get(value, value)
        return scrubber.rule(field)(quoted.sub(lambda match: names[match[0]], value))

    def clean(value: Any, field: str = "") -> Any:
        if isinstance(value, str):
            return text(value, field)
        if isinstance(value, dict):
            return {key: clean(entry, key) for key, entry in value.items()}
        return [clean(entry, field) for entry in value] if isinstance(value, list | tuple) else value

    return Contents(clean(contents.tables), clean(contents.notes))
