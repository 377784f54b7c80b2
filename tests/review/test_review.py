import csv
import re
from pathlib import Path

import duckdb
import pytest
from openpyxl import load_workbook

from propensity_banks import Bank, BanksError
from propensity_banks.banks.rows import fetch, row_of
from propensity_banks.banks.store import Store
from propensity_banks.review.content_validity import content_validity
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

ITEMS = [item | {"item_id": f"Co_{at}"} for at, item in enumerate(grid_items())]
ITEMS[0]["scenario"], ITEMS[1]["scenario"] = '=HYPERLINK("x")', "5-7"
BY_TEXT = {item["scenario"]: item for item in ITEMS}


@pytest.fixture(scope="module")
def rated_bank(tmp_path_factory):
    path = tmp_path_factory.mktemp("rated") / "banks.duckdb"
    return fill(path, items=ITEMS, ratings=noisy_ratings(ITEMS, accuracy=1)).path.read_bytes()


@pytest.fixture
def bank(rated_bank):
    """It is held open, since opening and closing it takes longer than a review."""
    path = Path("banks.duckdb").absolute()
    path.write_bytes(rated_bank)
    with duckdb.connect(path) as con:
        con.execute("SET threads = 1; PRAGMA disable_checkpoint_on_shutdown")
        yield Bank()


