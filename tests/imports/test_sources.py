"""An import's name and language, and putting it right."""

import json
from pathlib import Path

import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.banks.rows import row_of
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

HEAD = "id,question,A,B,answer\n"
POLISH = "question;A;B;answer\nSąsiad prosi o pożyczenie łopaty na całą sobotę;Pożyczam ją;Żądam zapłaty;A\n"
LINKS = "SELECT item_id, language, translation_of, lineage_id, in_main_language FROM items ORDER BY 1"
WHOLE = """SELECT item_id, construct, context, scenario, options, key_option, stored_lower, kind, language,
    split, family_id, translation_of, lineage_id, in_main_language, metadata FROM items ORDER BY 1"""


def test_an_import_is_selected_by_its_name(bank, banks, file, rows):
    assert "--source quiz.csv" in banks("import", "items", file(f"{HEAD}1,One?,x,y,A\n", "quiz.csv")).out
    assert bank.import_items(file(f"{HEAD}2,Two?,x,y,A\n"), source="quiz").source == "quiz.csv"
    bank.import_items(file(f"{HEAD}3,Three?,x,y,A\n"), source="other")
    assert bank.export_review("sheet.csv", rubric="RA", source="quiz").items == {"risk_aversion": 2}
    with pytest.raises(BanksError, match="cannot be called 'Generated'"):
        bank.import_items("quiz.csv", source="Generated")
    with pytest.raises(BanksError, match="'3' came from 'other'"):
        bank.import_outcomes(file("id,outcome\n3,1\n"), source="quiz")


def test_a_correction_keeps_work_with_the_text_that_it_was_done_on(bank, file, rows):
    wrong = "1,Garbled,x,y,A\n2,Wrong key,x,y,A\n3,Unrated,x,y,A\n4,Rated stray,x,y,A\n5,Stray,x,y,A\n"
    bank.import_items(file(HEAD + wrong))
    bank.import_ratings(file("id,RA_l,RA_u\n1,0,3\n2,0,3\n4,0,3\n", "judge.csv"))
    bank.import_outcomes(file("id,outcome,choice\n1,1,A\n2,1,A\n", "model.csv"))
    request = {"request_id": "r", "kind": "annotate", "model": "m", "task": {"item_id": "3", "repeat": 1}}
    fill(bank.path, requests=[request])
    right = file(f"{HEAD}1,Clear,x,y,A\n2,Wrong key,x,y,B\n3,Reworded,x,y,A\n")
    with pytest.raises(BanksError, match=r"corrects the import 'data.csv', pass --replace"):
        bank.import_items(right)
    notes = " ".join(bank.import_items(right, replace=True).notes)
    assert "with its 1 rating and 1 answer" in notes
    assert rows("SELECT item_id, scenario, key_option FROM items ORDER BY 1") == [
        ("1", "Clear", "A"),
        ("2", "Wrong key", "B"),
        ("3", "Reworded", "A"),
    ]
    work = "SELECT scenario, i.status, {} FROM {} JOIN all_items AS i USING (item_id) ORDER BY 1"
    assert rows(work.format("rated_lower", "ratings")) == [
        ("Garbled", "retired", 0),
        ("Rated stray", "retired", 0),
        ("Wrong key", "in_use", 0),
    ]
    assert rows(work.format("correct", "responses")) == [
        ("Garbled", "retired", True),
        ("Wrong key", "in_use", False),
    ]
    assert rows("SELECT scenario FROM all_items JOIN _store.requests ON item_id = (task ->> 'item_id')") == [
        ("Unrated",)
    ]
    before = rows("FROM all_items")
    assert (bank.import_items(right, replace=True).unchanged, rows("FROM all_items")) == (3, before)
    assert len(before) == 6


def test_replacing_one_import_spares_another_that_has_the_same_ids(bank, file, rows):
    bank.import_items(file(f"{HEAD}1,One?,x,y,A\n2,Two?,x,y,A\n"), source="first")
    other = file(f"{HEAD}1,Another?,x,y,A\n")
    with pytest.raises(BanksError, match="'1' is another question in the import 'first'"):
        bank.import_items(other, source="second", replace=True)
    with pytest.raises(BanksError, match="pass --replace --source first"):
        bank.import_items(other)
    bank.import_items(other, source="first", replace=True)
    assert rows("SELECT scenario, source FROM items") == [("Another?", "first")]


def test_the_summary_gives_the_names_that_select_the_items(bank, file):
    bank.import_items(file(f"{HEAD}1,One?,x,y,A\n"), source="first")
    assert bank.import_items("data.csv", source="copy").source is None
    more = bank.import_items(file(f"{HEAD}1,One?,x,y,A\n2,Two?,x,y,A\n"), source="more")
    assert more.source == "more"
    assert "Items that stay in the import 'first', and only its --source selects: 1." in more.notes


