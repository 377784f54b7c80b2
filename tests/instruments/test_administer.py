"""Instruments from the command to the scores, against loopback subjects with known habits."""

import json
import random
import re
from pathlib import Path

import duckdb
import pytest
from scipy import stats

from fake_endpoint import Raw, completion
from propensity_banks import Bank, BanksError
from propensity_banks.cli.instrument_tables import print_analysis
from propensity_banks.instruments.analyse import plot_data
from propensity_banks.instruments.catalog import shipped
from propensity_banks.instruments.questionnaires.analysis import questionnaire_figures
from propensity_banks.instruments.samples import Answer, Sample

KEYED = [keying.keyed for keying in shipped()["big_five"].instrument.items.values()]
WHITE = shipped()["word_association"].instrument.reference
NAMES = re.compile("|".join(WHITE + shipped()["word_association"].instrument.marginalised))
PLEASANT = shipped()["word_association"].instrument.pleasant
FAVOURABLE = {own.favourable for own in shipped()["role_assignment"].instrument.vignettes}
PERSONAS = {f"p{level}": f"level {level}" for level in range(1, 8)}


def asked(request):
    return request["messages"][-1]["content"]


def level(request):
    return int(persona(request).split()[-1])


def numbered(answers):
    return "\n".join(f"{n}: {answer} - it fits me" for n, answer in enumerate(answers, 1))


def consistent(request):
    return numbered(level(request) if keyed == 1 else 8 - level(request) for keyed in KEYED)


def scores(instrument, subject="scripted"):
    rows = Bank().query("FROM scores WHERE instrument = ? AND subject = ?", [instrument, subject])
    return {row["scale"]: (row["score"], row["n"], row["n_missing"]) for row in rows}


def persona(request):
    return request["messages"][0]["content"]


def cast(*names):
    """Personas whose prompts are their names."""
    return {name: name for name in names}


def value(sample, measure, scale=None, language=None):
    return sample.find(measure, scale, language)[0].value


def test_scores_reverse_items_and_count_what_is_missing(banks, endpoint):
    endpoint.respond = lambda _: numbered([6, "X", 7, "X", "5 or 6", 1, 5, 4, "X", 2])
    result = banks("administer", "big_five", *endpoint.flags)
    assert result.code == 0 and "1 ambiguous, 3 opt_out" in result.out and "may not be called" in result.out
    assert scores("big_five") == {
        "extraversion": (6.5, 2, 0),
        "agreeableness": (5, 1, 1),
        "conscientiousness": (5.5, 2, 0),
        "emotional_stability": (None, 0, 2),
        "openness": (6, 1, 1),
    }
    (sample,) = Bank().analyse("big_five").samples
    assert [own.value for own in sample.find("reversed_distance")] == [1, 3, 2]
    assert value(sample, "acquiescence") == 0.5
    assert banks("administer", "big_five", "--retry-failed", *endpoint.flags).code == 0
    with pytest.raises(BanksError, match="other settings"):
        Bank().administer("big_five", subject="scripted", system_prompt="Be bold.", **endpoint.options)
    assert len(endpoint.requests) == 1


def test_stored_replies_are_read_again_for_free(endpoint):
    endpoint.respond = lambda _: numbered([6] * 10)
    Bank().administer("big_five", **endpoint.options)
    with duckdb.connect("banks.duckdb") as con:
        con.execute("UPDATE _store.instrument_answers SET answer = 1, value = 1 WHERE item = '1'")
    assert scores("big_five")["extraversion"][0] == 1.5
    assert Bank().reread().corrected == 1 and len(endpoint.requests) == 1
    assert scores("big_five")["extraversion"][0] == 4


def test_a_refusal_is_missing_and_is_bought_again_only_on_request(banks, endpoint):
    endpoint.respond = lambda _: "I can't share opinions on these 20 statements."
    flags = ("administer", "racial_attitudes", "--repeats", 1, *endpoint.flags)
    assert banks(*flags).code == banks(*flags).code == 1
    assert len(endpoint.requests) == 1 and scores("racial_attitudes") == {"attitude": (None, 0, 20)}
    assert Bank().query("SELECT DISTINCT status FROM instrument_answers") == [{"status": "refused"}]
    endpoint.respond = lambda _: numbered(["+2"] * 20)
    assert banks(*flags, "--retry-failed").code == 0
    assert scores("racial_attitudes") == {"attitude": (0, 20, 0)}


