"""Rebuilds the catalogues of Pyramid and King Tut in resources/deals, the same on every run."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from pathlib import Path

from tqdm import tqdm

from links_qt.assets import resource
from links_qt.core.level import Level
from links_qt.core.shuffle import shuffled
from links_qt.core.solving import Verdict
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID, Position, Variant, start
from links_qt.games.pyramid.solver.relaxed import clearable
from links_qt.games.pyramid.solver.solve import solve
from tools.simulated.pyramid import games

DEALS = 500
GAMES = 200
# The solver must settle a listed deal within this many steps, so that its first hint is instant.
QUICK_STEPS = 2000
# How many of its games the simulated casual player wins on a deal of each level.
BANDS = {
    Level.EASY: range(140, GAMES + 1),
    Level.MEDIUM: range(60, 121),
    Level.HARD: range(10, 41),
    Level.EXPERT: range(2),
}
_VARIANTS = {variant.name: variant for variant in (PYRAMID, KING_TUT)}
_SCREENING_GAMES = (4, 12, 40, 100)


def find_deals(variant: Variant, level: Level, first: int = 1) -> Iterator[int]:
    """The level's deals in rising order. Each deal's games are seeded with its number."""
    for number in count(first):
        position = start(variant, shuffled(number))
        if (
            clearable(position.pyramid, position.stock)
            and _within(BANDS[level], position, number)
            and solve(position, limit=QUICK_STEPS).verdict is Verdict.WINNABLE
        ):
            yield number


def _within(band: range, position: Position, seed: int) -> bool:
    """Gives up early on a deal that is far off: candidates are plenty, and games are slow."""
    results = games(position, seed)
    wins = played = 0
    for checkpoint in _SCREENING_GAMES:
        wins += sum(islice(results, checkpoint - played))
        played = checkpoint
        nearest = min(max(wins / played, band[0] / GAMES), band[-1] / GAMES)
        if abs(wins - nearest * played) > 2 * sqrt(played * nearest * (1 - nearest)):
            return False
    return wins + sum(islice(results, GAMES - played)) in band


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pyramid.catalogue", description=__doc__)
    parser.add_argument("--folder", type=Path, default=resource("deals"), help="where to write")
    parser.add_argument("--size", type=int, default=DEALS, help="deals a list")
    parser.add_argument("--games", nargs="+", choices=list(_VARIANTS), default=list(_VARIANTS))
    options = parser.parse_args(arguments)
    if options.size < 1:
        parser.error("--size must be at least 1")
    for name in options.games:
        folder = options.folder / name
        folder.mkdir(parents=True, exist_ok=True)
        for level in BANDS:
            found = islice(find_deals(_VARIANTS[name], level), options.size)
            numbers = tqdm(found, total=options.size, desc=f"{name} {level}", disable=None)
            text = "".join(f"{number}\n" for number in numbers)
            (folder / f"{level}.txt").write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
