"""Start-up and the runner's speed, through the `banks` command.

Run: python benchmarks/runner_speed.py [look] [start] [bulk] [rate]

look   status, query and show on the starter bank. Target: twice the CPU of importing duckdb.
start  Three ratings. Target: twice the CPU of importing openai and duckdb.
bulk   11,760 ratings. Target: three times the CPU of a bare aiohttp loop that posts the same bodies.
rate   500 ratings against 25 requests a second. Target: 1.25 times the ideal 20 s.
"""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from runner_endpoint import HINTS, LIMITS, endpoint
from usage import Usage, measure

from propensity_banks import Bank
from sample_bank import fill, grid_items

ITEMS, CONCURRENCY = 11_760, 32

BARE_LOOP = f"""
import asyncio, json, sys, aiohttp

async def main(url, lines):
    async def work():
        for line in lines:
            body = line.partition(b'"body":')[2][:-2]
            async with session.post(url + "/chat/completions", data=body) as response:
                assert json.loads((await response.json())["choices"][0]["message"]["content"])

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(work() for _ in range({CONCURRENCY})))

asyncio.run(main(sys.argv[1], open(sys.argv[2], "rb")))
"""


def make_bank(path: Path, items: int) -> None:
    rows = [row for seed in range(-(-items // 60)) for row in grid_items(seed=seed)]
    fill(path, items=rows[:items])


def banks(*args: object) -> Usage:
    return measure("-m", "propensity_banks", *args)


@cache
def starter() -> Path:
    banks("init", "--starter")
    return Path("banks.duckdb")


def annotate(
    bank: Path, url: str, *flags: object, model: str = "stand-in", copy: str = "copy.duckdb"
) -> Usage:
    """Rates a copy of the bank."""
    return banks("annotate", "--bank", shutil.copy(bank, copy), "--model", model, "--base-url", url, *flags)


def compare(title: str, runs: dict[str, Callable[[], Usage]], rounds: int) -> None:
    """The first is the yardstick. They take turns, so that a busy machine slows them alike."""
    taken = [[run().cpu for run in runs.values()] for _ in range(rounds)]
    cpu = dict(zip(runs, map(median, zip(*taken, strict=True)), strict=True))
    print(f"{title}: CPU, median of {rounds}")
    for name, seconds in cpu.items():
        print(f"  {name:40}{seconds:6.2f} s{seconds / next(iter(cpu.values())):7.2f}x")


def look() -> None:
    [row] = Bank(starter()).query("SELECT min(item_id) AS id FROM responses")
    sql = "SELECT construct, n, exact FROM agreement"
    runs = {
        "import duckdb": lambda: measure("-c", "import duckdb"),
        "banks status": lambda: banks("status"),
        "banks query": lambda: banks("query", sql),
        "banks show": lambda: banks("show", row["id"]),
    }
    for run in runs.values():
        run()  # Compiles the byte code.
    compare("A look at the starter bank", runs, 11)


def start() -> None:
    make_bank(bank := Path("three.duckdb"), 3)
    three = ("--construct", "openness", "--sample", 3)
    with endpoint() as url:
        runs = {
            "import openai, duckdb": lambda: measure("-c", "import openai, duckdb"),
            "banks annotate": lambda: annotate(bank, url),
            "banks annotate, with the price list": lambda: annotate(bank, url, model="gpt-4o"),
            "the same, in the starter bank": lambda: annotate(starter(), url, *three, model="gpt-4o"),
        }
        annotate(starter(), url, *three, model="gpt-4o")  # Compiles the byte code.
        compare("Three ratings", runs, 11)


def bulk() -> None:
    make_bank(bank := Path("bulk.duckdb"), ITEMS)
    with endpoint() as url:
        annotate(bank, url, "--batch-out", "bodies.jsonl")
        runs = {
            "bare aiohttp": lambda: measure("-c", BARE_LOOP, url, "bodies.jsonl"),
            "banks annotate": lambda: annotate(bank, url),
        }
        compare(f"{ITEMS:,} ratings", runs, 3)


def rate(count: int = 500, latency: float = 0.2, at_once: int = 3) -> None:
    make_bank(Path("limited.duckdb"), count)

    def run(number: int, url: str) -> dict[str, float]:
        annotate(Path("limited.duckdb"), url, copy=f"limited-{number}.duckdb")
        with build_opener(ProxyHandler({})).open(f"{url}/stats") as response:
            return dict(json.load(response))

    cases = [(limit, hint) for limit in LIMITS for hint in HINTS]
    with ExitStack() as stack:
        urls = [stack.enter_context(endpoint(latency, *case)) for case in cases]
        results = list(stack.enter_context(ThreadPoolExecutor(at_once)).map(run, range(len(urls)), urls))
    print(f"{count} ratings at 25 a second, {latency} s each, from the first request to the last reply")
    print(f"{'limit':34}{'Retry-After':15}{'answered':>9}{'429s':>6}{'seconds':>9}{'/ ideal':>9}")
    for (limit, hint), stats in zip(cases, results, strict=True):
        counts, seconds = f"{stats['answered']:9}{stats['turned_away']:6}", stats["seconds"]
        print(f"{limit:34}{hint:15}{counts}{seconds:9.1f}{seconds / (count / 25):8.2f}x")


if __name__ == "__main__":
    parts = {"look": look, "start": start, "bulk": bulk, "rate": rate}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or parts:
            parts[name]()
