"""The course that a game may offer: a lesson and a list of puzzles for each theme."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Generic, NamedTuple

from links_qt.assets import resource
from links_qt.coaching.coach import Poll
from links_qt.coaching.grades import OddsFinding
from links_qt.core.cards import Card
from links_qt.core.moves import Move, spell
from links_qt.core.playthrough import Playthrough
from links_qt.core.position import AnyDeal, P


class Lesson(NamedTuple):
    """A small game that teaches one theme. The game's `ui` has the words for each step."""

    theme: str
    deal: AnyDeal
    steps: tuple[Move, ...]
    asked: frozenset[int]  # the steps whose move is not marked, as the player must find it
    named: Mapping[int, tuple[Card, ...]]  # the cards that a step's text points at
    counted_pairs: Mapping[int, int]  # the low rank of the pair that a step's text is about
    wins: float  # the simulated student's rate with this lesson and those before it


class Puzzle(NamedTuple):
    """A position to practise, after `moves` in a numbered deal, where `answer` is clearly best."""

    theme: str
    deal: int
    moves: tuple[Move, ...]
    answer: Move
    difficulty: int  # 1, 2 or 3

    @property
    def key(self) -> str:
        """The puzzle's name in the player's progress, whatever its place in the list."""
        return f"{self.deal}:{len(self.moves)}"

    def line(self) -> str:
        """The puzzle as a line of its theme's file."""
        return f"{self.difficulty} {self.deal} {spell((*self.moves, self.answer))}"


class Course(NamedTuple, Generic[P]):
    game: str
    lessons: Mapping[str, Lesson]  # by theme, in teaching order
    # Works out the odds by which the answers to a puzzle are graded. It runs in the worker.
    weigh: Callable[[Playthrough[P], Poll], OddsFinding]

    @property
    def themes(self) -> list[str]:
        return list(self.lessons)

    def puzzles(self, theme: str) -> Sequence[Puzzle]:
        """The theme's puzzles, from easy to hard."""
        return _read_puzzles(self.game, theme)


@cache
def _read_puzzles(game: str, theme: str) -> Sequence[Puzzle]:
    puzzles = []
    for line in resource("puzzles", game, f"{theme}.txt").read_text("ascii").splitlines():
        difficulty, deal, *words = line.split()
        *moves, answer = map(Move.parse, words)
        puzzles.append(Puzzle(theme, int(deal), tuple(moves), answer, int(difficulty)))
    return tuple(puzzles)
