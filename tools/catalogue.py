"""Rebuilds the catalogue of each level in resources/deals, the same on every run."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from multiprocessing.pool import Pool
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from links_qt.analysis.levels import GRADED_LEVELS, WEEK
from links_qt.assets import resource
from links_qt.core.level import Level
from links_qt.core.shuffle import LAST_DEAL
from links_qt.games.links.deal import Deal
from links_qt.games.links.players import Player, games
from links_qt.games.links.rules import Position
from links_qt.games.links.solver import Verdict, solve
from tools.parallel import all_cores

GAMES = 1000
DEALS_PER_LEVEL = 1000
DAILY_WEEKS = 522
# The two lists draw on ranges far apart, so that they never share a deal.
CATALOGUE_RANGE = range(1, 100_000_000)
DAILY_RANGE = range(100_000_000, LAST_DEAL + 1)
_BATCH = 500
_BATCHES_PER_ROUND = 64
_SCREENING_GAMES = (8, 30, 100, 300)


class Band(NamedTuple):
    """How many of its `GAMES` games a simulated player wins on a deal of some level."""

    player: Player
    least: int
    most: int


# Each band is about three standard errors inside the definition in docs/levels.md, so that a deal
# nearly always meets the definition with other seeds too.
BANDS = {
    Level.EASY: (Band(Player.CASUAL, 295, GAMES), Band(Player.COUNTING, 840, GAMES)),
    Level.MEDIUM: (Band(Player.COUNTING, 550, 755),),
    Level.HARD: (Band(Player.COUNTING, 135, 305),),
    Level.EXPERT: (Band(Player.COUNTING, 0, 7),),
}


def meets(level: Level, number: int) -> bool:
    deal = Deal.numbered(number)
    start = Position(deal.piles, deal.stock)
    if level is Level.EXPERT and solve(start).verdict is not Verdict.WINNABLE:
        return False  # Asked first here, as a lost deal would pass all its games.
    return (
        all(_within(band, start, number) for band in BANDS[level])
        and solve(start).verdict is Verdict.WINNABLE
    )


def _within(band: Band, start: Position, seed: int) -> bool:
    """Gives up early on a deal that is far off: candidates are plenty, and games are slow."""
    results = games(start, band.player, seed)
    wins = played = 0
    for checkpoint in _SCREENING_GAMES:
        wins += sum(islice(results, checkpoint - played))
        played = checkpoint
        nearest = min(max(wins / played, band.least / GAMES), band.most / GAMES)
        if abs(wins - nearest * played) > 1.75 * sqrt(played * nearest * (1 - nearest)) + 0.01:
            return False
    return band.least <= wins + sum(islice(results, GAMES - played)) <= band.most


def find_deals(pool: Pool, level: Level, candidates: range, wanted: int) -> list[int]:
    """The first deals among the candidates that meet the level, whatever the number of cores."""
    found: list[int] = []
    # Easy deals are rare, and most candidates fail at once, so their batches are longer.
    size = _BATCH if level is Level.EASY else _BATCH // 50
    batches = (candidates[start : start + size] for start in range(0, len(candidates), size))
    with tqdm(total=wanted, desc=level, unit="deal", disable=None) as bar:
        while len(found) < wanted and (chosen := list(islice(batches, _BATCHES_PER_ROUND))):
            for numbers in pool.imap(partial(_sift, level), chosen):
                found += numbers
                bar.update(min(len(found), wanted) - bar.n)
    return found[:wanted]


def _sift(level: Level, numbers: range) -> list[int]:
    return [number for number in numbers if meets(level, number)]


def _daily_weeks(pool: Pool, weeks: int) -> list[str]:
    supply = {
        level: iter(find_deals(pool, level, DAILY_RANGE, weeks * WEEK.count(level)))
        for level in GRADED_LEVELS
    }
    return [" ".join(str(next(supply[level])) for level in WEEK) for _ in range(weeks)]


def _write(path: Path, lines: Iterable[object]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="ascii", newline="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    parser.add_argument("--folder", type=Path, default=resource("deals"), help="where to write")
    parser.add_argument("--size", type=int, help="deals a level, or weeks with --daily")
    parser.add_argument(
        "--daily", action="store_true", help="build the daily list instead, if the folder has none"
    )
    options = parser.parse_args(arguments)
    daily = options.folder / "daily.txt"
    if options.size is not None and options.size < 1:
        parser.error("--size must be at least 1")
    if options.daily and daily.exists():
        parser.error(f"{daily} is frozen: choose another --folder")
    options.folder.mkdir(parents=True, exist_ok=True)
    with all_cores() as pool:
        if options.daily:
            _write(daily, _daily_weeks(pool, options.size or DAILY_WEEKS))
            return
        for level in GRADED_LEVELS:
            numbers = find_deals(pool, level, CATALOGUE_RANGE, options.size or DEALS_PER_LEVEL)
            _write(options.folder / f"{level}.txt", numbers)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
