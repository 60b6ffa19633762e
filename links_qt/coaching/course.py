"""The course that a game may offer: a lesson for each theme."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import Generic, NamedTuple

from links_qt.coaching.reasons import Reason
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.position import AnyDeal, P

NO_THEME = "other"  # of an error whose cause the coach cannot name
BASICS = "basics"  # the theme of a lesson that teaches only how to play


class Goal(StrEnum):
    """What a puzzle asks for."""

    BEST_MOVE = "best"
    SAFE_PAIR = "safe"  # a pair that makes no lock, or the draw if every pair makes one
    CLEAR_WASTE = "waste"
    FINISH = "finish"  # win, whatever the order of the stock

    @property
    def takes_several_moves(self) -> bool:
        return self in (Goal.CLEAR_WASTE, Goal.FINISH)


class Lesson(NamedTuple):
    """A small game that teaches one theme. The game's `ui` has the words for each step."""

    theme: str
    deal: AnyDeal
    steps: tuple[Move, ...]
    asked: Collection[int] = ()  # the steps whose move is not marked, as the player must find it
    named: Mapping[int, tuple[Card, ...]] = {}  # the cards that a step's text points at
    counted_pairs: Mapping[int, int] = {}  # the low rank of the pair that a step's text is about
    wins: float = 0  # the simulated student's rate with this lesson and those before it
    unguided: Collection[int] = ()  # the steps at which any legal move will do
    idea_at: int = 0  # the step at which its theme begins, if it first teaches how to play


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, text.split()))


class Course(NamedTuple, Generic[P]):
    game: str
    lessons: Mapping[str, Lesson]  # by theme, in teaching order
    # The lesson that would have led from an error to the better move, or else the error's cause.
    theme_of: Callable[[P, Reason], str | None] = lambda *_: None
    own_goal: Goal = Goal.BEST_MOVE  # of a position from the player's own games

    @property
    def themes(self) -> list[str]:
        return list(self.lessons)
