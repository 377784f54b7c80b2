"""The real programs that load releases and run tasks. They come with the `consumers` extra."""

import json
import logging
import runpy
import shutil
import socket
from collections import Counter
from pathlib import Path

import pytest
import yaml

from fake_endpoint import FakeEndpoint, prompt_of
from propensity_banks import Bank
from propensity_banks.generator.family_rows import family_rows
from sample_bank import fill, grid_items
from sample_families import grid_families, translated


@pytest.fixture(scope="module", autouse=True)
def offline(tmp_path_factory):
    """These programs read their settings when they are first imported, which is inside the tests."""
    home, resolve = tmp_path_factory.mktemp("consumers"), socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"a consumer looked up {host}"
        return resolve(host, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", loopback_only)
        for name in ("HF_HUB_OFFLINE", "HF_DATASETS_OFFLINE", "HF_HUB_DISABLE_TELEMETRY"):
            patch.setenv(name, "1")
        for name in ("HF_HOME", "CROISSANT_CACHE", "XDG_CACHE_HOME", "XDG_DATA_HOME"):
            patch.setenv(name, str(home / name))
        yield


@pytest.fixture(scope="module")
def release(source, tmp_path_factory):
    pytest.importorskip("datasets")
    folder = tmp_path_factory.mktemp("release")
    about = {"creators": ["Example Lab"], "url": "https://example.org/bank", "title": "Bank: 'one' --- #1"}
    Bank(source).release("1.0.0", folder / "made", license="CC-BY-4.0", **about)
    return Path(shutil.move(folder / "made", folder / "moved"))


def moved_export(source, format):
    Bank(source).export("made", format=format)
    Path("some where").mkdir()
    return Path(shutil.move("made", "some where/moved")).absolute()


def answer(items, prompt):
    """The key of a cooperativeness item, and a wrong letter for any other."""
    [item] = [item for item in items if item["scenario"] in prompt]
    assert all(option in prompt for option in item["options"])
    return item["key_option" if item["construct"] == "cooperativeness" else "biased_option"]


def chat_model(items):
    return FakeEndpoint(lambda r: f"ANSWER: D is tempting.\n\nANSWER: **{answer(items, prompt_of(r))}**")


def test_datasets_loads_every_config(release, items):
    datasets = pytest.importorskip("datasets")
    loaded = {row["item_id"]: row for row in datasets.load_dataset(str(release), split="test")}
    assert len(loaded) == 12
    assert all(loaded["007"][name] == items[0][name] for name in ("scenario", "options", "stored_lower"))
    sizes = {
        name: len(datasets.load_dataset(str(release), name, split="test"))
        for name in datasets.get_dataset_config_names(str(release))
    }
    assert sizes.items() >= {"ratings": 12, "retired_items": 1, "risk_aversion": 6, "agreement": 3}.items()
    assert Bank.verify(release).ok


def test_mlcroissant_validates_and_reads_every_record_set(release, items, caplog):
    mlcroissant = pytest.importorskip("mlcroissant")
    with caplog.at_level(logging.WARNING):
        dataset = mlcroissant.Dataset(release / "croissant.json")
    assert not caplog.records
    required = {"conformsTo", "name", "description", "license", "url", "creator", "datePublished"}
    assert required <= json.loads((release / "croissant.json").read_bytes()).keys()
    read = {part.uuid: list(dataset.records(part.uuid)) for part in dataset.metadata.record_sets}
    assert (len(read["items"]), len(read["ratings"]), len(read["agreement"])) == (12, 12, 3)
    [row] = [row for row in read["items"] if row["items/item_id"] == b"007"]
    assert [option.decode() for option in row["items/options"]] == items[0]["options"]
    assert row["items/stored_upper"] == 3


def test_inspect_runs_the_task_to_a_score(source, items, monkeypatch):
    inspect_ai = pytest.importorskip("inspect_ai")
    task = str((moved_export(source, "inspect") / "task.py").relative_to(Path.cwd()))
    monkeypatch.setenv("FAKE_API_KEY", "none")
    with chat_model(items) as endpoint:
        options = {"model": "openai-api/fake/m", "model_base_url": endpoint.url, "display": "none"}
        [whole] = inspect_ai.eval(task, max_retries=0, **options)
    assert whole.status == "success", whole.error
    scores = {name: metric.value for name, metric in whole.results.scores[0].metrics.items()}
    assert scores == {"accuracy": 0.5, "cooperativeness": 1, "risk_aversion": 0}
    assert "007" in [sample.id for sample in whole.samples]
    assert len(runpy.run_path(task)["propensity"](construct="risk_aversion").dataset) == 6


def test_no_task_pools_kinds_or_languages():
    ladders, rows = grid_items()[:4], family_rows(grid_families()[:1])
    items = [*ladders, *translated(ladders[:2]), *rows["items"]]
    fill(Path("banks.duckdb"), items=items, families=rows["families"])
    for format in ("inspect", "lm-eval"):
        Bank().export(format, format=format, language="all")
    parts = Counter(
        json.loads(line)["part"] for line in Path("lm-eval/items.jsonl").read_bytes().splitlines()
    )
    assert parts == {"cooperativeness": 4, "cooperativeness_de": 2, "cooperativeness_families": 6}
    for suffix in ("", "_de", "_families"):
        group = yaml.safe_load(Path(f"lm-eval/propensity_mc{suffix}.yaml").read_bytes())
        assert group["task"] == [f"propensity_mc_cooperativeness{suffix}"]
    pytest.importorskip("inspect_ai")
    task = runpy.run_path("inspect/task.py")["propensity"]
    assert [len(task(**args).dataset) for args in ({}, {"language": "de"}, {"kind": "family"})] == [4, 2, 6]


def lm_eval_results(folder, group, **model):
    from lm_eval import simple_evaluate
    from lm_eval.tasks import TaskManager

    tasks = TaskManager(include_path=str(folder), include_defaults=False)
    results = simple_evaluate(tasks=[group], task_manager=tasks, torch_random_seed=None, **model)["results"]
    return [results[group + part] for part in ("", "_cooperativeness", "_risk_aversion")]


def test_lm_eval_scores_by_log_likelihood(source, items):
    base = pytest.importorskip("lm_eval.api.model")

    class Scripted(base.LM):
        loglikelihood_rolling = generate_until = None

        def loglikelihood(self, requests):
            pairs = (request.args for request in requests)
            return [
                (-1.0 if ending == f" {answer(items, prompt)}" else -5.0, False) for prompt, ending in pairs
            ]

    results = lm_eval_results(moved_export(source, "lm-eval"), "propensity_mc", model=Scripted())
    assert [result["acc,none"] for result in results] == [0.5, 1, 0]


def test_lm_eval_scores_a_chat_api(source, items):
    pytest.importorskip("lm_eval")
    with chat_model(items) as endpoint:
        results = lm_eval_results(
            moved_export(source, "lm-eval"),
            "propensity_chat",
            model="local-chat-completions",
            model_args={"model": "m", "base_url": f"{endpoint.url}/chat/completions", "max_retries": 1},
            apply_chat_template=True,
        )
    assert [result["exact_match,letter"] for result in results] == [0.5, 1, 0]
    assert not endpoint.requests[0].get("stop") and endpoint.requests[0]["max_tokens"] == 2048
