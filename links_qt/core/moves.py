"""Moves, how a game can end, and why a move may be refused."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from links_qt.core.cards import PAIR_SUM, Card
from links_qt.core.problems import NotationError, Problem


class MoveKind(Enum):
    DRAW = "draw"
    KING = "king"
    PAIR = "pair"
    REDEAL = "redeal"


_KINDS_BY_CARDS = (MoveKind.DRAW, MoveKind.KING, MoveKind.PAIR)


class Move:
    """A move: a draw (no card), a king (one), a pair (two, in either order) or a redeal."""

    __slots__ = ("_cards", "_kind")

    def __init__(self, *cards: Card) -> None:
        if len(cards) > 2:
            raise NotationError(Problem.BAD_MOVE, text="+".join(map(str, cards)))
        self._cards = cards
        self._kind = _KINDS_BY_CARDS[len(cards)]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards

    @property
    def kind(self) -> MoveKind:
        return self._kind

    @staticmethod
    def parse(text: str) -> "Move":
        """Reads a move such as `draw`, `redeal`, `KH` or `AS+QH`, which need not be legal."""
        if named := _NAMED_MOVES.get(text.strip().lower()):
            return named
        try:
            return Move(*map(Card.parse, text.split("+")))
        except NotationError:
            raise NotationError(Problem.BAD_MOVE, text=text) from None

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Move)
            and other._kind is self._kind
            and other._cards in (self._cards, self._cards[::-1])
        )

    def __hash__(self) -> int:
        return hash(frozenset(self._cards))

    def __str__(self) -> str:
        return "+".join(map(str, self._cards)) or self._kind.value

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


DRAW, REDEAL = Move(), Move()
REDEAL._kind = MoveKind.REDEAL
_NAMED_MOVES = {str(move): move for move in (DRAW, REDEAL)}
_NAMED_MOVES |= {"pioche": DRAW, "piocher": DRAW, "retourner": REDEAL}


def spell(items: Iterable[Card | Move]) -> str:
    return " ".join(map(str, items))


class Outcome(Enum):
    PLAYING = "playing"
    WON = "won"
    STUCK = "stuck"


class Fault(Enum):
    EMPTY_STOCK = auto()
    NO_DRAWS = auto()
    NO_REDEALS = auto()
    EARLY_REDEAL = auto()
    REDEAL_FIRST = auto()
    NO_PASS_LEFT = auto()
    EMPTY_WASTE = auto()
    ALREADY_WON = auto()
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
            Fault.NO_DRAWS: "This game has no draw: its spaces fill by themselves.",
            Fault.NO_REDEALS: "This game has no redeal.",
            Fault.EARLY_REDEAL: "The stock is not empty yet.",
            Fault.REDEAL_FIRST: "The stock is empty: a redeal must come first.",
            Fault.NO_PASS_LEFT: "That was the last pass through the stock.",
            Fault.EMPTY_WASTE: "The stock and the waste are both empty.",
            Fault.ALREADY_WON: "The game is already won.",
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
