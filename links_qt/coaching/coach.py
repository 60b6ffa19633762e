"""The coach that a game may offer, and the questions that it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from typing import Generic, NamedTuple

from links_qt.coaching.reasons import AnyHint, Loss
from links_qt.coaching.report import AnyFinding, Report, ReviewVerdict
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import P

# A callback that a search calls often, and that may raise to end it.
Poll = Callable[[], None]
# Makes an empty report from a game and the indices of its moves that the coach prompted.
NewReport = Callable[[Playthrough[P], Collection[int]], Report[AnyFinding, P]]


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
    def hint(self, position: P) -> AnyHint:
        """Advises a move in a position that can be won. Following the hints wins it."""

    def advise(self, game: Playthrough[P]) -> AnyHint | Loss:
        """Answers a player who asks for a hint."""
        return self.loss(game) or self.hint(game.position)

    def review(self, game: Playthrough[P]) -> Iterator[ReviewVerdict | AnyFinding]:
        """Yields the parts of a review: one verdict, and a finding for each position."""
        yield ReviewVerdict(self.loss(game))


class Coach(NamedTuple, Generic[P]):
    """A game's coach. With no `new_report` it gives hints, but no reviews."""

    new_analysis: Callable[[Poll], Analysis[P]]
    new_report: NewReport[P] | None = None
