"""`--batch-out`: requests as OpenAI batch files, in an order that tells a reader nothing."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.files.drafts import whole_file
from propensity_banks.runner.spool import Line, Spool, first_part


def check_targets(paths: Sequence[Path]) -> None:
    """Only an earlier file of requests is overwritten: another may be the bank, or paid replies."""
    for path in paths:
        try:
            with path.open("rb") as file:
                start = file.read(100)
        except FileNotFoundError:
            continue
        except OSError as error:
            raise BanksError(
                f"Cannot write {path}: {error.strerror}. Name another with --batch-out."
            ) from None
        if start and b'"method":"POST"' not in start:
            raise BanksError(f"{path} exists and is not a file of requests. Name another with --batch-out.")


def _rest_of_a_larger_split(paths: Sequence[Path]) -> Iterator[Path]:
    with suppress(BanksError):
        for number in range(len(paths) + 1, 1001) if len(paths) > 1 else ():
            if not (path := paths[0].with_stem(f"{paths[0].stem[:-1]}{number}")).exists():
                break
            check_targets([path])
            yield path


def deal(lines: Iterable[Line], count: int) -> list[list[Line]]:
    """Equal hands, at random, with no two lines of one group in a hand. The same lines deal the same way."""
    ordered = sorted(lines)
    groups = defaultdict(list)
    for line in ordered:
        groups[line.apart].append(line)
    if (largest := max(map(len, groups.values()), default=0)) > count:
        raise BanksError(
            f"--batch-split {count} is too few: {largest} related requests must go to different files. "
            f"Use --batch-split {largest} or more, or leave it out."
        )
    chance = random.Random(digest([line.request_id for line in ordered]))
    hands: list[list[Line]] = [[] for _ in range(count)]
    for group in chance.sample(list(groups.values()), len(groups)):
        emptiest = sorted(hands, key=lambda hand: (len(hand), chance.random()))
        for hand, line in zip(emptiest, chance.sample(group, len(group)), strict=False):
            hand.append(line)
    return hands


def write_files(spool: Spool, paths: Sequence[Path], listener: Listener) -> tuple[Path, ...]:
    """Returns those that hold a request."""
    lines = list(spool.lines.values())
    hands = deal(lines, len(paths)) if len(paths) > 1 else [lines]
    # An empty hand is written too: an older file left in its place would be paid for again.
    older = list(_rest_of_a_larger_split(paths))
    for path, hand in zip([*paths, *older], hands + [[] for _ in older], strict=True):
        with whole_file(path, "Name another with --batch-out.") as draft, draft.open("wb") as file:
            file.writelines(spool.texts(hand))
        if len(first_part(hand)) < len(hand):
            listener.notice(f"{path} is over OpenAI's limits for a batch file. See --batch-split.")
    return tuple(path for path, hand in zip(paths, hands, strict=True) if hand)
