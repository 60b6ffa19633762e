"""The table as a lesson, and as a puzzle."""

from collections.abc import Callable
from enum import Enum, auto
from functools import reduce

from links_qt.coaching.course import Course, Goal
from links_qt.coaching.report import Finding
from links_qt.control.modes import FixedMode, Mode
from links_qt.control.sitting import Answer, Question, Sitting
from links_qt.core.moves import Move
from links_qt.core.slots import WASTE
from links_qt.games.game import Game


class LessonMode(Mode):
    """Allows only the lesson's next move. The step is the game's cursor, so undo works too."""

    def __init__(
        self, course: Course, theme: str, on_finishing: Callable[[], None], *, knows_the_game: bool
    ) -> None:
        self.course, self.theme, self.lesson = course, theme, course.lessons[theme]
        self.is_first = theme == course.themes[0]
        self.first_step = self.lesson.idea_at if knows_the_game else 0
        self.strays: dict[int, Move] = {}  # the last wrong move at a step
        self._on_finishing = on_finishing

    def allows(self, game: Game, move: Move) -> bool:
        return game.cursor in self.lesson.unguided or move in self.lesson.steps[game.cursor :][:1]

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        self.strays = {} if allowed else {game.cursor: move}
        if allowed and game.cursor + 1 == len(self.lesson.steps):
            self._on_finishing()


class PuzzleState(Enum):
    ASKED = auto()
    WRONG = auto()
    REVEALED = auto()
    FOUND = auto()


class PuzzleMode(FixedMode):
    """Allows any move that is no error. A wrong one is explained, and is not played."""

    can_end = False

    def __init__(
        self,
        sitting: Sitting,
        question: Question,
        on_answer: Callable[[Answer], None],
        on_leaving: Callable[[], None],
    ) -> None:
        """`on_answer` is called once: at the first wrong move, or else at the goal."""
        self.sitting, self.question = sitting, question
        self.game = question.game  # with the right moves so far
        self.state = PuzzleState.ASKED
        self.is_right: bool | None = None  # until it has been answered
        self.tried: Move | None = None  # it waits here if the finding has not come yet
        self.error: tuple[Game, Move] | None = None  # the latest that was tried, and where
        self.found: list[Move] = []  # the player's right moves so far
        self.finding: Finding | None = None  # of `game`
        self.first_finding: Finding | None = None
        self.failed = False
        self._on_answer = on_answer
        self._on_leaving = on_leaving

    def restart(self) -> None:
        """Goes back to the first position. An answer that has been given stands."""
        self.game, self.finding = self.question.game, self.first_finding
        self.state, self.tried, self.found = PuzzleState.ASKED, None, []

    def play(self, game: Game, move: Move) -> Game:
        """Plays the move and, on the way to a longer goal, the moves that need no thought."""
        after = game.play(move)
        if not self.question.goal.takes_several_moves:
            return game  # which stays, to be read along with the reason
        after = after.without_kings()
        if self.question.goal is Goal.FINISH:
            after = reduce(Game.play, after.rules.sure_finish(after.position), after)
        return after

    def allows(self, game: Game, move: Move) -> bool:
        if self.finding is None or self._is_closed:
            return False
        passes = self.question.goal is Goal.SAFE_PAIR and self.finding.best.cards and not move.cards
        return self.finding.is_sound(move) and not passes

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        if self._is_closed:
            return
        self.tried = move
        if self.finding is None:
            return
        if not allowed:
            self.error = self.error if self.finding.is_sound(move) else (game, move)
            self.move_on(PuzzleState.WRONG)
            return
        self.found.append(move)
        if self._reaches_goal(after := self.play(game, move)):
            self.move_on(PuzzleState.FOUND)
        else:
            self.game, self.finding, self.tried = after, None, None
            self.state = PuzzleState.ASKED

    def move_on(self, state: PuzzleState) -> None:
        self.state = state
        if self.is_right is None:
            self.is_right = state is PuzzleState.FOUND
            self._on_answer(Answer(self.question, self.is_right, self.error))

    def leave(self) -> None:
        self._on_leaving()

    @property
    def _is_closed(self) -> bool:
        return self.state is PuzzleState.FOUND or self.sitting.is_over

    def _reaches_goal(self, game: Game) -> bool:
        if self.question.goal is Goal.FINISH:
            return game.position.is_won
        return self.question.goal is not Goal.CLEAR_WASTE or not game.position.slots()[WASTE]