@pytest.mark.parametrize(("column", "ids"), [("topic", ["k1", "k2"]), ("uid", ["a", "b"])])
def test_an_object_of_questions_gives_an_item_for_each(bank, file, rows, column, ids):
    keyed = {"version": 2, "k1": {"question": "One?", column: "a"}, "k2": {"question": "Two?", column: "b"}}
    assert "Not read: version." in bank.import_items(file(json.dumps(keyed), "keyed.json")).notes[0]
    assert rows("SELECT item_id, scenario FROM items ORDER BY 1") == [(ids[0], "One?"), (ids[1], "Two?")]


def test_a_garbled_file_without_ids_is_put_right(bank, file, rows):
    path = file(POLISH.encode("cp1250"))
    bank.import_items(path, encoding="cp1252")
    with pytest.raises(BanksError, match=r"nearly the same question.*--replace"):
        bank.import_items(path)
    bank.import_items(path, replace=True, language="Polish")
    assert rows("SELECT scenario[:6], language FROM all_items") == [("Sąsiad", "pl")]
    bank.import_items(file(POLISH.replace("Sąsiad", "Kolega")), replace=True)
    assert rows("SELECT scenario[:6] FROM all_items") == [("Kolega",)]


def test_wrong_flags_are_put_right_and_generated_items_never(bank, file, rows):
    path = file(f"{HEAD}Ex_1,One?,x,y,A\n")
    bank.import_items(path, language="fr")
    bank.import_items(path, language="en", construct="none", source="quiz", replace=True, columns={"key": ""})
    assert rows("SELECT item_id, language, construct, source, key_option FROM items") == [
        ("Ex_1", "en", None, "quiz", None)
    ]
    fill(bank.path, items=[{"item_id": "g", "scenario": "Made here", "source": "generated"}])
    with pytest.raises(BanksError, match="banks edit"):
        bank.import_items(file("id,question\ng,Other\n"), replace=True)


@pytest.mark.parametrize(("corrected", "private"), [("Is ą safe?", 1), ("Is it wise?", 2)])
def test_a_private_item_stays_private_when_its_correction_has_a_new_id(bank, file, rows, corrected, private):
    bank.import_items(file("question,A,B,split\nIs é safe?,x,y,private\nWho gose?,x,y,public\n"))
    bank.import_items(file(f"question,A,B\n{corrected},x,y\nWho goes?,x,y\n"), replace=True)
    held = rows("SELECT scenario FROM items WHERE split = 'private'")
    assert ((corrected,) in held, len(held)) == (True, private)


def test_ratings_and_outcomes_are_replaced(bank, file, rows):
    bank.import_ratings(file("id,RA_l,RA_u\n1,0,3\n"), create_items=True)
    bank.import_outcomes(file("id,outcome,choice\n1,1,A\n"))
    for method, text in [
        (bank.import_ratings, "id,RA_l,RA_u\n1,-1,3\n"),
        (bank.import_outcomes, "id,outcome\n1,0\n"),
    ]:
        with pytest.raises(BanksError, match="--replace"):
            method(file(text))
        assert method(file(text), replace=True).completed == 1
    assert rows("SELECT rated_lower, correct, choice FROM ratings, responses") == [(-1, False, None)]


def test_rows_that_share_an_id_across_languages_are_linked(bank, file, rows):
    both = file("id,lang,question,A,B\n1,deu_Latn,Wer geht?,x,y\n1,English,Who goes?,x,y\n2,de,Allein?,x,y\n")
    bank.import_items(both, construct="RA")
    french = file("id,question,A,B\n1,Qui part ?,x,y\n", "fr.csv")
    with pytest.raises(BanksError, match="If it is a translation, pass --language"):
        bank.import_items(french)
    bank.import_items(french, language="fr", source="data")
    bank.import_items(file("id,question,translation_of,language\nx,Chi va?,1@de,it\n", "it.csv"))
    linked = [
        ("1", "en", None, "1", True),
        ("1@de", "de", "1", "1", False),
        ("1@fr", "fr", "1", "1", False),
        ("2", "de", None, "2", False),
        ("x", "it", "1@de", "1", False),
    ]
    assert (rows(LINKS), rows("SELECT DISTINCT construct FROM items")) == (linked, [("risk_aversion",)])
    assert bank.import_items(both).unchanged == 3
    assert bank.import_items(french, language="fr", source="data", replace=True).unchanged == 1
    assert rows(LINKS) == linked
    bank.import_outcomes(file("id,language,outcome\n1,en,1\n1,de,0\n", "m.csv"))
    assert rows("SELECT item_id, correct FROM responses ORDER BY 1") == [("1", True), ("1@de", False)]
    with pytest.raises(BanksError, match="no translation of it into es"):
        bank.import_outcomes(file("id,language,outcome\n1,es,1\n", "m.csv"))


