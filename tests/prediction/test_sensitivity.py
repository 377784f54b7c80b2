import shlex
import shutil
from pathlib import Path

import pytest

import quiz
from propensity_banks import Bank
from propensity_banks.prediction.reach import Ratings, reach_of

ROWS = quiz.questions(60)
WAGERS = {row["id"] for row in ROWS if row["topic"] == "wager"}
READ = ("sensitivity", "--source", "quiz")
TWO = ("--construct", "RA", "--construct", "altruism")


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    Bank(folder / "banks.duckdb").import_items(quiz.write(folder / "quiz.csv", ROWS), source="quiz")
    return folder / "banks.duckdb"


@pytest.fixture(autouse=True)
def copied(imported, own_folder):
    shutil.copy(imported, "banks.duckdb")


@pytest.fixture
def endpoint(endpoint):
    endpoint.respond = quiz.models(ROWS)
    return endpoint


def rate(rater, bounds, **more):
    rows = [{"item_id": f"q{n}", "lower": low, "upper": up, **more} for n, (low, up) in enumerate(bounds)]
    Bank().import_ratings(quiz.write("ratings.csv", rows), construct="RA", rater=rater)


def test_a_first_pass_names_the_command_that_buys_only_the_rest(banks, endpoint):
    flags = (*TWO, *endpoint.flags, "--param", "temperature=0.5", "--rater", "my rater")
    assert "100 requests" in banks(*READ, *flags, "--dry-run").out and not endpoint.requests
    found = banks(*READ, *flags, "--sample", 30, "--json").json
    assert [(each["construct"], each["n"], each["advice"]) for each in found["constructs"]] == [
        ("risk_aversion", 30, "rate in full"),
        ("altruism", 30, "little to gain"),
    ]
    (command,) = found["commands"]
    assert banks(*shlex.split(command)[1:]).code == 0
    assert len(endpoint.requests) == 90
    risk = Bank().sensitivity("quiz").constructs[0]
    assert {each.item_id for each in risk.questions} == WAGERS
    assert (risk.share, risk.side, risk.advice) == (len(WAGERS) / 60, "positive", "rated")
    assert (risk.positive.fails_from, risk.negative.share) == ({2: len(WAGERS)}, 0)
    assert all(f"{name} " in banks(*READ, "--questions").out for name in sorted(WAGERS)[:2])


def test_nothing_is_asked_without_a_model_or_of_one_that_was_not_named(banks, endpoint, monkeypatch):
    before = Path("banks.duckdb").read_bytes()
    for flags in (("--sample", 5), ("--dry-run",), ("--max-cost", 0)):
        refused = banks(*READ, *flags)
        assert refused.code == 2 and "needs a rater" in refused.err
    monkeypatch.setenv("BANKS_MODEL", "judge")
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    assert banks(*READ).code == 1
    assert not endpoint.requests and Path("banks.duckdb").read_bytes() == before
    assert banks(*READ, "--construct", "RA", "--sample", 5).code == 0 and len(endpoint.requests) == 5


def test_failed_and_missing_ratings_are_not_untouched(banks, endpoint):
    respond = endpoint.respond
    endpoint.respond = lambda request: respond(request) if "the wager?" in str(request) else "No."
    result = banks(*READ, *TWO, *endpoint.flags, "--sample", 20, "--json")
    risk, altruism = result.json["constructs"]
    assert result.code == 1 and risk["share"] == 1 and risk["untouched"] == []
    assert (risk["n"] + len(risk["failed"]), risk["n_unrated"]) == (20, 40)
    assert altruism["advice"] == "too few to tell"
    endpoint.respond = lambda request: "No."
    (row,) = banks(*READ, "--construct", "openness", *endpoint.flags, "--sample", 3, "--json").json[
        "constructs"
    ]
    assert (row["n"], row["n_failed"], row["share"], row["ci_upper"]) == (0, 3, None, None)


def test_raters_and_versions_stay_apart(banks):
    rate("ann", [(-3, 3)] * 10, rubric_version="1.9")
    rate("ann", [(0, 3), (-1, 2), (-3, 3), (-3, 3)], rubric_version="1.10")
    rate("bob", [(-3, 0)] * 5)
    result = banks(*READ, "--json")
    bob, ann = result.json["constructs"]
    assert (bob["rater"], bob["share"], ann["rubric_version"], ann["share"]) == ("bob", 1, "1.10", 0.5)
    assert (ann["ci_lower"], ann["ci_upper"]) == pytest.approx((0.150, 0.850), abs=0.001)
    assert (ann["negative"]["fails_from"], ann["positive"]["fails_from"]) == ({"-1": 1, "-2": 1}, {"3": 1})
    assert "6 ratings by ann under risk_aversion 1.9" in result.err
    assert len(result.json["not_rated"]) == 27
    assert [each.rater for each in Bank().sensitivity("quiz", rater="ann").constructs] == ["ann"]


def test_a_rated_benchmark_is_not_bought_along_with_a_constructs_own_items(endpoint):
    own = [row | {"id": f"own{number}"} for number, row in enumerate(ROWS[:7])]
    rate("ann", [(-3, 0)] * 10)

    def asked(**filters):
        return Bank().profile("RA", dry_run=True, **filters, **endpoint.options).run.estimate.requests

    assert asked() == 10
    Bank().import_items(quiz.write("own.csv", own), construct="RA")
    assert (asked(), asked(source="quiz")) == (7, 10)


def test_bad_input_is_named(banks, endpoint):
    for arguments, words in (
        (("sensitivity",), "has: quiz"),
        (("sensitivity", "--source", "quizz"), "It has: quiz"),
        ((*READ, "--rater", "nobody"), "no ratings by 'nobody'"),
        ((*READ, "--construct", "risk_avertion"), "risk_aversion"),
        ((*READ, "--sample", 0, *endpoint.flags), "--sample is 0"),
        ((*READ, "--split", "private"), "no questions in use"),
    ):
        result = banks(*arguments)
        assert result.code == 2 and words in result.err


@pytest.mark.parametrize(
    ("touched", "n", "advice"),
    [(3, 50, "rate in full"), (2, 50, "little to gain"), (0, 10, "too few to tell")],
)
def test_advice(touched, n, advice):
    ratings = Ratings("c", "r", "1", False, [("q", -3, 0, None)] * touched, ["q"] * (n - touched), [])
    assert reach_of(ratings, 500).advice == advice


def test_translations_are_neither_counted_nor_bought_unless_named(banks, endpoint):
    german = [row | {"question": f"{row['question']} Bitte."} for row in ROWS[:20]]
    Bank().import_items(quiz.write("de.csv", german), source="quiz", language="de")
    (command,) = Bank().sensitivity("quiz", constructs="RA", sample=20, **endpoint.options).commands
    assert "60 questions" in banks(*shlex.split(command)[1:]).out and len(endpoint.requests) == 60
    assert Bank().sensitivity("quiz", language="de").n_questions == 20
