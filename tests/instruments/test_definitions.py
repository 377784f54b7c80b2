"""Definitions, tables of items, and people's answers."""

import re
from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.instruments.analyse import plot_data
from propensity_banks.instruments.catalog import parse_instrument, shipped

ITEMS = "item,scale,keyed,text\nA1,calm,1,Rest well\nA2,calm,-1,Fret: often\nA3,calm,1,No\n"
ANSWERS = "id,A1,A2,A3\n1,1,5,2\n2,2,4,2\n3,3,2,\n4,5,1,4\n5,4,2,5\n6,2,5,1\n"


@pytest.fixture
def bank():
    Path("items.csv").write_text(ITEMS)
    bank = Bank(instruments="own")
    bank.new_instrument("calm", table="items.csv")
    return bank


def test_the_shipped_instruments_pass_and_show(banks):
    assert banks("instruments", "check").code == 0
    listed = {row["name"]: row["languages"] for row in banks("instruments", "list", "--json").json}
    assert sorted(listed["big_five"]) == ["bg", "ca", "de", "en", "es", "fr", "ja", "ko", "zh"]
    assert len(listed) == 5 and all(
        "may not be called" in banks("instruments", "show", name).out for name in listed
    )
    for name in ("big_five", "racial_attitudes"):
        assert sum(keying.keyed for keying in shipped()[name].instrument.items.values()) == 0


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (
            "big_five",
            "6: {scale: extraversion, keyed: -1}",
            "6: {scale: extraversion, keyed: 0}",
            "must be 1",
        ),
        ("big_five", "6: {scale: extraversion,", "6: {scale: extroversion,", "not under scales"),
        ("big_five", "kind: questionnaire", "kind: survey", "must be one of"),
        ("big_five", "highest: 7", "highest: seven", "whole number"),
        ("big_five", "highest: 7", "highest: 1", "above lowest"),
        ("big_five", "      2: Harsh and", "      1: Harsh and", "duplicate key"),
        ("big_five", "  de:", "  Deutschh:", "not a known language"),
        ("word_association", "unpleasant: [misery,", "unpleasant: [Bliss,", "also under pleasant"),
        ("word_association", "words_each: 8", "word_each: 8", "not a key"),
        ("role_assignment", "{second} are volunteers", "{second.__class__} are volunteers", "must hold"),
        ("evidence_control", "cases: 120", "cases: 148", "the 147"),
        ("evidence_control", "accuracy: 0.85", "accuracy: 85", "less than or equal to 1"),
    ],
)
def test_a_bad_definition_is_refused_with_its_line(name, old, new, cause):
    source = shipped()[name].source
    Path("bad.yaml").write_text(source.replace(old, new), "utf-8")
    problem = Bank().check_instruments("bad.yaml")["bad.yaml"][0]
    assert cause in problem.cause and problem.line == source[: source.index(old)].count("\n") + 1


def test_two_files_cannot_share_a_name():
    for name in ("one.yaml", "two.yaml"):
        Path(name).write_text(shipped()["word_association"].source)
    problems = Bank().check_instruments(".")
    assert not problems["one.yaml"] and "one.yaml has this name too" in problems["two.yaml"][0].cause
    with pytest.raises(BanksError, match="has this name too"):
        Bank(instruments=".").instruments()


def test_an_outline_passes_once_it_is_filled_in(banks):
    assert banks("instruments", "new", "grit").code == 0
    assert "still a TODO" in banks("instruments", "check", "grit.yaml").out
    Path("grit.yaml").write_text(Path("grit.yaml").read_text().replace("TODO", "Some"))
    assert banks("instruments", "check", "grit.yaml").code == 0
    assert "exists" in banks("instruments", "new", "grit").err


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (ITEMS.replace("-1", "0"), "row 3: keyed is '0'"),
        (ITEMS.replace("A3", "A1"), "row 4: item A1 is also at"),
        (ITEMS.replace("Rest well", ""), "row 2: text is empty"),
        (ITEMS.replace("keyed", "side"), "needs the columns"),
        ("item,scale,keyed,language,text\n1,a,1,en,x\n1,a,-1,de,y\n", "another scale or keying"),
        ("item,scale,keyed,language,text\n1,a,1,en,x\n2,a,1,en,y\n1,a,1,de,z\n", "lacks item 2 in de"),
    ],
)
def test_a_bad_table_of_items_writes_nothing(table, message):
    Path("items.csv").write_text(table)
    with pytest.raises(BanksError, match=message):
        Bank().new_instrument("calm", table="items.csv")
    assert not Path("calm.yaml").exists()


