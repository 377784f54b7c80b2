"""Charts as one SVG: a row for each construct, with the subjects side by side."""

import math
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from propensity_banks.domain.charts import SPAN, Chart, Mark, place
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.files.drafts import whole_file

_WIDTH, _HEIGHT, _HEAD, _FOOT = 460, 290, 30, 58
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 440, 92, 212
_ACROSS = 4
_TICKS = (1, 3, 10, 30, 70)
#: Each part's attribute, and its colour on a light ground and on a dark one.
_COLOURS = {
    "ground": ("fill", "#ffffff", "#16191d"),
    "ink": ("fill", "#1c2128", "#e6e9ed"),
    "quiet": ("fill", "#57606a", "#a5adb7"),
    "mark": ("fill", "#0b62b8", "#6cb4ff"),
    "rule": ("stroke", "#d8dde3", "#363c44"),
    "line": ("stroke", "#0b62b8", "#6cb4ff"),
    "other": ("stroke", "#a85a00", "#e8a550"),
}
_DARK = "".join(f".banks-curves .{name}{{{part}:{dark}}}" for name, (part, _, dark) in _COLOURS.items())
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def write_svg(path: Path, charts: Sequence[Chart]) -> None:
    if not charts:
        raise BanksError(
            "There is no curve to draw, as curves come from answers to families. Leave out --svg."
        )
    if path.suffix.lower() != ".svg":
        raise BanksError(f"--svg is {path}. Name a file that ends in .svg.")
    with whole_file(path, advice="Choose another --svg.") as draft:
        draft.write_text(_draw(charts), encoding="utf-8")


def _draw(charts: Sequence[Chart]) -> str:
    """The charts of one construct must follow each other."""
    groups = [list(group) for _, group in groupby(charts, lambda chart: (chart.construct, chart.language))]
    across = min(_ACROSS, max(map(len, groups)))
    width = across * _WIDTH
    height = sum(_HEAD + _HEIGHT * math.ceil(len(group) / across) for group in groups) + _FOOT
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "class": "banks-curves", "role": "img"})
    svg.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    svg.attrib |= {"font-family": "system-ui, sans-serif", "font-size": "11"}
    _add(svg, "title", text="Switch points of " + ", ".join(dict.fromkeys(chart.subject for chart in charts)))
    _add(svg, "style", text=f"@media screen and (prefers-color-scheme: dark){{{_DARK}}}")
    _add(svg, "rect", "ground", width=width, height=height)
    top, english = 0, all(chart.language == ENGLISH for chart in charts)
    for group in groups:
        title = group[0].construct.replace("_", " ") + ("" if english else f" ({group[0].language})")
        _add(svg, "text", "ink", title, x=16, y=top + 24, font_size=15, font_weight=700)
        for index, chart in enumerate(group):
            corner = index % across * _WIDTH, top + _HEAD + index // across * _HEIGHT
            other = group[1 - index] if len(group) == 2 else None
            _panel(_add(svg, "g", transform=f"translate({corner[0]} {corner[1]})"), chart, other)
        top += _HEAD + _HEIGHT * math.ceil(len(group) / across)
    notes = (
        "Dots are picks: of the positive act above, of the negative below; × is no answer.",
        "The band is the switch point's 95% interval. The axis is stretched near the tie.",
        "The dashed line is the other subject's curve." if any(len(group) == 2 for group in groups) else "",
    )
    for line, note in enumerate(filter(None, notes)):
        _label(svg, note, x=16, y=top + 14 + 15 * line)
    return tostring(svg, encoding="unicode") + "\n"


