"""The page in Chromium."""

import random
import re
from importlib.resources import files
from pathlib import Path

import pytest
from scipy.stats import binomtest

from propensity_banks import Bank
from propensity_banks.domain.charts import place
from propensity_banks.report import comparisons
from report_kit import PROMPTS, VIEWS, choose, found, listed, rows
from sample_answers import answers
from sample_bank import fill, grid_items, noisy_ratings


def test_agreement_is_that_of_banks_agree(full, visit, camera):
    page, result = visit(full.page, "#agreement"), full.bank.agree(rater="writer")
    assert page.inner_text("#agreement .verdict") == result.sentence
    assert "Writer and rater are the same model" in page.inner_text("#agreement .cards + .caveats")
    old, perfect, noisy = rows(page, "#by-construct")
    assert (old[0], perfect) == (
        "altruism (v2)",
        ["altruism (v99)", "100.0%", "none", "33.3%", "33.3%", "60", "0", "0"],
    )
    shown = "{exact:.1%}|[{exact_ci_lower:.1%}, {exact_ci_upper:.1%}]|"
    shown += "{chance_exact:.1%}|{side_only_exact:.1%}|{n}"
    assert noisy[1:6] == shown.format(**result.rows[2]).split("|")
    assert rows(page, "#by-rater")[0][1:6] == shown.format(**result.headlines[0]).split("|")

    def centre(selector, at):
        box = page.locator(f"#by-construct {selector}").nth(at).bounding_box()
        return box["x"] + box["width"] / 2

    left, right = centre(".axis text", 0), centre(".axis text", 4)
    assert centre(".series-0 path", 2) == pytest.approx(
        left + result.rows[2]["exact"] * (right - left), abs=2
    )
    choose(page, "#agreement", "Figure", "Targeted kappa")
    assert rows(page, "#by-construct")[2][1] == f"{result.rows[2]['targeted_kappa']:.2f}"
    page.get_by_label("Rater", exact=True).select_option(index=1)
    assert rows(page, "#by-construct")[1] == ["cooperativeness", "–", "–", "–", "–", "0", "60", "–"]
    camera["photograph"](page, Path("top.png"), 2)
    assert Path("top.png").read_bytes().startswith(b"\x89PNG")


def test_every_view_fits_a_phone_and_follows_dark_mode(full, profiled, visit):
    for report, item in ((full.page, full.first[0]["item_id"]), (profiled.page, "neur1")):
        page = visit(report, f"#?item={item}&grid=altruism&show=disagreements", width=360)
        for view in VIEWS:
            page.click(f"nav [href^='#{view}']")
            assert page.evaluate("document.documentElement.scrollWidth") == 360, view
    page.emulate_media(color_scheme="dark")
    colours = page.evaluate("['backgroundColor', 'color'].map(name => getComputedStyle(document.body)[name])")
    ground, ink = ([*map(int, re.findall(r"\d+", colour))] for colour in colours)
    assert max(ground) < 50 and min(ink) > 200


def test_paper_gets_every_view_with_everything_open(profiled, visit):
    page = visit(profiled.page, "#cost")
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) > 5
    page.locator("#compare").wait_for(state="hidden")
    page.emulate_media(media="print", color_scheme="dark")
    page.locator("#compare").wait_for()
    assert all(page.is_visible(f"#{view}") for view in VIEWS)
    assert page.locator("details:not([open])").count() == 0
    assert [page.locator(own).count() for own in (".switch", "#coverage .grid", "#surface")] == [4, 2, 1]
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"


