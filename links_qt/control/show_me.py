"""Show Me: plays an error out on the table with a supposed stock, one step at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from links_qt.coaching.example import Example, Step
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.hints import HintController
from links_qt.control.modes import FixedMode, Mode
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings, Speed
from links_qt.control.worker_client import WorkerClient
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.deal_record import Help
from links_qt.worker.review_jobs import ExampleJob

# For each move that plays by itself. A long run goes faster, down to a third of this.
_MOVE_MS = {Speed.SLOW: 640, Speed.NORMAL: 420, Speed.FAST: 260}
_MOVES_AT_LEISURE = 6


class ShowMeMode(FixedMode):
    """Shows the steps of an example, which is None until the worker has found one."""

    can_end = False

    def __init__(self, parent: Mode, start: Game, on_leaving: Callable[[], None]) -> None:
        self.parent, self.attempt = parent, parent.attempt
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

    def allows(self, game: Game, move: Move) -> bool:
        return False

    def leave(self) -> None:
        self._on_leaving()


class ShowMeController:
    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        recorder: Recorder,
        worker: WorkerClient,
        settings: Settings,
    ) -> None:
        self._settings = settings
        self.playing = QTimer(singleShot=True)
        self.playing.timeout.connect(self._play_toward_step)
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

        def leave() -> None:
            self._worker.cancel(request)
            self.playing.stop()

        if error and parent.recorded:
            self._recorder.note_help(game, Help.REVIEW)
        mode = ShowMeMode(parent, game, leave)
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
            self._controller.news.emit()

    def _show(self, mode: ShowMeMode, cause: Cause) -> None:
        self.playing.stop()
        shown, game = self._controller.game, mode.game_at(mode.steps[mode.index])
        ahead = game.cursor - shown.cursor if game.shared_moves(shown) == shown.cursor else 0
        pause = _MOVE_MS.get(self._settings.now.speed)
        if game == shown:
            self._controller.news.emit()
        elif cause is Cause.REDO and ahead > 1 and pause:
            self.playing.setInterval(round(pause * max(1 / 3, min(1, _MOVES_AT_LEISURE / ahead))))
            self._play_toward_step()
        else:
            self._controller.enter(
                mode, game, cause if ahead or cause is Cause.UNDO else Cause.JUMP
            )

    def _play_toward_step(self) -> None:
        mode, shown = self._controller.mode, self._controller.game
        assert isinstance(mode, ShowMeMode)
        first, *rest = mode.game_at(mode.steps[mode.index]).moves[shown.cursor :]
        self._controller.enter(mode, shown.play(first), Cause.REDO)
        if rest:
            self.playing.start()
