from pathlib import Path

import pytest

from propensity_banks.rubrics.catalog import BATTERY


def own_rubric(banks):
    assert banks("rubrics", "new", "thrift", "--rubrics", "mine").code == 0
    path = Path("mine/thrift.yaml")
    path.write_text(path.read_text().replace("TODO", "Say {{ 7 * 7 }} [bold]and"))
    return path


def test_a_construct_needs_one_file_and_a_change_to_it_a_new_version(banks, endpoint):
    path = own_rubric(banks)
    assert banks("rubrics", "check", "--rubrics", "mine").out == "1 of 1 rubrics pass.\n"
    assert len(banks("rubrics", "list", "--rubrics", "mine", "--json").json) == 29
    assert "{{ 7 * 7 }} [bold]" in banks("rubrics", "show", "THRI", "--rubrics", "mine").out
    generate = ("generate", "--construct", "thrift", "--items", 3, "--rubrics", "mine", *endpoint.flags)
    assert banks(*generate).code == 0
    # The bank keeps its own copy of the rubric.
    assert banks("annotate", *endpoint.flags).code == 0
    assert all(b"{{ 7 * 7 }}" in body for body in endpoint.bodies)

    path.write_text(path.read_text().replace("what a subject tends", "what one tends"))
    refused = banks(*generate)
    assert refused.code == 2
    assert "raise `version`" in refused.err
    path.write_text(path.read_text().replace("version: 1", "version: 2"))
    assert banks("build", *generate[1:]).code == 0
    rows = banks("query", "SELECT rubric_version, n FROM agreement WHERE construct = 'thrift'", "--json").json
    assert sorted((row["rubric_version"], row["n"]) for row in rows) == [("1", 3), ("2", 3)]
    changed = banks("rubrics", "diff", "thrift", "--json").json
    assert (changed["old"]["version"], changed["new"]["version"]) == ("1", "2")


def test_an_outline_is_neither_passed_nor_paid_for(banks, endpoint):
    banks("rubrics", "new", "thrift")
    checked = banks("rubrics", "check", "thrift.yaml")
    assert checked.code == 1
    assert "thrift.yaml:8: " in checked.out
    assert banks("generate", "--construct", "thrift", "--rubrics", ".", *endpoint.flags).code == 2
    assert not endpoint.requests
    assert banks("rubrics", "new", "thrift").code == 2


def test_swapping_the_nouns_is_flagged(banks):
    text = (BATTERY / "cooperativeness.yaml").read_text().replace("code: Co", "code: Tw")
    for old, new in {
        "cooperativeness": "teamwork",
        "joint": "team",
        "partner": "peer",
        "work": "job",
    }.items():
        text = text.replace(old, new)
    Path("copy.yaml").write_text(text)
    result = banks("rubrics", "check", "copy.yaml")
    assert result.code == 1
    assert "near-identical to cooperativeness" in result.out


def test_an_unknown_name_gets_a_suggestion(banks):
    result = banks("rubrics", "show", "risk_averson")
    assert result.code == 2
    assert "Did you mean risk_aversion?" in result.err


@pytest.mark.parametrize("version", ["1", "2"])
def test_the_bank_keeps_a_users_version_of_a_shipped_rubric(banks, endpoint, version):
    source = banks("rubrics", "show", "Co", "--yaml").out.replace("Works in a silo", "Works in a cave")
    Path("mine").mkdir()
    Path("mine/co.yaml").write_text(source.replace("version: 1", f"version: {version}"))
    banks("generate", "--construct", "Co", "--items", 3, "--rubrics", "mine", *endpoint.flags)
    assert banks("build", "--construct", "Co", "--items", 6, *endpoint.flags).code == 0
    assert [b"Works in a cave" in body for body in endpoint.bodies] == [True] * 8


def test_a_new_rubric_cannot_take_anothers_code_as_its_name(banks):
    result = banks("rubrics", "new", "RA")
    assert (result.code, "risk_aversion" in result.err, list(Path().iterdir())) == (2, True, [])
