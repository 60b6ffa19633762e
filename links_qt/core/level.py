"""The levels, whose values are stored in the library and printed by `links-cli`."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    ANY = "any"
