"""The course that a game may offer: a lesson for each theme."""

from collections.abc import Callable, Collection, Mapping
from typing import Generic, NamedTuple

from links_qt.coaching.report import Finding
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyDeal, P

# The themes of a mistake that no lesson covers: it obeys every rule, or no rule would have helped.
EXCEPTION, NO_THEME = "exception", "other"
BASICS = "basics"  # the theme of a lesson that teaches only how to play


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
    # Takes a position, an error and the sound moves. Gives the theme whose rule would have led to
    # one of those, `EXCEPTION` if the error obeys every rule, or else None.
    broken_rule: Callable[[P, Move, Collection[Move]], str | None] = lambda *_: None

    @property
    def themes(self) -> list[str]:
        return list(self.lessons)

    def theme_of(
        self, game: Playthrough[P], finding: Finding, error: Move, better: Move | None = None
    ) -> str | None:
        """What `broken_rule` says of an error, beside the `better` move or else all sound ones."""
        position = Playthrough(game.position, finding.kings).position
        sound = [better] if better else list(filter(finding.is_sound, position.legal_moves()))
        return self.broken_rule(position, error, sound)