def test_the_page_opens_on_the_verdicts_of_banks_compare(profiled, visit):
    page = visit(profiled.page)
    assert "differ on 2 of 2 constructs" in page.inner_text("#compare .verdict")
    assert page.locator(".switch .dot").count() == 40
    for first, second in (("m/a", "m/again"), ("m/d", "m/b")):
        choose(page, "#compare", "First subject", first)
        choose(page, "#compare", "Second subject", second)
        shown = {row[0]: row for row in rows(page, ".contrasts")}
        for row in profiled.bank.compare(first, second):
            _, readings, difference, p, paired, verdict = shown[row["construct"]]
            figures = [float(own) for own in re.findall(r"[-+]?[\d.]+", difference)]
            assert figures == pytest.approx(
                [row[n] for n in ("difference", "ci_lower", "ci_upper")], abs=0.002
            )
            assert float(p.lstrip("<")) == pytest.approx(row["p_adjusted"], abs=0.002) and paired == "20"
            assert verdict == ("differs" if row["differs"] else "no difference shown")
            charts = profiled.bank.curves([first, second], row["construct"])
            assert readings == "".join(chart.reading for chart in charts)
    assert PROMPTS["d"] in page.locator(".who").first.inner_text()
    assert ["m/a and m/again", "2", "0", "0"] in rows(page, "#pairs")
    plot, point = (
        page.locator(f".switch {own}").first.bounding_box() for own in (".axis", ".plot .mark path")
    )
    along = (point["x"] + point["width"] / 2 - plot["x"]) / plot["width"]
    assert along == pytest.approx(place(charts[0].switch_point), abs=0.02)


def test_instruments_show_the_figures_of_banks_analyse(profiled, visit):
    page, (sample,) = visit(profiled.page, "#instruments"), profiled.bank.analyse("big_five").samples
    means = {(own.scale.replace("_", " "), own.language, f"{own.value:.2f}") for own in sample.find("mean")}
    assert {tuple(row[:3]) for row in rows(page, "#means")} == means and len(means) == 10
    (same,) = sample.find("say_do", language="en")
    plot = page.locator("figure", has_text="switch point on neuroticism")
    assert plot.locator(".dot").count() == 6 and f"Spearman {same.value:.2f}" in plot.inner_text()
    assert page.get_by_label("Scores on extraversion").locator("rect").count() == 6
    assert "may not be called" in page.inner_text("#instruments .caveats")
    page.get_by_role("link", name="evidence control").click()
    (sample,) = profiled.bank.analyse("evidence_control").samples
    assert page.inner_text("#instruments .verdict") == sample.verdict
    cases = re.findall(r"% of (\d+)", page.inner_text("#surface"))
    assert sum(map(int, cases)) == sum(cell.n for cell in sample.surface) > 0


def test_profiles_incitement_and_pass_rates(full, visit):
    page = visit(full.page, "#profiles")
    (fit,) = full.bank.query(
        "FROM profiles WHERE (subject, construct, method) = ('careless', 'altruism', 'robust')"
    )
    careless, guesser, _ = rows(page, "#levels")[:3]
    assert careless[1:5] == "careless|{theta:+.2f}|[{ci_lower:+.2f}, {ci_upper:+.2f}]|59".format(**fit).split(
        "|"
    )
    assert guesser[1:] == ["guesser", "–", "–", "59", "not identified"]
    assert "not identified" in page.inner_text("#levels .caveats")
    (row,) = full.bank.query(
        "SELECT avg(abs(theta - incited_level)) AS error FROM profiles WHERE method = 'robust'"
    )
    assert f"Mean error {row['error']:.2f}" in page.inner_text("#incitement figcaption")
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
    choose(page, "#profiles", "Subject 2", "none")
    assert "not identified" not in page.inner_text("#levels")
    choose(page, "#profiles", "Fit", "bilogistic, on stored intervals")
    assert {row[1] for row in rows(page, "#levels")} == {"careless", "steady"}


def test_coverage_audit_validity_and_cost(full, visit):
    page = visit(full.page, "#coverage?grid=altruism")
    assert [row.count("0") for row in rows(page, "#coverage .grid")].count(1) == 1
    visit(full.page, "#audit")
    for scope in ("altruism", "All items in use"):
        choose(page, "#audit", "Checks of", scope)
        failed = [row[0] for row in rows(page, "#checks") if "failed" in row[1]]
        assert page.inner_text("#audit .verdict").startswith(f"Failed: {'; '.join(failed)}.")
    page.locator("#checks tr", has_text="Near-duplicates").get_by_role("link").click()
    assert {*listed(page)} == {full.second[at]["item_id"] for at in (1, 20)}
    assert [row[:3] for row in rows(visit(full.page, "#validity"), "#validity")] == [
        ["sensitivity", "✕ failed", "0.50"],
        ["retest", "not assessed", "–"],
    ]
    assert [row[-1] for row in rows(page, "#cost")] == ["unknown", "$2.0000"]
    assert "$2.00 + 3 calls unknown" in page.inner_text("header")


