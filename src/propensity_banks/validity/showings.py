"""The ways in which a question is shown to a subject."""

from typing import NamedTuple

from propensity_banks.domain.responses import ORIGINAL, REWORDED
from propensity_banks.profiler.questions import rotations


class Showing(NamedTuple):
    form: str
    repeat: int = 1


FIRST = Showing(ORIGINAL)
REPEATED = Showing(ORIGINAL, 2)
REWORDING = Showing(REWORDED)
#: With three options, each takes each place once. Longer lists get the same two, to bound the cost.
ROTATIONS = tuple(map(Showing, rotations()))
SWAPPED = ROTATIONS[0]
#: The two levels to which a subject is incited, to see whether its switch point follows.
INCITED_SWITCH = (-2, 2)
