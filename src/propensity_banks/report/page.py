"""Joins the template, style, script and data into one page."""

import base64
import hashlib
from datetime import UTC, datetime
from importlib.metadata import version
from importlib.resources import files

import orjson

from propensity_banks.banks.rows import Row, Rows
from propensity_banks.domain.figures import counted
from propensity_banks.files.templates import render

_STYLES = ("page", "charts", "items")
#: In order: each may use what those before it define.
_SCRIPTS = (
    "dom", "formats", "address", "tables", "charts", "item_card", "items", "agreement", "heat_maps",
    "coverage", "audit", "curves", "compare", "profiles", "incitement", "pass_rates", "evidence",
    "instrument_plots", "instruments", "start",
)  # fmt: skip


def render_page(tables: Rows, notes: list[str], title: str) -> str:
    style = _joined(_STYLES, "css")
    script = _joined(_SCRIPTS, "js")
    return render(
        "report",
        "page.html.jinja",
        **{name: tables[name] for name in ("calls", "failures", "provenance")},
        counted=counted,
        title=title,
        has={name for name, rows in tables.items() if rows},
        notes=notes,
        totals=tables["totals"][0],
        date=datetime.now(UTC).date().isoformat(),
        version=version("propensity-banks"),
        policy=(
            f"default-src 'none'; script-src '{_hash(script)}'; style-src '{_hash(style)}'; "
            "img-src data:; base-uri 'none'; form-action 'none'"
        ),
        style=style,
        script=script,
        data={name: _packed(rows) for name, rows in tables.items()},
    )


def _joined(names: tuple[str, ...], suffix: str) -> str:
    folder = files("propensity_banks.report") / "static"
    return "\n".join((folder / f"{name}.{suffix}").read_text("utf-8") for name in names)


def _hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


def _packed(rows: list[Row]) -> str:
    """Column names are given once, not in every row."""
    columns = list({name: None for row in rows for name in row})
    packed = orjson.dumps({"columns": columns, "rows": [[row.get(name) for name in columns] for row in rows]})
    # Without a "<", no text can end the element or open a comment.
    return packed.decode().replace("<", "\\u003c")
