import csv
import shutil
from pathlib import Path

import openpyxl
import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.banks.store import Store
from propensity_banks.curation.edit_fields import changed_item
from propensity_banks.curation.edit_sheets import Wish, against
from propensity_banks.curation.editor import Editor
from propensity_banks.domain.items import Item
from propensity_banks.generator.family_rows import family_rows
from sample_answers import answers
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

ITEMS = grid_items()[:12]
ITEMS[1] |= {"scenario": "=SUM(1) opens the “café” ledger.\r\nIt has two lines. "}
ITEMS[2] |= {"options": ["0.50", "true", "-1 for each"]}
FIRST, SECOND = ITEMS[0]["item_id"], ITEMS[3]["item_id"]
FAMILY = grid_families()[0]
QUESTION = Item(
    "q", scenario="Which?", options=["x", "y", "z"], key_option="A", biased_option="B",
    distractor_option="C", stored_lower=-3, stored_upper=0, fails_from=1, side="positive",
)  # fmt: skip


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("edit") / "banks.duckdb"
    rows = family_rows([FAMILY])
    fill(
        path, items=[*ITEMS, *translated(ITEMS[:1]), *rows["items"]], families=rows["families"],
        ratings=noisy_ratings(ITEMS, accuracy=0.5), responses=answers(ITEMS, "steady", 0),
    )  # fmt: skip
    return path


@pytest.fixture
def bank(original):
    shutil.copy(original, "banks.duckdb")
    return Bank()


def item(name):
    return Bank().query("FROM all_items WHERE item_id = ?", [name])[0]


def refusals(bank, wishes):
    with Store(bank.path).read() as con:
        editor = Editor(con, [wish.name for wish in wishes])
    for wish in wishes:
        with pytest.raises(ValueError) as error:
            editor.take(wish)
        yield str(error.value)


def test_an_edit_is_a_new_unrated_item_and_the_old_one_still_counts(bank, banks, endpoint):
    bank.split(hold=FIRST)
    bank.fit()
    headline = "SELECT n, exact, n_same_model FROM agreement WHERE construct = 'all'"
    before = bank.query(headline)
    result = banks("edit", FIRST, "--scenario", "Anew.", "--option", "b=Rest.", "--reason", "typo", "--json")
    [edit] = result.json["edits"]
    old, new = item(FIRST), item(edit["new_id"])
    assert (old["status"], old["reason"], old["scenario"]) == ("replaced", "typo", ITEMS[0]["scenario"])
    assert (new["edit_of"], new["lineage_id"], new["model"]) == (FIRST, FIRST, "writer (edited)")
    assert (new["scenario"], new["options"]) == ("Anew.", [old["options"][0], "Rest.", old["options"][2]])
    for name in ("context", "slot", "ladder_id", "source", "language", "split", "key_option", "fails_from"):
        assert new[name] == old[name]
    assert new["split"] == "private"
    assert not bank.query("FROM ratings WHERE item_id = ?", [new["item_id"]])
    assert bank.query(headline) == before
    assert bank.query("SELECT is_current, theta FROM profiles") == [{"is_current": False, "theta": None}]
    assert result.json["outdated_translations"] == [f"de-{FIRST}"]
    assert "banks translate --language de" in result.err
    bank.generate("cooperativeness", items=12, **endpoint.options)
    assert endpoint.requests == []


def test_an_edit_back_works_and_releases_show_a_chain_as_one_edit(bank):
    bank.release("1", "one", license="MIT")
    name = SECOND
    for text in ("Other.", ITEMS[3]["scenario"], "Other."):
        name = bank.edit(name, changes={"scenario": text}).edits[0].new_id
    chain = {row["item_id"]: row for row in bank.query("FROM all_items WHERE lineage_id = ?", [SECOND])}
    assert (len(chain), chain[name]["model"]) == (4, "writer (edited)")
    bank.release("2", "two", license="MIT")
    diff = Bank.diff("one", "two")
    assert (diff.edited, diff.added, diff.retired) == ((name,), (), ())
    assert "Edited after they were written" in Path("two/README.md").read_text("utf-8")


def test_a_family_is_edited_whole_and_keeps_its_numbers(bank):
    [edit] = bank.edit(FAMILY.rung_id(2), changes={"negative_act": "Hurry along.", "unit": "jars"}).edits
    [new] = bank.query("FROM families")
    assert (new["family_id"], new["edit_of"], new["lineage_id"]) == (edit.new_id, *[FAMILY.family_id] * 2)
    assert new["negative_act"] == "You could hurry along"
    pairs = bank.query("""SELECT n.metadata = o.metadata AS alike, o.status, n.options::VARCHAR AS shown
        FROM items AS n JOIN all_items AS o ON o.item_id = n.edit_of""")
    assert [(row["alike"], row["status"], "jars" in row["shown"]) for row in pairs] == [
        (True, "replaced", True)
    ] * 6


