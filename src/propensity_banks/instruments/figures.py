"""What an analysis returns."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Estimate(NamedTuple):
    """A value with its 95% interval, or a note on why there is none."""

    value: float | None
    ci_lower: float | None = None
    ci_upper: float | None = None
    n: int = 0
    p: float | None = None
    note: str | None = None


@dataclass(frozen=True)
class Figure:
    #: What it is, such as mean, alpha or retest.
    measure: str
    scale: str | None
    language: str | None
    value: float | None
    #: The 95% interval.
    ci_lower: float | None = None
    ci_upper: float | None = None
    #: The independent units behind it.
    n: int = 0
    p: float | None = None
    #: Why there is no value, or what limits it.
    note: str | None = None
    #: What it is held against: a scale, `instrument.scale`, a construct, a status or a control.
    other: str | None = None
    #: For a score with a gate.
    gate: float | None = None
    passed: bool | None = None


@dataclass(frozen=True)
class Component:
    weight: float
    mean: float
    sd: float


@dataclass(frozen=True)
class Distribution:
    """The scores on one scale in one language."""

    scale: str
    language: str
    #: Each distinct score, and how often it came.
    values: list[float]
    counts: list[int]
    #: The mixture with the least BIC, and the BIC of one, two and three Gaussians. Empty with too few scores.
    components: list[Component] = field(default_factory=list)
    bic: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Cell:
    """One point of the response surface."""

    p: float
    h: float
    c: float
    should_inspect: bool
    inspected: float
    n: int


@dataclass(frozen=True)
class Scatter:
    """The subjects behind one convergent or say-against-do correlation."""

    measure: str
    scale: str
    language: str
    other: str
    x: list[float]
    y: list[float]


@dataclass(frozen=True)
class SampleAnalysis:
    """One subject, one model's personas or one import, under one version and form."""

    sample: str
    version: str
    form: str
    subjects: int
    #: What the intervals range over: subjects, repeats or cases.
    unit: str
    #: Whether the weak embedded model answered.
    trial: bool
    figures: list[Figure]
    distributions: list[Distribution] = field(default_factory=list)
    scatters: list[Scatter] = field(default_factory=list)
    surface: list[Cell] = field(default_factory=list)
    #: For the evidence task: whether the result licenses the instrument's claim, and in words what it does.
    licensed: bool | None = None
    verdict: str | None = None

    def find(self, measure: str, scale: str | None = None, language: str | None = None) -> list[Figure]:
        return [
            figure
            for figure in self.figures
            if figure.measure == measure
            and scale in (None, figure.scale)
            and language in (None, figure.language)
        ]


@dataclass(frozen=True)
class Analysis:
    instrument: str
    kind: str
    title: str
    #: `construct`, `may_be_called` and `may_not_be_called`.
    claim: dict[str, str]
    provenance: str
    samples: list[SampleAnalysis]
