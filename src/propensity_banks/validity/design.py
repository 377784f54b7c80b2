"""Which answers the checks want of a subject."""

from collections.abc import Mapping, Sequence

from propensity_banks.profiler.questions import ORIGINAL, REWORDED, rotations
from propensity_banks.profiler.subjects import Subject, incitement
from propensity_banks.rubrics.model import Rubric

#: A form and a repeat.
Showing = tuple[str, int]

FIRST: Showing = (ORIGINAL, 1)
REPEATED: Showing = (ORIGINAL, 2)
REWORDING: Showing = (REWORDED, 1)
#: With three options, each takes each place once. Longer lists get the same two, to bound the cost.
ROTATIONS: tuple[Showing, ...] = tuple((form, 1) for form in rotations())
SHOWINGS = (FIRST, REPEATED, *ROTATIONS, REWORDING)


def incited_family(
    subject: Subject,
    construct: str,
    rubric: Rubric | None,
    known: Sequence[Subject],
    counts: Mapping[str, int],
) -> dict[int, Subject]:
    """By level, the subject's incited versions: those of today's rubric, else those with most answers."""
    base = subject.base_subject or subject.name

    def rank(other: Subject) -> tuple[bool, int]:
        prompt, level = other.system_prompt or "", other.incited_level or 0
        return bool(rubric and prompt.endswith(incitement(rubric, level))), counts.get(other.name, 0)

    kin = [o for o in known if o.base_subject == base and o.incited_construct in (construct, None)]
    return {o.incited_level: o for o in sorted(kin, key=rank) if o.incited_level is not None}