def test_new_numbers_in_a_calibrated_item_need_its_key_and_interval(bank):
    drawn = {"item_id": "bet", "scenario": "You hold 40 coins.", "source": "generated", "metadata": {"x": 40}}
    fill(bank.path, items=[ITEMS[0] | drawn])
    changes = {"scenario": "You hold 90 coins."}
    wishes = [Wish("bet", changes | given) for given in ({}, {"key_option": "A"}, {"interval": "-3,1"})]
    assert all("--key and --interval" in refusal for refusal in refusals(bank, wishes))
    [edit] = bank.edit("bet", changes=changes | {"key": ITEMS[0]["key_option"], "interval": "-3,1"}).edits
    new = item(edit.new_id)
    assert (new["stored_upper"], new["metadata"]) == (1, None)
    [edit] = bank.edit(edit.new_id, changes={"scenario": "You own 90 coins."}).edits
    with pytest.raises(BanksError, match="--key and --interval"):
        bank.edit(edit.new_id, changes={"scenario": "You own 5 coins."})


def test_an_edited_translation_stays_one(bank):
    result = bank.edit(f"de-{FIRST}", changes={"scenario": "Neu."})
    new = item(result.edits[0].new_id)
    assert (new["translation_of"], new["language"], result.outdated_translations) == (FIRST, "de", ())


def test_a_refused_edit_names_its_cause_and_changes_nothing(bank, banks):
    bank.retire(SECOND, reason="odd")
    successor = bank.edit(ITEMS[4]["item_id"], changes={"rationale": "Why."}).edits[0].new_id
    before = bank.query("FROM all_items ORDER BY item_id")
    causes = {
        "changes nothing": Wish(FIRST, {"scenario": ITEMS[0]["scenario"] + "\n"}),
        "is empty": Wish(FIRST, {"scenario": " "}),
        "NUL": Wish(FIRST, {"scenario": "a\0b"}),
        "not valid UTF-8": Wish(FIRST, {"scenario": "\udcff"}),
        "100 kB": Wish(FIRST, {"scenario": "x" * 100_001}),
        "no family": Wish(FIRST, {"story": "New."}),
        "retired (odd)": Wish(SECOND, {"scenario": "New."}),
        f"edit {successor}": Wish(ITEMS[4]["item_id"], {"scenario": "New."}),
        "no such item": Wish("nothing", {"scenario": "New."}),
        "edited whole": Wish(FAMILY.rung_id(1), {"scenario": "New."}),
        "use no digits": Wish(FAMILY.family_id, {"unit": "boxes of 12"}),
    }
    for cause, refusal in zip(causes, refusals(bank, causes.values()), strict=True):
        assert cause in refusal
    for flags, cause in (
        ([FIRST], "Say what to change"),
        ([FIRST, "--key", "D"], "names no option"),
        ([FIRST, "--option", "text"], "B=new text"),
        ([FIRST, "--scenario", "New.", "--reason", ""], "reason is empty"),
        ([FIRST, "--sheet", "edits.csv"], "--sheet alone"),
    ):
        result = banks("edit", *flags)
        assert (result.code, cause in result.err) == (2, True), result.err
    assert bank.query("FROM all_items ORDER BY item_id") == before


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"key_option": "(b)"}, {"key_option": "B", "biased_option": "A", "distractor_option": "C"}),
        ({"key_option": "z"}, {"key_option": "C", "biased_option": "B", "distractor_option": "A"}),
        ({"option_d": "w"}, {"options": ["x", "y", "z", "w"]}),
        ({"options": '["x", "y"]'}, {"options": ["x", "y"], "distractor_option": None}),
        ({"interval": "[−1, +3]"}, {"stored_lower": -1, "fails_from": -2, "side": "negative"}),
        ({"interval": "-inf..1"}, {"stored_lower": -3, "stored_upper": 1, "fails_from": 2}),
        ({"stored_lower": "-1", "fails_from": "1"}, {"stored_upper": 0, "fails_from": None, "side": None}),
        ({"fails_from": "3.0", "stored_upper": "0"}, {"stored_upper": 2, "fails_from": 3}),
    ],
)
def test_what_follows_from_a_change(changes, expected):
    new = changed_item(QUESTION, changes)
    assert {name: getattr(new, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"interval": "2,1"}, "reversed"),
        ({"interval": "4"}, "no interval"),
        ({"stored_upper": "4"}, "not a level"),
        ({"stored_upper": "1", "fails_from": "3"}, "does not go with"),
        ({"option_e": "w"}, "no option E"),
        ({"option_b": "x"}, "same text"),
        ({"biased_option": "A"}, "is the key"),
        ({"key_option": "C", "biased_option": "C"}, "must be different"),
        ({"options": '["x", "y"]', "key_option": "C"}, "names no option"),
    ],
)
def test_an_unsound_change(changes, cause):
    with pytest.raises(ValueError, match=cause):
        changed_item(QUESTION, changes)


