"""A subject's response to an item, and the forms in which an item is shown."""

from dataclasses import dataclass

#: The item as stored. Only this form enters a stored profile.
ORIGINAL = "original"
#: The stored order of options, under another instruction.
REWORDED = "reworded"


@dataclass(frozen=True, slots=True)
class Response:
    """A row of the `responses` view, whose comments describe the fields."""

    item_id: str
    subject: str
    form: str
    repeat: int
    status: str
    incited_level: int | None = None
    #: A letter of the stored order, whatever the form.
    choice: str | None = None
    correct: bool | None = None
    error: str | None = None
    call_id: str | None = None
