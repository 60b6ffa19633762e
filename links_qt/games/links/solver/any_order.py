"""Whether a position can still be won, from the visible cards alone."""

from links_qt.games.links.rules import Position
from links_qt.games.links.solver.pairing import find_pairing


def wins_in_some_order(position: Position) -> bool:
    """Whether any order of the stock wins. It is exact, so False proves that all orders lose."""
    return find_pairing(position, any_order=True) is not None
