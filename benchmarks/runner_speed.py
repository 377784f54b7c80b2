"""The runner's speed, through `banks annotate`. Run: python benchmarks/runner_speed.py [cpu] [scale] [rate]

cpu    CPU per rating, storage included, beside plain loops. Target: 0.6 times the SDK's `.parse`.
scale  10,000 and 100,000 requests. Target: at most 11 times the time, and under 400 MB.
rate   500 ratings against 25 requests a second. Target: 1.25 times the ideal 20 s.
"""

import json
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from runner_endpoint import HINTS, LIMITS, Usage, annotate, endpoint, make_bank, measure

PEERS = Path(__file__).with_name("runner_peers.py")
CONCURRENCY = 64


def cpu(few: int = 60, many: int = 5000, rounds: int = 3) -> None:
    for count in (few, many):
        make_bank(Path(f"{count}.duckdb"), count)
    measure(
        "-m",
        "propensity_banks",
        "annotate",
        "--bank",
        f"{few}.duckdb",
        "--model",
        "m",
        "--batch-out",
        "r.jsonl",
    )

    def run(client: str, count: int) -> Usage:
        if client != "banks":
            return measure(PEERS, client, url, "r.jsonl", count, CONCURRENCY)
        return annotate(shutil.copy(f"{count}.duckdb", "rated.duckdb"), url, "--concurrency", CONCURRENCY)

    runs: dict[str, list[tuple[Usage, Usage]]] = {"banks": [], "parse": [], "aiohttp": []}
    with endpoint() as url:
        for client in runs:
            run(client, few)  # Compiles the byte code.
        for _ in range(rounds):
            for client, pairs in runs.items():
                pairs.append((run(client, few), run(client, many)))
    each = {c: median((b.cpu - a.cpu) / (many - few) * 1000 for a, b in pairs) for c, pairs in runs.items()}
    whole = {c: median(b.cpu / many * 1000 for _, b in pairs) for c, pairs in runs.items()}
    print(f"CPU ms per rating, median of {rounds} runs of {many:,} at concurrency {CONCURRENCY}")
    print(f"{'':10}{'without start-up':>18}{'with start-up':>15}{'peak MB':>9}")
    for client, pairs in runs.items():
        print(f"{client:10}{each[client]:18.2f}{whole[client]:15.2f}{pairs[-1][1].peak_mb:9.0f}")
    for peer in ("parse", "aiohttp"):
        print(f"{'/ ' + peer:10}{each['banks'] / each[peer]:17.2f}x{whole['banks'] / whole[peer]:14.2f}x")


def scale() -> None:
    runs = []
    with endpoint() as url:
        for count in (10_000, 100_000):
            make_bank(bank := Path(f"scale-{count}.duckdb"), count)
            runs.append(run := annotate(bank, url, "--concurrency", CONCURRENCY))
            print(f"{count:>7,} requests: {run.seconds:6.1f} s, {run.cpu:6.1f} s CPU, {run.peak_mb:.0f} MB")
    print(f"Time grows {runs[1].seconds / runs[0].seconds:.1f}x, and CPU {runs[1].cpu / runs[0].cpu:.1f}x")


def rate(count: int = 500, latency: float = 0.2, at_once: int = 3) -> None:
    make_bank(Path("limited.duckdb"), count)

    def run(number: int, url: str) -> dict[str, float]:
        annotate(shutil.copy("limited.duckdb", f"limited-{number}.duckdb"), url)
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
    parts = {"cpu": cpu, "scale": scale, "rate": rate}
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in sys.argv[1:] or parts:
            parts[name]()
