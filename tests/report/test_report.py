"""`banks report`, without a browser."""

import json
import re
from pathlib import Path

import pytest

from propensity_banks import Bank
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.report import comparisons, listing
from propensity_banks.starter.archive import shipped_prompts
from sample_answers import answers, calls
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

BANK, PAGE = Path("banks.duckdb"), Path("report.html")


def embedded(name):
    text = re.search(rf'id="data-{name}">(.*?)</script>', PAGE.read_text("utf-8"), re.DOTALL)[1]
    table = json.loads(text)
    return [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]


def test_only_an_earlier_report_is_replaced(banks):
    assert "no bank" in banks("report").err
    Bank().init()
    assert [banks("report", "--out", "new/place.html").code for _ in range(2)] == [0, 0]
    before = BANK.read_bytes()
    Path("copy.html").write_bytes(before)
    Path("link.html").symlink_to(BANK)
    Path("mine.html").write_text("<!doctype html><p>Mine")
    Path("folder.html").mkdir()
    for out in (
        BANK,
        f"{BANK}.wal",
        "copy.html",
        "link.html",
        "mine.html",
        "folder.html",
        "mine.html/x.html",
    ):
        result = banks("report", "--out", out)
        assert (result.code, "--out" in result.err) == (2, True), out
    assert BANK.read_bytes() == Path("copy.html").read_bytes() == before
    assert Path("mine.html").read_text() == "<!doctype html><p>Mine"
    assert not list(Path().rglob("*.tmp"))


def test_a_stale_or_partial_audit_is_run_again_and_not_stored(banks):
    items = grid_items()
    fill(BANK, items=items)
    Bank().audit("cooperativeness")
    assert "runs one" in banks("report").err
    Bank().audit()
    assert "runs one" not in banks("report").err
    assert embedded("findings") == []
    Bank().retire(items[0]["item_id"], reason="Unclear")
    before = BANK.read_bytes()
    assert "runs one" in banks("report").err
    assert [row["kind"] for row in embedded("findings")] == ["coverage"]
    assert BANK.read_bytes() == before


def test_nothing_private_is_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "a-key-of-no-known-shape")
    url, paths = "http://gpu.lab.example:8000/v1", ["/srv/my models/one/m.gguf", "/srv/my models/two/m.gguf"]
    items = [item | {"model": paths[0]} for item in grid_items()]
    items[0]["options"][0] += " sk-abcdefghijklmnopqrstuvwx"
    ratings = noisy_ratings(items, paths[0]) + noisy_ratings(items, paths[1], accuracy=0.3)
    ratings[0]["reasoning"] = f"Read /home/user4711/notes.txt at {url} with a-key-of-no-known-shape."
    ratings[1] |= {"status": "error", "error": "private error text"}
    fill(
        tmp_path / BANK,
        items=items,
        ratings=ratings,
        responses=answers(items, paths[1], 1) + answers(items, paths[0], 0, lapses=1),
        subjects=[{"name": paths[1], "settings": {"system_prompt": f"See /home/user4711/a.txt at {url}."}}],
        calls=calls(1, "annotate", paths[0], None, endpoint=url, error="private error text"),
    )
    Bank().fit()
    text = Bank(tmp_path / BANK).report(include_prompts=True).read_text("utf-8")
    assert [row["construct"] for row in embedded("rubrics")] == ["cooperativeness"]
    for secret in (
        "a-key-of",
        "sk-abc",
        "gpu.lab",
        "/srv",
        "my models",
        "user4711",
        "private error",
        str(tmp_path),
    ):
        assert secret not in text
    raters = {row["rater"] for row in embedded("headlines")}
    assert len(raters) == 2 and raters == {row["rater"] for row in embedded("ratings")}
    assert all(row["sentence"].startswith(f"{row['rater']} ") for row in embedded("headlines"))


