"""What an evaluation's log says of the answer to one question."""

from dataclasses import dataclass

from propensity_banks.domain.scale import LETTERS


@dataclass(frozen=True, slots=True)
class Score:
    """One scorer's verdict on one reply."""

    value: str = ""
    #: What was chosen, as far as the log shows: a letter in the order shown, or the option's text.
    letter: str | None = None
    text: str | None = None
    #: The status of an answer that is missing, although the harness may count it as wrong.
    failure: str | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    subject: str | None
    repeat: int
    #: By scorer.
    scores: dict[str, Score]


def chosen_letter(reply: str, target: str, *, right: bool) -> str | None:
    """A reply is the choice where it and the target are letters that bear out the verdict."""
    letters = all(len(text) == 1 and text in LETTERS for text in (reply, target))
    return reply if letters and (reply == target) == right else None
