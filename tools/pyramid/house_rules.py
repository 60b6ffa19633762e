"""Rebuilds the list of winnable deals, and their share, for each set of Pyramid's house rules."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path

from tqdm import tqdm

from links_qt.assets import resource
from links_qt.core.solving import Verdict
from links_qt.games.journey import chapters
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.solver.solve import solve
from links_qt.games.registry import GAMES, keys_of
from tools.parallel import all_cores

DEALS, SURVEYED = 500, 2000
# The solver must win a listed deal within this many steps, so that its first hint is instant.
QUICK_STEPS = 10_000


def survey(key: str, size: int, surveyed: int) -> tuple[float, list[int]]:
    """The share of the first deals that can be won, and the first ones that are fit to list."""
    rules, daily = GAMES[key], GAMES["pyramid"].daily
    # To have seen a daily deal or a stop before its time would spoil it.
    kept = {stop.deal for chapter in chapters() for stop in chapter.stops}
    kept |= set(daily.numbers() if daily else ())
    wins, listed = 0, list[int]()
    for number in count(1):
        if number > surveyed and len(listed) >= size:
            break
        position = rules.numbered(number).start()
        assert isinstance(position, Position)
        verdict = solve(position, limit=QUICK_STEPS).verdict
        if verdict is Verdict.WINNABLE and number not in kept:
            listed.append(number)
        if number <= surveyed:
            verdict = solve(position).verdict if verdict is Verdict.UNKNOWN else verdict
            wins += verdict is Verdict.WINNABLE
    return wins / surveyed, listed[:size]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.pyramid.house_rules", description=__doc__)
    parser.add_argument("--folder", type=Path, default=resource("deals", "pyramid"))
    parser.add_argument("--size", type=int, default=DEALS, help="deals a list")
    parser.add_argument("--surveyed", type=int, default=SURVEYED, help="deals to count the wins of")
    options = parser.parse_args(arguments)
    if min(options.size, options.surveyed) < 1:
        parser.error("--size and --surveyed must be at least 1")
    keys, shares = keys_of("pyramid"), ""
    with all_cores() as pool:
        found = pool.imap(partial(survey, size=options.size, surveyed=options.surveyed), keys)
        for key, (share, numbers) in zip(tqdm(keys, disable=None), found, strict=True):
            shares += f"{key} {share:g}\n"
            if name := key.partition("+")[2]:
                text = "".join(f"{number}\n" for number in numbers)
                (options.folder / f"{name}.txt").write_text(text, "ascii", newline="\n")
    (options.folder / "shares.txt").write_text(shares, "ascii", newline="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
