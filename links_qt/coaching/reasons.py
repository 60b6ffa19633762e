"""What the coach of any game says, as data: why a move is wrong, a hint, and a loss."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from links_qt.core.cards import Card
from links_qt.core.moves import Move

if TYPE_CHECKING:
    from links_qt.coaching.grades import Grade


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
    def others(self) -> tuple[Card, ...]:
        """The partners that the stuck cards still have, which are too few."""

    @property
    def reserved(self) -> tuple[Card, ...]:
        """Cards that seem able to free a stuck card, but that the stock and the waste need."""

    @property
    def is_simple(self) -> bool:
        """Whether one sentence and one look are enough to see it."""

    @property
    def is_short(self) -> bool:
        """Whether one sentence tells it, though it may take a second look."""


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
    COMES_AGAIN = auto()  # in a later pass, which is no obstacle worth telling


class Link(NamedTuple):
    """A card that a wrong move used up, and the partner that the wins needed it for."""

    card: Card
    partners: tuple[Card, ...]  # one card, or every stock card of that rank
    in_stock: bool
    others: tuple[tuple[Card, Obstacle], ...]  # each card that the partner might take instead

    @property
    def pair(self) -> Move:
        return Move(self.card, self.partners[0])


class Gain(NamedTuple):
    """A card that the better move uncovers, or digs toward, and the partner that waits for it."""

    card: Card
    partners: tuple[Card, ...]  # one card, or every stock card of that rank
    in_stock: bool
    is_freed: bool
    kings: tuple[Card, ...] = ()  # that must also leave for it to be freed


class Reason(NamedTuple):
    """Why a move is an error. A pair with no `link` is made too soon."""

    move: Move
    cost: float  # the share of games that it loses, and that the best move wins
    link: Link | None = None
    run: tuple[Move, ...] = ()  # for a draw: the removals that it gives up
    lock: AnyLock | None = None  # after the move, if that is a dead end
    shifts_stock: bool = False  # the wins make it too, but later, as it changes the next pass
    can_show: bool = True  # whether some order of the stock was found in which it loses a win
    breaks_count: bool = False
    better: Move | None = None  # once any free kings have gone
    gain: Gain | None = None  # of `better`, where the rest would name no card but the two moves'

    @property
    def short_lock(self) -> AnyLock | None:
        return self.lock if self.lock and self.lock.is_short else None

    @property
    def teaches(self) -> bool:
        """Whether it tells of some card besides those of the error and the better move."""
        own = {*self.move.cards, *(self.better.cards if self.better else ())}
        told = [card for move in self.run for card in move.cards]
        told += self.link.partners if self.link else ()
        if lock := self.short_lock:
            told = [*(lock.cards if lock.is_simple else lock.stuck)]
        return bool(self.gain) or not own.issuperset(told)


class Hint(NamedTuple):
    move: Move
    free_choice: bool = False  # there are other moves, and none is an error
    warning: Reason | None = None  # against the most tempting error
    repeated: bool = False  # the player has been told that reason already
    punished: Move | None = None  # the move with the best odds, if this stock makes it lose
    then: tuple[Move, ...] = ()  # after a draw: the further ones, and the removal that they lead to
    lost_at: int = 0  # the number of the move that lost, for a player who plays on after it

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
    move: Move | None = None  # the losing move, which is the point of no return
    rescue: Move | None = None  # a move that would have won in place of an unlucky one


class Slip(NamedTuple):
    """A mistake or a blunder, as the tutor tells of it."""

    cursor: int
    grade: "Grade"
    reason: Reason


class RepeatedWarnings:
    """Keeps the coach from explaining, draw after draw, the same pair that goes on tempting."""

    def __init__(self) -> None:
        self._first_given: dict[Move, int] = {}

    def shorten(self, hint: Hint, cursor: int) -> Hint:
        """Marks the hint as repeated if its warning was given at an earlier cursor."""
        move = hint.warning.move if hint.warning else None
        repeated = move and move.cards and self._first_given.setdefault(move, cursor) < cursor
        return hint._replace(repeated=bool(repeated))
