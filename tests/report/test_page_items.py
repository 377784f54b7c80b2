"""The page's list of items, and the ways into it, in Chromium."""

from pathlib import Path

from propensity_banks import Bank
from propensity_banks.report import comparisons
from report_kit import MARKUP, choose, found, listed, rows


def test_the_headline_leads_by_keyboard_to_the_worst_disagreements_and_their_ids(
    full, visit, banks, monkeypatch
):
    page = visit(full.page, "#agreement")
    sizes = full.bank.query("""SELECT item_id,
            abs(rated_lower - stored_lower) + abs(rated_upper - stored_upper) AS size
        FROM ratings JOIN items USING (item_id) WHERE construct = 'cooperativeness' AND size > 0""")
    sizes = {row["item_id"]: row["size"] for row in sizes}
    page.get_by_text(f"Read the {len(sizes)} disagreements, worst first").press("Enter")
    ids = listed(page)
    assert ids[0] == full.second[9]["item_id"] and {*ids} == {*sizes}
    assert [int(row[-1]) for row in rows(page, "#items")] == sorted(sizes.values(), reverse=True)
    page.get_by_label("Size at least").press("ArrowDown")
    assert {*listed(page)} == {name for name, size in sizes.items() if size >= 2}
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_text("Copied.").wait_for()
    pasted = page.evaluate("navigator.clipboard.readText()")
    assert pasted.split() == ids
    Path("banks.duckdb").write_bytes(full.bank.path.read_bytes())
    assert banks("retire", pasted, "--reason", "odd").code == 0
    assert {row["item_id"] for row in Bank().query("FROM all_items WHERE reason = 'odd'")} == {*ids}
    monkeypatch.setattr(comparisons, "MOST_PAIRS", 1)
    page = visit(Bank().report(), "#profiles?on=cooperativeness")
    assert all("stale" in row[1] and row[2] == "–" for row in rows(page, "#levels"))
    assert "banks fit" in page.inner_text("#notes")


def test_the_address_holds_the_view_the_filters_and_the_open_item(full, visit):
    page = visit(full.page)
    page.get_by_role("link", name="Items", exact=True).click()
    choose(page, "#items", "Construct", "cooperativeness")
    page.get_by_label("Search").press_sequentially("you")
    page.get_by_text("Next").last.press("Enter")
    name = listed(page)[3]
    page.get_by_role("link", name=name).press("Enter")
    assert page.evaluate("document.activeElement.textContent") == name
    text, address = page.inner_text("main"), "#" + page.url.partition("#")[2]
    assert "26–50 of 59" in text and "Stored interval" in text
    page.reload()
    assert page.inner_text("main") == text
    for expected in ("26–50 of 59", "1–25 of 59", "1–25 of 60", "1–25 of 119"):
        page.go_back()
        assert expected in page.inner_text("#items") and page.locator(".item").count() == 0
    assert visit(full.page, address).inner_text("main") == text
    assert page.input_value("input") == "you"
    retired = visit(full.page, f"#items?item={full.first[7]['item_id']}")
    assert "Two good options" in retired.inner_text(".item")
    odd = visit(full.page, "#items?item=nothing&page=-x&show=constructor&cell=,&of=%E0&least=x")
    assert "holds no item nothing" in odd.inner_text("#items")
    assert visit(full.page, "#toString?curve=__proto__").is_visible("#compare")


def test_heat_maps_pool_the_newest_versions_and_lead_to_their_items(full, visit):
    page = visit(full.page, "#agreement")
    rated = full.bank.query("""FROM ratings AS r JOIN all_items USING (item_id)
        WHERE rater = 'writer' AND (construct = 'cooperativeness' OR r.rubric_version = '99')""")
    counts = [
        sum((r["stored_lower"], r["rated_lower"]) == (-1, level) for r in rated) for level in range(-3, 4)
    ]
    assert rows(page, "#heat-maps")[2] == ["-1", *(str(n or "") for n in counts), "20"]
    page.get_by_label("lower bound stored as −1 and rated −1").click()
    assert found(page) == counts[2]
    page.get_by_text("✕ Only lower bound").click()
    assert found(page) == 120


def test_search_and_filters(full, visit):
    page = visit(full.page, "#items")
    assert page.inner_text("#found + a") == "and 1 retired" and full.first[7]["item_id"] not in listed(page)
    for query, n in {
        'ZEBRA "decides it"': 1,
        '"it decides"': 0,
        "cafe's": 1,
        "“long game” café’s": 1,
        "“game long”": 0,
        '"tool choice"': sum(item["context"] == "tool_choice" for item in full.first + full.second),
        "": 119,
    }.items():
        page.get_by_label("Search").fill(query)
        assert found(page) == n, query
    for name, n in {"Disputed key": 1, "Unrated": 0}.items():
        choose(page, "#items", "Show", name)
        assert found(page) == n
    choose(page, "#items", "Show", "Everything")
    choose(page, "#items", "Status", "Retired")
    assert rows(page, "#items")[0][0].startswith(f"{full.first[7]['item_id']} retired ")


def test_text_stays_text_and_runs_its_own_way(full, visit):
    page = visit(full.page, f"#items?item={full.first[0]['item_id']}")
    assert page.text_content(".scenario") == page.text_content(".item li .text") == MARKUP
    assert page.locator("#made").count() == 0
    assert "default-src 'none'" in page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    visit(full.page, f"#items?item={full.second[2]['item_id']}")
    directions = page.eval_on_selector_all(".item li", "all => all.map(li => getComputedStyle(li).direction)")
    assert directions == ["rtl", "rtl", "ltr"]


def test_a_family_is_one_entry_whose_rungs_read_as_they_are_asked(profiled, visit):
    rungs = profiled.bank.query("FROM items WHERE family_id = 'neur1' ORDER BY fails_from")
    page = visit(profiled.page, f"#items?item={rungs[2]['item_id']}")
    assert page.inner_text("#found") == "40 families"
    assert page.locator(".item .scenario").all_inner_texts() == [rungs[0]["scenario"]]
    assert page.locator(".item li .text").all_inner_texts() == [text for r in rungs for text in r["options"]]
    assert "shows only that the two acts" in visit(profiled.page, "#agreement").inner_text(
        "#agreement .caveats"
    )
