"""The levels of difficulty. Their values are stored in the library and printed by `links-cli`."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    WINNABLE = "winnable"  # for a game that has no levels, as no choice in it matters
    ANY = "any"


# The levels that have a catalogue of deals.
GRADED_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)
