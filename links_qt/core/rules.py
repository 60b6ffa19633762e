"""Positions, moves, and which of them are legal."""

from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.core.problems import NotationError, Problem

GAME_NAME = "links"


class Move:
    """A draw (no card), a king (one) or a pair (two, equal in either order)."""

    __slots__ = ("_cards",)

    def __init__(self, *cards: Card) -> None:
        if len(cards) > 2:
            raise NotationError(Problem.BAD_MOVE, text="+".join(map(str, cards)))
        self._cards = cards

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards

    @staticmethod
    def parse(text: str) -> "Move":
        """Reads `draw`, `KH` or `AS+QH`, without asking whether it is legal."""
        if text.strip().lower() == "draw":
            return DRAW
        try:
            return Move(*map(Card.parse, text.split("+")))
        except NotationError:
            raise NotationError(Problem.BAD_MOVE, text=text) from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and other._cards in (self._cards, self._cards[::-1])

    def __hash__(self) -> int:
        return hash(frozenset(self._cards))

    def __str__(self) -> str:
        return "+".join(map(str, self._cards)) or "draw"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


DRAW = Move()


class Outcome(Enum):
    PLAYING = "playing"
    WON = "won"
    STUCK = "stuck"


class Fault(Enum):
    EMPTY_STOCK = auto()
    COVERED = auto()
    IN_STOCK = auto()
    GONE = auto()
    NEEDS_PARTNER = auto()
    KING_IN_PAIR = auto()
    WRONG_SUM = auto()


class Refusal(NamedTuple):
    """Why a move is not legal, and the cards at fault."""

    fault: Fault
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        if self.fault is Fault.WRONG_SUM:
            first, second = (card.rank for card in self.cards)
            return f"{first} + {second} is {first + second}, not {PAIR_SUM}."
        return {
            Fault.EMPTY_STOCK: "The stock is empty.",
            Fault.COVERED: "{} is covered.",
            Fault.IN_STOCK: "{} is still in the stock.",
            Fault.GONE: "{} has already left the table.",
            Fault.NEEDS_PARTNER: "{} needs a partner.",
            Fault.KING_IN_PAIR: "A king leaves alone.",
        }[self.fault].format(*self.cards)


class IllegalMoveError(ValueError):
    """A well-formed move that the position does not allow."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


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
