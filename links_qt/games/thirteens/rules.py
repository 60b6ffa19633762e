"""Positions of Thirteens, and which moves are legal in them."""

from collections import Counter
from typing import NamedTuple

from links_qt.core.cards import KING, PAIR_SUM, Card
from links_qt.core.moves import DRAW, Fault, IllegalMoveError, Move, Outcome, Refusal
from links_qt.core.position import Rows, refuse_removal, removals
from links_qt.core.slots import STOCK, Slot, single_slots

GAME_NAME, SPACES = "thirteens", 10


class Position(NamedTuple):
    """The table at one moment, with None in a space left empty. The stock's next card is first."""

    table: tuple[Card | None, ...]
    stock: tuple[Card, ...]

    def slots(self) -> dict[Slot, tuple[Card, ...]]:
        return {STOCK: self.stock[::-1], **single_slots(self.table)}

    def free_cards(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.table))

    def face_down(self) -> tuple[Card, ...]:
        return self.stock

    def legal_moves(self) -> tuple[Move, ...]:
        return removals(self.free_cards())

    def play(self, move: Move) -> "Position":
        if move not in self.legal_moves():
            fault = Fault.NO_DRAWS if move == DRAW else Fault.NO_REDEALS
            raise IllegalMoveError(refuse_removal(self, move) if move.cards else Refusal(fault))
        stock = iter(self.stock)
        table = tuple(next(stock, None) if card in move.cards else card for card in self.table)
        return Position(table, tuple(stock))

    @property
    def cards_left(self) -> int:
        return len(self.free_cards()) + len(self.stock)

    @property
    def is_won(self) -> bool:
        return not self.cards_left

    @property
    def outcome(self) -> Outcome:
        if self.is_won:
            return Outcome.WON
        return Outcome.PLAYING if self.legal_moves() else Outcome.STUCK


class Deal(NamedTuple):
    table: tuple[Card, ...]
    stock: tuple[Card, ...]
    number: int | None = None

    @property
    def name(self) -> str:
        return GAME_NAME

    def rows(self) -> Rows:
        return self.table, self.stock

    def start(self) -> Position:
        return Position(self.table, self.stock)


def is_lost(position: Position) -> bool:
    """Whether the game is lost: the cards, as they come, fill every space with no pair or king."""
    waiting: Counter[int] = Counter()
    for card in (*position.free_cards(), *position.stock):
        if waiting[PAIR_SUM - card.rank]:
            waiting[PAIR_SUM - card.rank] -= 1
        elif card.rank != KING:
            waiting[card.rank] += 1
        if waiting.total() == SPACES:
            return True
    return False
