"""Rebuilds the catalogue of each level in resources/deals, the same on every run.

A run that is stopped goes on from where it was, unless the code or the network has changed.
"""

import argparse
import hashlib
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from multiprocessing.pool import Pool
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from links_qt.assets import resource
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.core.shuffle import LAST_DEAL
from links_qt.core.solving import Verdict
from links_qt.games import links
from links_qt.games.daily import WEEK
from links_qt.games.links.rules import Deal, Position
from links_qt.games.links.solver.solve import solve
from tools.coach.strength import coach_wins
from tools.parallel import all_cores
from tools.simulated.links import Player, games

GAMES = 1000
DEALS = {Level.EASY: 1000, Level.MEDIUM: 1000, Level.HARD: 500, Level.EXPERT: 500}
DAILY_WEEKS = 522
FAIR_SUNDAYS = 260
FAIR_LEVELS = (Level.HARD, Level.EXPERT)
# The lists draw on ranges far apart, so that they never share a deal.
CATALOGUE_RANGE = range(1, 100_000_000)
DAILY_RANGE = range(100_000_000, 200_000_000)
SUNDAY_RANGE = range(200_000_000, LAST_DEAL + 1)
_BATCH = 500
_BATCHES_PER_ROUND = 64
_PROGRESS = Path(__file__).parent.parent / "build" / "catalogue"
_SCREENING_GAMES = (8, 30, 100, 300)


class Band(NamedTuple):
    """How many of its `GAMES` games a simulated player wins on a deal of some level."""

    player: Player
    least: int
    most: int


# Each band is about three standard errors inside the definition in
# docs/contributors/levels.md, so that a deal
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


class Search(NamedTuple):
    """Deals of a level's band among the candidates; if `fair`, only those that the coach wins."""

    level: Level
    candidates: range
    fair: bool


def find_deals(pool: Pool, search: Search, wanted: int, progress: Path) -> list[int]:
    """The first deals that the search accepts, whatever the number of cores.

    A journal in the `progress` folder has a line for each batch done, with the deals found in it.
    """
    level, candidates, _ = search
    journal = progress / f"{level}-{candidates.start}-{_fingerprint()}.txt"
    # What follows the last line break was cut short.
    done = journal.read_text(encoding="ascii").split("\n")[:-1] if journal.exists() else []
    _write(journal, done)
    found = [int(number) for line in done for number in line.split()]
    # Easy deals are rare, and most candidates fail at once, so their batches are longer.
    size = _BATCH if level is Level.EASY else _BATCH // 50
    starts = range(len(done) * size, len(candidates), size)
    batches = (candidates[start : start + size] for start in starts)
    with (
        tqdm(total=wanted, initial=min(len(found), wanted), desc=level, disable=None) as bar,
        journal.open("a", buffering=1, encoding="ascii") as notes,
    ):
        while len(found) < wanted and (chosen := list(islice(batches, _BATCHES_PER_ROUND))):
            for numbers in pool.imap(partial(_sift, search), chosen):
                print(*numbers, file=notes)
                found += numbers
                bar.update(min(len(found), wanted) - bar.n)
    return found[:wanted]


def _sift(search: Search, numbers: range) -> list[int]:
    in_band = (number for number in numbers if meets(search.level, number))
    return [number for number in in_band if not search.fair or coach_wins(number)]


def _fingerprint() -> str:
    """Changes with anything that may change a list."""
    sources = sorted(Path(links.__file__).parent.rglob("*.py"))
    files = (Path(__file__), resource("odds", "network.bin"), *sources)
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def _daily_weeks(pool: Pool, weeks: int, progress: Path) -> list[str]:
    """This list was frozen before deals had to be fair."""
    supply = {}
    for level in GRADED_LEVELS:
        search = Search(level, DAILY_RANGE, fair=False)
        supply[level] = iter(find_deals(pool, search, weeks * WEEK.count(level), progress))
    return [" ".join(str(next(supply[level])) for level in WEEK) for _ in range(weeks)]


def _write(path: Path, lines: Iterable[object]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="ascii", newline="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    parser.add_argument(
        "--folder", type=Path, default=resource("deals", "links"), help="where to write"
    )
    parser.add_argument("--size", type=int, help="deals a list, or weeks with --daily")
    parser.add_argument("--progress", type=Path, default=_PROGRESS, help="where to keep journals")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--levels", nargs="+", choices=list(map(str, GRADED_LEVELS)))
    for name in ("daily", "sundays"):
        which.add_argument(
            f"--{name}",
            dest="frozen",
            action="store_const",
            const=name,
            help=f"build {name}.txt instead, if the folder has none",
        )
    options = parser.parse_args(arguments)
    frozen = options.folder / f"{options.frozen}.txt"
    if options.size is not None and options.size < 1:
        parser.error("--size must be at least 1")
    if options.frozen and frozen.exists():
        parser.error(f"{frozen} is frozen: choose another --folder")
    for folder in (options.folder, options.progress):
        folder.mkdir(parents=True, exist_ok=True)
    with all_cores() as pool:
        if options.frozen == "daily":
            _write(frozen, _daily_weeks(pool, options.size or DAILY_WEEKS, options.progress))
        elif options.frozen == "sundays":
            search = Search(Level.EXPERT, SUNDAY_RANGE, fair=True)
            _write(frozen, find_deals(pool, search, options.size or FAIR_SUNDAYS, options.progress))
        else:
            for level in map(Level, options.levels or GRADED_LEVELS):
                search = Search(level, CATALOGUE_RANGE, fair=level in FAIR_LEVELS)
                numbers = find_deals(pool, search, options.size or DEALS[level], options.progress)
                _write(options.folder / f"{level}.txt", numbers)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
