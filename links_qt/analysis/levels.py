"""The catalogue of winnable deals for each level, and the daily deal."""

import random
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache

from links_qt.assets import resource
from links_qt.core.level import Level
from links_qt.core.shuffle import LAST_DEAL

GRADED_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)
FIRST_DAY = date(2026, 12, 21)
FIRST_FAIR_SUNDAY = date(2027, 2, 7)
WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT)


def catalogue(level: Level) -> Sequence[int]:
    """The level's deal numbers, in rising order."""
    if level not in GRADED_LEVELS:
        raise ValueError(f"the level '{level}' has no catalogue")
    return _read_numbers(level)


def level_of(number: int | None) -> Level:
    """The level whose catalogue holds this deal, else `Level.ANY`."""
    if number is None:
        return Level.ANY
    return next((level for level in GRADED_LEVELS if number in catalogue(level)), Level.ANY)


def pick_deal(level: Level, played: Collection[int]) -> int:
    """A random deal of the level, and not one of `played` while any other remains."""
    avoided = set(played)
    if level is Level.ANY:
        while (number := random.randint(1, LAST_DEAL)) in avoided:
            pass
        return number
    numbers = catalogue(level)
    return random.choice([number for number in numbers if number not in avoided] or numbers)


def daily_deal(day: date) -> tuple[int, Level]:
    """The day's deal and its level. Each list wraps round, always on the same weekday."""
    if day >= FIRST_FAIR_SUNDAY and day.weekday() == FIRST_FAIR_SUNDAY.weekday():
        sundays = _read_numbers("sundays")
        return sundays[(day - FIRST_FAIR_SUNDAY).days // len(WEEK) % len(sundays)], Level.EXPERT
    numbers = _read_numbers("daily")
    return numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)], WEEK[day.weekday()]


@cache
def _read_numbers(name: str) -> tuple[int, ...]:
    return tuple(map(int, resource("deals", f"{name}.txt").read_text(encoding="ascii").split()))