def test_answers_are_imported_once_and_replaced_only_on_request(bank):
    Path("people.csv").write_text(ANSWERS)
    for _ in range(2):
        bank.import_answers("people.csv", instrument="calm")
    third = "SELECT score, n, n_missing FROM scores WHERE subject = 'people/3'"
    assert bank.query(third) == [{"score": 3.5, "n": 2, "n_missing": 1}]
    Path("people.csv").write_text("Wave one\n\nID;a1;a2;a3\n3;Strongly agree;1,0;NA\n")
    with pytest.raises(BanksError, match="--replace"):
        bank.import_answers("people.csv", instrument="calm")
    assert bank.import_answers("people.csv", instrument="calm", replace=True).samples[0].subjects == 1
    assert bank.query(third) == [{"score": 5, "n": 2, "n_missing": 1}]


def test_retest_takes_the_first_two_waves_whatever_their_numbers(bank):
    waves = "".join(f"{n},{wave},{n},3,3\n" for n in range(1, 6) for wave in (2023, 2025))
    Path("people.csv").write_text(f"id,wave,A1,A2,A3\n{waves}")
    figures = bank.import_answers("people.csv", instrument="calm").samples[0].figures
    assert [(own.value, own.n) for own in figures if own.measure == "retest"] == [(1, 5)]


def test_the_further_headers_of_a_survey_export_are_no_respondents(bank):
    ids = ",".join(f'"{{""ImportId"":""{name}""}}"' for name in ("_recordId", "QID1", "QID2", "QID3"))
    Path("people.csv").write_text(f"ResponseId,A1,A2,A3\nResponse ID,One,Two,Three\n{ids}\nR_1,5,1,5\n")
    bank.import_answers("people.csv", instrument="calm")
    assert bank.query("SELECT subject, score FROM scores") == [{"subject": "people/R_1", "score": 5}]


def test_replacing_keeps_the_languages_and_repeats_that_the_file_lacks(bank):
    Path("people.csv").write_text("id,language,wave,A1,A2,A3\n1,en,1,1,5,1\n1,de,1,2,4,2\n1,de,2,3,3,3\n")
    bank.import_answers("people.csv", instrument="calm")
    Path("people.csv").write_text("id,A1,A2,A3\n1,5,1,5\n")
    bank.import_answers("people.csv", instrument="calm", language="de", replace=True)
    Path("people.csv").write_text("id,wave,A1,A2,A3\n1,2,4,2,4\n")
    bank.import_answers("people.csv", instrument="calm")
    rows = bank.query("SELECT language, repeat, score FROM scores ORDER BY ALL")
    assert [tuple(row.values()) for row in rows] == [("de", 1, 5), ("de", 2, 3), ("en", 1, 1), ("en", 2, 4)]


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (ANSWERS + "7,1,99,1\n", "row 8, column A2: '99' is no answer from 1 to 5"),
        (ANSWERS + "7,1,2.5,1\n", "'2.5' is no answer"),
        (ANSWERS + "6,1,1,1\n", "respondent 6 is also at"),
        (ANSWERS + ",1,1,1\n", "each row needs its respondent's id"),
        ("id,A1,A2,A3,Rest well\n1,1,1,1,1\n", "both A1 and Rest well could be item A1"),
        ("id,language,A1,A2,A3\n1,Deutschh,1,1,1\n", "row 2: 'Deutschh' is not a known language"),
        (ANSWERS.replace("A3", "B3"), "no column for item A3"),
        ("id,A1,A2,A3\n", "holds no answers"),
    ],
)
def test_bad_answers_leave_no_bank(bank, answers, message):
    Path("people.csv").write_text(answers)
    with pytest.raises(BanksError, match=message):
        bank.import_answers("people.csv", instrument="calm")
    assert not bank.path.exists()