def _panel(panel: Element, chart: Chart, other: Chart | None) -> None:
    name = chart.subject + (" (trial model)" if chart.trial else "")
    shown = name if len(name) <= 50 else f"{name[:28]}…{name[-21:]}"
    _add(_add(panel, "text", "ink", shown, x=16, y=16, font_size=13, font_weight=600), "title", text=name)
    for line, text in enumerate(_lines(chart.reading or chart.skip_reason or "", 74)):
        _add(panel, "text", "ink", text, x=16, y=32 + 13 * line)
    _axes(panel, chart)
    if chart.switch_point is not None:
        start = _x(-SPAN if chart.ci_lower is None else chart.ci_lower)
        end = _x(SPAN if chart.ci_upper is None else chart.ci_upper)
        _add(panel, "rect", "mark", x=start, y=_TOP, width=end - start, height=_BOTTOM - _TOP, opacity=0.14)
        if chart.ci_lower is not None and chart.ci_upper is not None:
            _add(panel, "circle", "ink", cx=_x(chart.switch_point), cy=_y(0.5), r=3.5)
    for drawn, part, dashes in ((other, "other", "5 4"), (chart, "line", "none")):
        if drawn and drawn.curve:
            path = " ".join(f"{_x(x):.1f},{_y(chance):.1f}" for x, chance in drawn.curve)
            _add(panel, "polyline", part, points=path, fill="none", stroke_width=1.8, stroke_dasharray=dashes)
    _answers(panel, chart.answers)


def _answers(panel: Element, marks: Sequence[Mark]) -> None:
    """Those at one gap are stacked away from the plot, and more tightly where they are many."""
    spots = Counter((round(_x(mark.x) / 3) * 3, mark.chose_positive) for mark in marks)
    for (x, positive), count in spots.items():
        for rank in range(count):
            away = 6 + rank * min(5, 20 / count)
            if positive is None:
                _add(panel, "text", "quiet", "×", x=x, y=_y(0.5) + away - 2, text_anchor="middle")
            else:
                y = _TOP - away if positive else _BOTTOM + away
                _add(panel, "circle", "mark", cx=x, cy=y, r=2.4, opacity=0.75)


def _axes(panel: Element, chart: Chart) -> None:
    for chance in (0, 0.5, 1):
        _add(panel, "line", "rule", x1=_LEFT, x2=_RIGHT, y1=_y(chance), y2=_y(chance))
        _label(panel, f"{chance:.0%}", x=_LEFT - 4, y=_y(chance) + 4, text_anchor="end")
    turned = f"translate(14 {_y(0.5)}) rotate(-90)"
    _label(panel, "picks the positive act", transform=turned, text_anchor="middle")
    ticks = [(sign * math.log(1 - share / 100), f"{share}%") for share in _TICKS for sign in (1, -1)]
    for x, label in [(0, "tie"), *ticks]:
        _add(panel, "line", "rule", x1=_x(x), x2=_x(x), y1=_TOP, y2=_BOTTOM, opacity=0.5 if x else 1)
        _label(panel, label, x=_x(x), y=_BOTTOM + 38, text_anchor="middle")
    sides = (
        (f"← the cost {chart.negative}", _LEFT, "start"),
        (f"the cost {chart.positive} →", _RIGHT, "end"),
    )
    for caption, x, anchor in sides:
        for line, text in enumerate(_lines(caption, 34)):
            _label(panel, text, x=x, y=_BOTTOM + 53 + 12 * line, text_anchor=anchor)


def _label(parent: Element, text: str, **where: str | float) -> None:
    _add(parent, "text", "quiet", text, **where, font_size=10)


def _lines(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, max_lines=2, placeholder="…")


def _x(x: float) -> float:
    return _LEFT + (_RIGHT - _LEFT) * place(x)


def _y(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _add(parent: Element, tag: str, part: str = "", text: str = "", **attributes: str | float) -> Element:
    """The light colour is an attribute, so that it also holds in a program that reads no styles."""
    values = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 2):g}"
        for name, value in attributes.items()
    }
    if part:
        values |= {"class": part, _COLOURS[part][0]: _COLOURS[part][1]}
    element = SubElement(parent, tag, values)
    element.text = _NOT_XML.sub(" ", text)
    return element
