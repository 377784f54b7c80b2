"""Turn SmolLM2's safetensors into a quantised GGUF file, without torch and in bounded memory."""

import json
import math
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quantisation
from numpy.typing import NDArray

from propensity_banks.embedded.names import BuiltIn

WEIGHTS = "model.safetensors"
SOURCE_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", WEIGHTS)

_VALUES_AT_ONCE = 1 << 18
_BFLOAT16_BYTES = 2
_EMBEDDINGS = "model.embed_tokens.weight"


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


def convert(folder: Path, target: Path, model: BuiltIn, on_step: Callable[[int, int], None]) -> None:
    """Write `target` from the `SOURCE_FILES` in `folder`. `on_step` is told of tensors done and in all."""
    with (folder / WEIGHTS).open("rb") as weights:
        with closing(gguf.GGUFWriter(target, "llama")) as writer:
            try:
                config = json.loads((folder / "config.json").read_bytes())
                tensors = _list_tensors(weights)
                _describe_model(writer, config, model)
                _describe_tokenizer(writer, folder, config)
                _describe_tensors(writer, tensors, config, model)
            except (KeyError, ValueError) as error:
                raise DamagedWeightsError(str(error)) from error
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.write_ti_data_to_file()
        # The writer takes only whole tensors, so the data is appended here piece by piece.
        with target.open("ab") as out:
            for done, tensor in enumerate(tensors):
                on_step(done, len(tensors))
                writer.write_padding(out, out.tell())
                for rows in _pieces(weights, tensor, config):
                    out.write(gguf.quantize(rows, _quantisation_of(tensor, model)).tobytes())
            writer.write_padding(out, out.tell())
    on_step(len(tensors), len(tensors))


def _list_tensors(file: BinaryIO) -> list[Tensor]:
    """The tensors in file order, each checked to lie whole within the file."""
    file_size = os.fstat(file.fileno()).st_size
    data_start = 8 + int.from_bytes(file.read(8), "little")
    if data_start > file_size:
        raise ValueError("the header is cut short")
    header = json.loads(file.read(data_start - 8))
    header.pop("__metadata__", None)
    tensors = []
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise ValueError(f"{name} is {entry['dtype']}, not BF16")
        tensor = Tensor(name, tuple(entry["shape"]), data_start + entry["data_offsets"][0])
        if tensor.offset + tensor.size * _BFLOAT16_BYTES > file_size:
            raise ValueError(f"{name} is cut short")
        tensors.append(tensor)
    return sorted(tensors, key=lambda tensor: tensor.offset)


def _describe_model(writer: gguf.GGUFWriter, config: dict[str, Any], model: BuiltIn) -> None:
    writer.add_name(model.name)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{model.quantisation}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(_head_size(config))


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    settings = json.loads((folder / "tokenizer_config.json").read_bytes())
    control = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    tokens = {number: text for text, number in tokenizer["model"]["vocab"].items()} | control
    numbers = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([tokens[number] for number in numbers])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if number in control else gguf.TokenType.NORMAL for number in numbers]
    )
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    # The chat template opens with that token already.
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])


def _describe_tensors(
    writer: gguf.GGUFWriter, tensors: list[Tensor], config: dict[str, Any], model: BuiltIn
) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for tensor in tensors:
        name = names.get_name(tensor.name, try_suffixes=(".weight",))
        if name is None:
            raise ValueError(f"{tensor.name} is not a tensor of a Llama model")
        quantisation = _quantisation_of(tensor, model)
        block_values, block_bytes = gguf.GGML_QUANT_SIZES[quantisation]
        size = tensor.size // block_values * block_bytes
        writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, quantisation)


def _quantisation_of(tensor: Tensor, model: BuiltIn) -> Quantisation:
    if len(tensor.shape) == 1:
        return Quantisation.F32
    # The embeddings are the output layer too, where rounding changes the chosen token directly.
    return Quantisation.Q8_0 if tensor.name == _EMBEDDINGS else Quantisation[model.quantisation]


def _head_size(config: dict[str, Any]) -> int:
    return int(config["hidden_size"] // config["num_attention_heads"])


def _pieces(weights: BinaryIO, tensor: Tensor, config: dict[str, Any]) -> Iterator[NDArray[np.float32]]:
    """The tensor in runs of whole attention heads, in llama.cpp's row order."""
    head, width = _head_size(config), tensor.shape[-1]
    step = head * width * max(1, _VALUES_AT_ONCE // (head * width))
    weights.seek(tensor.offset)
    for start in range(0, tensor.size, step):
        halves = np.frombuffer(weights.read(min(step, tensor.size - start) * _BFLOAT16_BYTES), dtype="<u2")
        # A bfloat16 is the upper half of a float32. The usual reader needs torch for it.
        rows = (halves.astype(np.uint32) << np.uint32(16)).view(np.float32).reshape(-1, width)
        if tensor.name.endswith(("q_proj.weight", "k_proj.weight")):
            # Transformers rotates a head's two halves, llama.cpp its neighbouring rows.
            # Without this the model loads, and writes fluent nonsense.
            rows = rows.reshape(-1, 2, head // 2, width).swapaxes(1, 2).reshape(-1, width)
        yield rows
