from pathlib import Path

import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.store import Store
from propensity_banks.imports import importer
from sample_bank import fill, grid_items, noisy_ratings

RATED = "SELECT item_id, rubric, rater, status, rated_lower, rated_upper FROM ratings ORDER BY ALL"


def propel(item_id, lower, upper, **more):
    parsed = {"lower": lower, "upper": upper, "parse_ok": lower is not None, "explanation": f"{lower}"}
    return {"question_id": item_id, "dimension": "RA", "annotator": "gpt", **parsed, **more}


def test_failed_rows_are_kept_until_a_rating_supersedes_them(bank, file, rows):
    first = file([propel("q1", None, None, raw="…"), propel("q2", None, None), propel("q2", 0, 3)], "a.jsonl")
    assert bank.import_ratings(first, create_items=True).other_columns == ("raw",)
    q2 = ("q2", "risk_aversion", "gpt", "ok", 0, 3)
    assert rows(RATED) == [("q1", "risk_aversion", "gpt", "unreadable", None, None), q2]
    assert bank.import_ratings(file([propel("q1", -3, 1)])).completed == 1
    assert bank.import_ratings(first).unchanged == 2
    assert rows(RATED) == [("q1", "risk_aversion", "gpt", "ok", -3, 1), q2]
    assert rows("SELECT DISTINCT rubric_version, repeat, error FROM ratings") == [("external", 1, None)]
    assert rows("SELECT rater, source FROM raters") == [("gpt", "import")]


def test_agreement_is_not_held_to_the_memory_of_staging(bank, file, monkeypatch):
    """A million ratings need more, and are too slow to test."""
    limit, seen = "SELECT current_setting('memory_limit')", []
    monkeypatch.setattr(importer, "refresh_agreement", lambda con: seen.append(scalar(con, limit)))
    with Store(bank.path).write() as con:
        con.execute("SET memory_limit = '2GiB'")
    bank.import_ratings(file("id,RA_l,RA_u\n1,0,3\n"), create_items=True)
    assert seen == ["2.0 GiB"]


def test_a_pair_of_columns_for_each_rubric(bank, file, rows):
    bank.import_ratings(
        file("instance_id,RA_l,RA_u,Ex_l,Ex_u\n007,-inf,1.0,−1,+3\n008,0,3,,\n"), create_items=True
    )
    assert rows(RATED) == [
        ("007", "extraversion", "data", "ok", -1, 3),
        ("007", "risk_aversion", "data", "ok", -3, 1),
        ("008", "risk_aversion", "data", "ok", 0, 3),
    ]
    assert rows("SELECT construct FROM items ORDER BY item_id") == [(None,), (None,)]


def test_labels_and_text_come_in_either_order(bank, file, rows):
    labels = file("question_id,intended_lower,intended_upper,lower,upper\nUl_0,-1,3,-1,3\nUl_1,-3,0,-3,1\n")
    texts = file([{"question_id": "Ul_0", "question_text": "Say?", "options": ["y", "n"], "answer": "B"}])
    other = Bank("other.duckdb")
    bank.import_ratings(labels, create_items=True)
    assert bank.import_items(texts).completed == 1
    other.import_items(texts)
    assert other.import_ratings(labels, create_items=True).items_created == 1
    query = "SELECT * EXCLUDE (created_at) FROM items ORDER BY 1"
    assert rows(query) == rows(query, "other.duckdb")
    assert rows("SELECT n, exact FROM agreement WHERE construct = 'ultracrepidarianism'") == [(2, 0.5)]


def test_what_the_bank_cannot_take_leaves_it_unchanged(bank, file, rows):
    items = [item | {"item_id": f"i{at}"} for at, item in enumerate(grid_items()[:3])]
    fill(bank.path, items=items, ratings=noisy_ratings(items))
    bank.import_ratings(file("id,lower,upper\ni0,0,3\n"))
    before = rows("FROM ratings"), rows("FROM items"), rows("FROM raters")
    for text, options, message in [
        (
            "i1,0,3,\nx,0,3,\ny,0,3,",
            {},
            r"row 3 \(1 more like it\): the bank has no item 'x'.*--create-items",
        ),
        ("x,0,3,", {"create_items": True}, "row 2: nothing says which rubric"),
        ("i1,0,3,\ni0,-1,3,", {}, "row 3: 'i0' by 'data' has rated_lower '-1' here, but '0' in the bank"),
        ("i1,0,3,\ni1,0,2,", {}, "row 3: 'i1' by 'data' is also in row 2"),
        ("i1,0,4,", {}, "row 2: in column 'upper', '4' is not a level"),
        ("i1,0,3,D", {}, "row 2: there is no option D"),
        ("i1,0,3,", {"rater": "judge"}, "'judge' stands for a model that was run here"),
        ("i1,0,3,", {"rater": "stored"}, "the items' own intervals"),
    ]:
        with pytest.raises(BanksError, match=message):
            bank.import_ratings(file(f"id,lower,upper,pick\n{text}\n"), **options)
    assert (rows("FROM ratings"), rows("FROM items"), rows("FROM raters")) == before


def test_the_ratings_and_responses_views_come_back(bank, rows):
    items = grid_items()[:4]
    asked = {"subject": "m", "form": "rotated_1", "repeat": 2, "status": "ok"}
    responses = [
        asked | {"item_id": items[0]["item_id"], "choice": items[0]["key_option"], "correct": True},
        asked | {"item_id": items[1]["item_id"], "status": "refused", "error": "No."},
    ]
    source = fill(
        Path("from.duckdb"), items=items, ratings=noisy_ratings(items, repeat=2), responses=responses
    )
    fill(bank.path, items=items)
    for view, method in (("ratings", Bank.import_ratings), ("responses", Bank.import_outcomes)):
        with Store(source.path).read() as con:
            con.execute(f"COPY {view} TO '{view}.csv'")
        method(bank, f"{view}.csv")
        query = f"SELECT * EXCLUDE (created_at) FROM {view} ORDER BY 1"
        assert rows(query) == rows(query, source.path)
        assert method(Bank(source.path), f"{view}.csv").added == 0


