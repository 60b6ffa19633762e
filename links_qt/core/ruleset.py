"""The interface of a game: all that shared code may ask of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from links_qt.core.cards import Card
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.core.moves import Move, MoveKind
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyPosition
from links_qt.core.problems import Problem
from links_qt.core.shuffle import shuffled

if TYPE_CHECKING:
    from links_qt.core.advice import Analyst
    from links_qt.core.report import AnyReport
    from links_qt.core.solving import Printout, Solution

Rows = Sequence[tuple[Card, ...]]
_Position_co = TypeVar("_Position_co", bound=AnyPosition, covariant=True)


class AnyDeal(Protocol[_Position_co]):
    @property
    def name(self) -> str:
        """Of its game."""

    @property
    def number(self) -> int | None: ...

    def rows(self) -> Rows:
        """As its file lists them."""

    def start(self) -> _Position_co: ...


class Row(NamedTuple):
    """A line of the layout in a file, and what to say if it has the wrong number of cards."""

    name: str
    size: int
    wrong_size: Problem


def stock_row(size: int) -> Row:
    return Row("stock", size, Problem.STOCK_SIZE)


class Ruleset(ABC):
    """The window holds one of these for each game, so it imports its searches only on demand.

    A position passed to it is one of its own.
    """

    name: str  # in files, commands and the library
    title: str  # in English, which the window translates in the context "Games"
    other_names: Sequence[str] = ()  # that a file may use, such as the French one
    rows: Sequence[Row]
    row_words: Sequence[str] = ()  # what a file may say before a row's number
    levels: Sequence[Level] = (*GRADED_LEVELS, Level.ANY)
    has_review = True
    has_grades = False  # its report has an accuracy, key decisions and mistakes to practise

    @abstractmethod
    def deal(self, rows: Rows, number: int | None = None) -> AnyDeal[AnyPosition]: ...

    def numbered(self, number: int) -> AnyDeal[AnyPosition]:
        """The shuffle fills one row after another."""
        cards = iter(shuffled(number))
        return self.deal([tuple(next(cards) for _ in range(row.size)) for row in self.rows], number)

    def known_lost(self, position: Any) -> bool:
        """With no search. A game that offers `Level.WINNABLE` must never miss a loss."""
        return False

    def harmless_king(self, position: Any) -> Move | None:
        """One that can leave at no cost to the game."""
        return next((move for move in position.legal_moves() if move.kind is MoveKind.KING), None)

    @abstractmethod
    def sure_finish(self, position: Any) -> Sequence[Move]:
        """The moves to the win once no choice matters any more, else none. It must be quick."""

    @abstractmethod
    def solve(self, position: Any) -> "Solution": ...

    @abstractmethod
    def analyst(self, poll: Callable[[], None]) -> "Analyst":
        """`poll` is called often during a search, and may raise to end it."""

    def report(self, game: Playthrough[Any], prompted: Collection[int]) -> "AnyReport":
        """Asked only of a game that has a review."""
        raise NotImplementedError

    def printer(self, command: str) -> "Callable[[Any], Printout] | None":
        """What a command of `links-cli` other than `solve` says of a position, if it is offered."""
        return None


def first_moves(position: AnyPosition) -> list[Move]:
    """The first legal move each time, until there is none."""
    moves = []
    while legal := position.legal_moves():
        moves.append(legal[0])
        position = position.play(legal[0])
    return moves
