"""The coach that a game may offer, and the questions that it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple

from links_qt.coaching.reasons import Hint, Loss, Slip
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P

if TYPE_CHECKING:
    from links_qt.coaching.report import Report

# A callback that a search calls often, and that may raise to end it.
Poll = Callable[[], None]
# Makes an empty report from a game and the indices of its moves that the coach prompted.
NewReport = Callable[[Playthrough[P], Collection[int]], "Report"]


class CannotTellError(Exception):
    """The search has used up its budget."""


class Analysis(ABC, Generic[P]):
    """Runs a coach's searches, in the worker. Any of them may raise `CannotTellError`."""

    def __init__(self, poll: Poll = lambda: None) -> None:
        self.poll = poll

    @abstractmethod
    def loss(self, game: Playthrough[P]) -> Loss | None:
        """Says where and why the game was lost, or None if it can still be won."""

    @abstractmethod
    def hint(self, game: Playthrough[P]) -> Hint:
        """Advises a move in a game that can be won. Following the hints wins it."""

    def advise(self, game: Playthrough[P]) -> Hint | Loss:
        """Answers a player who asks for a hint."""
        return self.loss(game) or self.hint(game)

    def best_try(self, position: P) -> Move:
        """A move for a player who plays on in a lost game."""
        return position.legal_moves()[0]

    def slip(self, game: Playthrough[P], move: Move) -> Slip | None:
        """The move's fault, if it is a mistake or worse by what the player could see."""
        return None

    def tutor(self, game: Playthrough[P], cursors: Iterable[int]) -> Slip | Loss | None:
        """The first mistake among these moves, or else any loss. None after a loss counts."""
        loss = self.loss(game)
        last = loss.last_winnable if loss else game.cursor
        judged = (cursor for cursor in cursors if last is not None and cursor <= last)
        return next(filter(None, (self.slip(game.at(c), game.moves[c]) for c in judged)), loss)


class Coach(NamedTuple, Generic[P]):
    """A game's coach. One with a `new_report` also reviews, through a `ReviewAnalysis`."""

    new_analysis: Callable[[Poll], Analysis[P]]
    new_report: NewReport[P] | None = None


def new_exact_report(game: Playthrough[P], prompted: Collection[int]) -> "Report":
    """The report of a coach that has no odds."""
    from links_qt.coaching.report import Report

    return Report(game, prompted)
