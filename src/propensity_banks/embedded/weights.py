"""Read a safetensors file a few rows at a time. The usual reader needs torch for bfloat16."""

import json
import math
import os
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

_BFLOAT16_BYTES = 2


class DamagedWeightsError(ValueError):
    """The downloaded files are not a whole model of the expected kind."""


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: tuple[int, ...]
    #: From the start of the file.
    offset: int

    @property
    def size(self) -> int:
        return math.prod(self.shape)


def list_tensors(file: BinaryIO) -> list[Tensor]:
    """The tensors in file order, each checked to lie whole within the file."""
    file_size = os.fstat(file.fileno()).st_size
    data_start = 8 + int.from_bytes(file.read(8), "little")
    if data_start > file_size:
        raise DamagedWeightsError("the header is cut short")
    header = json.loads(file.read(data_start - 8))
    header.pop("__metadata__", None)
    tensors = []
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise DamagedWeightsError(f"{name} is {entry['dtype']}, not BF16")
        tensor = Tensor(name, tuple(entry["shape"]), data_start + entry["data_offsets"][0])
        if tensor.offset + tensor.size * _BFLOAT16_BYTES > file_size:
            raise DamagedWeightsError(f"{name} is cut short")
        tensors.append(tensor)
    return sorted(tensors, key=lambda tensor: tensor.offset)


def read_rows(file: BinaryIO, tensor: Tensor, start: int, count: int) -> NDArray[np.float32]:
    """Up to `count` rows from row `start`. A vector is one row."""
    width = tensor.shape[-1]
    count = min(count, tensor.size // width - start)
    file.seek(tensor.offset + start * width * _BFLOAT16_BYTES)
    halves = np.frombuffer(file.read(count * width * _BFLOAT16_BYTES), dtype="<u2")
    # A bfloat16 is the upper half of a float32.
    return (halves.astype(np.uint32) << np.uint32(16)).view(np.float32).reshape(count, width)
