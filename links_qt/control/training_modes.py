"""The table as a lesson, and as a puzzle."""

from collections.abc import Callable
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from links_qt.coaching.course import Course
from links_qt.coaching.partner_question import Answer, PartnerQuestion, partner_question
from links_qt.coaching.puzzles import Goal, Puzzle
from links_qt.coaching.reasons import Reason
from links_qt.coaching.report import Finding
from links_qt.control.modes import FixedMode, Mode
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.slots import WASTE
from links_qt.games.game import Game
from links_qt.record.training import Mistake


class Question(NamedTuple):
    """A position put to the player: a puzzle, or a mistake of their own."""

    game: Game
    theme: str
    goal: Goal = Goal.BEST_MOVE
    mistake: Mistake | None = None


class Sitting:
    """One go at Train: perhaps a lesson, then the player's mistakes, then puzzles."""

    def __init__(
        self, course: Course, theme: str | None, mistakes: list[Mistake], size: int
    ) -> None:
        self.course = course
        self.theme = theme  # if the player has chosen one
        self.mistakes = mistakes
        self.size = size  # in questions
        self.puzzles: list[Puzzle] = []  # those asked so far
        self.answers: list[tuple[Question, bool]] = []  # and whether right
        self.broken_rules: list[str | None] = []  # the theme of each wrong answer
        self.asked = 0
        self.is_over = False


class LessonMode(Mode):
    """Allows only the lesson's next move. The step is the game's cursor, so undo works too."""

    teaches = True

    def __init__(
        self, course: Course, theme: str, on_finishing: Callable[[], None], sitting: Sitting | None
    ) -> None:
        self.sitting = sitting
        self.course, self.theme, self.lesson = course, theme, course.lessons[theme]
        self.is_first = theme == course.themes[0]
        self.shows_stock = not self.is_first
        self.first_step = 0  # later, for a player who knows how to play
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
    WHICH_PARTNER = auto()  # the draw was right, but the player must also say why
    FOUND = auto()


class PuzzleMode(FixedMode):
    """Allows any move that is no error. A wrong one is explained, and is not played."""

    teaches = shows_stock = True
    can_end = False

    def __init__(
        self,
        sitting: Sitting,
        question: Question,
        on_answer: Callable[[bool], None],
        on_leaving: Callable[[], None],
    ) -> None:
        """`on_answer` is called once: at the first wrong move, or else at the goal."""
        self.sitting, self.question = sitting, question
        self.game = question.game  # with the right moves so far
        self.state = PuzzleState.ASKED
        self.is_right: bool | None = None  # until it has been answered
        self.tried: Move | None = None  # it waits here if the finding has not come yet
        self.finding: Finding | None = None  # of `game`
        self.first_finding: Finding | None = None
        self.reason: Reason | None = None  # against the move that the player once played here
        self.failed = False
        self._on_answer = on_answer
        self._on_leaving = on_leaving

    @property
    def partner_question(self) -> PartnerQuestion | None:
        """What is asked of a player who draws. A draw is so often right that it proves little."""
        reason = self.reason
        if reason and reason.link and self.is_right is None:
            return partner_question(self.game.position, reason, reason.link)
        return None

    @property
    def broken_rule(self) -> str | None:
        """The theme of the wrong move that was tried or, with no such move, of the question."""
        if self.tried and self.finding and not self.finding.is_sound(self.tried):
            return self.sitting.course.theme_of(self.game, self.finding, self.tried)
        return self.question.theme

    def restart(self) -> None:
        """Goes back to the first position. An answer that has been given stands."""
        self.game, self.finding = self.question.game, self.first_finding
        self.state, self.tried = PuzzleState.ASKED, None

    def takes_pick(self, card: Card) -> bool:
        if self.state is not PuzzleState.WHICH_PARTNER or not (asked := self.partner_question):
            return False
        for answer in asked.answers:
            if asked.card and card in answer.cards:
                self.name_partner(answer)
        return True

    def is_done(self, game: Game) -> bool:
        return self.state is PuzzleState.FOUND

    def play(self, game: Game, move: Move) -> Game:
        """Plays the move and, on the way to a longer goal, the moves that need no thought."""
        game = game.play(move)
        if self.question.goal.takes_several_moves:
            game = game.without_kings()
        if self.question.goal is Goal.FINISH:
            game = reduce(Game.play, game.rules.sure_finish(game.position), game)
        return game

    def allows(self, game: Game, move: Move) -> bool:
        return self._is_open and self._is_right(move) and not self._asks_why(move)

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        if not self._is_open:
            return
        self.tried = move
        if self.finding is None:
            return
        if not allowed:
            self.move_on(PuzzleState.WHICH_PARTNER if self._is_right(move) else PuzzleState.WRONG)
        elif self._reaches_goal(after := self.play(game, move)):
            self.move_on(PuzzleState.FOUND)
        else:
            self.game, self.finding, self.tried = after, None, None
            self.state = PuzzleState.ASKED

    def name_partner(self, answer: Answer) -> None:
        if self.state is PuzzleState.WHICH_PARTNER:
            self._answer(right=answer.is_right)
            self.state = PuzzleState.FOUND

    def move_on(self, state: PuzzleState) -> None:
        if state is not PuzzleState.WHICH_PARTNER:
            self._answer(right=state is PuzzleState.FOUND)
        self.state = state

    def leave(self) -> None:
        self._on_leaving()

    @property
    def _is_open(self) -> bool:
        return self.state not in (PuzzleState.FOUND, PuzzleState.WHICH_PARTNER)

    def _is_right(self, move: Move) -> bool:
        if self.finding is None:
            return False
        passes = self.question.goal is Goal.SAFE_PAIR and self.finding.best.cards and not move.cards
        return self.finding.is_sound(move) and not passes

    def _asks_why(self, move: Move) -> bool:
        return not move.cards and self.partner_question is not None

    def _reaches_goal(self, game: Game) -> bool:
        if self.question.goal is Goal.FINISH:
            return not game.position.cards_left
        return self.question.goal is not Goal.CLEAR_WASTE or not game.position.slots()[WASTE]

    def _answer(self, *, right: bool) -> None:
        if self.is_right is None:
            self.is_right = right
            self._on_answer(right)
