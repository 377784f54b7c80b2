import json
import random
import shutil
from pathlib import Path

import duckdb

from propensity_banks import Bank, BanksError
from propensity_banks.releases import manifest
from sample_bank import fill, grid_items


def reseal(folder, **changes):
    """Write the manifest again, as someone would who wants an edit to pass."""
    files = manifest.entries(folder)
    del files["manifest.json"]
    changes = {"files": files, "data_digest": manifest.data_digest(files)} | changes
    manifest.write_manifest(manifest.read_manifest(folder)[0].model_copy(update=changes), folder)


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))


def with_another_audit(folder):
    figures = manifest.read_manifest(folder)[0].figures
    next(row for row in figures["audit"] if row["measure"] == "options_only")["value"] += 1e-5
    return figures


def test_a_moved_release_verifies_and_is_left_as_it_was(copy, banks):
    (copy / ".gitattributes").write_text("*.parquet filter=lfs")
    before = manifest.entries(copy)
    result = banks("verify", copy, "--json")
    assert (result.code, result.json["problems"], result.json["notes"]) == (0, [], [])
    assert result.json["figures"] > 200
    assert manifest.entries(copy) == before


def test_one_changed_byte_in_any_file_is_caught(copy):
    rng = random.Random(0)
    record, _ = manifest.read_manifest(copy)
    for name in [*record.files, *["manifest.json"] * 40]:
        original = (copy / name).read_bytes()
        damaged = bytearray(original)
        damaged[rng.randrange(len(original))] ^= 1 << rng.randrange(7)
        (copy / name).write_bytes(damaged)
        if name in record.files:
            assert manifest.file_faults(copy, record) == {name: f"{name} has changed."}
        else:
            try:
                assert "manifest.json" in Bank.verify(copy).problems[0]
            except BanksError as refusal:
                assert "manifest.json" in str(refusal)
        (copy / name).write_bytes(original)


def test_missing_extra_and_linked_files_are_named(copy, released, banks):
    (copy / "banks.duckdb").unlink()
    (copy / "data/more.parquet").write_text("")
    (copy / "CITATION.cff").unlink()
    (copy / "CITATION.cff").symlink_to(released / "CITATION.cff")
    result = banks("verify", copy)
    assert result.code == 1 and "not recomputed" in result.err
    for words in ("banks.duckdb is missing", "data/more.parquet is not in the", "CITATION.cff is a link"):
        assert words in result.out


def test_edited_figures_and_data_are_caught_under_a_new_manifest(copy):
    edit(copy / "README.md", "| judge | side only | 33.3%", "| judge | side only | 13.3%")
    edit(copy / "README.md", "| all | coverage | FAILED", "| all | coverage | passed")
    edit(copy / "constructs/risk_aversion/items.jsonl", '"key_option":"A"', '"key_option":"B"')
    shutil.copy(copy / "data/retired_ratings.parquet", copy / "data/ratings.parquet")
    figures = with_another_audit(copy)
    figures["agreement"][0]["alpha"] = 1  # A figure of some later version is not an error.
    reseal(copy, figures=figures)
    problems = Bank.verify(copy).problems
    assert [problem.split()[0] for problem in problems] == [
        "manifest.json",
        "data/ratings.parquet",
        "constructs/risk_aversion/items.jsonl",
        "README.md",
        "README.md",
    ]
    assert "options_only" in problems[0] and "13.3%" in problems[3] and "33.3%" in problems[3]


def test_dropping_retired_items_from_the_bank_is_caught(copy):
    with duckdb.connect(copy / "banks.duckdb") as con:
        con.execute("DELETE FROM _store.ratings WHERE item_id IN (SELECT item_id FROM _store.retirements)")
    reseal(copy)
    assert any("manifest.json gives n = 60 in the agreement" in line for line in Bank.verify(copy).problems)


def test_an_audit_that_differs_under_other_software_is_only_noted(copy):
    reseal(copy, figures=with_another_audit(copy), software={"scikit-learn": "0.1"})
    assert "NOT confirmed" in Bank.verify(copy).notes[0]


def test_a_failure_left_off_the_card_fails_unless_the_release_is_older_than_its_check():
    items = [item for seed in range(4) for item in grid_items(seed=seed)]
    for at, item in enumerate(items):
        longest = item["key_option" if at < 60 else "biased_option"]
        item["options"]["ABC".index(longest)] += " It is by far the longest of them all."
        item |= {"rubric_version": "0", "rubric_hash": None} if at < 60 else {}
    store = fill(Path("banks.duckdb"), items=items)
    Bank().audit()
    with store.write() as con:
        con.execute("DELETE FROM _store.audit_measures WHERE '@' IN measure")
    checked = Bank.verify(Bank().release("1", "out", license="MIT").path)
    assert "manifest.json lacks the audit of cooperativeness, longest_option@0." in checked.problems
    with duckdb.connect("out/banks.duckdb") as con:
        con.execute("DELETE FROM _store.migrations WHERE name = '016_versions_and_counts'")
        con.execute("DROP VIEW _store.rated_versions")
    reseal(Path("out"))
    checked = Bank.verify("out")
    assert checked.problems == () and "longest_option@0 in cooperativeness" in checked.notes[0]


def test_paths_that_leave_the_folder_are_refused(copy, banks):
    record, _ = manifest.read_manifest(copy)
    for name in ("../outside", "/outside", "data/../../outside", r"..\outside", "C:/outside"):
        files = {name: manifest.Entry(sha256="0", bytes=0)}
        manifest.write_manifest(record.model_copy(update={"files": files}), copy)
        result = banks("verify", copy)
        assert result.code == 2 and "not a plain path inside" in result.err, name


def test_newer_foreign_and_missing_manifests(copy, banks):
    (copy / "manifest.json").write_text(
        json.dumps({"format": "propensity-banks-release", "format_version": 3})
    )
    for command in (("verify", copy), ("diff", copy, copy)):
        result = banks(*command)
        assert result.code == 2 and "Upgrade" in result.err
    (copy / "manifest.json").unlink()
    assert banks("verify", copy).code == 1
    assert banks("verify", "nowhere").code == 2
