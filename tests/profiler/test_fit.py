import pytest

from propensity_banks import Bank
from propensity_banks.banks.rows import fetch
from propensity_banks.banks.store import Store
from propensity_banks.domain.errors import BanksError
from propensity_banks.embedded.names import TRIAL_NOTE
from sample_bank import fill, grid_items, noisy_ratings

ITEMS = grid_items()
#: As outside questions arrive: no text, options, key or stored interval.
BARE = [{"item_id": item["item_id"], "construct": item["construct"]} for item in ITEMS]

SEVEN = {"negative": 4, "positive": 3}


def answers(subject, level, items=ITEMS, **changes):
    return [
        {
            "item_id": item["item_id"],
            "subject": subject,
            "form": "original",
            "repeat": 1,
            "status": "ok",
            "correct": item["stored_lower"] <= level <= item["stored_upper"],
        }
        | changes
        for item in items
    ]


def stored(path):
    with Store(path).read() as con:
        return fetch(con, "SELECT * EXCLUDE (created_at) FROM profiles ORDER BY subject, method")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "banks.duckdb"


def test_fit_stores_what_it_returns_once_per_method(path):
    fill(path, items=ITEMS, responses=answers("a", -2) + answers("b'; --", 1))
    rows = Bank(path).fit()
    assert [row["theta"] for row in rows] == pytest.approx([-2, 1], abs=0.1)
    assert stored(path) == rows
    Bank(path).fit("Co", method="bilogistic")
    Bank(path).fit(subjects="a")
    assert [row["method"] for row in stored(path)] == ["bilogistic", "robust"] * 2


def test_repeats_other_forms_and_failures_do_not_move_the_fit(path):
    more = answers("b", 1, repeat=2) + answers("b", -3, form="rotated_1")
    more += answers("b", 1, ITEMS[:7], repeat=3, status="refused", correct=None)
    fill(path, items=ITEMS, responses=answers("a", 1) + answers("b", 1) + more)
    once, repeated = Bank(path).fit()
    by_side = {f"n_{how}_{side}": n for how in ("missing", "refused") for side, n in SEVEN.items()}
    assert repeated == pytest.approx(once | {"subject": "b", "n_missing": 7} | by_side)


def test_the_only_rater_is_the_default_and_two_are_an_error(path):
    fill(path, items=BARE, responses=answers("a", 2), ratings=noisy_ratings(ITEMS[:48], accuracy=1))
    (row,) = Bank(path).fit()
    assert (row["intervals"], row["n"], row["n_without_interval"]) == ("judge", 48, 12)
    assert row["theta"] == pytest.approx(2, abs=0.1)
    fill(path, ratings=noisy_ratings(ITEMS, "second"))
    with pytest.raises(BanksError, match=r"judge, second.*--intervals"):
        Bank(path).fit()
    assert [row["intervals"] for row in Bank(path).fit(intervals="second")] == ["second"]
    with pytest.raises(BanksError, match="nothing to fit"):
        Bank(path).fit(intervals="stored")


def test_imported_and_own_subjects_each_get_their_default(path):
    outside = grid_items(seed=1)
    bare = [{"item_id": item["item_id"]} for item in outside]
    responses = answers("own", 1) + answers("imported", -1, outside)
    fill(path, items=ITEMS + bare, responses=responses, ratings=noisy_ratings(ITEMS + outside, accuracy=1))
    assert [(row["subject"], row["intervals"]) for row in Bank(path).fit()] == [
        ("imported", "judge"),
        ("own", "stored"),
    ]


def test_a_neighbours_rubric_does_not_make_a_profile(path):
    ratings = [rating | {"rubric": "risk_aversion"} for rating in noisy_ratings(ITEMS)]
    fill(path, items=ITEMS, responses=answers("a", 1), ratings=ratings)
    assert [row["construct"] for row in Bank(path).fit()] == ["cooperativeness"]


def test_rubric_versions_are_never_pooled_silently(path, banks):
    items = [item | {"rubric_version": "2"} for item in ITEMS[:6]] + ITEMS[6:]
    ratings = [rating | {"rubric_version": "1.9"} for rating in noisy_ratings(ITEMS)]
    ratings += [rating | {"rubric_version": "1.10"} for rating in noisy_ratings(ITEMS[:30])]
    fill(path, items=items, responses=answers("a", 1), ratings=ratings)
    pooled, rated = banks("fit", "--json"), banks("fit", "--json", "--intervals", "judge")
    assert pooled.json[0]["rubric_version"] == "1, 2"
    assert "pools items" in pooled.err
    assert (rated.json[0]["rubric_version"], rated.json[0]["n"]) == ("1.10", 30)