def test_trial_work_and_waiting_replies_are_said(banks):
    store = fill(BANK, items=[item | {"trial": True} for item in grid_items()[:6]])
    for call in calls(2, "annotate", "judge", 0.5):
        store.journal.append({"calls": [call]})
    store.journal.seal()
    result = banks("report")
    for text in (result.err, PAGE.read_text("utf-8")):
        assert "holds trial work" in text and "2 replies waiting in the journal" in text


def test_a_bank_too_large_to_list_keeps_its_disagreements_and_its_figures(banks, monkeypatch):
    monkeypatch.setattr(listing, "MOST_ITEM_BYTES", 15_000)
    items = grid_items()
    fill(BANK, items=items, ratings=noisy_ratings(items))
    said = banks("report").err
    listed = {row["item_id"] for row in embedded("items")}
    missed = {row["item_id"] for row in Bank().query("FROM item_agreement WHERE NOT exact")}
    assert missed < listed and len(listed) < 60
    assert f"leaves out {60 - len(listed)} items" in said
    assert embedded("headlines")[0]["n"] == 60


def test_pass_rates_count_an_item_once_and_leave_out_what_is_missing():
    items = [item for item in grid_items() if item["fails_from"] == 1][:4]
    rows = answers(items, "subject", 0)
    rows[1] |= {"choice": items[1]["distractor_option"], "correct": False}
    rows[2] |= {"choice": None, "correct": None, "status": "refused"}
    wrong = {"choice": items[0]["biased_option"], "correct": False}
    rows += [rows[0] | wrong | {"repeat": 2}, rows[0] | wrong | {"form": "reworded"}]
    fill(
        BANK,
        items=items,
        responses=rows,
        retirements=[{"item_id": items[3]["item_id"], "status": "retired", "reason": "-"}],
    )
    Bank().report()
    assert embedded("totals")[0]["unfitted"] == 1
    ((cell,),) = [row["cells"] for row in embedded("pass_rates")]
    assert cell == pytest.approx([1, 2, 1, 0.25, 0.25, 0.5, 1 / 3], abs=1e-6)


def test_a_profile_has_the_notes_that_the_terminal_gives_it(banks):
    items = grid_items()
    subjects = {"edge": (3, 0.05), "guesser": (0, 1), "careless": (1, 0.5), "refuser": (-1, 0)}
    rows = [row for name, (level, lapses) in subjects.items() for row in answers(items, name, level, lapses)]
    rows[-1] |= {"status": "refused", "correct": None, "choice": None}
    fill(BANK, items=items, responses=rows)
    printed = {method: banks("fit", "--method", method).out for method in ("robust", "bilogistic")}
    banks("report")
    for method, text in printed.items():
        lines = {line.split()[0]: line.strip() for line in text.splitlines() if line.strip()}
        profiles = [row for row in embedded("profiles") if row["method"] == method]
        assert sum(bool(row["note"]) for row in profiles) >= 2
        for row in profiles:
            assert re.search(rf" {row['n']} *{re.escape(row['note'])}$", lines[row["subject"]])


def test_a_system_prompt_is_shown_only_if_it_ships_or_is_asked_for(banks):
    items, shipped = grid_items()[:6], min(shipped_prompts())
    settings = {
        "own": {"system_prompt": "Our trade secret."},
        "bare": {},
        "starter": {"system_prompt": shipped},
    }
    fill(
        BANK,
        items=items,
        subjects=[{"name": name, "settings": own} for name, own in settings.items()],
        responses=[row for name in settings for row in answers(items, name, 0)],
    )
    banks("report")
    assert "trade secret" not in PAGE.read_text("utf-8")
    cards = {row["subject"]: (row["system_prompt"], row["known"]) for row in embedded("subjects")}
    assert cards == {"own": (None, None), "bare": (None, True), "starter": (shipped, True)}
    banks("report", "--include-prompts")
    assert "Our trade secret." in PAGE.read_text("utf-8")


