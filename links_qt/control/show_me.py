"""Show Me: plays an error out on the table with a supposed stock, one step at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.example import Example, Step
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.hints import HintController
from links_qt.control.modes import FixedMode, Mode
from links_qt.control.recorder import Recorder
from links_qt.control.worker_client import WorkerClient
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.deal_record import Help
from links_qt.worker.jobs import ExampleJob


class ShowMeMode(FixedMode):
    """Shows the steps of an example, which is None until the worker has found one."""

    teaches = True
    can_end = False

    def __init__(self, parent: Mode, start: Game, on_leaving: Callable[[], None]) -> None:
        self.parent, self.attempt, self.shows_stock = parent, parent.attempt, parent.shows_stock
        self.start = start  # the position of the error, and later with the supposed stock
        self.example: Example | None = None
        self.steps: list[Step] = []
        self.index = 0
        self.failed = False
        self._on_leaving = on_leaving

    def suppose(self, example: Example) -> None:
        start, unseen = self.start, example.supposed
        *rows, stock = start.deal.rows()
        supposed = (*stock[:-unseen], *example.order[-unseen:]) if unseen else stock
        self.start = Game(start.rules.deal([*rows, supposed]), start.moves[: start.cursor])
        self.example, self.steps = example, example.steps()

    def game_at(self, step: Step) -> Game:
        return Game(self.start.deal, self.start.moves + step.played)

    def is_done(self, game: Game) -> bool:
        return True

    def allows(self, game: Game, move: Move) -> bool:
        return False

    def leave(self) -> None:
        self._on_leaving()


class ShowMeController(QObject):
    changed = Signal()  # when the step has changed, but not the table

    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        recorder: Recorder,
        worker: WorkerClient,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._hints = hints
        self._recorder = recorder
        self._worker = worker
        self._return: Callable[[], None] = controller.resume_play

    def start(self, game: Game, error: Move | None) -> None:
        """Shows how an error goes wrong from this position or, with none, why it is lost."""
        controller = self._controller
        parent, shown, advice = controller.mode, controller.game, self._hints.advice

        def come_back() -> None:
            controller.enter(parent, shown, Cause.JUMP)
            if parent.recorded:
                self._hints.repeat(advice)

        if error and parent.recorded:
            self._recorder.note_help(game, Help.REVIEW)
        mode = ShowMeMode(parent, game, lambda: self._worker.cancel(request))
        fail = partial(self._hear, mode, None)
        request = self._worker.ask(ExampleJob(game, error), partial(self._hear, mode), fail, fail)
        self._return = come_back
        controller.enter(mode, game, Cause.JUMP)

    def step(self, direction: int) -> None:
        mode = self._controller.mode
        if isinstance(mode, ShowMeMode) and 0 <= mode.index + direction < len(mode.steps):
            mode.index += direction
            self._show(mode, Cause.REDO if direction > 0 else Cause.UNDO)

    def close(self) -> None:
        if isinstance(self._controller.mode, ShowMeMode):
            self._return()

    def _hear(self, mode: ShowMeMode, example: Example | None) -> None:
        if example:
            mode.suppose(example)
            self._show(mode, Cause.JUMP)
        else:
            mode.failed = True
            self.changed.emit()

    def _show(self, mode: ShowMeMode, cause: Cause) -> None:
        step, game = mode.steps[mode.index], mode.game_at(mode.steps[mode.index])
        if game == self._controller.game:
            self.changed.emit()
        else:
            self._controller.enter(mode, game, Cause.JUMP if step.skips else cause)