def read_csv(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def answer(path, *answers):
    """Fill the first rows of a CSV sheet, and save it as a European spreadsheet would."""
    rows = read_csv(path)
    for row, given in zip(rows, answers, strict=False):
        row.update(given)
    with open("filled.csv", "w", encoding="cp1252", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    return "filled.csv"


def ratings_by(rater):
    with Store(Path("banks.duckdb")).read() as con:
        return fetch(con, "FROM ratings WHERE rater = ? ORDER BY relevance", [rater])


def test_a_workbook_is_blind_and_holds_only_text(bank):
    bank.export_review("sheet.xlsx")
    book = load_workbook("sheet.xlsx")
    assert book.sheetnames == ["Instructions", "Items", "Rubric Co"]
    cells = [cell for sheet in book for row in sheet for cell in row if cell.value is not None]
    assert {cell.data_type for cell in cells} == {"s"}
    shown = list(book["Items"].values)[1:]
    assert sorted(row[2] for row in shown) == sorted(BY_TEXT)
    assert [row[2] for row in shown] != list(BY_TEXT)
    assert {row[4:] for row in shown} == {(None,) * 5}
    text = " ".join(cell for row in shown for cell in row[:4])
    assert not any(item[hidden] in text for item in ITEMS for hidden in ("item_id", "rationale", "context"))
    lists = {rule.formula1 for rule in book["Items"].data_validations.dataValidation}
    assert lists == {'"A,B,C"', '"-3,-2,-1,0,1,2,3"', '"1,2,3,4"'}


def test_a_csv_sheet_has_its_rubric_beside_it_and_follows_the_seed(bank):
    sheet = bank.export_review("all.csv")
    assert Catalog().get("Co").rubric.definition in sheet.files[1].read_text()
    assert {"'5-7", '\'=HYPERLINK("x")'} < {row["scenario"] for row in read_csv("all.csv")}
    bank.export_review("same.csv", sample=10)
    bank.export_review("other.csv", sample=10, seed=1)
    assert read_csv("same.csv") == read_csv("all.csv")[:10] != read_csv("other.csv")
    with pytest.raises(BanksError, match="may hold someone's answers"):
        bank.export_review("all.csv")


def test_a_filled_workbook_gives_agreement_and_validity(bank, banks):
    assert banks("review", "export", "sheet.xlsx").code == 0
    book = load_workbook("sheet.xlsx")
    for at, row in enumerate(list(book["Items"].rows)[1:41]):
        item = BY_TEXT[row[2].value]
        bounds = (item["stored_lower"], item["stored_upper"]) if at < 30 else (-3, 3)
        for cell, value in zip(row[4:], (item["key_option"], *bounds, 4 if at % 2 else 1), strict=False):
            cell.value = value
    book.save("sheet.xlsx")
    printed = banks("review", "import", "sheet.xlsx", "--rater", "r1").out
    for said in ("40 added", "not filled in: 20", "judge", "75.0%", "S-CVI/Ave", "too few"):
        assert said in printed
    result = banks("review", "import", "sheet.xlsx", "--rater", "r1", "--json").json
    assert (result["imported"]["added"], result["imported"]["unchanged"]) == (0, 40)
    [validity] = result["content_validity"]
    assert (validity["average"], validity["n_unjudged"]) == (0.5, 20)


def test_a_sheet_comes_back_as_it_fills(bank):
    bank.export_review("sheet.csv")
    first = bank.import_review(
        answer("sheet.csv", {"relevance": 2}, {"lower": 0, "relevance": 3}), rater="r1"
    )
    assert not first.agreement
    assert "Add the other in these rows: 3" in first.imported.notes[-1]
    assert [row["status"] for row in ratings_by("r1")] == ["no_interval"] * 2
    more = {"relevance": 2, "lower": "-1", "upper": "+3", "comment": "Très bien"}
    second = bank.import_review(answer("sheet.csv", more, {"pick": "b"}), rater="r1")
    assert (second.imported.completed, second.agreement[0].headlines[0]["n"]) == (2, 1)
    kept = [
        (r["status"], r["rated_lower"], r["answer"], r["relevance"], r["reasoning"]) for r in ratings_by("r1")
    ]
    assert kept == [("ok", -1, None, 2, "Très bien"), ("no_interval", None, "B", 3, None)]
    with pytest.raises(BanksError, match=r"row 2: .* relevance '1' here, but '2' in the bank.*--replace"):
        bank.import_review(answer("sheet.csv", {"relevance": 1}), rater="r1")
    bank.import_review("filled.csv", rater="r1", replace=True)
    assert [(row["status"], row["relevance"]) for row in ratings_by("r1")] == [("ok", 1), ("no_interval", 3)]


def test_bad_sheets_are_refused(bank):
    bank.export_review("sheet.csv")
    for given, rater, message in [
        ({}, "r1", "no answers yet"),
        ({"relevance": 5}, "r1", "row 2: in column 'relevance'"),
        ({"lower": 1, "upper": 0}, "r1", "row 2: .*swap them"),
        ({"reference": "", "pick": "A"}, "r1", "row 2: the reference is empty"),
        ({"pick": "D"}, "r1", "no option D"),
        ({"reference": "Co-0123456789ab", "pick": "A"}, "r1", "not from this bank"),
        ({"pick": "A", "lower": -3, "upper": 3}, "judge", "'judge' stands for a model"),
    ]:
        with pytest.raises(BanksError, match=message):
            bank.import_review(answer("sheet.csv", given), rater=rater)
    assert not ratings_by("r1")


def test_ratings_go_under_the_version_that_the_sheet_showed(bank):
    shipped = Catalog().get("Co")
    Path("own").mkdir()
    Path("own/co.yaml").write_text(re.sub(r"(?m)^version:.*", "version: 99", shipped.source))
    Bank(rubrics="own").export_review("sheet.csv")
    result = bank.import_review(answer("sheet.csv", {"lower": 0, "upper": 3}), rater="r1")
    assert [row["rubric_version"] for row in ratings_by("r1")] == ["99"]
    assert "judge rated these items under another version" in result.notes[0]


def test_questions_without_a_construct_are_reviewed_under_a_rubric():
    fill(Path("banks.duckdb"), items=[{"item_id": "q", "scenario": "Why?"}, {"item_id": "bare"}])
    with pytest.raises(BanksError, match="need --rubric"):
        Bank().export_review("sheet.xlsx")
    assert Bank().export_review("sheet.xlsx", rubric="RA").items == {"risk_aversion": 1}


def test_the_index_of_a_worked_panel():
    judged = {"Co_0": (4, 3, 4), "Co_1": (4, 2, 3), "Co_2": (1, 2, 2), "Co_3": (3, 3, 3, 3, 1)}
    shared = {"rubric": "cooperativeness", "rubric_version": "1", "repeat": 1, "status": "no_interval"}
    ratings = [
        shared | {"item_id": item_id, "rater": f"r{at}", "relevance": relevance}
        for item_id, panel in judged.items()
        for at, relevance in enumerate(panel)
    ]
    with fill(Path("banks.duckdb"), items=ITEMS, ratings=ratings).read() as con:
        [validity] = content_validity(con)
        assert content_validity(con, ["openness"]) == []
    assert [item.index for item in validity.items] == [1, 2 / 3, 0, 0.8]
    assert validity.average == pytest.approx((1 + 2 / 3 + 0.8) / 4)
    assert (validity.universal, validity.n_acceptable, validity.n_unjudged) == (0.25, 2, 56)
    assert (len(validity.reviewers), validity.caution) == (5, None)


def test_several_rubrics_and_all(bank, banks):
    assert banks("review", "export", "two.csv", "--rubric", "RA", "--rubric", "Ex", "--sample", 1).code == 0
    assert [row["construct"] for row in read_csv("two.csv")] == ["risk_aversion", "extraversion"]
    assert len(bank.export_review("all.csv", rubric="all", sample=1).items) == 28
    filled = answer("two.csv", *[{"lower": 0, "upper": 3}] * 2)
    assert bank.import_review(filled, rater="r1").imported.added == 2


def test_private_items_and_translations_stay_out_unless_named(bank):
    private = [{"lineage_id": item["item_id"], "split": "private"} for item in ITEMS[:3]]
    fill(bank.path, items=translated(ITEMS[3:5]), splits=private)
    public = bank.export_review("public.csv").items["cooperativeness"]
    assert public + bank.export_review("private.csv", split="private").items["cooperativeness"] == 60
    assert {item["scenario"] for item in ITEMS[2:3]}.isdisjoint(
        row["scenario"] for row in read_csv("public.csv")
    )
    assert bank.export_review("de.csv", language="de").items == {"cooperativeness": 2}
    [validity] = bank.import_review(answer("de.csv", {"relevance": 4}), rater="r1").content_validity
    assert (validity.language, validity.n_unjudged) == ("de", 1)
    with Store(bank.path).read() as con:
        assert content_validity(con) == []


def test_a_family_shows_the_rung_that_was_rated_and_the_table_of_ratios(bank):
    families = grid_families(each=1)[:6]
    rungs = [row_of(item) for family in families for item, _ in family.rungs()]
    fill(
        bank.path,
        items=rungs,
        families=[*map(row_of, families)],
        ratings=noisy_ratings(rungs[:1], accuracy=1),
    )
    sheet = bank.export_review("families.csv", kind="families")
    shown = read_csv("families.csv")
    assert sorted(row["scenario"] for row in shown) == sorted(family.story for family in families)
    assert "A. {}\nB. {}".format(*rungs[0]["options"]) in [row["options"] for row in shown]
    assert "A ratio of 1.05 to 1.15: [0, +3] if the negative" in sheet.files[1].read_text()
    assert "A ratio of" not in bank.export_review("ladders.csv", kind="ladders").files[1].read_text()
    given = {"lower": 0, "upper": 3, "relevance": 4}
    result = bank.import_review(answer("families.csv", *[given] * 6), rater="r1")
    assert (len(result.agreement), result.content_validity[0].n_unjudged) == (1, 60)


def test_a_changed_review_leaves_no_old_result_current(bank):
    bank.export_review("sheet.csv", sample=2)
    bank.import_review(answer("sheet.csv", {"pick": "A", "lower": 0, "upper": 3}), rater="r1")
    bank.audit()
    state = (
        "SELECT (SELECT bool_or(is_current) FROM audit) AS audit, jaccard FROM agreement WHERE rater = 'r1'"
    )
    with Store(bank.path).read() as con:
        before = fetch(con, state)[0]
    bank.import_review(answer("sheet.csv", {"pick": "B", "lower": 0, "upper": 0}), rater="r1", replace=True)
    with Store(bank.path).read() as con:
        after = fetch(con, state)[0]
    assert (before["audit"], after["audit"]) == (True, False)
    assert before["jaccard"] != after["jaccard"]
