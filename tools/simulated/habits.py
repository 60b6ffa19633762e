"""Four ways to answer a puzzle of Links without thinking. The puzzles must not reward them."""

from links_qt.core.moves import DRAW, Move
from links_qt.core.position import takes_waste
from links_qt.games.links.count import breaks_count
from links_qt.games.links.rules import Position

HABITS = ("draw", "the tallest pair", "the waste, or else the tallest", "the waste, or else draw")


def height(position: Position, pair: Move) -> int:
    """How many cards lie under the pair's, in the piles and the waste."""
    rows = (*position.piles, position.waste)
    return sum(len(row) - 1 for row in rows if row and row[-1] in pair.cards)


def habits_that_play(position: Position, move: Move) -> frozenset[str]:
    """The habits that would choose this move, if every tie fell their way."""
    pairs = [m for m in position.legal_moves() if m.cards and not breaks_count(position, m)]
    with_waste = [pair for pair in pairs if takes_waste(position, pair)]

    def tallest(among: list[Move]) -> list[Move]:
        most = max((height(position, pair) for pair in among), default=0)
        return [pair for pair in among if height(position, pair) == most] or [DRAW]

    choices = [DRAW], tallest(pairs), tallest(with_waste or pairs), tallest(with_waste)
    return frozenset(name for name, moves in zip(HABITS, choices, strict=True) if move in moves)