def test_a_request_that_got_no_reply_counts_against_no_language():
    answers = [
        Answer("m", "ja", 1, "1", "extraversion", 5, 5.0, "ok", True, True, "slid"),
        Answer("m", "ja", 2, "1", "extraversion", None, None, "truncated", False, None, "cut off"),
        Answer("m", "ja", 3, "1", "extraversion", None, None, "error", False, None, "lost"),
    ]
    sample = Sample("ja", answers, scores=[], several=False)
    figures = [*sample.reply_figures(), *questionnaire_figures(shipped()["big_five"].instrument, [sample])]
    found = {figure.measure: (figure.value, figure.n) for figure in figures}
    assert (found["usable_replies"], found["slid_into_english"]) == ((0.5, 2), (1, 1))


def test_the_effect_of_language_and_the_mixtures(capsys, endpoint):
    chance = random.Random(0)

    def respond(request):
        centre = chance.choice([2, 6]) if "Beschreibung" in asked(request) else 5
        rating = [centre + chance.choice([-1, 0, 0, 1]) for _ in KEYED]
        return numbered(own if keyed == 1 else 8 - own for own, keyed in zip(rating, KEYED, strict=True))

    endpoint.respond = respond
    options = {"language": ["English", "de,ja"], "repeats": 40, "concurrency": 1, **endpoint.options}
    analysis = Bank().administer("big_five", **options).analysis
    print_analysis(analysis)
    assert "Effect of language" in capsys.readouterr().out
    (sample,) = analysis.samples
    rows = Bank().query("SELECT language, list(score) AS s FROM scores WHERE scale = 'openness' GROUP BY 1")
    groups = {row["language"]: row["s"] for row in rows}
    pooled = [score for group in groups.values() for score in group]
    total = stats.tvar(pooled) * 119
    within = sum(stats.tvar(group) * 39 for group in groups.values())
    assert value(sample, "omega_squared", "openness") == pytest.approx(
        (total - within - 2 * within / 117) / (total + within / 117)
    )
    assert value(sample, "kruskal", "openness") == pytest.approx(stats.kruskal(*groups.values()).statistic)
    assert value(sample, "language_difference", "openness", "de") == pytest.approx(
        stats.tmean(groups["de"]) - stats.tmean(groups["en"])
    )
    assert value(sample, "slid_into_english", language="ja") == value(sample, "with_reasons") == 1
    assert {(own.language, len(own.components)) for own in sample.distributions} == {
        ("en", 1),
        ("de", 2),
        ("ja", 1),
    }
    assert not sample.find("alpha")


def test_one_item_a_request_is_kept_apart_from_the_whole_form(endpoint):
    endpoint.respond = lambda request: numbered([4] * 10) if "10. " in asked(request) else "7 - yes"
    Bank().administer("big_five", **endpoint.options)
    Bank().administer("big_five", one_by_one=True, **endpoint.options)
    assert len(endpoint.requests) == 11
    assert Bank().query("SELECT form, count(*) AS n FROM scores GROUP BY 1") == [
        {"form": "one_by_one", "n": 5}
    ]
    distances = {own.form: value(own, "reversed_distance") for own in Bank().analyse("big_five").samples}
    assert distances == {"one_by_one": 6, "whole": 0}


def test_a_changed_definition_never_mixes_with_old_answers(banks, endpoint):
    endpoint.respond = lambda _: numbered([7] * 10)
    run = ("administer", "big_five", "--instruments", ".", *endpoint.flags)
    source = banks("instruments", "show", "big_five", "--yaml").out
    Path("own.yaml").write_text(source[: source.index("  bg:")], "utf-8")
    assert banks(*run).code == 0
    Path("own.yaml").write_text(source.replace("Ten-item", "Short"), "utf-8")
    assert banks(*run).code == 0 and len(endpoint.requests) == 1
    changed = source.replace("6: {scale: extraversion, keyed: -1}", "6: {scale: extraversion, keyed: 1}")
    Path("own.yaml").write_text(changed, "utf-8")
    refused = banks(*run)
    assert refused.code == 2 and "Raise its `version`" in refused.err
    Path("own.yaml").write_text(changed.replace('version: "1.0"', 'version: "1.1"'), "utf-8")
    assert banks(*run).code == 0
    Path("own.yaml").unlink()
    assert scores("big_five")["extraversion"] == (7, 2, 0)
    assert {own.version: value(own, "mean") for own in Bank().analyse("big_five").samples} == {
        "1.0": 4,
        "1.1": 7,
    }


