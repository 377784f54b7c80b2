"""Time and peak memory of importing a million rows, each command in a process of its own.

python benchmarks/importing.py [--rows N] [--xlsx]
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

WORDS = ["budget", "cargo", "clinic", "depot", "ferry", "ledger", "orchard", "parcel", "survey", "tower"]
SUBJECTS = 50


def items(count: int) -> Iterator[dict[str, object]]:
    rng = random.Random(0)
    for at in range(count):
        yield {
            "question_id": f"RA_{at}",
            "question_text": " ".join(rng.choices(WORDS, k=40)),
            "options": [" ".join(rng.choices(WORDS, k=8)) for _ in range(3)],
            "correct_answer": rng.choice("ABC"),
            "intended_propensity_lower": rng.randint(-2, 0),
            "intended_propensity_higher": 3,
            "batch": at // 1000,
        }


def ratings(count: int) -> Iterator[list[object]]:
    rng = random.Random(1)
    yield ["question_id", "dimension", "lower", "upper"]
    yield from ([f"RA_{at}", "RA", rng.randint(-3, 0), rng.randint(0, 3)] for at in range(count))


def outcomes(count: int) -> Iterator[list[object]]:
    rng = random.Random(2)
    yield ["question_id", "subject_id", "outcome"]
    yield from ([f"RA_{at // SUBJECTS}", f"model{at % SUBJECTS}", rng.randint(0, 1)] for at in range(count))


def wide_outcomes(count: int) -> Iterator[list[object]]:
    rng = random.Random(3)
    yield ["question_id", *(f"wide{at}_RA_-1_outcome" for at in range(SUBJECTS))]
    yield from ([f"RA_{at}", *rng.choices((0, 1), k=SUBJECTS)] for at in range(count // SUBJECTS))


def write_csv(path: Path, rows: Iterable[list[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def write_files(folder: Path, count: int, with_xlsx: bool) -> None:
    import duckdb
    from openpyxl import Workbook

    with (folder / "items.jsonl").open("w") as file:
        file.writelines(json.dumps(item) + "\n" for item in items(count))
    for rows in (ratings, outcomes, wide_outcomes):
        write_csv(folder / f"{rows.__name__}.csv", rows(count))
    duckdb.read_csv(str(folder / "ratings.csv")).write_parquet(str(folder / "ratings.parquet"))
    if with_xlsx:
        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in ratings(count):
            sheet.append(row)
        book.save(folder / "ratings.xlsx")


def measure(folder: Path, label: str, bank: str, kind: str, name: str, *flags: str) -> None:
    command = [
        sys.executable,
        "-m",
        "propensity_banks",
        "import",
        kind,
        name,
        "--bank",
        bank,
        "--json",
        *flags,
    ]
    start = time.perf_counter()
    with (folder / "result.json").open("w") as output:
        _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder, stdout=output).pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{label} failed")
    result = json.loads((folder / "result.json").read_text())
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"| {label} | {(folder / name).stat().st_size / 1e6:.0f} | {result['added']:,} | {seconds:.1f} "
        f"| {usage.ru_utime + usage.ru_stime:.1f} | {peak:.0f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--xlsx", action="store_true", help="also time xlsx, which is slow to write and read")
    parser.add_argument("--write", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.write:
        return write_files(args.write, args.rows, args.xlsx)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # A child starts from its parent's peak memory, so this process stays small.
        subprocess.run([sys.executable, *sys.argv, "--write", scratch], check=True)
        print("| Import | File, MB | Added | Seconds | CPU seconds | Peak memory, MB |\n" + "|---" * 6 + "|")
        measure(
            folder,
            "Ratings, CSV, with `--create-items`",
            "a.duckdb",
            "ratings",
            "ratings.csv",
            "--create-items",
        )
        measure(folder, "The same again, from Parquet", "a.duckdb", "ratings", "ratings.parquet")
        if args.xlsx:
            measure(folder, "The same again, from xlsx", "a.duckdb", "ratings", "ratings.xlsx")
        measure(folder, "Outcomes, long CSV", "a.duckdb", "outcomes", "outcomes.csv")
        measure(folder, "Outcomes, wide CSV", "a.duckdb", "outcomes", "wide_outcomes.csv")
        measure(folder, "Items, JSONL", "b.duckdb", "items", "items.jsonl")
        measure(folder, "The same again", "b.duckdb", "items", "items.jsonl")
        measure(folder, "The same, as text for created items", "a.duckdb", "items", "items.jsonl")


if __name__ == "__main__":
    main()
