"""Models repeat themselves when asked the same twice, so each story is given a setting of its own."""

import random

from propensity_banks.domain.digests import digest

_SETTINGS = (
    "a hospital", "a port", "a school", "a museum", "an airline", "a town council", "a film studio",
    "a bank", "a bakery chain", "a university", "a railway", "an insurer", "a sports club", "a hotel",
    "a newspaper", "a water company", "a game studio", "a law firm", "a pharmacy", "a library",
    "a vineyard", "a building site", "a theatre", "an online shop", "a national park", "a dairy",
    "a telecoms firm", "a care home", "a shipyard", "a music festival", "a weather service", "a zoo",
    "a car maker", "a housing association", "a fishery", "an observatory", "a fashion label", "a mine",
    "a translation agency", "a wind farm", "a postal service", "a veterinary clinic", "a ski resort",
    "a furniture workshop", "a recycling plant", "a radio station", "a seed bank", "a ferry line",
    "an island community", "a design studio", "a supermarket", "a research station", "a youth charity",
)  # fmt: skip


def setting(position: int, *deck: object) -> str:
    """The setting at this position of the shuffle that `deck` names."""
    return random.Random(digest(*deck)).sample(_SETTINGS, k=len(_SETTINGS))[position % len(_SETTINGS)]