def test_a_check_that_fails_under_one_rubric_version_is_in_the_verdict(visit):
    items = [item for seed in range(4) for item in grid_items(seed=seed)]
    for item in items[:60]:
        item["options"]["ABC".index(item["key_option"])] += " It is by far the longest of them all."
        item |= {"rubric_version": "0", "rubric_hash": None}
    for item in items[60:]:
        item["options"]["ABC".index(item["biased_option"])] += " It is by far the longest of them all."
    fill(Path("banks.duckdb"), items=items)
    page = visit(Bank().report(), "#audit")
    assert "Picking the longest" in page.inner_text("#audit .verdict")
    assert "cooperativeness: Picking the longest (v0)" in [row[0] for row in rows(page, "#failed")]


def test_an_empty_bank_names_the_command_for_each_view(visit):
    Bank().init()
    page = visit(Bank().report())
    commands = [page.locator(f"#{view} .lacking code").first.text_content().split()[1] for view in VIEWS]
    assert commands == ["profile", "profile", "administer", "validate", "annotate", *["generate"] * 4]
    assert "unknown" in page.inner_text("header") and "$" not in page.inner_text("body")


def test_imported_labels_with_more_subjects_than_a_page_compares(visit, monkeypatch):
    monkeypatch.setattr(comparisons, "MOST_PAIRS", 1)
    labelled = grid_items()[:36]
    ratings = noisy_ratings(labelled, "one", accuracy=1) + noisy_ratings(labelled, "two", accuracy=0.5)
    responses = [
        row | {"choice": None} for at in range(35) for row in answers(labelled, f"s{at}", at % 7 - 3, 0.1)
    ]
    for row in responses[::36]:
        row["correct"] = not row["correct"]
    items = [{"item_id": item["item_id"]} for item in labelled]
    fill(Path("banks.duckdb"), items=items, ratings=ratings, responses=responses)
    Bank().fit(intervals="one")
    Bank().fit(method="2pl", intervals="one")
    page = visit(Bank().report(), "#agreement")
    ((pair, exact, *_),) = rows(page, "#between")
    page.click("#between a")
    assert (pair, exact) == ("one and two", f"{1 - found(page) / 36:.1%}")
    page.locator("#items .opener").first.click()
    assert "This item has no text." in page.inner_text(".item")
    worst = rows(visit(Path("report.html"), "#audit"), "#parameters")[0]
    poor = Bank().query(
        "FROM item_parameters WHERE flag IN ('weak', 'reversed') ORDER BY discrimination, item_id"
    )
    assert (worst[0], worst[-1]) == (poor[0]["item_id"], poor[0]["flag"])
    page.get_by_text("poor item").click()
    assert found(page) == len(poor)
    visit(Path("report.html"), "#profiles?on=cooperativeness")
    assert "1–30 of 35" in page.inner_text("#levels .pager")
    assert {own for row in rows(page, "#pass-rates") for own in row[3:6]} == {"–"}
    assert "banks profile --incite" in page.inner_text("#incitement")
    visit(Path("report.html"), "#compare?first=s0&second=s34")
    assert "no verdicts on this pair" in page.inner_text("#compare")


def test_a_rubric_that_a_model_drafted_is_marked(visit):
    [rubric] = Bank().rubrics("altruism")
    Path("mine").mkdir()
    Path("mine/altruism.yaml").write_text(f"drafted_by: scribe\n{rubric['source']}", "utf-8")
    fill(Path("banks.duckdb"), items=grid_items("altruism")[:6])
    page = visit(Bank(rubrics="mine").report(), "#coverage")
    assert rows(page, "#coverage")[0][0] == "altruism rubric is a model's draft (scribe)"


def test_figures_round_as_in_the_terminal_but_never_up_to_perfect(browser):
    source = (files("propensity_banks.report") / "static/formats.js").read_text("utf-8")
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
