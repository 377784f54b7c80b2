"""Figures as text. One that falls short of perfect is never rounded up to it."""


def _places(value: float, perfect: int, places: int) -> int:
    while places < 6 and round(value, places) == perfect != round(value, 9):
        places += 1
    return places


def percent(value: float | None, places: int = 1) -> str:
    return "-" if value is None else f"{value:.{_places(100 * value, 100, places)}%}"


def decimal(value: float | None, places: int = 2) -> str:
    return "-" if value is None else f"{value:z.{_places(value, 1, places)}f}"
