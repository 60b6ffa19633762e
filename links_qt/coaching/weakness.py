"""What the errors of a player's recent games have in common."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

_FEWEST_FOR_A_TREND = 6  # games

# For each game, from the oldest: the theme of each error, and the chance that it gave up.
ErrorsByGame = Sequence[Iterable[tuple[str, float]]]


class CauseTally(NamedTuple):
    theme: str
    by_game: tuple[int, ...]  # how many errors, from the oldest game
    cost: float  # in an average game

    @property
    def errors(self) -> int:
        return sum(self.by_game)

    @property
    def halves(self) -> tuple[int, int] | None:
        """How many of the earlier half of the games had this error, and of the later."""
        half = len(self.by_game) // 2
        if len(self.by_game) < _FEWEST_FOR_A_TREND:
            return None
        return sum(map(bool, self.by_game[:half])), sum(map(bool, self.by_game[-half:]))


def causes(games: ErrorsByGame) -> list[CauseTally]:
    """Each theme that has an error, the costliest first."""
    tallies = []
    for theme in sorted({theme for errors in games for theme, _ in errors}):
        costs = [[cost for each, cost in errors if each == theme] for errors in games]
        tallies.append(CauseTally(theme, tuple(map(len, costs)), sum(map(sum, costs)) / len(games)))
    return sorted(tallies, key=lambda tally: -tally.cost)


def weakness(games: ErrorsByGame, themes: Container[str]) -> CauseTally | None:
    """The costliest of the themes that can be trained. Progress names it, and Train asks of it."""
    return next((tally for tally in causes(games) if tally.theme in themes), None)
