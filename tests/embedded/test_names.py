import subprocess
import sys
from pathlib import Path

import pytest

from propensity_banks.domain.errors import BanksError
from propensity_banks.embedded.names import HubFile, is_embedded, is_trial, recorded_name, source_of


@pytest.mark.parametrize(
    ("model", "name", "trial"),
    [
        ("local", "SmolLM2-1.7B-Instruct-Q4_0", True),
        ("local:1.7B", "SmolLM2-1.7B-Instruct-Q4_0", True),
        ("local:360m", "SmolLM2-360M-Instruct-Q8_0", True),
        ("local:135m", "SmolLM2-135M-Instruct-Q8_0", True),
        ("/home/ann/my-3.1.Q4.gguf", "my-3.1.Q4", False),
        ("hf:owner/repo/q4/big.gguf", "big", False),
        ("owner/repo/big.GGUF", "big", False),
    ],
)
def test_embedded_names(model, name, trial):
    assert (is_embedded(model), recorded_name(model), is_trial(model)) == (True, name, trial)


@pytest.mark.parametrize("model", ["gpt-5.1", "owner/repo", "localai", "hf:owner/repo", ""])
def test_other_names_belong_to_endpoints(model):
    assert not is_embedded(model) and not is_trial(model)


def test_a_local_file_wins_unless_the_hub_is_named():
    assert source_of("a/b/c.gguf") == HubFile("a/b", "c.gguf")
    assert source_of("./a/b/c.gguf") == Path("a/b/c.gguf")
    Path("a/b").mkdir(parents=True)
    Path("a/b/c.gguf").touch()
    assert source_of("a/b/c.gguf") == Path("a/b/c.gguf")
    assert source_of("hf:a/b/c.gguf") == HubFile("a/b", "c.gguf")


@pytest.mark.parametrize("model", ["hf:a/c.gguf", "hf:a/b/../c.gguf", "hf:/a/b/c.gguf"])
def test_malformed_hub_name(model):
    with pytest.raises(BanksError, match="Write hf:OWNER"):
        source_of(model)


def test_heavy_imports_wait_until_needed():
    code = "import sys, propensity_banks.embedded.server; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"gguf", "huggingface_hub", "xllamacpp"} & set(loaded)
