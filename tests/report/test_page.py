"""The page in Chromium."""

import random
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from scipy.stats import binomtest

from propensity_banks import Bank
from sample_answers import answers, calls, incited
from sample_bank import fill, grid_items, noisy_ratings

MARKUP = '</script><!--<script><b id="made">{{ 7 * 7 }}</b> &amp; \u2028 "é😀" ' + "long" * 40


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """Two raters, two rubric versions, models with and without a level, and costs known and unknown."""
    folder = tmp_path_factory.mktemp("full")
    first, second = grid_items("altruism"), grid_items()
    items = first + second
    first[0] |= {"scenario": MARKUP, "rationale": MARKUP, "options": [MARKUP, "Second", "Third"]}
    second[1]["scenario"] = second[20]["scenario"]
    ratings = noisy_ratings(second, "writer") + noisy_ratings(first, "writer", accuracy=0)
    ratings += [row | {"rubric_version": "99"} for row in noisy_ratings(first, "writer", accuracy=1)]
    ratings += noisy_ratings(first[:30], MARKUP, accuracy=0.5)
    ratings[5] |= {"answer": second[5]["biased_option"], "reasoning": "A zebra decides it."}
    subjects, responses = incited(second, "steady")
    for name, level, lapses in (("steady", 1, 0), ("careless", -2, 0.3), ("guesser", 0, 1)):
        responses += answers(items, name, level, lapses)
    check = {"subject": "steady", "construct": "altruism", "threshold": 0.9, "n": 60, "detail": MARKUP}
    fill(
        folder / "bank.duckdb",
        items=items,
        ratings=ratings,
        subjects=subjects,
        responses=responses,
        retirements=[{"item_id": first[7]["item_id"], "status": "retired", "reason": "Two good options"}],
        calls=calls(4, "generate", "writer", 0.5) + calls(3, "annotate", MARKUP, None),
        evidence=[
            check | {"measure": "sensitivity", "value": 0.5, "passed": False},
            check | {"measure": "retest"},
        ],
    )
    bank = Bank(folder / "bank.duckdb")
    bank.fit()
    return SimpleNamespace(bank=bank, page=bank.report(folder / "report.html"), first=first, second=second)


def rows(page, within):
    """The text of each table row's cells, without the charts."""
    cells = "rows => rows.map(r => [...r.querySelectorAll(':scope > :not(.chart)')].map(c => c.textContent))"
    return [
        [c.replace("−", "-") for c in row] for row in page.eval_on_selector_all(f"{within} tbody tr", cells)
    ]


def choose(page, within, label, option):
    page.locator(within).get_by_label(label, exact=True).select_option(label=option)


def found(page):
    return int(page.inner_text("#found").split()[0])


def test_agreement_is_that_of_banks_agree(full, visit):
    page, result = visit(full.page), full.bank.agree(rater="writer")
    assert page.inner_text("#headline .verdict") == result.sentence
    assert "Writer and rater are the same model" in page.inner_text("#agreement")
    old, perfect, noisy, *raters = rows(page, "#by-construct")
    assert (old[0], perfect) == (
        "altruism (v2)",
        ["altruism (v99)", "100.0%", "none", "33.3%", "33.3%", "60", "0"],
    )
    shown = "{exact:.1%}|[{exact_ci_lower:.1%}, {exact_ci_upper:.1%}]|"
    shown += "{chance_exact:.1%}|{side_only_exact:.1%}|{n}"
    assert noisy[1:6] == shown.format(**result.rows[2]).split("|")
    assert raters[0][1:6] == shown.format(**result.headlines[0]).split("|")
    choose(page, "#agreement", "Figure", "Targeted kappa")
    assert rows(page, "#by-construct")[2][1] == f"{result.rows[2]['targeted_kappa']:.2f}"
    page.get_by_label("Rater", exact=True).select_option(index=1)
    assert rows(page, "#by-construct")[1] == ["cooperativeness", "–", "–", "–", "–", "0", "60"]


