"""The table as a lesson, and as a puzzle."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from links_qt.coaching.course import Course
from links_qt.coaching.report import Finding
from links_qt.control.modes import FixedMode, Mode
from links_qt.core.moves import Move
from links_qt.games.game import Game


class LessonMode(Mode):
    """Allows only the lesson's next move. The step is the game's cursor, so undo works too."""

    teaches = True

    def __init__(self, course: Course, theme: str, on_finishing: Callable[[], None]) -> None:
        self.course, self.theme, self.lesson = course, theme, course.lessons[theme]
        self.is_first = theme == course.themes[0]
        self.shows_stock = not self.is_first
        self.strays: dict[int, Move] = {}  # the last wrong move at a step
        self._on_finishing = on_finishing

    def allows(self, game: Game, move: Move) -> bool:
        return game.cursor in self.lesson.unguided or move in self.lesson.steps[game.cursor :][:1]

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        self.strays = {} if allowed else {game.cursor: move}
        if allowed and game.cursor + 1 == len(self.lesson.steps):
            self._on_finishing()


class Question(NamedTuple):
    """A position put to the player: one of a theme's puzzles, or a mistake of their own."""

    course: Course
    game: Game
    theme: str
    number: int  # from 1, among the `total` of its theme or of the player's mistakes
    total: int
    is_own: bool


class PuzzleState(Enum):
    ASKED = auto()
    WRONG = auto()
    REVEALED = auto()
    FOUND = auto()


class PuzzleMode(FixedMode):
    """Allows any move that is no error. A wrong one is explained, and is not played."""

    teaches = shows_stock = True
    can_end = False

    def __init__(
        self,
        question: Question,
        on_first_answer: Callable[[bool], None],
        on_leaving: Callable[[], None],
    ) -> None:
        self.question = question
        self.state = PuzzleState.ASKED
        self.solved = False  # at the first answer
        self.tried: Move | None = None  # it waits here if the finding has not come yet
        self.finding: Finding | None = None
        self.failed = False
        self._on_first_answer = on_first_answer
        self._on_leaving = on_leaving

    def is_done(self, game: Game) -> bool:
        return self.state is PuzzleState.FOUND

    def allows(self, game: Game, move: Move) -> bool:
        if self.finding is None or self.state is PuzzleState.FOUND:
            return False
        return self.finding.is_sound(move)

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        if self.state is PuzzleState.FOUND:
            return
        self.tried = move
        if self.finding:
            self.move_on(PuzzleState.FOUND if allowed else PuzzleState.WRONG)

    def move_on(self, state: PuzzleState) -> None:
        if self.state is PuzzleState.ASKED:
            self.solved = state is PuzzleState.FOUND
            self._on_first_answer(self.solved)
        self.state = state

    def leave(self) -> None:
        self._on_leaving()
