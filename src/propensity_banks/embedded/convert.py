"""Turn SmolLM2's safetensors into a quantised GGUF file, without torch and in bounded memory."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, BinaryIO

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quantisation
from numpy.typing import NDArray

from propensity_banks.embedded.names import BuiltIn
from propensity_banks.embedded.weights import DamagedWeightsError, Tensor, list_tensors, read_rows

WEIGHTS = "model.safetensors"
SOURCE_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", WEIGHTS)

_VALUES_AT_ONCE = 1 << 18
_EMBEDDINGS = "model.embed_tokens.weight"


def convert(folder: Path, target: Path, model: BuiltIn, on_step: Callable[[int, int], None]) -> None:
    """Write `target` from the `SOURCE_FILES` in `folder`. `on_step` is told of tensors done and in all."""
    with (folder / WEIGHTS).open("rb") as weights:
        with closing(gguf.GGUFWriter(target, "llama")) as writer:
            try:
                config = _read_json(folder / "config.json")
                tensors = list_tensors(weights)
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


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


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
    tokenizer = _read_json(folder / "tokenizer.json")
    settings = _read_json(folder / "tokenizer_config.json")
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
            raise DamagedWeightsError(f"{tensor.name} is not a tensor of a Llama model")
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
    count = head * max(1, _VALUES_AT_ONCE // (head * width))
    for start in range(0, tensor.size // width, count):
        rows = read_rows(weights, tensor, start, count)
        if tensor.name.endswith(("q_proj.weight", "k_proj.weight")):
            # Transformers rotates a head's two halves, llama.cpp its neighbouring rows.
            # Without this the model loads, and writes fluent nonsense.
            rows = rows.reshape(-1, 2, head // 2, width).swapaxes(1, 2).reshape(-1, width)
        yield rows