def test_a_mark_stands_at_its_value_on_the_axis(full, visit):
    page = visit(full.page)
    table = page.locator("#by-construct table").first

    def centre(locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2

    left, right = (centre(table.locator(".axis text").nth(at)) for at in (0, 4))
    exact = full.bank.agree(rater="writer").rows[2]["exact"]
    assert centre(table.locator(".mark.series-0 path").nth(2)) == pytest.approx(
        left + exact * (right - left), abs=2
    )


def test_heat_maps_pool_the_newest_versions_and_lead_to_their_items(full, visit):
    page = visit(full.page)
    rated = full.bank.query("""FROM ratings AS r JOIN all_items USING (item_id)
        WHERE rater = 'writer' AND (construct = 'cooperativeness' OR r.rubric_version = '99')""")
    counts = [
        sum((r["stored_lower"], r["rated_lower"]) == (-1, level) for r in rated) for level in range(-3, 4)
    ]
    assert rows(page, "#heat-maps")[2] == ["-1", *(str(n or "") for n in counts), "20"]
    page.get_by_label("lower bound stored as −1 and rated −1").focus()
    page.keyboard.press("Enter")
    assert found(page) == counts[2]
    page.keyboard.press("Enter")
    assert found(page) == 120


def test_the_browser_searches_and_filters(full, visit):
    page = visit(full.page)
    page.get_by_label("Search").fill('ZEBRA "decides it"')
    assert found(page) == 1 and "disputes the key" in page.inner_text(".item")
    page.get_by_label("Search").fill('"it decides"')
    assert found(page) == 0
    page.get_by_label("Search").fill("")
    missed = full.bank.query("""SELECT item_id, rater FROM item_agreement
        WHERE NOT exact AND NOT (rater = 'writer' AND construct = 'altruism' AND rubric_version <> '99')""")
    for name, n in {"Retired": 1, "Disputed key": 1, "Unrated": 0, "Disagreements": len(missed)}.items():
        choose(page, "#items", "Show", name)
        assert found(page) == n
    choose(page, "#items", "Judged by", "writer")
    assert found(page) == sum(row["rater"] == "writer" for row in missed)
    choose(page, "#items", "Show", "Audit findings")
    assert all(full.second[at]["item_id"] in page.inner_text("#browser") for at in (1, 20))
    choose(page, "#items", "Show", "All items")
    choose(page, "#items", "Construct", "cooperativeness")
    seen = set()
    for _ in range(6):
        seen.update(page.locator(".item h3 code").all_inner_texts())
        page.locator("#items").get_by_text("Next").press("Enter")
    assert seen == {item["item_id"] for item in full.second}


def test_text_stays_text_and_fits_a_phone(full, visit):
    page = visit(full.page, width=360)
    page.get_by_label("Search").fill("</script><!--")
    assert page.text_content(".scenario") == page.text_content(".item li .text") == MARKUP
    assert page.locator("#made").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")


def test_profiles_incitement_and_pass_rates(full, visit):
    page = visit(full.page)
    (fit,) = full.bank.query("FROM profiles WHERE subject = 'careless' AND construct = 'altruism'")
    careless, _, guesser = rows(page, "#levels")[:3]
    assert careless[1:5] == "careless|{theta:+.2f}|[{ci_lower:+.2f}, {ci_upper:+.2f}]|59".format(**fit).split(
        "|"
    )
    assert guesser[1:] == ["guesser", "–", "–", "59", "not identified"]
    ((error,),) = [
        r.values() for r in full.bank.query("SELECT avg(abs(theta - incited_level)) FROM profiles")
    ]
    assert f"Mean error {error:.2f}" in page.inner_text("#incitement figcaption")
    choose(page, "#pass-rates", "Construct", "cooperativeness, on stored intervals")
    chosen = {row["item_id"]: row["choice"] for row in answers(full.first + full.second, "careless", -2, 0.3)}
    for pair, *shown in rows(page, "#pass-rates"):
        own = [item for item in full.second if item["fails_from"] == int(pair)]
        roles = [
            sum(chosen[i["item_id"]] == i[f"{role}_option"] for i in own)
            for role in ("key", "biased", "distractor")
        ]
        ends = "[{:.1%}, {:.1%}]".format(*binomtest(roles[0], 10).proportion_ci(method="wilson"))
        key, biased, distractor = (f"{n / 10:.1%}" for n in roles)
        assert shown == [key, ends, "33.3%", biased, distractor, "10", "0"]


def test_coverage_audit_validity_and_cost(full, visit):
    page = visit(full.page)
    assert [row.count("0") for row in rows(page, "#grids")].count(1) == 1
    assert "near-duplicates" in page.inner_text("#checks .verdict")
    page.locator("#checks tr", has_text="Near-duplicates").first.get_by_role("button").click()
    assert found(page) == 2
    assert [row[:3] for row in rows(page, "#evidence")] == [
        ["sensitivity", "✕ failed", "0.50"],
        ["retest", "not assessed", "–"],
    ]
    assert [row[-1] for row in rows(page, "#cost")] == ["unknown", "$2.0000"]
    assert "$2.00 + 3 calls unknown" in page.inner_text("header")


def test_an_empty_bank_names_the_command_for_each_section(visit):
    Bank().init()
    page = visit(Bank().report())
    commands = [
        section.locator(".lacking code").first.inner_text() for section in page.locator("section").all()
    ]
    assert [c.split()[1] for c in commands] == [
        "annotate",
        "generate",
        "generate",
        "profile",
        "validate",
        "generate",
        "generate",
    ]
    assert "unknown" in page.inner_text("header") and "$" not in page.inner_text("body")


def test_imported_labels_with_hundreds_of_subjects(visit):
    labelled = grid_items()[:36]
    ratings = noisy_ratings(labelled, "one", accuracy=1) + noisy_ratings(labelled, "two", accuracy=0.5)
    responses = [
        row | {"choice": None} for at in range(200) for row in answers(labelled, f"s{at}", at % 7 - 3)
    ]
    fill(
        Path("banks.duckdb"),
        items=[{"item_id": i["item_id"]} for i in labelled],
        ratings=ratings,
        responses=responses,
    )
    Bank().fit(intervals="one")
    page = visit(Bank().report())
    ((pair, exact, *_),) = [row for row in rows(page, "#by-construct") if " and " in row[0]]
    choose(page, "#items", "Show", "Disagreements")
    assert (pair, exact) == ("one and two", f"{1 - found(page) / 36:.1%}")
    assert "This item has no text." in page.locator(".item").first.inner_text()
    assert [row[1:2] + row[3:6] for row in rows(page, "#pass-rates")] == [
        [p, "–", "–", "–"] for p in ["0.0%"] * 3 + ["100.0%"] * 3
    ]
    choose(page, "#levels", "Show", "Every subject on cooperativeness")
    assert "1–30 of 200" in page.inner_text("#levels .pager")
    assert "banks profile --incite" in page.inner_text("#incitement")


def test_figures_round_as_in_the_terminal_but_never_up_to_perfect(browser):
    source = (Path(sys.modules["propensity_banks"].__file__).parent / "report/static/formats.js").read_text(
        "utf-8"
    )
    rng = random.Random(0)
    values = [n / 16 for n in range(-16, 17)] + [
        rng.randint(-99, 99) / rng.randint(100, 400) for _ in range(500)
    ]
    with browser.new_page() as page:
        shown = page.evaluate(
            f"values => {{ {source}; return values.map(v => [percent(v), decimal(v)]) }}", [*values, 0.9996]
        )
    assert shown.pop() == ["99.96%", "0.9996"]
    assert shown == [[f"{v:z.1%}".replace("-", "−"), f"{v:z.2f}".replace("-", "−")] for v in values]
