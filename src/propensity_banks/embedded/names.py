"""What a `--model` value means to the embedded server. Commands read it at start-up, so it stays light."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from propensity_banks.domain.errors import BanksError

TRIAL_NOTE = (
    "The embedded model is a weak writer and rater, fit for a trial. Pass --model for a stronger one."
)


@dataclass(frozen=True)
class BuiltIn:
    """Safetensors on Hugging Face, converted here."""

    repo: str
    #: Pinned, so that a name in a bank means the same weights on every computer.
    revision: str
    quantisation: str

    @property
    def name(self) -> str:
        return f"{self.repo.partition('/')[2]}-{self.quantisation}"


@dataclass(frozen=True)
class HubFile:
    repo: str
    filename: str

    @property
    def name(self) -> str:
        return Path(self.filename).stem


# The smaller two are fast enough at eight bits, and have no quality to spare.
BUILT_IN = {
    "local:135m": BuiltIn(
        "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac", "Q8_0"
    ),
    "local:360m": BuiltIn(
        "HuggingFaceTB/SmolLM2-360M-Instruct", "a10cc1512eabd3dde888204e902eca88bddb4951", "Q8_0"
    ),
    "local:1.7b": BuiltIn(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674", "Q4_0"
    ),
}
BUILT_IN["local"] = BUILT_IN["local:1.7b"]

# No part starts with a dot, so `./a/b.gguf` is a path and no hub name climbs out of the cache.
_HUB_FILE = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?P<filename>(?:/[^./\\:][^/\\:]*)+)")


def is_embedded(model: str) -> bool:
    """Whether `model` runs on this computer, and not behind an endpoint."""
    return is_trial(model) or model.lower().endswith(".gguf")


def is_trial(model: str) -> bool:
    """Whether the model is known to be too weak for real work. A user's own GGUF is not."""
    return model.lower() in BUILT_IN


def recorded_name(model: str) -> str:
    """The name stored in banks. It holds no local path, because banks are published."""
    source = source_of(model)
    return source.stem if isinstance(source, Path) else source.name


def source_of(model: str) -> BuiltIn | HubFile | Path:
    """Where the weights of an embedded model come from."""
    if is_trial(model):
        return BUILT_IN[model.lower()]
    named_hub = model.startswith("hf:")
    match = _HUB_FILE.fullmatch(model.removeprefix("hf:"))
    if match and (named_hub or not os.path.lexists(model)):
        return HubFile(match["repo"], match["filename"].removeprefix("/"))
    if named_hub:
        raise BanksError(f"{model!r} does not name a file on Hugging Face. Write hf:OWNER/REPO/FILE.gguf.")
    return Path(os.path.expanduser(model))
