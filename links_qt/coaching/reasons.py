"""What the coach of any game says, as data: why a move is wrong, a hint, and a loss."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from links_qt.core.cards import Card
from links_qt.core.moves import Move


class AnyLock(Protocol):
    """Cards that block each other, so that the game is lost whatever the stock's order."""

    @property
    def cards(self) -> tuple[Card, ...]: ...

    @property
    def stuck(self) -> tuple[Card, ...]:
        """The cards that can never leave. A tangle, which no short sentence tells, has none."""

    @property
    def waits(self) -> tuple[tuple[Card, Card], ...]:
        """Pairs of the lock's cards, of which the first lies on the second."""

    @property
    def reserved(self) -> tuple[Card, ...]:
        """Cards that seem able to free a stuck card, but that the stock and the waste need."""

    @property
    def is_simple(self) -> bool:
        """Whether one sentence and one look are enough to see it."""


class Obstacle(Enum):
    """Why a card is a poor partner for another, from the hardest obstacle to the softest."""

    UNDER_IT = auto()
    ON_IT = auto()
    KEPT_BY_COUNT = auto()
    AT_THE_BOTTOM = auto()
    BURIED = auto()
    IN_WASTE = auto()
    IN_STOCK = auto()
    NEEDED_ELSEWHERE = auto()


class Link(NamedTuple):
    """A card that a wrong move used up, and the partner that the wins needed it for."""

    card: Card
    partners: tuple[Card, ...]  # one card, or every stock card of that rank
    in_stock: bool
    others: tuple[tuple[Card, Obstacle], ...]  # each card that the partner might take instead

    @property
    def pair(self) -> Move:
        return Move(self.card, self.partners[0])


class Reason(NamedTuple):
    """Why a move is an error. A pair with no `link` is made too soon."""

    move: Move
    cost: float  # the share of games that it loses, and that the best move wins
    link: Link | None = None
    run: tuple[Move, ...] = ()  # for a draw: the removals that it gives up
    lock: AnyLock | None = None  # after the move, if that is a dead end
    shifts_stock: bool = False  # the wins make it too, but later, as it changes the next pass
    can_show: bool = True  # whether some order of the stock was found in which it loses a win


class Hint(NamedTuple):
    move: Move
    free_choice: bool = False  # there are other moves, and none is an error
    warning: Reason | None = None  # against the most tempting error
    repeated: bool = False  # the player has been told that reason already
    punished: Move | None = None  # the move with the best odds, if this stock makes it lose
    then: tuple[Move, ...] = ()  # after a draw: the further ones, and the removal that they lead to

    @property
    def goal(self) -> Move | None:
        return self.then[-1] if self.then else None

    @property
    def is_decision(self) -> bool:
        """Whether a solution should stop to explain this move."""
        return bool(
            self.punished or (self.warning and self.warning.move.cards and not self.repeated)
        )


class Loss(NamedTuple):
    """Says that a game cannot be won any more, and why."""

    last_winnable: int | None  # a cursor, or None if the deal was impossible from the start
    lock: AnyLock | None = None  # if the present position shows one
    reason: Reason | None = None  # against the losing move, unless that was only unlucky


class RepeatedWarnings:
    """Keeps the coach from explaining, draw after draw, the same pair that goes on tempting."""

    def __init__(self) -> None:
        self._first_given: dict[Move, int] = {}

    def shorten(self, hint: Hint, cursor: int) -> Hint:
        """Marks the hint as repeated if its warning was given at an earlier cursor."""
        move = hint.warning.move if hint.warning else None
        repeated = move and move.cards and self._first_given.setdefault(move, cursor) < cursor
        return hint._replace(repeated=bool(repeated))
