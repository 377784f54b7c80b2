import errno
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import gguf
import httpx2
import numpy as np
import pytest

from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.embedded import convert, hub
from propensity_banks.embedded.cache import cache_folder, model_file

pytestmark = pytest.mark.usefixtures("fake_hub")


def fetch(model="local", progress=lambda *step: None):
    return model_file(model, SimpleNamespace(progress=progress))


def models_and_scraps():
    return [path for path in cache_folder().rglob("*") if path.suffix in (".gguf", ".incomplete")]


@pytest.mark.parametrize("values_at_once", [1, 768, 1 << 18])
def test_conversion_interleaves_only_queries_and_keys(monkeypatch, values_at_once):
    monkeypatch.setattr(convert, "_VALUES_AT_ONCE", values_at_once)
    reader = gguf.GGUFReader(fetch())
    rows = {t.name.removesuffix(".weight"): gguf.dequantize(t.data, t.tensor_type) for t in reader.tensors}
    two_heads = [1, 5, 2, 6, 3, 7, 4, 8, 9, 13, 10, 14, 11, 15, 12, 16]
    assert rows["blk.0.attn_k"][:, 0].tolist() == two_heads
    assert rows["blk.0.attn_q"][:, 0].tolist() == two_heads + [row + 16 for row in two_heads]
    assert rows["blk.0.attn_v"][:, 0].tolist() == list(range(1, 17))
    assert rows["blk.0.ffn_down"].shape == (32, 64)
    assert rows["output_norm"].tolist() == list(range(1, 33))
    np.testing.assert_allclose(rows["token_embd"][:, 0], [1, 2, 3, 4], rtol=1e-3)
    assert reader.fields["tokenizer.ggml.tokens"].contents() == ["<end>", "a", "b", "ab"]


def test_first_use_reports_progress_and_later_use_needs_no_hub(fake_hub, capfd):
    last = {}
    path = fetch(progress=lambda label, *counts: last.update({label.split()[0]: counts}))

    assert last == {"Downloading": (1, 1), "Converting": (6, 6)}
    assert not list(cache_folder().glob("*.work"))
    fake_hub.refusal = (400, "")
    assert fetch() == path
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("stage", "downloads"), [("Downloading", 2), ("Converting", 1)])
def test_interruption_leaves_nothing_broken(fake_hub, stage, downloads):
    def interrupt(label, done, total):
        if label.startswith(stage) and done >= 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch(progress=interrupt)
    assert not models_and_scraps()
    assert len(gguf.GGUFReader(fetch()).tensors) == 6
    assert fake_hub.downloads.count("model.safetensors") == downloads


def test_scraps_of_a_killed_command_go_before_more_is_downloaded():
    scrap = cache_folder() / "SmolLM2-1.7B-Instruct-Q4_0.gguf.work" / ".cache" / "old.incomplete"
    scrap.parent.mkdir(parents=True)
    scrap.write_bytes(b"half")
    seen = set()
    fetch(progress=lambda *step: seen.add(scrap.exists()))
    assert seen == {False}


def test_two_commands_fetch_once(fake_hub):
    labels = []

    def hold_until_the_other_waits(label, done, total):
        labels.append(label.split()[0])
        deadline = time.monotonic() + 5
        while "Waiting" not in labels and time.monotonic() < deadline:
            time.sleep(0.01)

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(fetch, ["local"] * 2, [hold_until_the_other_waits] * 2)
    assert first == second and "Waiting" in labels
    assert fake_hub.downloads.count("model.safetensors") == 1


@pytest.mark.parametrize("kept", [4, 40, -10])
def test_damaged_weights_are_fetched_afresh(fake_hub, kept):
    whole = fake_hub.files["model.safetensors"]
    fake_hub.files["model.safetensors"] = whole[:kept]
    with pytest.raises(WorkLeftError, match="cut short"):
        fetch()
    fake_hub.files["model.safetensors"] = whole
    assert fetch().is_file()


def test_too_little_disk_is_seen_before_downloading(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=5000))
    with pytest.raises(WorkLeftError, match=r"GB is free.*BANKS_CACHE_DIR"):
        fetch()


def test_disk_that_fills_while_converting(monkeypatch):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(gguf, "quantize", full)
    with pytest.raises(WorkLeftError, match=r"No space left.*BANKS_CACHE_DIR"):
        fetch()
    assert not models_and_scraps()


def test_offline_mode(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(WorkLeftError, match="HF_HUB_OFFLINE"):
        fetch()


def test_lost_connection(monkeypatch):
    def unreachable(*args, **options):
        raise hub.errors.LocalEntryNotFoundError("not cached") from httpx2.ConnectError("no route")

    monkeypatch.setattr(hub, "hf_hub_download", unreachable)
    with pytest.raises(WorkLeftError, match=r"no route.*Check the connection"):
        fetch()


def test_hub_gguf_is_cached(fake_hub):
    fake_hub.files["q4/m.gguf"] = b"GGUF and the rest"
    assert fetch("hf:a/b/q4/m.gguf").read_bytes() == b"GGUF and the rest"
    assert [fetch("a/b/q4/m.gguf")] == models_and_scraps()
    assert fake_hub.downloads == ["q4/m.gguf"]


@pytest.mark.parametrize(
    ("model", "refusal", "message"),
    [
        ("hf:a/b/m.gguf", (401, "RepoNotFound"), "no repository a/b"),
        ("hf:a/b/m.gguf", (403, ""), "no repository a/b"),
        ("hf:a/b/m.gguf", (403, "GatedRepo"), "Accept its terms"),
        ("hf:a/b/m.gguf", None, "a/b has no file m.gguf"),
        ("a/b/m.gguf", None, "not a file here"),
        ("hf:a/b/page.gguf", None, "not a GGUF file"),
        ("hf:a/b/m-00001-of-00002.gguf", None, "split model"),
        ("missing.gguf", None, "Cannot read the model missing.gguf"),
        ("page.gguf", None, "not a GGUF file"),
    ],
)
def test_wrong_model_is_explained(fake_hub, model, refusal, message):
    fake_hub.refusal = refusal
    fake_hub.files["page.gguf"] = b"<html>"
    Path("page.gguf").write_bytes(b"<html>")
    with pytest.raises(BanksError, match=message) as caught:
        fetch(model)
    assert not isinstance(caught.value, WorkLeftError)
    assert not models_and_scraps()
