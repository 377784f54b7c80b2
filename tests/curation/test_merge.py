import json
import shutil
import tarfile
from dataclasses import replace
from pathlib import Path

import duckdb
import pytest

import scripted
from fake_endpoint import prompt_of
from merge_kit import column, contents, merged_once
from propensity_banks import Bank, BanksError
from propensity_banks.banks.rows import fetch, scalar
from propensity_banks.banks.store import Store
from propensity_banks.curation.merge_tables import LEFT, MERGED
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.instruments.catalog import parse_instrument, shipped
from propensity_banks.instruments.records import file_row, stored_files
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.loader import parse_rubric
from sample_answers import answers, calls
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families
from scripted_switchers import families, fill_families, switcher

ITEMS = grid_items()[:12]
IDS = [item["item_id"] for item in ITEMS]


@pytest.fixture(scope="module")
def ancestor(tmp_path_factory):
    path = tmp_path_factory.mktemp("merge") / "banks.duckdb"
    fill(path, items=ITEMS, ratings=noisy_ratings(ITEMS))
    return path


@pytest.fixture
def twins(ancestor):
    return tuple(Bank(shutil.copy(ancestor, name)) for name in ("banks.duckdb", "theirs.duckdb"))


def test_every_table_is_either_merged_or_left_for_a_reason(ancestor):
    left = [table for tables in LEFT.values() for table in tables]
    assert sorted([*MERGED, *left]) == sorted(contents(Bank(ancestor)))


def test_a_new_bank_gets_every_row_but_keeps_its_own_canary(twins, banks):
    _, theirs = twins
    fill(theirs.path, responses=answers(ITEMS, "steady", 0), **family_rows(grid_families()[:2]))
    theirs.fit()
    planned = banks("merge", "theirs.duckdb", "--bank", "new.duckdb", "--dry-run", "--json").json
    assert not Path("new.duckdb").exists()
    new = Bank("new.duckdb")
    assert new.merge(theirs.path).added == planned["added"]
    got, given = contents(new), contents(theirs)
    assert {table: got[table] for table in MERGED} == {table: given[table] for table in MERGED}
    assert got["canary"] != given["canary"]
    assert got["agreement"] == given["agreement"]
    assert column(new, "SELECT is_current FROM profiles") == [True]


def test_what_both_banks_bought_is_kept_as_further_repeats(twins, endpoint):
    def respond(request):
        text = prompt_of(request)
        if "10. " in text and "ANSWER" not in text and "JSON" not in text:
            return "\n".join(f"{at}. 6" for at in range(1, 11))
        return scripted.respond(request) if "response_format" in request else switcher(request)

    endpoint.respond = respond
    fill_families(twins[0].path, families(count=6))
    shutil.copy(twins[0].path, twins[1].path)
    for bank in twins:
        bank.annotate("cooperativeness", **endpoint.options)
        bank.profile(kind="families", answers=6, **endpoint.options)
        bank.administer("big_five", **endpoint.options)
    ours, theirs = twins
    assert "further repeats" in merged_once(ours, theirs.path).notes[0]
    filed = "FROM _store.instrument_answers ORDER BY ALL"
    with Store(ours.path).read() as con:
        for table, each in (("ratings", 12), ("family_answers", 6), ("instrument_answers", 10)):
            query = f"SELECT count(*) FROM {table} WHERE call_id NOTNULL AND status = 'ok' GROUP BY repeat"
            assert con.execute(query).fetchall() == [(each,), (each,)]
        assert scalar(con, "SELECT count(*) FROM calls WHERE request NOTNULL") == len(endpoint.requests)
        assert scalar(con, "SELECT list(is_current) FROM switch_points") == [False]
        before = fetch(con, filed)
    ours.reread()
    assert ours.query(filed) == before
    theirs.merge(ours.path)
    assert len(contents(theirs)["ratings"]) == 36


