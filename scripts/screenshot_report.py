"""Photographs the top of a report. Run: python scripts/screenshot_report.py PAGE.html OUT.png

Needs playwright, and Chromium on PATH.
"""

import argparse
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

#: Without these, Chromium calls its maker's hosts at every start.
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if (path := find_chromium()) is None:
        raise SystemExit("Chromium is not on PATH. Install it, such as with `apt-get install chromium`.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=OFFLINE) as browser,
    ):
        yield browser


def load(page: Page, report: Path) -> None:
    page.goto(report.resolve().as_uri())
    page.wait_for_selector("body[data-ready]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rows", type=int, default=10, help="how many constructs to show")
    arguments = parser.parse_args()
    if not arguments.page.is_file():
        parser.error(f"there is no {arguments.page}; write it with `banks report`")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 960}, device_scale_factor=1.5)
        load(page, arguments.page)
        # The picture ends between two rows, not through one.
        for row in page.locator("#by-construct tbody tr").all()[: arguments.rows][-1:]:
            if box := row.bounding_box():
                page.set_viewport_size({"width": 1280, "height": round(box["y"] + box["height"])})
        page.screenshot(path=arguments.out)


if __name__ == "__main__":
    main()
