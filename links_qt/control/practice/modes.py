"""The table as a lesson, and as a puzzle."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from links_qt.control.modes import Mode, Still
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.links.advice import Finding
from links_qt.games.links.grades import grade
from links_qt.games.links.practice.lessons import LESSONS
from links_qt.games.links.practice.themes import Theme
from links_qt.games.links.rules import Position


class Lesson(Mode):
    """The step is the game's cursor, so undo works in the lesson too."""

    teaches = True

    def __init__(self, theme: Theme, on_finishing: Callable[[], None]) -> None:
        self.theme, self.script = theme, LESSONS[theme]
        self.start = Game(self.script.deal)
        self.shows_stock = theme is not Theme.COUNT
        self.strays: dict[int, Move] = {}  # the last wrong move at a step
        self._on_finishing = on_finishing

    def expected(self, game: Game) -> Move | None:
        steps = self.script.steps
        return steps[game.cursor] if game.cursor < len(steps) else None

    def allows(self, game: Game, move: Move) -> bool:
        return move == self.expected(game)

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        self.strays = {} if allowed else {game.cursor: move}
        if allowed and game.cursor + 1 == len(self.script.steps):
            self._on_finishing()


class Task(NamedTuple):
    """`number` counts from 1 among the `total` of its theme, or of the player's mistakes."""

    game: Game[Position]
    theme: Theme
    number: int
    total: int
    is_own: bool


class Stage(Enum):
    ASKED = auto()
    WRONG = auto()
    REVEALED = auto()
    FOUND = auto()


class Puzzle(Still):
    """Any move that is no error answers it. A wrong one is explained, and is not played."""

    teaches = shows_stock = True
    can_end = False

    def __init__(
        self, task: Task, on_first_answer: Callable[[bool], None], on_leaving: Callable[[], None]
    ) -> None:
        self.task = task
        self.stage = Stage.ASKED
        self.solved = False  # at the first answer
        self.tried: Move | None = None  # it waits here if the finding has not come yet
        self.finding: Finding | None = None
        self.failed = False
        self._on_first_answer = on_first_answer
        self._on_leaving = on_leaving

    def is_done(self, game: Game) -> bool:
        return self.stage is Stage.FOUND

    def allows(self, game: Game, move: Move) -> bool:
        if self.finding is None or self.stage is Stage.FOUND:
            return False
        return not grade(self.finding.odds, move).is_error

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        if self.stage is Stage.FOUND:
            return
        self.tried = move
        if self.finding:
            self.move_on(Stage.FOUND if allowed else Stage.WRONG)

    def move_on(self, stage: Stage) -> None:
        if self.stage is Stage.ASKED:
            self.solved = stage is Stage.FOUND
            self._on_first_answer(self.solved)
        self.stage = stage

    def leave(self) -> None:
        self._on_leaving()
