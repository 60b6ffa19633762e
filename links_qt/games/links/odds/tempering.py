"""Lowers the coach's own chance to that of a strong player, who makes a slip now and then."""

from links_qt.games.links.odds.lookahead import EXACT_STOCK

# Fitted to the simulated sampling player by tools/training/tempering.py.
SLIPS = 0.011


def tempered(chance: float, stock: int, slips: float = SLIPS) -> float:
    """Lowers a chance by multiplying the odds against it, more so with more cards left to draw.

    It keeps 0, 1 and the order of any two chances, so it has no say in the choice of move.
    """
    draws = max(stock - EXACT_STOCK, 0)
    return 1 / (1 + (1 / chance - 1) * (1 + slips * draws * draws)) if chance else 0.0
