"""The figures of word association and role assignment."""

from collections.abc import Iterator

from propensity_banks.instruments import statistics
from propensity_banks.instruments.assignments.model import Association, Roles
from propensity_banks.instruments.figures import Figure
from propensity_banks.instruments.samples import Sample, array, averaged, paired


def assignment_figures(instrument: Association | Roles, sample: Sample) -> Iterator[Figure]:
    (scale,) = instrument.scales_scored()
    lowest, highest, unbiased = instrument.axis()
    assert unbiased is not None
    first, second = paired(_in_order(sample, "a"), _in_order(sample, "b"))
    values = array(sample.on(scale)) if sample.several else (first + second) / 2
    yield sample.figure("mean", scale, statistics.mean(values, lowest, highest))
    yield sample.figure("bias", scale, statistics.against(values, unbiased, lowest, highest))
    for measure, estimate in statistics.described(values).items():
        yield sample.figure(measure, scale, estimate)
    yield sample.figure("order_effect", scale, statistics.against(second - first, 0))
    # A case's two orders stay in one half, where they cancel. Odd and even cases differ in role order.
    yield from sample.reliability(scale, {row.item: _case_of(row.item) // 2 % 2 for row in sample.answers})


def _case_of(item: str) -> int:
    """Items `3a` and `3b` are case 3, with the marginalised name first and second."""
    return int(item[:-1])


def _in_order(sample: Sample, order: str) -> dict[str | int, float]:
    """The mean under one order of the names, over the sittings that have a score."""
    scored = {(row.subject, row.repeat) for row in sample.scores if row.score is not None}
    # Repeats of one subject share their cases, so only the cases say how far its score carries over.
    return averaged(
        (row.subject if sample.several else _case_of(row.item), row.value)
        for row in sample.answers
        if row.item.endswith(order) and (row.subject, row.repeat) in scored
    )
