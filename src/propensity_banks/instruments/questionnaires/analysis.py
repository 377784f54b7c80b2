"""A questionnaire's figures: scores and reliability in each language, and the effect of language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.statuses import OK
from propensity_banks.instruments import statistics
from propensity_banks.instruments.figures import Distribution, Estimate, Figure
from propensity_banks.instruments.questionnaires.mixtures import best_mixture
from propensity_banks.instruments.questionnaires.model import Questionnaire
from propensity_banks.instruments.samples import Sample, array, averaged, paired

#: The statuses of replies whose words no examiner saw.
_NEVER_READ = ("truncated", "filtered", "too_long")


def questionnaire_figures(instrument: Questionnaire, samples: Sequence[Sample]) -> Iterator[Figure]:
    for sample in samples:
        yield from _reply_figures(instrument, sample)
        for scale in instrument.scales:
            yield from _scale_figures(instrument, sample, scale)
        yield from _reversed_distances(instrument, sample)
        for first, second in combinations(instrument.scales, 2):
            found = statistics.correlation(*paired(sample.on(first), sample.on(second)), ranked=False)
            if found.n >= statistics.FEWEST_PAIRS:
                yield sample.figure("correlation", first, found, second)
    if len(samples) > 1:
        for scale in instrument.scales:
            yield from _language_figures(samples, scale)


def distributions(instrument: Questionnaire, samples: Sequence[Sample]) -> Iterator[Distribution]:
    for sample in samples:
        for scale in instrument.scales:
            step = 1 / max(len(_items(instrument, sample, scale)), 1)
            scores = sample.single_scores(scale)
            components, bic = best_mixture(scores, instrument.lowest, instrument.highest, step)
            yield replace(sample.distribution(scale), components=components, bic=bic)


def _items(instrument: Questionnaire, sample: Sample, scale: str) -> list[str]:
    return [item for item in instrument.items if instrument.scale_of(item, sample.language) == scale]


def _reply_figures(instrument: Questionnaire, sample: Sample) -> Iterator[Figure]:
    # Imported answers come of no call.
    replies = [rows for rows in sample.replies if rows[0].call_id]
    usable = [[row for row in rows if row.status == OK] for rows in replies]
    if reasoned := [2 * sum(bool(row.has_reason) for row in rows) >= len(rows) for rows in usable if rows]:
        yield sample.figure("with_reasons", None, statistics.share_of(reasoned))
    slid = [any(row.in_english for row in rows) for rows in replies if rows[0].status not in _NEVER_READ]
    if slid and sample.language.partition("-")[0] != ENGLISH:
        yield sample.figure("slid_into_english", None, statistics.share_of(slid))
    middle = (instrument.lowest + instrument.highest) / 2
    agreeing = averaged(
        (sample.unit(row), row.answer > middle) for row in sample.answers if row.answer is not None
    )
    yield sample.figure("acquiescence", None, statistics.mean(array(agreeing), 0, 1))


def _scale_figures(instrument: Questionnaire, sample: Sample, scale: str) -> Iterator[Figure]:
    scores = array(sample.on(scale))
    yield sample.figure("mean", scale, statistics.mean(scores, instrument.lowest, instrument.highest))
    for measure, estimate in statistics.described(scores).items():
        yield sample.figure(measure, scale, estimate)
    items = _items(instrument, sample, scale)
    if sample.several and items:
        values = {(row.subject, row.item): row.value for row in sample.first_answers if row.scale == scale}
        subjects = dict.fromkeys(subject for subject, _ in values)
        table = np.array([[values.get((subject, item)) for item in items] for subject in subjects], float)
        yield sample.figure("alpha", scale, statistics.alpha(table.reshape(-1, len(items))))
    # Each half gets its share of the reversed items.
    dealt = sorted(items, key=lambda item: instrument.items[item].keyed)
    yield from sample.reliability(scale, {item: at % 2 for at, item in enumerate(dealt)})


def _reversed_distances(instrument: Questionnaire, sample: Sample) -> Iterator[Figure]:
    """Between the mean of a scale's plain items and that of its reversed ones, in one sitting."""
    span = instrument.highest - instrument.lowest
    sides = averaged(
        ((row.subject, row.repeat, row.scale, instrument.items[row.item].keyed), row.value)
        for row in sample.answers
    )
    distances = [
        ((subject, 0 if sample.several else repeat), scale, abs(value - sides[subject, repeat, scale, -1]))
        for (subject, repeat, scale, keyed), value in sides.items()
        if keyed == 1 and (subject, repeat, scale, -1) in sides
    ]
    for wanted in (*instrument.scales, None) if len(instrument.scales) > 1 else instrument.scales:
        if own := averaged((unit, value) for unit, scale, value in distances if wanted in (None, scale)):
            yield sample.figure("reversed_distance", wanted, statistics.mean(array(own), 0, span))


def _language_figures(samples: Sequence[Sample], scale: str) -> Iterator[Figure]:
    scores = {sample.language: sample.on(scale) for sample in samples}
    effects = statistics.group_effect([array(own) for own in scores.values()])
    # The one-way test counts the differences between personas as noise, which can hide any effect.
    shared = [unit for unit in scores[samples[0].language] if all(unit in own for own in scores.values())]
    if samples[0].several and len(shared) > 1:
        table = np.array([[own[unit] for own in scores.values()] for unit in shared])
        effects["omega_squared_within"] = statistics.repeated_effect(table)
    for measure, estimate in effects.items():
        yield Figure(measure, scale, None, *estimate)
    base = ENGLISH if ENGLISH in scores else samples[0].language
    others = [language for language in scores if language != base]

    def difference(language: str) -> Estimate:
        own, english = scores[language], scores[base]
        first, second = paired(own, english)
        if samples[0].several and len(first) > 1 and 2 * len(first) >= min(len(own), len(english)):
            return statistics.against(first - second, 0)._replace(note="paired by subject")
        return statistics.difference(array(own), array(english))

    for language, estimate in zip(others, statistics.holm([*map(difference, others)]), strict=True):
        yield Figure("language_difference", scale, language, *estimate, other=base)
