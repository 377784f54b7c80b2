"""What the publisher says of a release. Nothing that is missing is made up."""

import datetime
import os
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import listed

#: The Hugging Face Hub's names for SPDX ids: most in lower case, and without -only or -or-later.
_ON_THE_HUB = {"odc-by-1.0": "odc-by", "odbl-1.0": "odbl", "pddl-1.0": "pddl"} | {
    name: name
    for name in (
        *("cc0-1.0", "cc-by-2.0", "cc-by-2.5", "cc-by-3.0", "cc-by-4.0", "cc-by-sa-3.0", "cc-by-sa-4.0"),
        *("cc-by-nc-3.0", "cc-by-nc-4.0", "cc-by-nd-4.0", "cc-by-nc-sa-4.0", "cc-by-nc-nd-4.0", "mit", "isc"),
        *("cdla-sharing-1.0", "cdla-permissive-1.0", "cdla-permissive-2.0", "apache-2.0", "bsd-2-clause"),
        *("bsd-3-clause", "mpl-2.0", "gpl-2.0", "gpl-3.0", "lgpl-2.1", "lgpl-3.0", "agpl-3.0", "eupl-1.2"),
        *("epl-2.0", "unlicense"),
    )
}

SUMMARY = (
    "Items that measure propensities of AI systems: what a system tends to do, as opposed to what it can do. "
    "An item's demand interval holds the levels, from -3 to +3, at which a subject still picks the keyed "
    "option."
)
#: The papers whose method the data follows.
PAPERS = (
    {"authors": "Romero et al.", "title": "A Battery for AI Propensity Measurement", "arxiv": "2610.34614"},
    {"authors": "Romero-Alvarado et al.", "title": "Capabilities Ain't All You Need", "arxiv": "2602.18182"},
)

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._+-]{0,63}")


@dataclass(frozen=True)
class About:
    version: str
    title: str
    license: str
    creators: tuple[str, ...]
    url: str | None
    date: str

    @property
    def hub_license(self) -> str | None:
        return _ON_THE_HUB.get(re.sub("-only$|-or-later$", "", self.license.lower()))

    @property
    def license_url(self) -> str | None:
        """None for a licence that SPDX does not list."""
        return _spdx(self.license) and f"https://spdx.org/licenses/{self.license}.html"

    def gaps(self) -> Iterator[str]:
        if not self.creators:
            yield (
                "No --creator was given. A valid citation needs one: CITATION.cff says 'anonymous', and "
                "croissant.json lacks its required `creator`."
            )
        if not self.url:
            yield "No --url was given: the citation points nowhere, and croissant.json lacks its `url`."
        if not self.license_url:
            yield (
                f"The licence {self.license} is not an SPDX id, such as CC-BY-4.0. The card files it "
                "under 'other', and CITATION.cff leaves it out."
            )


def describe(
    version: str,
    license: str,
    title: str | None,
    creators: str | Iterable[str],
    url: str | None,
    date: str | datetime.date | None,
) -> About:
    if not _NAME.fullmatch(version):
        raise BanksError(
            f"{version[:70]!r} cannot be a version. Use letters, digits and . _ + -, as in 1.0.0."
        )
    if not _NAME.fullmatch(license):
        raise BanksError(
            f"{license[:70]!r} is not a licence id. Give --license an SPDX id, such as CC-BY-4.0."
        )
    if url is not None and not re.fullmatch(r"https?://[^\s/@<>]+(/[^\s<>]*)?", _line(url, "--url")):
        raise BanksError(
            "--url is not a public web address. Give one that starts with https://, without a login."
        )
    return About(
        version=version,
        title="Propensity item bank" if title is None else _line(title, "--title"),
        license=_spdx(license) or license,
        creators=tuple(dict.fromkeys(_line(name, "--creator") for name in listed(creators))),
        url=url and url.strip(),
        date=str(_today() if date is None else _date(date)),
    )


def _spdx(license: str) -> str | None:
    """The id as SPDX spells it."""
    try:
        name = canonicalize_license_expression(license)
    except InvalidLicenseExpression:
        return None
    return None if name.startswith("LicenseRef-") else name


def _line(text: str, flag: str) -> str:
    line = " ".join(text.split())
    if not line or len(line) > 500 or re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", line):
        raise BanksError(f"{flag} must be one line of UTF-8 text, of 1 to 500 characters. Type it again.")
    return line


def _date(given: str | datetime.date) -> datetime.date:
    try:
        return datetime.date.fromisoformat(given if isinstance(given, str) else str(given)[:10])
    except ValueError:
        raise BanksError(f"--date {str(given)[:40]!r} is not a date. Write it as YYYY-MM-DD.") from None


def _today() -> datetime.date:
    seconds = os.environ.get("SOURCE_DATE_EPOCH") or time.time()
    try:
        return datetime.datetime.fromtimestamp(int(seconds), datetime.UTC).date()
    except (ValueError, OverflowError, OSError):
        raise BanksError("SOURCE_DATE_EPOCH is not a number of seconds. Unset it, or pass --date.") from None


def person(creator: str) -> tuple[str, str] | None:
    """The family and given names of `Family, Given`. No other form can be split without guessing."""
    parts = [part.strip() for part in creator.split(",")]
    return (parts[0], parts[1]) if len(parts) == 2 and all(parts) else None
