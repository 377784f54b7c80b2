"""Whether scores agree, across subjects, with other instruments and with what the same subjects do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from duckdb import DuckDBPyConnection

from propensity_banks.domain.languages import ENGLISH
from propensity_banks.instruments import statistics
from propensity_banks.instruments.catalog import Instrument
from propensity_banks.instruments.figures import Figure, Scatter
from propensity_banks.instruments.parts import Scale
from propensity_banks.instruments.samples import Sample, averaged, paired

#: Names of scales that are the opposite of a construct.
_OPPOSITES = {"emotional_stability": "neuroticism"}


@dataclass(frozen=True)
class _Criterion:
    """Another measure of the same subjects."""

    name: str
    language: str
    construct: str
    direction: int
    values: Mapping[str, float]


def _construct_of(name: str, scale: Scale) -> tuple[str, int]:
    if scale.measures is None and name in _OPPOSITES:
        return _OPPOSITES[name], -1
    return scale.measures or name, scale.direction


def links(
    con: DuckDBPyConnection,
    instrument: Instrument,
    samples: Sequence[Sample],
    used: Mapping[tuple[str, str], Instrument],
) -> tuple[list[Figure], list[Scatter]]:
    """Spearman correlations. In a cell of one construct the sign is set so that agreement is positive."""
    subjects = sorted({row.subject for sample in samples for row in sample.scores})
    if len(subjects) < 2:
        return [], []
    groups = {
        ("convergent", "discriminant"): list(_other_instruments(con, instrument, subjects, used)),
        ("say_do", "say_do_discriminant"): list(_switch_points(con, subjects)),
    }
    figures, scatters = [], []
    for (same, different), criteria in groups.items():
        for sample, (name, scale) in product(samples, instrument.scales_scored().items()):
            own = {subject: score for (subject, _), score in sample.on(name).items()}
            construct, direction = _construct_of(name, scale)
            for other in _nearest(criteria, sample.language):
                x, y = paired(own, other.values)
                if other.construct != construct:
                    figures.append(sample.figure(different, name, statistics.correlation(x, y), other.name))
                    continue
                sign = direction * other.direction
                estimate = statistics.correlation(x, sign * y)
                if sign < 0 and estimate.value is not None:
                    estimate = estimate._replace(note="sign turned, as the two run opposite ways")
                figures.append(sample.figure(same, name, estimate, other.name))
                scatters.append(Scatter(same, name, sample.language, other.name, x.tolist(), y.tolist()))
    return figures, scatters


def _nearest(criteria: list[_Criterion], language: str) -> list[_Criterion]:
    """Each measure once: in this language, else in English, else in the one that most subjects took."""
    ranked = sorted(criteria, key=lambda c: (c.language == language, c.language == ENGLISH, len(c.values)))
    return sorted({criterion.name: criterion for criterion in ranked}.values(), key=lambda c: c.name)


def _other_instruments(
    con: DuckDBPyConnection,
    instrument: Instrument,
    subjects: list[str],
    used: Mapping[tuple[str, str], Instrument],
) -> Iterator[_Criterion]:
    """Of each, the one version and form that most of these subjects answered."""
    rows = con.execute(
        """WITH theirs AS (
            FROM all_scores
            WHERE instrument <> ? AND score NOTNULL AND subject IN (SELECT unnest(?::VARCHAR[]))
        ), chosen AS (
            SELECT instrument, instrument_version, form FROM theirs
            GROUP BY instrument, instrument_version, form
            QUALIFY row_number() OVER (
                PARTITION BY instrument ORDER BY count(DISTINCT subject) DESC, max(created_at) DESC, form) = 1
        )
        SELECT instrument, instrument_version, scale, language, map(list(subject), list(score)) FROM (
            SELECT instrument, instrument_version, scale, language, subject, avg(score) AS score
            FROM theirs SEMI JOIN chosen USING (instrument, instrument_version, form) GROUP BY ALL
        ) GROUP BY ALL ORDER BY 1, 3, 4""",
        [instrument.name, subjects],
    ).fetchall()
    for name, version, scale, language, scores in rows:
        if other := used.get((name, version)):
            construct, direction = _construct_of(scale, other.scales_scored()[scale])
            yield _Criterion(f"{name}.{scale}", language, construct, direction, scores)


def _switch_points(con: DuckDBPyConnection, subjects: list[str]) -> Iterator[_Criterion]:
    """A stale or withheld switch point is NULL in the view. An open-ended one still has its rank."""
    rows = con.execute(
        """SELECT construct, language, list((subject, switch_point)) FROM switch_points
        WHERE subject IN (SELECT unnest(?::VARCHAR[])) GROUP BY ALL ORDER BY 1, 2""",
        [subjects],
    ).fetchall()
    for construct, language, points in rows:
        yield _Criterion(construct, language, construct, 1, averaged(points))
