"""The catalogue of winnable deals for each level, and the daily deal."""

import random
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from itertools import pairwise

from links_qt.assets import resource
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.core.ruleset import Ruleset
from links_qt.core.shuffle import LAST_DEAL
from links_qt.games.registry import MAIN_GAME

FIRST_DAY = date(2026, 12, 21)
FIRST_FAIR_SUNDAY = date(2027, 2, 7)
WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT)


def graded_levels(rules: Ruleset) -> list[Level]:
    return [level for level in rules.levels if level in GRADED_LEVELS]


def catalogue(rules: Ruleset, level: Level) -> Sequence[int]:
    """The level's deal numbers, in rising order."""
    if level not in graded_levels(rules):
        raise ValueError(f"the level '{level}' has no catalogue")
    return _read_numbers(rules, level)


def level_of(rules: Ruleset, number: int | None) -> Level:
    """The level whose catalogue holds this deal, or of the day whose deal it is, else any."""
    for level in graded_levels(rules):
        if number in catalogue(rules, level):
            return level
    if rules is MAIN_GAME and number in (daily := _read_numbers(rules, "daily")):
        return WEEK[daily.index(number) % len(WEEK)]
    is_sunday = rules is MAIN_GAME and number in _read_numbers(rules, "sundays")
    return Level.EXPERT if is_sunday else Level.ANY


def next_level(rules: Ruleset, level: Level) -> Level | None:
    return dict(pairwise(graded_levels(rules))).get(level)


def pick_deal(rules: Ruleset, level: Level, played: Collection[int]) -> int:
    """A random deal of the level, and not one of `played` while any other remains."""
    avoided = set(played)
    if level in GRADED_LEVELS:
        numbers = catalogue(rules, level)
        return random.choice([number for number in numbers if number not in avoided] or numbers)
    while True:
        number = random.randint(1, LAST_DEAL)
        lost = level is Level.WINNABLE and rules.known_lost(rules.numbered(number).start())
        if not lost and number not in avoided:
            return number


def daily_deal(day: date) -> tuple[int, Level]:
    """The day's deal and its level. Each list wraps round, always on the same weekday."""
    if day >= FIRST_FAIR_SUNDAY and day.weekday() == FIRST_FAIR_SUNDAY.weekday():
        sundays = _read_numbers(MAIN_GAME, "sundays")
        return sundays[(day - FIRST_FAIR_SUNDAY).days // len(WEEK) % len(sundays)], Level.EXPERT
    numbers = _read_numbers(MAIN_GAME, "daily")
    return numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)], WEEK[day.weekday()]


@cache
def _read_numbers(rules: Ruleset, name: str) -> tuple[int, ...]:
    text = resource("deals", rules.name, f"{name}.txt").read_text(encoding="ascii")
    return tuple(map(int, text.split()))
