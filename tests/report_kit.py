"""What tests of the report's page share."""

MARKUP = '</script><!--<script><b id="made">{{ 7 * 7 }}</b> &amp; \u2028 "é😀" ' + "long" * 40
VIEWS = ("compare", "profiles", "instruments", "validity", "agreement", "coverage", "audit", "items", "cost")
POINTS = {"a": 0.12, "again": 0.12, "b": -0.3, "c": -0.1, "d": 0.3, "e": 0.6}
PROMPTS = {name: f"Persona {at}. Switch at {point}" for at, (name, point) in enumerate(POINTS.items())}


def rows(page, within):
    """The text of each table row's cells, without the charts."""
    cells = "rows => rows.map(r => [...r.querySelectorAll(':scope > :not(.chart)')].map(c => c.textContent))"
    return [
        [c.replace("−", "-").strip() for c in row]
        for row in page.eval_on_selector_all(f"{within} tbody > tr:not(.detail)", cells)
    ]


def choose(page, within, label, option):
    page.locator(within).get_by_label(label, exact=True).select_option(label=option)


def found(page):
    return int(page.inner_text("#found").split()[0])


def listed(page):
    return page.locator("#items .opener").all_inner_texts()
