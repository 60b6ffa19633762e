"""What a player can earn: card backs, tables and trophies. Never rename one, as it is stored."""

from enum import StrEnum


class Reward(StrEnum):
    """A card back or a table, by its name in the settings. The chapters earn them in this order."""

    MOSAIC = "mosaic"
    LAGOON = "lagoon"
    KOI = "koi"
    FOREST = "forest"
    KEYS = "keys"
    MIDNIGHT = "midnight"
    SUNRISE = "sunrise"
    NILE = "nile"
    PEACOCK = "peacock"
    TEMPLE = "temple"
    MOONS = "moons"  # for a month of daily deals


class Trophy(StrEnum):
    THREE_STARS = "three-stars"
    SECOND_WIND = "second-wind"
    ON_A_ROLL = "on-a-roll"
    HARD = "hard"
    EXPERT = "expert"
    WILD = "wild"
    COMEBACK = "comeback"
    FLAWLESS = "flawless"
    ONE_PASS = "one-pass"
    PERFECT = "perfect"
    PHARAOH = "pharaoh"
    QUICK = "quick"
    ALL_GAMES = "all-games"
    ALL_DAILIES = "all-dailies"
    FULL_WEEK = "full-week"
    PUT_RIGHT = "put-right"
    SHARP_EYE = "sharp-eye"
    PUZZLER = "puzzler"
    RATED = "rated"
    GOLDEN = "golden"
    JOURNEY = "journey"


Prize = Reward | Trophy
PRIZES: tuple[Prize, ...] = (*Reward, *Trophy)


def reward_of(chapter: int) -> Reward:
    return list(Reward)[chapter - 1]
