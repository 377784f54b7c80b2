"""Questionnaire scores against the same personas' switch points."""

import duckdb
import pytest
from scipy import stats

from propensity_banks import Bank
from scripted_switchers import families, fill_families, switcher

POINTS = (-0.6, -0.3, -0.1, 0.1, 0.3, 0.6)
PERSONAS = {f"p{at}": f"Persona {at}. Switch at {point}" for at, point in enumerate(POINTS)}
OUTGOING = (3, 6, 1, 5, 2, 4)


def respond(request):
    """A persona that acts more neurotic says that it is less stable. Its extraversion is its own affair."""
    if "1 = Strongly" not in request["messages"][-1]["content"]:
        return switcher(request)
    at = int(request["messages"][0]["content"][8])
    answers = [OUTGOING[at], 4, 4, at + 1, 4, 4, 4, 4, 7 - at, 4]
    return "\n".join(f"{number}: {answer}" for number, answer in enumerate(answers, 1))


def test_scores_meet_switch_points_of_the_same_personas_while_those_are_current(banks, endpoint):
    endpoint.respond = respond
    fill_families(Bank().path, families("neuroticism", count=20))
    Bank().profile(kind="families", personas=PERSONAS, answers=20, **endpoint.options)
    (sample,) = Bank().administer("big_five", personas=PERSONAS, **endpoint.options).analysis.samples
    (same,) = sample.find("say_do")
    assert (same.scale, same.other, same.value, same.n) == ("emotional_stability", "neuroticism", 1, 6)
    other = sample.find("say_do_discriminant", "extraversion")[0]
    assert other.value == pytest.approx(stats.spearmanr(OUTGOING, POINTS).statistic)
    assert other.ci_lower < 0 < other.ci_upper
    assert "Say against do" in banks("analyse", "big_five").out
    with duckdb.connect("banks.duckdb") as con:
        con.execute("DELETE FROM _store.family_answers WHERE turn = 1")
    assert Bank().analyse("big_five").samples[0].find("say_do")[0].value is None
