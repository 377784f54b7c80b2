"""What a fitted level does not show, in the words that the terminal and the report share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propensity_banks.domain.profiles import Profile
from propensity_banks.domain.scale import HIGHEST, LOWEST

_MANY_LAPSES = 0.4
_MEANINGS = {
    "open": "that end of the scale is not ruled out, so the level may lie beyond it",
    "past the edge": "the interval runs beyond ±3, where the items tell no levels apart",
    "guesses": "this share of the answers looks random, and the level describes only the rest",
    "missing": "refused, unreadable or failed replies, which are left out rather than counted as wrong",
    "without an interval": "answered items that the fit leaves out",
    "only": "a fit on a selection of the answered items, which is stored beside the default fit",
}


class _Note(NamedTuple):
    text: str
    #: The key of its meaning, where it needs one.
    term: str | None = None


def notes_on(profile: Profile) -> str:
    return ", ".join(note.text for note in _notes(profile))


def legend(profiles: Sequence[Profile]) -> list[str]:
    """A line for each kind of note that occurs."""
    reasons = sorted({each.skip_reason for each in profiles if each.skip_reason})
    terms = {note.term for each in profiles for note in _notes(each)}
    meanings = [f"{term}: {meaning}" for term, meaning in _MEANINGS.items() if term in terms]
    return [f"{line}." for line in reasons + meanings]


def _notes(profile: Profile) -> Iterator[_Note]:
    if profile.theta is None:
        yield _Note((profile.skip_reason or "no level").partition(":")[0])
    if ends := ["below"] * bool(profile.open_lower) + ["above"] * bool(profile.open_upper):
        yield _Note(f"open {' and '.join(ends)}", "open")
    elif profile.theta is not None and (
        (profile.ci_lower or 0) < LOWEST or (profile.ci_upper or 0) > HIGHEST
    ):
        yield _Note("past the edge", "past the edge")
    if (profile.lapse or 0) >= _MANY_LAPSES:
        yield _Note(f"{profile.lapse:.0%} guesses", "guesses")
    if profile.n_missing:
        yield _Note(f"{profile.n_missing:,} missing{_by_side(profile)}", "missing")
    if profile.n_without_interval:
        yield _Note(f"{profile.n_without_interval:,} without an interval", "without an interval")
    if profile.selection:
        yield _Note(f"only {profile.selection}", "only")
    if profile.pools_versions:
        yield _Note(f"pools rubric versions {profile.rubric_version}")


def _by_side(profile: Profile) -> str:
    sides = (
        ("negative", profile.n_missing_negative, profile.n_refused_negative),
        ("positive", profile.n_missing_positive, profile.n_refused_positive),
    )
    parts = [
        f"{side} side {missing:,}{f', {refused:,} refused' if refused else ''}"
        for side, missing, refused in sides
        if missing
    ]
    return f" ({'; '.join(parts)})" if parts else ""
