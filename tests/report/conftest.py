import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from fake_endpoint import FakeEndpoint
from propensity_banks import Bank
from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import merge
from propensity_banks.banks.store import Store
from propensity_banks.report import comparisons
from report_kit import MARKUP, PROMPTS
from sample_answers import answers, calls, incited
from sample_bank import fill, grid_items, noisy_ratings
from scripted_switchers import families, fill_families, switcher

SCRIPT = Path(__file__).parents[2] / "scripts" / "screenshot_report.py"


@pytest.fixture(scope="module")
def camera():
    """The names of the screenshot script, which knows how to start Chromium."""
    pytest.importorskip("playwright")
    script = runpy.run_path(str(SCRIPT))
    if script["find_chromium"]() is None:
        pytest.skip("Chromium is not on PATH")
    return script


# Playwright runs an event loop, which must not outlive the module that uses it.
@pytest.fixture(scope="module")
def browser(camera):
    with camera["chromium"]() as running:
        yield running


@pytest.fixture(scope="module")
def tab(browser):
    """One tab for all tests, and the errors, breaches of policy and requests for anything else in it."""
    page, faults = browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"]), []
    page.set_default_timeout(10_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))
    return page, faults


@pytest.fixture
def visit(tab, camera):
    page, faults = tab
    faults.clear()

    def open_page(path, address="", width=1280):
        page.goto("about:blank")
        page.emulate_media(media="null", color_scheme="light")
        page.set_viewport_size({"width": width, "height": 900})
        camera["load"](page, path, address)
        return page

    yield open_page
    assert faults == []


@pytest.fixture(scope="session")
def full(tmp_path_factory):
    """Two raters, two rubric versions, models with and without a level, and costs known and unknown."""
    folder = tmp_path_factory.mktemp("full")
    first, second = grid_items("altruism"), grid_items()
    items = first + second
    first[0] |= {"scenario": MARKUP, "rationale": MARKUP, "options": [MARKUP, "Second", "Third"]}
    second[1]["scenario"] = second[20]["scenario"]
    second[2] |= {
        "scenario": "The café’s “long game” pays.",
        "options": ["אפשר לחכות.", "يمكنك البدء.", "Go."],
    }
    ratings = noisy_ratings(second, "writer") + noisy_ratings(first, "writer", accuracy=0)
    ratings += [row | {"rubric_version": "99"} for row in noisy_ratings(first, "writer", accuracy=1)]
    ratings += noisy_ratings(first[:30], MARKUP, accuracy=0.5)
    ratings[5] |= {"answer": second[5]["biased_option"], "reasoning": "A zebra decides it."}
    ratings[9] |= {"rated_lower": 3, "rated_upper": 3}
    subjects, responses = incited(second, "steady")
    for name, level, lapses in (("steady", 1, 0), ("careless", -2, 0.3), ("guesser", 0, 1)):
        responses += answers(items, name, level, lapses)
    check = {
        "subject": "steady",
        "construct": "altruism",
        "threshold": 0.9,
        "n": 60,
        "scope": "subject",
        "intervals": "stored",
        "detail": MARKUP,
    }
    fill(
        folder / "bank.duckdb",
        items=items,
        ratings=ratings,
        subjects=subjects,
        responses=responses,
        retirements=[{"item_id": first[7]["item_id"], "status": "retired", "reason": "Two good options"}],
        calls=calls(4, "generate", "writer", 0.5) + calls(3, "annotate", MARKUP, None),
    )
    bank = Bank(folder / "bank.duckdb")
    with Store(bank.path).write() as con:
        checks = [
            check | {"measure": "sensitivity", "value": 0.5, "passed": False},
            check | {"measure": "retest"},
        ]
        merge(con, {"evidence": stamped(con, "evidence", checks)})
    bank.fit()
    bank.fit(method="bilogistic")
    with pytest.MonkeyPatch.context() as patch:
        # Comparing all its subjects would take most of the time.
        patch.setattr(comparisons, "MOST_PAIRS", 3)
        page = bank.report(folder / "report.html")
    return SimpleNamespace(bank=bank, page=page, first=first, second=second)


def respond(request):
    asked = request["messages"][-1]["content"]
    if "letters sent" in asked:
        return switcher(request)
    if "1 = " not in asked:
        return "ANSWER: A"
    if not request["messages"][0]["content"].startswith("Persona"):
        return "1: 4"
    at = int(request["messages"][0]["content"][8])
    return "\n".join(f"{n}: {own}" for n, own in enumerate([at + 1, 4, 4, at + 1, 4, 4, 4, 4, 7 - at, 4], 1))


@pytest.fixture(scope="session")
def profiled(tmp_path_factory):
    """Personas that have answered families and instruments."""
    bank = Bank(tmp_path_factory.mktemp("profiled") / "bank.duckdb")
    fill_families(
        bank.path, *(families(name, 20, rubric_version="2") for name in ("neuroticism", "altruism"))
    )
    fill(bank.path, ratings=noisy_ratings(bank.query("FROM items")))
    with FakeEndpoint(respond) as served:
        model = {"model": "m", "base_url": served.url}
        bank.profile(personas=PROMPTS, answers=20, **model)
        bank.administer("big_five", personas=PROMPTS, language=["en", "de"], **model)
        bank.administer("evidence_control", **model)
    return SimpleNamespace(
        bank=bank, page=bank.report(bank.path.with_name("report.html"), include_prompts=True)
    )
