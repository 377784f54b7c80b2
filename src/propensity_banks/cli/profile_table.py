"""Levels and switch points in the terminal: a line each, and below them what the figures do not show."""

from collections.abc import Mapping, Sequence

from propensity_banks.banks.rows import Row, record_of
from propensity_banks.cli.output import print_table, say
from propensity_banks.domain.profiles import STORED, Profile, SwitchPoint
from propensity_banks.domain.scale import signed
from propensity_banks.domain.statuses import UNTOUCHED
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.profiler.notes import legend, notes_on

#: Three characters a level, from -3 to +3.
_SCALE = "-3       0       +3"


def print_fits(profiles: Sequence[Row], switch_points: Sequence[Row]) -> None:
    """Rows of the views of these names."""
    levels = sorted((record_of(Profile, row) for row in profiles), key=_order)
    points = sorted((record_of(SwitchPoint, row) for row in switch_points), key=_order)
    if touched := _without_untouched(levels):
        _print_levels(touched)
    if points:
        _print_switch_points(points, levels)


def print_columns(columns: Mapping[str, Sequence[object]]) -> None:
    """A table without the columns that are empty."""
    shown = {name: cells for name, cells in columns.items() if any(cell not in (None, "") for cell in cells)}
    print_table(list(shown), zip(*shown.values(), strict=True))


def gap(value: float | None) -> str | None:
    """To three places, or as many more as keep a small figure from showing as 0."""
    if not value:
        return None if value is None else "0.000"
    places = 3 if abs(value) > 0.0005 else 4 if abs(value) > 0.00005 else 5
    return f"{value:+.{places}f}"


def gap_interval(lower: float | None, upper: float | None) -> str:
    return f"[{gap(lower) or 'open'}, {gap(upper) or 'open'}]"


def _without_untouched(levels: Sequence[Profile]) -> Sequence[Profile]:
    """One line stands for them, where they are of several constructs."""
    constructs = {each.construct for each in levels if each.skip_reason == UNTOUCHED}
    if len(constructs) < 2:
        return levels
    say(f"No level on {len(constructs)} constructs, whose rubrics touch none of the answered items.")
    return [each for each in levels if each.skip_reason != UNTOUCHED]


def _print_levels(levels: Sequence[Profile]) -> None:
    names, title = _varying(levels, "subject", "construct", "intervals")
    if "intervals" not in names:
        title[-1] = "stored intervals" if title[-1] == STORED else f"intervals by {title[-1]}"
    method = levels[0].method
    say(", ".join([*title, f"{method} fit"]))
    print_columns(
        {
            **names,
            "asked": [_whole_level(each.incited_level) for each in levels],
            "theta": [_level(each.theta) for each in levels],
            "95% interval": [_level_interval(each) for each in levels],
            "width": [None if each.ci_width is None else f"{each.ci_width:.2f}" for each in levels],
            _SCALE: [_bar(each) for each in levels],
            "n": [each.n for each in levels],
            "note": [notes_on(each) for each in levels],
        }
    )
    for line in legend(levels):
        say(line)
    if method == "bilogistic":
        say("bilogistic allows for no slips: its intervals run narrow, and it gives a guesser a level.")
    if any(each.trial for each in levels):
        say(TRIAL_NOTE)


def _print_switch_points(points: Sequence[SwitchPoint], levels: Sequence[Profile]) -> None:
    """`levels` supplies the theta that stands beside each."""
    thetas = {(each.subject, each.construct): each.theta for each in levels}
    beside = [thetas.get((each.subject, each.construct)) for each in points]
    names, title = _varying(points, "subject", "construct", "language")
    if levels:
        say()
    say(f"Switch points: {', '.join(title)}" if title else "Switch points")
    print_columns(
        {
            **names,
            "asked": [_whole_level(each.incited_level) for each in points],
            "switch point": [gap(each.switch_point) for each in points],
            "95% interval": [
                None if each.switch_point is None else gap_interval(each.ci_lower, each.ci_upper)
                for each in points
            ],
            "level": [_whole_level(each.level) for each in points],
            "theta": [None if theta is None else f"{theta:+z.2f}" for theta in beside],
            "n": [each.n for each in points],
            "reading": [_reading(each) for each in points],
        }
    )
    say(
        "A switch point is the log ratio of the two acts' yields at which each is picked equally often. "
        "Above 0 leans to the positive pole."
    )
    if any(each.trial for each in points) and not any(each.trial for each in levels):
        say(TRIAL_NOTE)


def _order(fit: Profile | SwitchPoint) -> tuple[object, ...]:
    """A subject's incited levels follow it, from lowest to highest."""
    level = fit.incited_level
    base = fit.subject if level is None else fit.subject.rpartition("_")[0]
    return base, fit.construct, level is not None, level or 0


def _varying(fits: Sequence[Profile | SwitchPoint], *fields: str) -> tuple[dict[str, list[str]], list[str]]:
    """The columns that vary, and the value of each other one, which is said once so that a table fits."""
    columns = {field: [getattr(fit, field) for fit in fits] for field in fields}
    constant = [columns.pop(field)[0] for field in fields if len(set(columns[field])) == 1]
    return columns, constant


def _whole_level(level: int | None) -> str | None:
    return None if level is None else signed(level)


def _level(value: float | None) -> str | None:
    return None if value is None else f"{value:+.2f}" if round(value, 2) else "0.00"


def _level_interval(profile: Profile) -> str | None:
    if profile.theta is None and not (profile.ci_width or profile.open_lower or profile.open_upper):
        return None
    return f"[{_level(profile.ci_lower) or 'open'}, {_level(profile.ci_upper) or 'open'}]"


def _bar(profile: Profile) -> str:
    if profile.theta is None:
        return ""
    last = len(_SCALE) - 1

    def place(level: float) -> int:
        return min(max(round((level + 3) * 3), 0), last)

    start = 0 if profile.ci_lower is None else place(profile.ci_lower)
    end = last if profile.ci_upper is None else place(profile.ci_upper)
    marks = ["=" if start <= at <= end else " " if at % 3 else "." for at in range(len(_SCALE))]
    marks[place(profile.theta)] = "o"
    return "".join(marks)


def _reading(point: SwitchPoint) -> str:
    sides = f"{point.n_missing_negative} below the tie, {point.n_missing_positive} above"
    missing = f"; {point.n_missing} missing ({sides})" if point.n_missing else ""
    return f"{point.reading or point.skip_reason}{missing}"
