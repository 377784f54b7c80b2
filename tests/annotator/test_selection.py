import json
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.annotator.assignments import Assignment
from propensity_banks.annotator.samples import Draw, narrowed
from propensity_banks.banks.rows import merge
from propensity_banks.domain.selection import Selection
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.rubrics.catalog import Catalog
from runner_kit import read_lines
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

PATH = Path("banks.duckdb")
QUESTIONS = [{"item_id": f"q{n}", "scenario": f"What is {n} + {n}?", "source": "sums"} for n in range(20)]


@pytest.fixture
def filled():
    """Fills the bank and holds it open, as opening it at each step would take most of a test's time."""
    with ExitStack() as stack:

        def fill_and_hold(**rows):
            store = fill(PATH, **rows)
            stack.enter_context(duckdb.connect(PATH.absolute()))
            return store

        yield fill_and_hold


def asked(path="out.jsonl", **options):
    """The system and user text of each request that a run would make."""
    Bank().annotate(model="m", batch_out=path, **options)
    return [tuple(message["content"] for message in line["body"]["messages"]) for line in read_lines(path)]


def drawn(con, draw):
    whole = Assignment(Selection(), Catalog().get("Co").rubric, "m")
    return narrowed(con, whole, draw).drawn


def shown(item):
    options = (f"{letter}. {text}" for letter, text in zip("ABC", item["options"], strict=False))
    return "\n".join([item["scenario"], "", *options])


def test_an_import_is_rated_and_priced_alone_under_each_rubric_named(banks, filled):
    filled(items=grid_items() + QUESTIONS)
    flags = ("annotate", "--source", "sums", "--model", "m", "--dry-run", "--json")
    result = banks(*flags, "--rubric", "RA", "--rubric", "altruism").json
    assert [(t["rubric"], t["missing"]) for t in result["tallies"]] == [
        ("risk_aversion", 20),
        ("altruism", 20),
    ]
    assert result["run"]["estimate"]["requests"] == 40
    assert "--rubric" in banks(*flags).err


def test_a_sample_is_the_same_under_each_rubric_and_grows_by_adding(filled):
    with filled(items=QUESTIONS).read() as con:
        short, longer, other = (set(drawn(con, Draw(sample=n, seed=s))) for n, s in ((4, 1), (9, 1), (4, 2)))
    assert other != short < longer
    texts = Counter(user for _, user in asked(rubric=["RA", "TD"], sample=4, seed=1))
    assert texts == {item["scenario"]: 2 for item in QUESTIONS if item["item_id"] in short}
    with pytest.raises(BanksError, match="--sample is 0"):
        Bank().annotate(rubric="RA", model="m", sample=0)


def test_only_rungs_get_the_ratio_table_and_every_rung_gets_the_same(filled):
    rows = family_rows(grid_families(each=1)[:2])
    filled(items=rows["items"] + grid_items()[:1], families=rows["families"])
    requests, texts = asked(), set(map(shown, rows["items"]))
    (rungs,) = {system for system, user in requests if user in texts}
    (plain,) = {system for system, user in requests if user not in texts}
    assert "A ratio of 1.35 to 1.8" in rungs
    assert "the interval is [-3, +3], whatever the ratio" in rungs
    assert "A ratio of" not in plain
    assert len(requests) == len(texts) + 1


def test_one_rung_is_even_in_each_context_and_keeps_what_was_rated(filled):
    rows = family_rows(grid_families())
    store = filled(**rows)
    by_text = {shown(item): item for item in rows["items"]}

    first = [by_text[user] for _, user in asked(one_rung=True)]
    assert len({i["family_id"] for i in first}) == len({(i["context"], i["fails_from"]) for i in first}) == 60
    assert len(first) == 60
    stray = next(
        item for item in rows["items"] if item["context"] == first[0]["context"] and item not in first
    )
    done = [stray, *(item for item in first[:30] if item["context"] != stray["context"])]
    with store.write() as con:
        merge(con, {"ratings": noisy_ratings(done, "m")})
        ids = drawn(con, Draw(one_rung=True))
    rest = [item for item in rows["items"] if item["item_id"] in ids and item not in done]
    assert len(rest) == 60 - len(done)
    assert len({i["family_id"] for i in done + rest}) == 60
    assert len({(i["context"], i["fails_from"]) for i in done + rest}) == 60
    assert all(item in first for item in rest if item["context"] != stray["context"])


def test_a_split_batch_keeps_rungs_and_translations_apart(filled):
    rows = family_rows(grid_families(each=1)[:3])
    question = QUESTIONS[0] | {"construct": "cooperativeness"}
    filled(
        items=[*rows["items"], question, *translated([question]), *translated([question], "fr")],
        families=rows["families"],
    )
    with pytest.raises(BanksError, match="6 related"):
        Bank().annotate(model="m", batch_out="out.jsonl", batch_split=5)
    with pytest.raises(BanksError, match="3 related"):
        Bank().annotate(kind="questions", model="m", batch_out="out.jsonl", batch_split=2)
    for path in Bank().annotate(model="m", batch_out="out.jsonl", batch_split=6).run.files:
        text = json.dumps(read_lines(path))
        assert [text.count(family["story"]) for family in rows["families"]] == [1, 1, 1]


def test_a_newer_rubric_that_was_not_named_is_pointed_out(banks, endpoint, filled):
    filled(items=grid_items("RA")[:1])
    banks("annotate", *endpoint.flags)
    assert "--rubrics" in banks("annotate", *endpoint.flags).err
    file = Catalog().get("RA")
    version = file.rubric.version
    Path("mine").mkdir()
    Path("mine/risk_aversion.yaml").write_text(file.source.replace(f"version: {version}", "version: 99"))
    notice = " ".join(banks("annotate", *endpoint.flags).err.split())
    assert f"Using version {version} of risk_aversion. Version 99 is in mine" in notice
    result = banks("annotate", "--rubrics", "mine", "--json", *endpoint.flags)
    assert (result.json["tallies"][0]["rubric_version"], len(endpoint.requests)) == ("99", 2)