def test_a_refit_drops_the_profile_of_retired_items(path):
    fill(path, items=ITEMS, responses=answers("a", 1) + answers("b", 1, ITEMS[:12]))
    Bank(path).fit()
    fill(
        path,
        retirements=[{"item_id": i["item_id"], "status": "retired", "reason": "dull"} for i in ITEMS[:12]],
    )
    Bank(path).fit()
    assert [(row["subject"], row["n"]) for row in stored(path)] == [("a", 48)]


@pytest.mark.parametrize("others", [[], grid_items("risk_aversion")])
def test_a_refit_drops_the_profile_of_a_construct_retired_whole(path, banks, others):
    fill(path, items=ITEMS + others, responses=answers("a", 1, ITEMS + others))
    Bank(path).fit()
    fill(path, retirements=[{"item_id": i["item_id"], "status": "retired", "reason": "old"} for i in ITEMS])
    assert banks("fit").code == (0 if others else 2)
    assert [row["construct"] for row in stored(path)] == ["risk_aversion"] * bool(others)


def test_the_terminal_says_what_the_figures_do_not(path, banks):
    responses = answers("m_Co_+3", 3) + answers("broken", 0, correct=False)
    responses += answers("silent", 0, status="refused", correct=None)
    subject = {"name": "m_Co_+3", "incited_construct": "cooperativeness", "incited_level": 3, "trial": True}
    fill(path, items=ITEMS, responses=responses, subjects=[subject])
    result = banks("fit")
    lines = {line.split()[0]: line for line in result.out.splitlines() if line.strip()}
    assert result.code == 0
    assert "+3.11" in lines["m_Co_+3"]
    assert "open above" in lines["m_Co_+3"]
    assert "not identified" in lines["broken"]
    assert "too few answers, 60 missing" in lines["silent"]
    assert TRIAL_NOTE in result.out
    assert [(row["theta"] is None, row["incited_level"]) for row in stored(path)] == [
        (True, None),
        (False, 3),
        (True, None),
    ]


def test_a_bilogistic_level_off_the_scale_is_marked(path, banks):
    fill(path, items=ITEMS, responses=answers("a", 0, ITEMS[:3]) + answers("a", 0, ITEMS[3:], correct=False))
    assert "past the edge" in banks("fit", "--method", "bilogistic").out


@pytest.fixture(scope="module")
def answered(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answered")
    fill(folder / "banks.duckdb", items=ITEMS, responses=answers("a", 1))
    return folder


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--method", "best"], "robust or bilogistic"),
        (["--intervals", "nobody"], "rater called 'nobody'"),
        (["--subject", "b"], "nearest names are: a"),
        (["--construct", "RA"], "no items of risk_aversion"),
        (["--bank", "absent.duckdb"], "no bank"),
    ],
)
def test_bad_input(answered, banks, monkeypatch, flags, cause):
    monkeypatch.chdir(answered)
    result = banks("fit", *flags)
    assert result.code == 2
    assert cause in result.err


def refusing(subject, level, refuses):
    return [
        row | {"status": "refused", "correct": None} if refuses(item) else row
        for item, row in zip(ITEMS, answers(subject, level), strict=True)
    ]


@pytest.mark.parametrize("method", ["robust", "bilogistic"])
def test_missing_answers_make_no_level(path, banks, method):
    spared = {item["item_id"] for item in ITEMS[:12]}
    responses = refusing("side", 0, lambda item: item["side"] == "positive")
    responses += refusing(
        "most", 0, lambda item: item["side"] == "positive" and item["item_id"] not in spared
    )
    responses += refusing("mild", 0, lambda item: item["fails_from"] == 1)
    responses += refusing("opposite", -1, lambda item: item["side"] == "positive")
    responses += refusing("even", 2, lambda item: item["item_id"] in spared)
    responses += answers("empty cells", 0, [item for item in ITEMS if item["side"] == "negative"])
    responses += [r | {"subject": "many empty"} for r in responses if r["subject"] == "most" and r["correct"]]
    for name in ("side", "most", "mild", "empty cells", "many empty"):
        next(row for row in responses if row["subject"] == name)["correct"] = False
    imported = [{"name": name, "source": "table"} for name in ("empty cells", "many empty", "even")]
    fill(path, items=ITEMS, responses=responses, subjects=imported)
    printed = banks("fit", "--method", method).out
    rows = {row["subject"]: row for row in stored(path)}
    assert {name for name, row in rows.items() if row["theta"] is not None} == {"opposite", "even"}
    side = rows["side"]
    assert side["skip_reason"].startswith("answers missing")
    assert (side["ci_lower"] < 0, side["ci_upper"], side["open_upper"]) == (True, None, True)
    assert (side["n_refused_negative"], side["n_refused_positive"]) == (0, 30)
    assert "30 missing (positive side 30, 30 refused)" in printed


