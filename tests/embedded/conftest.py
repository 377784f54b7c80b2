"""A tiny Llama in safetensors, and a loopback stand-in for Hugging Face that serves it."""

import hashlib
import json
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from propensity_banks.embedded import hub

CONFIG = {
    "vocab_size": 4,
    "max_position_embeddings": 128,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 1,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "rms_norm_eps": 1e-5,
    "rope_theta": 10000,
    "bos_token_id": 0,
    "eos_token_id": 0,
}
TOKENIZER = {
    "added_tokens": [{"id": 0, "content": "<end>"}],
    "model": {"vocab": {"ab": 3, "a": 1, "b": 2}, "merges": ["a b"]},
}
SHAPES = {
    "model.embed_tokens.weight": (4, 32),
    "model.layers.0.self_attn.q_proj.weight": (32, 32),
    "model.layers.0.self_attn.k_proj.weight": (16, 32),
    "model.layers.0.self_attn.v_proj.weight": (16, 32),
    "model.layers.0.mlp.down_proj.weight": (32, 64),
    "model.norm.weight": (32,),
}


@pytest.fixture
def tiny_files():
    """Every value in row r of a tensor is r + 1, so that a moved row shows."""
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, shape in SHAPES.items():
        values = (np.indices(shape)[0] + 1).astype(np.float32)
        raw = (values.view(np.uint32) >> 16).astype("<u2").tobytes()
        header[name] = {"dtype": "BF16", "shape": shape, "data_offsets": [len(data), len(data) + len(raw)]}
        data += raw
    text = json.dumps(header).encode()
    return {
        "config.json": json.dumps(CONFIG).encode(),
        "tokenizer.json": json.dumps(TOKENIZER).encode(),
        "tokenizer_config.json": b'{"chat_template": "{{ messages }}"}',
        "model.safetensors": len(text).to_bytes(8, "little") + text + data,
    }


class HubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.split("/", 5)[5]
        body = self.server.files.get(name)
        status, code = self.server.refusal or ((404, "EntryNotFound") if body is None else (200, ""))
        body = body if status == 200 else b""
        self.send_response(status)
        self.send_header("X-Error-Code", code)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return name, body

    def do_GET(self):
        name, body = self.do_HEAD()
        self.server.downloads.append(name)
        self.wfile.write(body)

    def log_message(self, *args):
        """Keeps stderr clean for the tests of silence."""


@pytest.fixture
def fake_hub(tiny_files, tmp_path, monkeypatch):
    """Set `files`, or `refusal` to a status and error code. `downloads` lists what was fetched."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), HubHandler)
    server.files, server.downloads, server.refusal = tiny_files, [], None
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    endpoint = f"http://127.0.0.1:{server.server_port}"
    download = partial(hub.hf_hub_download, endpoint=endpoint, token=False, cache_dir=tmp_path / "hf")
    monkeypatch.setattr(hub, "hf_hub_download", download)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setenv("BANKS_CACHE_DIR", str(tmp_path / "cache"))
    yield server
    server.shutdown()
    server.server_close()