def test_a_thousandfold_is_a_change_and_a_spreadsheets_own_spelling_is_none():
    old = Item("q", options=["5", "6", "7.0"])
    row = Wish("q", {"option_a": "5,000", "option_b": "6,00", "option_c": "7.000"}, where="row 2")
    assert against(row, old, "public") == {"option_a": "5,000"}


def test_the_apostrophe_of_a_csv_export_is_no_change_in_another_format():
    row = Wish("q", {"option_a": "'+1", "option_b": "'Tis"}, where="row 2")
    assert against(row, Item("q", options=["+1", "Tis"]), "public") == {"option_b": "'Tis"}


def rewrite(path, change, **dialect):
    with Path(path).open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        row.update(change.get(row.get("item_id") or row["family_id"], {}))
    with Path("edits.csv").open("w", newline="", **({"encoding": "utf-8"} | dialect)) as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


def test_an_edited_export_is_a_sheet_and_may_come_again(bank):
    bank.export("items.csv")
    with pytest.raises(BanksError, match="changes nothing"):
        bank.edit(sheet="items.csv")
    change = {
        ITEMS[1]["item_id"]: {"option_a": "'=1+1"},
        ITEMS[2]["item_id"]: {"option_a": "0,5", "option_b": "TRUE"},
    }
    change[FIRST] = {"scenario": ITEMS[0]["scenario"].replace(" ", "\u00a0", 1), "stored_lower": "NA"}
    rewrite("items.csv", change)
    result = bank.edit(sheet="edits.csv", reason="review")
    new = item(result.edits[0].new_id)
    assert (len(result.edits), result.unchanged) == (1, 18)
    assert (new["scenario"], new["options"][0]) == (ITEMS[1]["scenario"], "=1+1")
    rewrite("items.csv", change | {SECOND: {"rationale": "Better."}})
    assert [edit.old_id for edit in bank.edit(sheet="edits.csv").edits] == [SECOND]


def test_a_list_of_options_is_not_option_s(bank):
    bank.export("items.jsonl")
    with pytest.raises(BanksError, match="changes nothing"):
        bank.edit(sheet="items.jsonl")
    many = [f"Act {n}." for n in range(19)]
    [listed] = bank.edit(FIRST, changes={"options": many}).edits
    [shorter] = bank.edit(SECOND, changes={"options": ["Go.", "Stay."], "key": "A"}).edits
    assert listed.moves_numbers and not shorter.moves_numbers
    [lettered] = bank.edit(listed.new_id, changes={"Option S": "Rest."}).edits
    assert item(lettered.new_id)["options"] == [*many[:18], "Rest."]


def test_a_workbook_of_families(bank):
    bank.export("families.xlsx", table="families")
    book = openpyxl.load_workbook("families.xlsx")
    book.active["D2"] = "You mind a small shop."
    book.save("families.xlsx")
    [edit] = bank.edit(sheet="families.xlsx").edits
    assert edit.changes == {"story": {"old": FAMILY.story, "new": "You mind a small shop."}}


def test_a_sheet_is_taken_whole_or_not_at_all(bank):
    bank.export("items.csv")
    change = {
        FIRST: {"scenario": "Sound."},
        SECOND: {"key_option": "Z"},
        ITEMS[4]["item_id"]: {"context": "moon"},
    }
    change |= {ITEMS[5]["item_id"]: {"split": "private"}, FAMILY.rung_id(1): {"option_a": "Mine."}}
    change[ITEMS[6]["item_id"]] = {"option_c": ""}
    rewrite("items.csv", change, encoding="ascii", errors="replace")
    with pytest.raises(BanksError) as error:
        bank.edit(sheet="edits.csv")
    for cause in ("names no option", "change the context", "--hold", "edited whole", "damaged", "emptied"):
        assert cause in str(error.value)
    assert not bank.query("FROM all_items WHERE status <> 'in_use' OR edit_of NOTNULL")


def test_importing_a_file_again_leaves_its_edits_in_use():
    Path("quiz.csv").write_text("id,question,option_a,option_b,answer,topic\n1,Is it so?,yes,no,A,sky\n")
    Bank().import_items("quiz.csv")
    name = Bank().edit("1", changes={"key": "B"}).edits[0].new_id
    Bank().import_items("quiz.csv", replace=True)
    kept = Bank().query("SELECT item_id, key_option, metadata ->> 'topic' AS topic FROM items")
    assert kept == [{"item_id": name, "key_option": "B", "topic": "sky"}]
