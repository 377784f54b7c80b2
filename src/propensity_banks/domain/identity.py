"""What the name of a rater or a subject stands for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Identity:
    #: None for a name that came with imported data.
    model: str | None
    #: Without credentials. None for the embedded model and for batch files.
    endpoint: str | None
    #: Whatever changes the answers. Output caps, timeouts and concurrency do not.
    settings: Mapping[str, Any]
    trial: bool = False

    def row(self, name: str) -> dict[str, Any]:
        """The columns that the `raters` and `subjects` tables share."""
        return {**vars(self), "settings": dict(self.settings), "name": name, "source": "model"}
