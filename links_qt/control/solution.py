"""A solution as it is played out: its next move, and whether that deserves an explanation."""

from links_qt.control.settings import Speed
from links_qt.core.advice import AnyHint, SolutionStep
from links_qt.core.warnings import Warnings
from links_qt.games.game import Game

_STEP_MS = {Speed.SLOW: 1100, Speed.NORMAL: 700, Speed.FAST: 400, Speed.NONE: 700}
_READING_MS = 8000


class Solution:
    """Its steps come in from the worker while the first ones are being played."""

    def __init__(self) -> None:
        self._hints: dict[int, AnyHint] = {}
        self._warnings = Warnings()
        self._cursor = 0

    @property
    def next(self) -> AnyHint | None:
        return self._hints.get(self._cursor)

    @property
    def is_decision(self) -> bool:
        return self.next is not None and self.next.is_decision

    def pause(self, speed: Speed) -> int:
        """The milliseconds before the next move."""
        return _READING_MS if self.is_decision else _STEP_MS[speed]

    def learn(self, step: SolutionStep) -> bool:
        """Whether it is the step that was being waited for."""
        self._hints[step.cursor] = self._warnings.temper(step.hint, step.cursor)
        return step.cursor == self._cursor

    def move_to(self, game: Game) -> None:
        self._cursor = game.cursor
