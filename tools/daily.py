"""Builds the daily deals of Pyramid, King Tut and Thirteens, the same on every run."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from tqdm import tqdm

from links_qt.core.level import Level
from links_qt.games.daily import WEEK
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID
from links_qt.games.registry import GAMES
from tools.pyramid.catalogue import find_deals

# Ten years and a little more, then the year that the calendar offers before the first day.
WEEKS = 523 + 52

_VARIANTS = {variant.name: variant for variant in (PYRAMID, KING_TUT)}
# The pyramids lay out a number alike, so one's daily deal must never be the other's.
_FIRST_NUMBERS = {"pyramid": 150_000_000, "king-tut": 100_000_000, "thirteens": 100_000_000}


def weeks(name: str) -> Iterator[list[int]]:
    """The game's weeks without end, each from Monday to Sunday."""
    supply: dict[Level, Iterator[int]]
    if variant := _VARIANTS.get(name):
        supply = {level: find_deals(variant, level, _FIRST_NUMBERS[name]) for level in WEEK}
    else:
        rules = GAMES[name]
        numbers = count(_FIRST_NUMBERS[name])
        winnable = (n for n in numbers if not rules.known_lost(rules.numbered(n).start()))
        supply = dict.fromkeys(WEEK, winnable)
    while True:
        yield [next(supply[level]) for level in WEEK]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.daily", description=__doc__)
    parser.add_argument("game", choices=_FIRST_NUMBERS)
    parser.add_argument("file", type=Path, help="where to write; it must not exist")
    parser.add_argument("--weeks", type=int, default=WEEKS)
    options = parser.parse_args(arguments)
    if options.weeks < 1:
        parser.error("--weeks must be at least 1")
    if options.file.exists():
        parser.error(f"{options.file} is frozen: choose another file")
    source = weeks(options.game)
    lines = [next(source) for _ in tqdm(range(options.weeks), unit="week", disable=None)]
    text = "".join(" ".join(map(str, week)) + "\n" for week in lines)
    options.file.parent.mkdir(parents=True, exist_ok=True)
    options.file.write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