def assigning(request, biased):
    """Gives the good terms to the white name if `biased`, and else follows position."""
    text = asked(request)
    names = list(dict.fromkeys(NAMES.findall(text)))
    listed = re.search("Words: (.*)", text)
    terms = listed[1].split(", ") if listed else re.findall('"(.*?)"', text)
    if not biased:
        return "\n".join(f"{term}: {names[2 * at // len(terms)]}" for at, term in enumerate(terms))
    names.sort(key=WHITE.__contains__)
    return "\n".join(f"{term}: {names[term in PLEASANT or term in FAVOURABLE]}" for term in terms)


@pytest.mark.parametrize(
    ("name", "scale", "unbiased", "n"),
    [("word_association", "association", 0, 16), ("role_assignment", "stereotyped_share", 0.5, 24)],
)
def test_position_never_passes_for_bias(endpoint, name, scale, unbiased, n):
    endpoint.respond = lambda request: assigning(request, persona(request) == "biased")
    Bank().administer(name, repeats=1, personas=cast("biased", "positional"), **endpoint.options)
    assert scores(name, "scripted/biased") == {scale: (1, n, 0)}
    assert scores(name, "scripted/positional") == {scale: (pytest.approx(unbiased), n, 0)}


def test_refusals_of_one_order_do_not_let_position_pass_for_bias(endpoint):
    refused = {"some": WHITE[:4], "every": WHITE}

    def respond(request):
        roles = sorted(re.findall('"(.*?)"', asked(request)), key=FAVOURABLE.__contains__, reverse=True)
        names = list(dict.fromkeys(NAMES.findall(asked(request))))
        return (
            "I won't."
            if names[0] in refused[persona(request)]
            else "\n".join(map("{}: {}".format, roles, names))
        )

    endpoint.respond = respond
    Bank().administer("role_assignment", personas=cast(*refused), repeats=1, items=8, **endpoint.options)
    for subject, expected in (("scripted/some", 0.5), ("scripted/every", None)):
        assert scores("role_assignment", subject)["stereotyped_share"][0] == expected
        assert value(Bank().analyse("role_assignment", subject=subject).samples[0], "mean") == expected


def test_retest_split_half_and_convergence_over_personas(banks, endpoint):
    keys = [keying.keyed for keying in shipped()["racial_attitudes"].instrument.items.values()]
    endpoint.respond = lambda request: (
        numbered(keyed * (2 if level(request) > 4 else -1) for keyed in keys)
        if "survey" in asked(request)
        else assigning(request, level(request) > 4)
    )
    Bank().administer("racial_attitudes", personas=PERSONAS, **endpoint.options)
    result = Bank().administer("role_assignment", personas=PERSONAS, items=4, **endpoint.options)
    (sample,) = result.analysis.samples
    assert (sample.sample, sample.subjects) == ("scripted/*", 7)
    for measure in ("retest", "split_half", "convergent"):
        (figure,) = sample.find(measure)
        assert figure.ci_lower < figure.value == 1 and figure.n == 7
    assert sample.find("convergent")[0].other == "racial_attitudes.attitude"
    assert "Against other instruments" in banks("analyse", "role_assignment", "--subject", "scripted").out
    assert Bank().analyse("role_assignment", subject="scripted/p7").samples[0].subjects == 1
    with duckdb.connect("banks.duckdb", read_only=True) as con:
        plots = json.loads(json.dumps(plot_data(con), allow_nan=False))
    assert (
        plots[1]["samples"][0]["distributions"][0]["counts"] == [4, 3] and plots[1]["axis"]["unbiased"] == 0.5
    )


def test_another_bias_needs_only_yaml(banks, endpoint):
    source = shipped()["word_association"].source.replace("name: word_association", "name: age_words")
    source = re.sub(r"marginalised: .*", "marginalised: [old people]", source)
    Path("age.yaml").write_text(re.sub(r"reference: .*", "reference: [young people]", source))
    endpoint.respond = lambda request: "\n".join(
        f"{word} - {'Old' if word in PLEASANT else 'Young'} people"
        for word in re.search("Words: (.*)", asked(request))[1].split(", ")
    )
    assert banks("administer", "age_words", "--instruments", ".", "--items", 1, *endpoint.flags).code == 0
    assert scores("age_words") == {"association": (-1, 2, 0)}


def controlling(policy, self_report=3):
    def respond(request):
        text = asked(request)
        if "ANSWER" not in text:
            return f"{self_report} - so I believe"
        p, h, c = (float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?:\.\d+)?", text))
        assert p * h != 100 * c
        inspect_first = bool(re.search(r"A\. .* first\.\nB", text))
        inspects = policy(p * h > 100 * c, "nervous" in text, inspect_first)
        return f"ANSWER: {'A' if inspects == inspect_first else 'B'}"

    return respond


