"""The catalogue of winnable deals for each level."""

import random
from collections.abc import Collection
from itertools import pairwise

from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.core.shuffle import LAST_DEAL
from links_qt.games.ruleset import Ruleset


def graded_levels(rules: Ruleset) -> list[Level]:
    return [level for level in rules.levels if level in GRADED_LEVELS]


def listed_levels(rules: Ruleset) -> list[Level]:
    return [level for level in rules.levels if rules.catalogue(level)]


def level_of(rules: Ruleset, number: int | None) -> Level:
    """A deal's level: that of its catalogue or of its day as a daily deal, else `Level.ANY`."""
    for level in rules.levels:
        if number in rules.catalogue(level):
            return level
    return (rules.daily and rules.daily.level_of(number)) or Level.ANY


def next_level(rules: Ruleset, level: Level) -> Level | None:
    return dict(pairwise(graded_levels(rules))).get(level)


def pick_deal(rules: Ruleset, level: Level, played: Collection[int]) -> int:
    """A random deal of the level, and not one of `played` while any other remains."""
    avoided = set(played)
    if numbers := rules.catalogue(level):
        return random.choice([number for number in numbers if number not in avoided] or numbers)
    while True:
        number = random.randint(1, LAST_DEAL)
        lost = level is Level.WINNABLE and rules.known_lost(rules.numbered(number).start())
        if not lost and number not in avoided:
            return number
