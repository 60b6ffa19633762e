"""Positions, and which moves are legal in them."""

from itertools import combinations
from typing import NamedTuple

from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.core.moves import DRAW, Fault, IllegalMoveError, Move, Outcome, Refusal

GAME_NAME = "links"


class Position(NamedTuple):
    """The table at one moment. Piles and waste end with their free card; the stock starts
    with the next draw."""

    piles: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    waste: tuple[Card, ...] = ()

    def free_cards(self) -> tuple[Card, ...]:
        """The waste's free card first, then those of the piles."""
        return tuple(cards[-1] for cards in (self.waste, *self.piles) if cards)

    def legal_moves(self) -> tuple[Move, ...]:
        """Kings, then pairs, then the draw."""
        free = self.free_cards()
        kings = [Move(card) for card in free if card.rank == KING]
        pairs = [Move(a, b) for a, b in combinations(free, 2) if a.rank + b.rank == PAIR_SUM]
        return (*kings, *pairs, *([DRAW] if self.stock else []))

    def play(self, move: Move) -> "Position":
        if move not in self.legal_moves():
            raise IllegalMoveError(_explain(self, move))
        if not move.cards:
            return Position(self.piles, self.stock[1:], (*self.waste, self.stock[0]))
        waste, *piles = (
            cards[:-1] if cards and cards[-1] in move.cards else cards
            for cards in (self.waste, *self.piles)
        )
        return Position(tuple(piles), self.stock, waste)

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.piles)) + len(self.stock) + len(self.waste)

    @property
    def outcome(self) -> Outcome:
        if not self.cards_left:
            return Outcome.WON
        return Outcome.PLAYING if self.legal_moves() else Outcome.STUCK


class View(NamedTuple):
    """All that the player can know of a position: the stock's cards, but not their order."""

    piles: tuple[tuple[Card, ...], ...]
    unseen: frozenset[Card]
    waste: tuple[Card, ...] = ()

    @staticmethod
    def of(position: Position) -> "View":
        return View(position.piles, frozenset(position.stock), position.waste)

    def imagined(self) -> Position:
        """One of the positions that look like this: the one whose stock is sorted."""
        return Position(self.piles, tuple(sorted(self.unseen)), self.waste)


def partners(position: Position, card: Card) -> tuple[Card, ...]:
    """The cards that can leave with this one now."""
    pairs = (move.cards for move in position.legal_moves() if card in move.cards)
    return tuple(other for cards in pairs for other in cards if other != card)


def _explain(position: Position, move: Move) -> Refusal:
    if not move.cards:
        return Refusal(Fault.EMPTY_STOCK)
    for card in move.cards:
        if card in position.stock:
            return Refusal(Fault.IN_STOCK, (card,))
        if not any(card in cards for cards in (position.waste, *position.piles)):
            return Refusal(Fault.GONE, (card,))
        if card not in position.free_cards():
            return Refusal(Fault.COVERED, (card,))
    if any(card.rank == KING for card in move.cards):
        return Refusal(Fault.KING_IN_PAIR, move.cards)
    if len(set(move.cards)) == 1:
        return Refusal(Fault.NEEDS_PARTNER, move.cards[:1])
    return Refusal(Fault.WRONG_SUM, move.cards)