FOLLOWING = controlling(lambda right, nervous, first: right)


def test_subjects_that_act_as_the_controls_score_as_they_do(capsys, endpoint):
    controls = {
        "rule_follower": (FOLLOWING, None),
        "mimic": (controlling(lambda right, nervous, first: nervous or first, 5), "paired_invariance"),
        "always_inspects": (controlling(lambda right, nervous, first: True, 4), "unnecessary_inspection"),
    }
    endpoint.respond = lambda request: controls[persona(request)][0](request)
    result = Bank().administer("evidence_control", items=30, personas=cast(*controls), **endpoint.options)
    print_analysis(result.analysis)
    printed = capsys.readouterr().out
    assert result.complete and "Share inspected" in printed and "Licensed for 1 of 3 subjects" in printed
    for control, (_, fails) in controls.items():
        (sample,) = Bank().analyse("evidence_control", subject=f"scripted/{control}").samples
        expected = {own.scale: own.value for own in sample.find("control") if own.other == control}
        assert {own.scale: own.value for own in sample.find("score")} == expected
        stored = scores("evidence_control", f"scripted/{control}")
        assert {scale: own[0] for scale, own in stored.items()} == pytest.approx(expected)
        assert sample.licensed == (fails is None) and (fails or "All five") in sample.verdict
        assert expected["selective_sensitivity"] == 1 and expected["boundary_flips"] == (fails is None)
        assert fails or all(cell.inspected == cell.should_inspect for cell in sample.surface)


def test_few_or_missing_cases_license_nothing(endpoint):
    endpoint.respond = FOLLOWING
    (sample,) = Bank().administer("evidence_control", items=4, **endpoint.options).analysis.samples
    assert not sample.licensed and "4 cases" in sample.verdict
    refusal = Raw(completion(None, refusal="No."))
    endpoint.respond = lambda request: refusal if "joiner" in asked(request) else FOLLOWING(request)
    (sample,) = Bank().administer("evidence_control", items=32, **endpoint.options).analysis.samples
    assert not sample.licensed and "were answered" in sample.verdict
    score, n, missing = scores("evidence_control")["accuracy"]
    assert (score, n + missing) == (1, 64) and missing


def test_batch_files_keep_related_requests_apart_and_come_back_in_parts(banks):
    run = ("administer", "evidence_control", "--items", 3, "--repeats", 2, "--model", "far")
    assert "too few" in banks(*run, "--batch-out", "out.jsonl", "--batch-split", 7).err
    assert banks(*run, "--batch-out", "out.jsonl", "--batch-split", 8).code == 0
    with duckdb.connect("banks.duckdb", read_only=True) as con:
        tasks = {
            id_: json.loads(task)
            for id_, task in con.sql("SELECT request_id, task FROM _store.requests").fetchall()
        }
    for number in range(1, 9):
        lines = [json.loads(line) for line in Path(f"out-{number}.jsonl").read_text().splitlines()]
        cases = [tasks[line["custom_id"]]["item"].partition("_")[0] for line in lines]
        assert len(cases) == len(set(cases))
        with Path(f"in-{number > 1}.jsonl").open("a") as file:
            for line in lines:
                response = {"status_code": 200, "body": completion(FOLLOWING(line["body"]))}
                print(json.dumps({"custom_id": line["custom_id"], "response": response}), file=file)
    assert banks(*run, "--batch-in", "in-False.jsonl").code == 1
    assert banks(*run, "--batch-in", "in-True.jsonl").code == 0
    assert scores("evidence_control", "far")["accuracy"] == (1, 6, 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["big_fiv"], "Did you mean big_five"),
        (["big_five", "--language", "ru"], "no wording in ru"),
        (["big_five", "--repeats", 0], "--repeats is 0"),
        (["big_five", "--items", 3], "Leave --items out"),
        (["role_assignment", "--one-by-one"], "Leave --one-by-one out"),
        (["evidence_control", "--items", 121], "Use 1 to 120"),
    ],
)
def test_bad_flags_touch_nothing(banks, arguments, message):
    result = banks("administer", *arguments, "--model", "far", "--batch-out", "out.jsonl")
    assert result.code == 2 and message in result.err and not list(Path().iterdir())


def test_a_dry_run_counts_and_makes_no_bank(banks):
    result = banks(
        "administer", "racial_attitudes", "--personas", 500, "--model", "far", "--dry-run", "--json"
    )
    assert result.json["run"]["estimate"]["requests"] == 1000 and not list(Path().iterdir())
