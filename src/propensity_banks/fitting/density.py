"""A posterior over one quantity, on cells of any width."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from propensity_banks.fitting.tally import Floats


@dataclass(frozen=True)
class Density:
    edges: Floats
    #: Manners × cells, summing to 1. A manner is how a subject answers, its leaning apart, such as sharply.
    mass: Floats
    #: Of each manner.
    prior: Floats

    @cached_property
    def _below(self) -> Floats:
        return np.concatenate([[0], self.mass.sum(axis=0).cumsum()])

    def below(self, at: Floats) -> Floats:
        return np.interp(at, self.edges, self._below)

    def quantiles(self, shares: tuple[float, ...]) -> Floats:
        return np.interp(shares, self._below, self.edges)