def test_private_items_stay_off_the_page_unless_they_are_named(banks):
    items, (family, *others) = grid_items(), grid_families(each=1)
    held, twin, retired = items[0], items[20], items[40]
    twin["scenario"] = held["scenario"].replace("You run", "You lead")
    twin["options"] = held["options"]
    copy, (german,) = held | {"item_id": "a-later-copy", "ladder_id": None}, translated([held])
    outside = {"item_id": "outside-1", "scenario": "A question", "context": "secret topic", "source": "x"}
    ladder = outside | {"item_id": "outside-2", "scenario": "Another question", "kind": "ladder"}
    made = family_rows([family, *others])
    rungs = [row for row in made["items"] if row["family_id"] == family.family_id]
    ratings = noisy_ratings([*items, *rungs], accuracy=0.3)
    ratings[0]["answer"] = held["biased_option"]
    fill(
        BANK,
        items=[*items, *made["items"], german, outside, ladder],
        families=made["families"],
        ratings=ratings,
    )
    Bank().split(hold=[held["item_id"], retired["item_id"], family.family_id, "outside-1", "outside-2"])
    Bank().retire(retired["item_id"], reason="A secret reason")
    fill(BANK, items=[copy])
    hidden = Bank().query("FROM all_items WHERE split = 'private' OR item_id = 'a-later-copy'")
    ids = {row["item_id"] for row in hidden}
    secrets = {*ids, family.family_id, family.story, family.positive_act, "secret topic", "A secret reason"}
    secrets |= {row["scenario"] for row in hidden if not row["family_id"]}
    secrets |= {row["reasoning"] for row in ratings if row["item_id"] in ids}
    said, page = banks("report").err, PAGE.read_text("utf-8")
    assert [secret for secret in secrets if secret in page] == []
    assert all(f"Held back: {len(ids)} private items" in text for text in (said, page))
    assert Bank().query("FROM canary")[0]["canary"] in page
    assert twin["item_id"] in {row["item_id"] for row in embedded("findings")}
    assert embedded("headlines")[0]["n"] == 60
    assert "Sharing it gives them away" in banks("report", "--split", "all").err
    assert [secret for secret in secrets if secret not in PAGE.read_text("utf-8")] == []
    banks("report", "--split", "private")
    assert {row["split"] for row in embedded("items") + embedded("families")} == {"private"}
    assert banks("report", "--split", "secret").code == 2


def test_a_family_is_embedded_once_and_other_languages_stand_apart():
    items, families = grid_items(), grid_families(each=1)
    made, german = family_rows(families), translated(items[:12])
    ratings = noisy_ratings([*items, *made["items"]]) + noisy_ratings(german, accuracy=0)
    fill(BANK, items=[*items, *german, *made["items"]], families=made["families"], ratings=ratings)
    page = Bank().report().read_text("utf-8")
    assert page.count(families[0].story) == page.count(families[0].negative_act) == 1
    sizes = {"ladder": 60, "family": 60, "ladder:de": 12}
    assert {row["part"]: row["n"] for row in embedded("headlines")} == sizes
    assert {row["part"]: sum(cell[3] for cell in row["cells"]) / 2 for row in embedded("bounds")} == sizes
    assert sum(row["n"] for row in embedded("grid")) == 60


def test_pairs_are_bounded_and_replies_that_an_older_version_read_are_not_compared(monkeypatch):
    monkeypatch.setattr(comparisons, "MOST_CONTRASTS", 5)
    items = grid_items()[:12]
    rows = [row for name in "bcdef" for row in answers(items, name, 0)]
    fill(BANK, items=items, responses=rows + [row | {"call_id": "old"} for row in answers(items, "a", 1)])
    Bank().report()
    assert [row["subject"] + row["other_subject"] for row in embedded("contrasts")] == ["bc", "bd", "cd"]
    assert [row["subject"] for row in embedded("subjects") if row["misread"]] == ["a"]
