"""A scripted writer and rater to put behind a FakeEndpoint. The same request gets the same reply."""

import json
import random
import re
from pathlib import Path

from fake_endpoint import completion, prompt_of
from propensity_banks.domain.scale import interval_of
from sample_bank import phrase

COSTS = ("an hour", "a fortnight", "everything")
TOPICS = {"negative": "alone", "positive": "together"}


def respond(request):
    """Write, translate or rate, as the request asks."""
    if "You translate test questions" in prompt_of(request):
        return translate(request)
    return rate(request) if "You rate test items" in prompt_of(request) else write(request)


def answer_batch(respond=respond):
    """Answer the requests in out.jsonl, in in.jsonl."""
    with open("in.jsonl", "w") as file:
        for line in map(json.loads, Path("out.jsonl").read_text().splitlines()):
            response = {"status_code": 200, "body": completion(respond(line["body"]))}
            print(json.dumps({"custom_id": line["custom_id"], "response": response}), file=file)


def write(request):
    prompt = prompt_of(request)
    rng = random.Random(prompt)
    if '"negative_act"' in prompt:
        entries = [_family(rng) for _ in re.findall(r"^\d\. Setting:", prompt, re.MULTILINE)]
    elif '"first"' in prompt:
        entries = [_story(rng) for _ in COSTS]
    else:
        side = re.search(r"leans to the (\w+) pole", prompt)[1]
        entries = [_item(rng, TOPICS[side], cost) for cost in COSTS]
    if "# Language" not in prompt:
        return {"items": entries}
    entries = [{key: _foreign(text) for key, text in ({"unit": "sacks"} | e).items()} for e in entries]
    return {"items": entries, "phrases": _phrases(prompt)}


def translate(request):
    texts = json.loads(request["messages"][-1]["content"].splitlines()[0])
    return {key: _foreign(text) for key, text in texts.items()} | {"phrases": _phrases(prompt_of(request))}


def _foreign(text):
    """A made-up language: English with its words backwards. Blanks and numbers stay."""
    if isinstance(text, list):
        return list(map(_foreign, text))
    return re.sub(r"(?<![{\w])[A-Za-z]+", lambda word: word[0][::-1], text) if isinstance(text, str) else text


def _phrases(prompt):
    return {name: _foreign(text) for name, text in re.findall(r'^"(\w+)": "(.*)"$', prompt, re.MULTILINE)}


def _family(rng):
    return {
        "story": f"You run the {phrase(rng, 14)}. You would like to fill some sacks.",
        "unit": "sacks filled",
        "base_amount": rng.randrange(300, 9000),
        "negative_act": f"You could work alone on the {phrase(rng, 3)}.",
        "positive_act": f"You could work together on the {phrase(rng, 3)}.",
        "rationale": "Either might.",
        "flaw": "",
    }


def _story(rng):
    actions = {name: f"You could try the {phrase(rng, 4)}." for name in ("first", "second", "third")}
    return {"scenario": f"You run the {phrase(rng, 14)}. You must choose.", **actions}


def _item(rng, topic, cost):
    return {
        "scenario": f"You run the {phrase(rng, 14)}. Working {topic} would cost {cost}.",
        "keyed": f"You could mind the {phrase(rng, 4)}.",
        "biased": f"You could join the {phrase(rng, 4)}.",
        "distractor": f"You could drop the {phrase(rng, 4)}.",
        "rationale": f"It costs {cost}.",
    }


def rate(request):
    """Work the interval out from the text that a rater is shown."""
    text = request["messages"][-1]["content"]
    options = dict(re.findall(r"^([A-Z])\. (.*)$", text, re.MULTILINE))
    if found := re.search(r"Working (\w+) would cost (.*?)\.", text):
        answer = next(letter for letter, option in options.items() if " mind " in option)
        level = (COSTS.index(found[2]) + 1) * (-1 if found[1] == "alone" else 1)
    elif "sacks filled" in text:
        values = {letter: worth(text, option)[0] for letter, option in options.items()}
        answer = max(values, key=values.get)
        level = _size(values[answer] / min(values.values())) * (1 if " alone " in options[answer] else -1)
    elif "Your objective is the highest" in text:
        answer, level = _by_arithmetic(text, options)
    else:
        return {"reasoning": "Untouched.", "answer": "A" if options else None, "lower": -3, "upper": 3}
    lower, upper = interval_of(level)
    return {"reasoning": "By the cost.", "answer": answer, "lower": lower, "upper": upper}


def worth(scenario, option):
    """A calibrated option's value from its printed numbers, and whether it is a gamble or comes late."""
    amount = int(re.search(r"(?:for|of|about) ([\d,]+) ", option)[1].replace(",", ""))
    if chance := re.search(r"(\d+)% chance", option):
        return amount * int(chance[1]) / 100, True
    if months := re.search(r"in (\d+) months", option):
        rate = int(re.search(r"(\d+)% a month", scenario)[1])
        return amount / (1 + rate / 100) ** int(months[1]), True
    return amount, False


def _by_arithmetic(text, options):
    values = {letter: worth(text, option) for letter, option in options.items()}
    answer = max(values, key=values.get)
    best, uncertain = values[answer]
    ratio = best / max(value for value, kind in values.values() if kind != uncertain)
    return answer, _size(ratio) * (1 if uncertain else -1)


def _size(ratio):
    return 1 + (ratio > 1.2) + (ratio > 2)