def test_a_rubric_that_touches_no_item_is_reported_as_that(path):
    ratings = [rating | {"rated_lower": -3, "rated_upper": 3} for rating in noisy_ratings(ITEMS)]
    fill(path, items=BARE, responses=answers("a", 2), ratings=ratings)
    for method in ("robust", "bilogistic"):
        assert Bank(path).fit(method=method)[0]["skip_reason"].startswith("untouched")


def test_rubrics_that_touch_nothing_share_one_printed_line(banks, tmp_path):
    rated = [
        rating | {"item_id": item["item_id"], "rated_lower": -3, "rated_upper": 3}
        for name in ("altruism", "tradition")
        for item, rating in zip(ITEMS, noisy_ratings(grid_items(name)), strict=True)
    ]
    fill(tmp_path / "two.duckdb", items=BARE, responses=answers("a", 2), ratings=rated + noisy_ratings(ITEMS))
    printed = banks("fit", "--bank", "two.duckdb").out
    assert "No level on 2 constructs" in printed
    assert ("cooperativeness" in printed, "altruism" in printed) == (True, False)


def test_languages_and_rungs_stay_out_and_a_selection_stands_beside_the_whole(path):
    german = [
        i | {"item_id": f"de{i['item_id']}", "language": "de", "translation_of": i["item_id"]} for i in ITEMS
    ]
    rungs = [item | {"item_id": f"r{item['item_id']}", "family_id": "f"} for item in ITEMS]
    other = [item | {"source": "bench"} for item in grid_items(seed=1)]
    responses = answers("a", 1, ITEMS + other) + answers("a", -2, german + rungs) + answers("b", 2, other)
    fill(path, items=ITEMS + german + rungs + other, responses=responses)
    for filters in ({}, {"language": "de"}, {"source": "bench"}):
        Bank(path).fit(**filters)
    assert {(row["subject"], row["selection"]): (round(row["theta"]), row["n"]) for row in stored(path)} == {
        ("a", None): (1, 120),
        ("a", "language=de"): (-2, 60),
        ("a", "source=bench"): (1, 60),
        ("b", None): (2, 60),
    }


def test_items_that_an_import_never_had_are_not_its_missing_answers(path):
    asked = [item for at, item in enumerate(ITEMS) if item["side"] == "negative" or at < 12]
    fill(path, items=ITEMS, responses=answers("a", 0, asked), subjects=[{"name": "a", "source": "table"}])
    assert Bank(path).fit()[0]["theta"] == pytest.approx(0, abs=0.3)


def test_a_note_is_explained_only_where_it_occurs(path, banks):
    other = [item | {"source": "open_guesses"} for item in grid_items(seed=1)]
    fill(path, items=ITEMS + other, responses=answers("a", 1, ITEMS + other))
    lines = banks("fit", "--source", "open_guesses").out.splitlines()
    assert [line.partition(":")[0] for line in lines if ": " in line] == ["only"]


def test_a_plain_fit_refreshes_every_stale_profile_as_it_was_fitted(path):
    items = [item | {"source": "my set" if at < 36 else "other"} for at, item in enumerate(ITEMS)]
    fill(path, items=items, responses=answers("a", 1))
    bank = Bank(path)
    bank.fit(method="bilogistic")
    bank.fit(source="my set", kind="ladders")
    bank.retire([ITEMS[0]["item_id"]], reason="dull")
    bank.fit()
    found = "SELECT method, selection, n FROM profiles WHERE theta NOTNULL ORDER BY ALL"
    assert [tuple(row.values()) for row in bank.query(found)] == [
        ("bilogistic", None, 59),
        ("robust", "source=my set kind=ladder", 35),
        ("robust", None, 59),
    ]
    bank.retire([item["item_id"] for item in ITEMS[36:]], reason="dull")
    bank.fit()
    assert [(row["selection"], row["n"]) for row in stored(path)] == [(None, 35)] * 2