def test_every_clash_is_named_at_once_and_renaming_cures_them(twins, banks):
    rubric, big_five = Catalog().get("altruism"), shipped()["big_five"]
    family = grid_families()[0]
    for at, bank in enumerate(twins):
        own = parse_rubric(rubric.source.replace(" the ", " one ", 9 * at), "")
        form = parse_instrument(big_five.source.replace("keyed: -1", "keyed: 1", at), "")
        rungs = family_rows([replace(family, shown_first=("negative", "positive")[at])])
        quiz = [{"item_id": name, "scenario": f"Question {name} of {at}", "source": "quiz"} for name in "12"]
        poll = [{"item_id": f"poll-{at}", "scenario": "Well?", "source": "poll"}]
        fill(
            bank.path,
            items=[*quiz, *poll, *rungs["items"]],
            families=rungs["families"],
            rubrics=[own.row()],
            instruments=[file_row(form)],
            ratings=noisy_ratings(ITEMS, "ann", accuracy=0, seed=at) + noisy_ratings([ITEMS[at]], "bob"),
            raters=[
                {"name": "bob", "source": "import"},
                {"name": "swapped", "model": f"model-{at}"},
                {"name": "hosted", "model": "m", "endpoint": f"https://host-{at}.example/v1"},
            ],
            subjects=[
                {"name": "m", "model": "m", "settings": {"temperature": at}},
                {"name": "m_Co_+1", "model": "m", "settings": {"temperature": at}, "base_subject": "m"},
            ],
            responses=[answers(ITEMS, "m", 0)[0] | {"item_id": "1", "call_id": f"call-{at}"}],
            calls=[
                calls(1, "answer", "m", 1)[0]
                | {"call_id": f"call-{at}", "task": {"subject": "m", "item_id": "1"}}
            ],
        )
    ours, before = twins[0], contents(twins[0])
    result = banks("merge", "theirs.duckdb")
    versions = f"altruism@{rubric.rubric.version}", f"big_five@{big_five.instrument.version}"
    assert result.code == 2
    for name in (
        "rater:ann",
        "rater:bob=bob",
        "is model-1 there, and model-0 here",
        "rater:hosted=hosted",
        "subject:m=",
        "source:poll",
        "item:1",
        "source:quiz",
        family.family_id,
        *versions,
    ):
        assert name in result.err
    assert contents(ours) == before

    rename = {"ann": "ann2", "bob": "bob", "m": "hot", "poll": "poll2", "quiz": "quiz2"}
    rename |= {family.family_id: "other"} | dict.fromkeys(versions, "9")
    merged_once(ours, "theirs.duckdb", rename=rename | {"swapped": "swapped2", "hosted": "hosted"})
    with Store(ours.path).read() as con:
        assert scalar(con, "SELECT count(*) FROM ratings WHERE rater = 'bob'") == 2
        hot = con.execute("SELECT subject, base_subject FROM subjects WHERE subject LIKE 'hot%' ORDER BY 1")
        assert hot.fetchall() == [("hot", None), ("hot_Co_+1", "hot")]
        quiz = scalar(con, "SELECT list(item_id ORDER BY item_id) FROM items WHERE source = 'quiz2'")
        assert quiz == ["quiz2/1", "quiz2/2"]
        assert scalar(con, "SELECT list(item_id) FROM responses WHERE subject = 'hot'") == ["quiz2/1"]
        [task] = scalar(con, "SELECT list(task) FROM calls WHERE call_id = 'call-1'")
        assert json.loads(task) == {"subject": "hot", "item_id": "quiz2/1", "repeat": 1}
        assert scalar(con, "SELECT count(*) FROM all_items WHERE family_id = 'other'") == 6
        assert "9" in scalar(con, "SELECT list(rubric_version) FROM rubrics WHERE construct = 'altruism'")
        assert "9" in {file.instrument.version for file in stored_files(con)}