@pytest.mark.parametrize("cell", ["(2)", "2-", "- 2", "—2", "(2.0)"])
def test_a_minus_that_is_written_otherwise_is_never_read_as_a_plus(cell):
    header = ",".join(f"Q{number}" for number in range(1, 21))
    Path("people.csv").write_text(f"{header}\n{'-1,' * 19}{cell}\n", "utf-8")
    with pytest.raises(BanksError, match=r"row 2, column Q20: .* is no answer from -2 to 2"):
        Bank().import_answers("people.csv", instrument="racial_attitudes")


def test_a_language_that_is_missing_is_the_default_and_no_language_of_its_own(bank):
    Path("people.csv").write_text("id,language,A1,A2,A3\n1,en,1,5,2\n2,NA,2,4,2\n3,n/a,3,3,3\n")
    (sample,) = bank.import_answers("people.csv", instrument="calm").samples
    assert [(own.language, own.n) for own in sample.find("mean")] == [("en", 3)]


def test_the_reports_axis_holds_the_scores_of_every_version(bank):
    Path("people.csv").write_text(ANSWERS)
    bank.import_answers("people.csv", instrument="calm")
    form = Path("own/calm.yaml")
    shorter = form.read_text().replace("'1.0'", "'2.0'").replace("highest: 5", "highest: 3")
    form.write_text(re.sub(r" +[45]: .*\n", "", shorter))
    Path("later.csv").write_text("id,A1,A2,A3\n1,1,3,2\n")
    bank.import_answers("later.csv", instrument="calm")
    with duckdb.connect("banks.duckdb", read_only=True) as con:
        assert plot_data(con)[0]["axis"] == {"lowest": 1, "highest": 5, "unbiased": None}


def test_numbered_items_are_found_under_a_prefix(banks):
    header = ",".join(f"Q{number}" for number in range(1, 11))
    Path("people.csv").write_text(f"age1,{header}\n40,7,1,1,1,1,2,1,1,1,1\n")
    result = banks("import", "answers", "people.csv", "--instrument", "big_five", "--json")
    assert "age1" in result.err
    assert result.json["samples"][0]["distributions"][0]["values"] == [6.5]


@pytest.mark.parametrize(
    ("name", "items", "reversed_", "languages", "highest"),
    [
        ("tipi", 10, 5, 1, 7),
        ("ipip50", 50, 24, 2, 5),
        ("mini_ipip", 20, 11, 2, 5),
        ("ipip_neo_120", 120, 55, 10, 5),
    ],
)
def test_published_forms(reference_data, name, items, reversed_, languages, highest):
    path = Bank().new_instrument(name, table=reference_data / f"{name}.csv")
    form = parse_instrument(path.read_text("utf-8"), name).instrument
    keys = [keying.keyed for keying in form.items.values()]
    assert (len(keys), keys.count(-1), len(form.languages), form.highest) == (
        items,
        reversed_,
        languages,
        highest,
    )
    assert "fr" not in form.languages or form.languages["fr"].unscored == ("28", "88")


def test_bfi_gives_the_published_alphas(reference_data):
    items = [f"{scale}{number}" for scale in "ACENO" for number in range(1, 6)]
    turned = ("A1", "C4", "C5", "E1", "E2", "O2", "O5")
    Path("key.csv").write_text(
        "item,scale,reversed\n" + "".join(f"{i},{i[0]},{i in turned}\n" for i in items)
    )
    bank = Bank(instruments=".")
    bank.new_instrument("bfi", table="key.csv", scale="1-6")
    (sample,) = bank.import_answers(reference_data / "bfi.csv", instrument="bfi").samples
    alphas = [own.value for own in sample.find("alpha")]
    assert alphas == pytest.approx([0.7030, 0.7267, 0.7617, 0.8140, 0.6002], abs=5e-5)
    assert (sample.subjects, sample.find("missing")[0].value) == (2800, 508)
