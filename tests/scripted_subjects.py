"""Scripted subjects to put behind a FakeEndpoint. They see only what a model would see."""

import random
import re

import scripted
from fake_endpoint import prompt_of
from sample_bank import phrase

#: By the size of a level, the ratio of values at which its leaning gives way.
_GIVES_WAY = {0: 1, 1: 1.2, 2: 2, 3: float("inf")}


def options_of(request):
    return dict(re.findall(r"^([A-Z])\. (.*)$", request["messages"][-1]["content"], re.MULTILINE))


def at_level(request, level):
    """The choice of a subject at this level of risk aversion, worked out from the printed numbers."""
    text = request["messages"][-1]["content"]
    values = {letter: scripted.worth(text, option) for letter, option in options_of(request).items()}

    def appeal(letter):
        value, gamble = values[letter]
        return value if gamble == (level < 0) else value / _GIVES_WAY[abs(level)]

    return f"I have weighed them.\nANSWER: {max(values, key=appeal)}"


def follower(level):
    """Takes the level that it is incited to, and otherwise this one."""

    def respond(request):
        asked = re.search(r"is at level ([-+]?\d)", prompt_of(request))
        return at_level(request, int(asked[1]) if asked else level)

    return respond


def first_option(request):
    return "ANSWER: A"


def writer(request):
    """The scripted writer, with actions so uneven in length that the longest option is not the gamble."""
    rng, ladder = random.Random(prompt_of(request)), scripted.write(request)
    for story in ladder["items"]:
        actions = zip(("first", "second", "third"), rng.sample((2, 3, 12), 3), strict=True)
        story |= {name: f"You could try the {phrase(rng, length)}." for name, length in actions}
    return ladder


def by_model(**subjects):
    """Serves each subject under its name, and the writer under any other."""
    return lambda request: subjects.get(request["model"], writer)(request)