def test_replies_that_come_back_under_another_name_are_not_counted_twice(twins):
    for bank, rater in zip(twins, ("mine", "yours"), strict=True):
        ratings = [row | {"call_id": row["item_id"]} for row in noisy_ratings(ITEMS, rater)]
        fill(bank.path, ratings=ratings, raters=[{"name": rater, "model": "m"}])
    result = twins[0].merge(twins[1].path)
    assert (result.added, result.renamed) == ({}, {"rater": {"yours": "mine"}})


def test_scrubbed_copies_are_the_same_rows_and_a_tampered_release_is_refused(twins, endpoint, banks):
    ours, _ = twins
    secret = grid_items(seed=1)[20] | {"scenario": f"Call {endpoint.url} with sk-{'a' * 20} now."}
    fill(ours.path, items=[secret], ratings=noisy_ratings(ITEMS, "/home/ann/models/judge.gguf"))
    ours.annotate(**endpoint.options)
    ours.release("1", "release", license="MIT")
    assert ours.merge("release").added == {}

    new = Bank("new.duckdb")
    new.merge("release/banks.duckdb")
    assert column(new, "SELECT DISTINCT version FROM published") == ["1"]
    assert new.merge(ours.path).added.keys() == {"calls", "prompts"}
    assert contents(new)["calls"] == contents(ours)["calls"]

    Path("release/README.md").write_text("Another card.")
    result = banks("merge", "release", "--bank", "none.duckdb")
    assert (result.code, "README.md has changed" in result.err) == (2, True)
    Path("release/banks.duckdb").write_text("Another bank.")
    result = banks("merge", "release/banks.duckdb", "--bank", "none.duckdb")
    assert (result.code, "banks.duckdb has changed" in result.err) == (2, True)
    assert not Path("none.duckdb").exists()


def test_the_first_released_formats_with_replies_in_the_journal():
    with tarfile.open(Path(__file__).parents[1] / "compatibility" / "0.1.0.tar.xz") as tar:
        tar.extraction_filter = getattr(tarfile, "data_filter", None)
        tar.extractall("old")

    def files():
        return {path: path.read_bytes() for path in Path("old").rglob("*") if path.is_file()}

    before, views = files(), json.loads(Path("old/expected.json").read_text("utf-8"))["views"]
    Bank().merge("old/release")
    assert len(Bank().query("FROM published")) == len(Bank().query("FROM all_items"))
    Bank().merge("old/banks.duckdb")
    with Store(Bank().path).read() as con:
        for view in ("all_items", "ratings", "responses", "calls", "drafts"):
            assert scalar(con, f"SELECT count(*) FROM {view}") == len(views[view]), view
    assert files() == before


def test_what_cannot_be_merged_changes_nothing(twins):
    ours, before = twins[0], contents(twins[0])
    Path("notes.txt").write_text("No bank at all.")
    Path("empty").mkdir()
    duckdb.connect("foreign.duckdb").execute("CREATE TABLE t (n INTEGER)").close()
    with duckdb.connect(shutil.copy("theirs.duckdb", "newer.duckdb")) as con:
        con.execute("INSERT INTO _store.migrations VALUES ('propensity-banks', '999_later', NULL)")
    for other, rename, cause in (
        ("./banks.duckdb", {}, "is this bank"),
        ("missing.duckdb", {}, "nothing at"),
        ("notes.txt", {}, "not a propensity bank"),
        ("foreign.duckdb", {}, "not a propensity bank"),
        ("newer.duckdb", {}, "newer version"),
        ("empty", {}, "not a release"),
        ("theirs.duckdb", {"nobody": "x"}, "has no name 'nobody'"),
        ("theirs.duckdb", {"judge": " "}, "needs a new name"),
        ("theirs.duckdb", {"judge": "stored"}, "cannot be called"),
        ("theirs.duckdb", {IDS[0]: IDS[1]}, "would share the name"),
    ):
        with pytest.raises(BanksError, match=cause):
            ours.merge(other, rename=rename)
    assert contents(ours) == before
