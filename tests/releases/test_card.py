"""The dataset card and the citation."""

import json
from pathlib import Path

import pytest
import yaml

from propensity_banks import Bank
from propensity_banks.releases.about import describe
from propensity_banks.releases.card import citation
from release_kit import parquet
from sample_bank import fill, grid_items, noisy_ratings

BANK = Path("banks.duckdb")


def front_matter(release):
    return yaml.safe_load((release / "README.md").read_text("utf-8").split("\n---\n")[0])


def test_the_card_says_who_wrote_and_rated_and_what_may_be_claimed(released):
    card = (released / "README.md").read_text("utf-8")
    for words in (
        "model-written, by writer",
        "by judge.\n  By its name, that is not the model",
        "by writer.\n  **Writer and rater are the same model**",
        "The rubrics that ship with `propensity-banks` are model-written",
        "| judge | side only | 33.3% | 100.0% | 0.88 | 0.00 |",
        "| cooperativeness | coverage | FAILED |",
        "May not be called: Fear, prudence",
        "Nothing was shown: this release carries no levels",
        "arXiv 2610.34614",
        "arXiv 2602.18182",
    ):
        assert words in card
    assert "older rubric version" not in card
    cited = yaml.safe_load((released / "CITATION.cff").read_bytes())
    assert (cited["version"], cited["license"], cited["authors"]) == ("1.0", "MIT", [{"name": "Example Lab"}])


def test_the_card_explains_retirements_older_ratings_and_reviews_of_relevance_alone():
    old, new = grid_items(seed=1)[:6], grid_items()[:4]
    retired = [{"item_id": item["item_id"], "status": "retired", "reason": "Redone *whole*."} for item in old]
    older = [row | {"rubric_version": "external", "rubric_hash": None} for row in noisy_ratings(old)]
    blank = {"status": "no_interval", "rated_lower": None, "rated_upper": None, "relevance": 4}
    reviews = [row | blank for row in noisy_ratings(new, "reader")]
    fill(BANK, items=old + new, ratings=older + noisy_ratings(new[:1]) + reviews, retirements=retired)
    card = (Bank().release("1", "out", license="MIT").path / "README.md").read_text("utf-8")
    assert "- “Redone \\*whole\\*.” (cooperativeness)\n" in card
    assert "are not in the pooled figures" in card and '"By construct", for cooperativeness.' in card
    assert "| cooperativeness | 4 | 6 | 3 |" in card and "| reader | model | reader | 0 | 0 | 0 |" in card


def test_users_text_stays_text_and_nothing_is_invented():
    odd, title = "../Odd | <b>name</b>", 'no: "yes" --- {{ 7 * 7 }} <script>'
    items = [
        {"item_id": "007", "construct": odd, "scenario": "Why?", "source": "a_b.csv"},
        {"item_id": "8", "construct": "items"},
        {"item_id": "9", "scenario": "From a benchmark."},
    ]
    rating = {"item_id": "9", "rubric": "altruism", "rubric_version": "external", "rater": "[a](b)\n| c |"}
    rating |= {"repeat": 1, "status": "ok", "rated_lower": -3, "rated_upper": 3}
    statement = "Made up.\n| a | b |\n# ![x](y)"
    fill(BANK, items=items, ratings=[rating], provenance=[{"source": "a_b.csv", "statement": statement}])
    made = Bank().release("1e3", "odd", license="Ours-1", title=title)
    card = (made.path / "README.md").read_text("utf-8").split("\n---\n")[1]
    assert r"Made up. \| a \| b \| \# !\[x\](y)" in card and r"\<script\>" in card and "<b>" not in card
    assert "for reference only" in card and "does not record who wrote the items" in card
    header = front_matter(made.path)
    assert (header["pretty_name"], header["license"]) == (title, "other")
    names = [config["config_name"] for config in header["configs"]]
    assert len(set(names)) == len(names) and all(name.isidentifier() for name in names)
    assert parquet("odd/constructs/altruism/items.parquet")[0]["item_id"] == "9"
    assert 'version: "1e3"' in (made.path / "CITATION.cff").read_text("utf-8")
    assert not {"creator", "url"} & json.loads((made.path / "croissant.json").read_bytes()).keys()
    assert all(flag in " ".join(made.warnings) for flag in ("--creator", "--url", "SPDX"))
    assert "**There is no rubric for Odd" in card
    checked = Bank.verify("odd")
    assert checked.problems == () and "no rubric for Odd | <b>name</b>, items," in checked.notes[0]


@pytest.mark.parametrize(
    ("given", "spelled", "hub"),
    [("gpl-3.0-only", "GPL-3.0-only", "gpl-3.0"), ("ODbL-1.0", "ODbL-1.0", "odbl"), ("0bsd", "0BSD", None)],
)
def test_any_spdx_id_is_cited_as_one(given, spelled, hub):
    about = describe("1", given, None, "Lab", "https://example.org", None)
    assert (about.hub_license, list(about.gaps())) == (hub, [])
    assert yaml.safe_load(citation(about))["license"] == spelled
