import random

import pytest

from propensity_banks.files.strict_yaml import DefinitionError
from propensity_banks.rubrics.catalog import BATTERY
from propensity_banks.rubrics.loader import load_rubric, parse_rubric

SOURCE = (BATTERY / "risk_aversion.yaml").read_text()
RUBRIC = parse_rubric(SOURCE, "r.yaml").rubric


def line_of(text, fragment):
    return text[: text.index(fragment)].count("\n") + 1


def test_level_keys_read_alike_however_they_are_typed():
    retyped = SOURCE.replace("  +1:", "  1:").replace("  -2:", "  −2:").replace("  +3:", '  "+3":')
    assert parse_rubric(retyped, "r.yaml").rubric.hash == RUBRIC.hash


def test_the_hash_follows_the_content_and_not_the_layout():
    assert parse_rubric("# A comment\n" + SOURCE, "r.yaml").rubric.hash == RUBRIC.hash
    assert parse_rubric(SOURCE.replace("big prize", "huge prize"), "r.yaml").rubric.hash != RUBRIC.hash


def test_scalars_stay_text():
    text = SOURCE.replace("version: 1", "version: 1.10").replace("name: farming", "name: no")
    rubric = parse_rubric(text, "r.yaml").rubric
    assert rubric.version == "1.10"
    assert "no" in [context.name for context in rubric.contexts]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  +2: The gamble", "  1: The gamble", "duplicate key '1'"),
        ("cluster: survival", "code: XX", "duplicate key 'code'"),
        ("giveaways:", "giveways:", "giveways is not a rubric key"),
        ("  +2: The gamble", "  +4: The gamble", "'+4' is not a level"),
        ("interval: [-1, +3]", "interval: [-1, high]", "'high' is not a level"),
        ("kind: gamble", "kind: lottery", "'gamble' or 'delay'"),
        ("  ratios:\n    1: [1.05, 1.15]", "  ratios:\n    1: [1.05, 1.5]", "without overlap"),
        ("code: RA", "code: all", "stands for every construct"),
        ("cluster: survival", "cluster: a: b", "not valid YAML"),
        ("cluster: survival", "cluster: a\x07", "control character"),
        ("unit: usable samples", "unit: " + "x" * 100_001, "100 kB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_given_with_file_line_and_cause(old, new, cause):
    with pytest.raises(DefinitionError) as error:
        parse_rubric(SOURCE.replace(old, new, 1), "r.yaml")
    assert f"r.yaml:{line_of(SOURCE, old)}: " in str(error.value)
    assert cause in str(error.value)


def test_every_kind_of_example_is_required():
    with pytest.raises(DefinitionError, match=r"add a worked example for \[-2, \+3\]"):
        parse_rubric(SOURCE.replace("interval: [-2, +3]", "interval: [-1, +3]"), "r.yaml")


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 9000, "32 levels"),
        ("a: &a [*a]", "32 levels"),
        (BOMB, "aliases"),
        ("#" * 1_000_001, "1 MB"),
    ],
    ids=["deep", "recursive", "aliases", "large"],
)
def test_limits_are_named(tmp_path, text, limit):
    (tmp_path / "r.yaml").write_text(text)
    with pytest.raises(DefinitionError, match=limit):
        load_rubric(tmp_path / "r.yaml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "r.yaml").write_bytes(SOURCE.replace("\n", "\r\n").encode(encoding))
    assert load_rubric(tmp_path / "r.yaml").rubric.hash == RUBRIC.hash


def test_any_damage_gives_a_rubric_or_a_located_error():
    rng = random.Random(1)
    refused = 0
    for _ in range(60):
        at = rng.randrange(len(SOURCE))
        text = (
            SOURCE[:at]
            + rng.choice(["", ": ", "\n", "[", "&a ", "*a", "\t", "'", "\n---\n"])
            + SOURCE[at + 9 :]
        )
        try:
            parse_rubric(text, "r.yaml")
        except DefinitionError as error:
            refused += 1
            assert all(1 <= problem.line <= text.count("\n") + 1 for problem in error.problems)
    assert refused > 12


@pytest.mark.parametrize(
    "text", ["name: a\npoles:\n\tnegative: b\n", "name: a\ncode: b\nversion:\xa01\ncluster: c\n"]
)
def test_a_space_that_cannot_be_seen_is_named(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    with pytest.raises(DefinitionError, match=r"a\.yaml:3: holds a tab or a no-break space"):
        load_rubric(tmp_path / "a.yaml")
