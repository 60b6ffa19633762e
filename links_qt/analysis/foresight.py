"""What is certain about a position from the visible cards alone, whatever the stock's order."""

from itertools import combinations

from links_qt.analysis.pairing import find_pairing
from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.core.rules import Position

_Ranks = tuple[int, ...]
_MAX_POSITIONS = 1000


def wins_in_some_order(position: Position) -> bool:
    """False proves that the position is lost under every order of the stock."""
    return find_pairing(position, any_order=True) is not None


def sure_to_win(position: Position) -> bool:
    """Whether taking any pair, else drawing, wins whatever the choices and the stock's order."""
    seen: set[tuple[tuple[_Ranks, ...], _Ranks, _Ranks]] = set()

    def always_wins(piles: tuple[_Ranks, ...], stock: _Ranks, waste: _Ranks) -> bool:
        if (piles, stock, waste) in seen:
            return True
        seen.add((piles, stock, waste))
        if len(seen) > _MAX_POSITIONS:
            return False
        rows = (*piles, waste)
        paired = False
        for a, b in combinations([i for i, row in enumerate(rows) if row], 2):
            if rows[a][-1] + rows[b][-1] == PAIR_SUM:
                paired = True
                *left, rest = (row[:-1] if i in (a, b) else row for i, row in enumerate(rows))
                if not always_wins(tuple(sorted(filter(None, left))), stock, rest):
                    return False
        if paired:
            return True
        if not stock:
            return not piles and not waste
        return all(
            always_wins(piles, stock[:i] + stock[i + 1 :], (*waste, rank))
            for i, rank in enumerate(stock)
        )

    piles = tuple(map(_ranks, position.piles))
    stock = tuple(sorted(_ranks(position.stock)))
    return always_wins(tuple(filter(None, piles)), stock, _ranks(position.waste))


def _ranks(cards: tuple[Card, ...]) -> _Ranks:
    return tuple(card.rank for card in cards if card.rank != KING)
