import runpy
from pathlib import Path

import pytest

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


@pytest.fixture
def visit(browser, camera):
    """Open a report. Any error, breach of its policy or request for something else fails the test."""
    faults = []
    context = browser.new_context(offline=True)

    def open_page(path, width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request", lambda request: request.url == path.resolve().as_uri() or faults.append(request.url)
        )
        camera["load"](page, path)
        return page

    yield open_page
    context.close()
    assert faults == []