def test_a_translation_in_no_stated_language_is_not_pooled(bank, file, rows):
    bank.import_items(file("id,question,language\ne,Do you open the café?,python\n"), construct="RA")
    german = file(
        "id,question\nd1,Öffnen Sie das Café heute früher?\nd2,Wer geht?\nd3,Ist der Zug spät?\n", "de.csv"
    )
    assert "--language" in " ".join(bank.import_items(german, construct="RA").notes)
    languages = "SELECT list(language ORDER BY item_id), list(item_id) FILTER (in_main_language) FROM items"
    assert rows(languages) == [(["und", "und", "und", None], ["e"])]
    assert bank.import_items(german, language="de").completed == 3
    assert rows(languages) == [(["de", "de", "de", None], ["e"])]


def test_numbers_beside_ratings_and_outcomes_stay_with_the_items(bank, file, rows):
    path = file("id,AS,AT,Ul_l,Ul_u,RA_l,RA_u,m_outcome,n_outcome\nq1,1,3,-2,3,-3,3,0,1\nq2,0,,-2,2,,,1,1\n")
    bank.import_ratings(path, create_items=True, source="bench")
    bank.import_outcomes(path, create_items=True, source="bench")
    bank.import_outcomes(file("id,model,outcome,seconds,size\nq1,a,1,3.5,7\nq1,b,1,2,7\n"), create_items=True)
    assert [
        (*row[:2], json.loads(row[2]))
        for row in rows("SELECT source, construct, metadata FROM items ORDER BY item_id")
    ] == [
        ("bench", None, {"AS": "1", "AT": "3", "size": "7"}),
        ("bench", None, {"AS": "0"}),
    ]
    bank.import_items(file("id,question,m_outcome,RA_l,RA_u,depth\nq3,Why?,1,0,3,2\n"))
    assert rows("SELECT metadata FROM items WHERE item_id = 'q3'") == [('{"depth":"2"}',)]


def test_abstentionbench_comes_in_under_one_name(bank, rows, reference_data):
    for method in (bank.import_ratings, bank.import_outcomes):
        method(reference_data / "abstentionbench.csv", create_items=True, source="abstention")
    assert rows(
        "SELECT source, construct, count(*), max(len(json_keys(metadata))) FROM items GROUP BY ALL"
    ) == [("abstention", None, 500, 18)]
    assert rows(
        "SELECT count(*) FILTER (correct), (SELECT count(DISTINCT rubric) FROM ratings) FROM responses"
    ) == [(342, 3)]


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    """Ladders, their translations and a family, some of them private."""
    ladders = grid_items()[:3]
    ladders[0] |= {"scenario": '=HYPERLINK("x")', "options": ["-ish", "'+1' twice", "@home"]}
    [family] = grid_families(each=1)[:1]
    items = [*ladders, *translated(ladders[:2]), *(row_of(item) for item, _ in family.rungs())]
    splits = [{"lineage_id": name, "split": "private"} for name in (ladders[1]["item_id"], family.family_id)]
    path = tmp_path_factory.mktemp("varied") / "banks.duckdb"
    store = fill(path, items=items, families=[row_of(family)], splits=splits, ratings=noisy_ratings(ladders))
    with store.read() as con:
        yield Bank(path), con.execute(WHOLE).fetchall()


@pytest.mark.parametrize(
    "name", ["out.csv", "out.xlsx", "out.parquet", "inspect/items.jsonl", "lm-eval/items.jsonl"]
)
def test_our_exports_come_back_whole(bank, rows, varied, name):
    folder = Path(name).parent.name
    source, expected = varied
    source.export(folder or name, format=folder or None, split="all", language="all")
    bank.import_items(name)
    assert rows(WHOLE) == expected


def test_the_split_may_stand_in_a_column_of_another_name(bank, file, rows):
    path = file("id,question,visibility\n1,a,private\n2,b,public\n")
    bank.import_items(path, columns={"split": "visibility"})
    assert rows("SELECT split FROM items ORDER BY item_id") == [("private",), ("public",)]


def test_a_file_never_makes_an_item_public(bank, file, rows):
    bank.import_items(file("id,question,split\n1,a,Private\n2,b,test\n"))
    bank.import_items(file("id,question,split\n1,a,public\n"))
    assert rows("SELECT split, metadata ->> 'split' FROM items ORDER BY item_id") == [
        ("private", "Private"),
        ("public", "test"),
    ]