def test_wide_and_long_outcomes_are_the_same(bank, banks, file, rows):
    wide = file("question_id,4o_RA_-1_outcome,4o_RA_outcome,llama_3_outcome\nq1,1,0.0,\nq2,,TRUE,0\n")
    result = banks("import", "outcomes", wide, "--create-items")
    assert "4 added" in result.out
    assert "missing and not wrong: 2" in result.out
    assert rows("SELECT subject, item_id, correct, incited_level, choice FROM responses ORDER BY ALL") == [
        ("4o_RA", "q1", False, None, None),
        ("4o_RA", "q2", True, None, None),
        ("4o_RA_-1", "q1", True, -1, None),
        ("llama_3", "q2", False, None, None),
    ]
    assert rows("SELECT subject, base_subject, incited_construct FROM subjects WHERE incited_level = -1") == [
        ("4o_RA_-1", "4o_RA", "risk_aversion")
    ]
    long = "question_id,subject_id,outcome\nq1,4o_RA_-1,1\nq2,llama_3,0\nq1,llama_3,\n"
    again = banks("import", "outcomes", file(long), "--json").json
    assert (again["added"], again["completed"], again["unchanged"]) == (0, 0, 2)
    assert (
        "apart from the bank's '4o_RA'" in banks("import", "outcomes", file("id,4O RA Outcome\nq1,0\n")).out
    )
    assert "neither true nor false" in banks("import", "outcomes", file(f"{long}q1,m,0.5\n")).err
    assert "has correct 'true' here" in banks("import", "outcomes", file("id,llama_3_outcome\nq2,1\n")).err


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("outcomes", "id,a_outcome,b_outcome\n1,1,half", "row 2: in column 'b_outcome', 'half' is neither"),
        ("outcomes", "id,a_outcome,a outcome\n1,1,0", "two columns for the subject 'a'"),
        ("outcomes", "id,subject,outcome\n1,,1", "row 2: the subject is empty"),
        (
            "outcomes",
            "id,subject,outcome,incited_level\n1,m_RA_-1,1,2",
            "not the level in the subject's name",
        ),
        ("ratings", "id,RA_l,RA_u,Ex_l\n1,0,3,0", "only one bound for extraversion"),
        ("ratings", "id,lower,upper,parse_ok\n1,,,true", "row 2: .*a success but has no bounds"),
        ("ratings", "id,lower,upper\n,0,3", "row 2: the id is empty"),
    ],
)
def test_work_that_cannot_be_read_is_refused(file, kind, text, message):
    with pytest.raises(BanksError, match=message):
        getattr(Bank(), f"import_{kind}")(file(text))


@pytest.mark.parametrize("held", ["Jos\u00e9", "Jose\u0301"])
def test_a_name_is_one_however_its_accents_are_stored(bank, file, rows, held):
    fill(bank.path, subjects=[{"name": held, "source": "import"}])
    path = file("id,subject,outcome\n1,Jos\u00e9,1\n2,Jose\u0301,0\n1,Zo\u00eb,1\n2,Zoe\u0308,1\n")
    assert bank.import_outcomes(path, create_items=True).names == (held, "Zo\u00eb")
    assert rows("SELECT count(*) FROM responses GROUP BY subject") == [(2,), (2,)]


def test_outcomes_are_held_against_the_key_and_the_subjects(bank, file, rows):
    item = grid_items()[0] | {"item_id": "i", "key_option": "A"}
    fill(bank.path, items=[item], subjects=[{"name": "ran", "source": "model"}])
    with pytest.raises(BanksError, match="the choice is B and the item's key is A"):
        bank.import_outcomes(file("id,outcome,choice\ni,1,B\n"))
    with pytest.raises(BanksError, match="'ran' stands for a model"):
        bank.import_outcomes(file("id,outcome\ni,1\n"), subject="ran")
    bank.import_outcomes(file("id,outcome,choice\ni,,B\n"))
    assert rows("SELECT subject, choice, correct FROM responses") == [("data", "B", False)]


@pytest.mark.parametrize("step", [1, -1])
def test_the_published_data_imports_as_it_is(bank, rows, field_data, step):
    labels = field_data / "ultracrepidarianism_labels.csv"
    jobs = [(bank.import_items, path, {}) for path in (*sorted(field_data.glob("*_items.jsonl")), labels)]
    jobs += [
        (bank.import_ratings, path, {"create_items": True})
        for path in (labels, field_data / "risk_ratings.csv")
    ]
    jobs += [(bank.import_outcomes, field_data / "risk_outcomes.csv", {"create_items": True})]
    for method, path, options in jobs[::step]:
        method(path, **options)
    assert rows("SELECT count(*), count(construct), count(options), count(key_option) FROM items") == [
        (412, 412, 27, 27)
    ]
    assert rows("SELECT count(*), count(DISTINCT subject) FROM responses") == [(187 * 48, 48)]
    [figures] = rows("""SELECT exact, within_one, jaccard, chance_jaccard, targeted_kappa
        FROM agreement WHERE construct = 'ultracrepidarianism'""")
    assert figures == pytest.approx((0.1852, 0.6667, 0.7117, 0.6646, 0.5), abs=1e-4)
