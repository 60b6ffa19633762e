"""What is measured inside a full-screen window: frames, stalls and waits. Prints JSON."""

import gc
import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from math import cos, sin
from statistics import median, quantiles
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from links_qt import Deal, Game
from links_qt.analysis.levels import catalogue
from links_qt.core.level import Level
from links_qt.core.slots import tableau
from links_qt.games.links.advice import Hint
from links_qt.games.links.solver import solve
from links_qt.games.registry import MAIN_GAME
from links_qt.ui.launch import open_window

# The longest search among deals 1 to 100,000.
_HARDEST_DEAL = 78983


class Meter(QObject):
    """Turns the event loop by hand. A frame costs all the work done since the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.window = open_window(deal=1)
        self.parts, self.table = self.window.parts, self.window.stage.view.table
        self.frames: list[float] = []
        self.longest = self._owed = 0.0
        self._painted = False
        self.window.stage.view.viewport().installEventFilter(self)
        self.window.showFullScreen()
        for _ in range(60):
            self.run(partial(time.sleep, 0.01))

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() is QEvent.Type.Paint
        return False

    def turn(self, action: Callable[[], object] = lambda: None, every_frame: bool = False) -> None:
        """A command counts towards a stall; input that comes with every frame, towards it too."""
        start = time.perf_counter()
        action()
        acted = time.perf_counter()
        QApplication.processEvents()
        end = time.perf_counter()
        self.longest = max(self.longest, 1000 * (end - start))
        self._owed += 1000 * (end - (start if every_frame else acted))
        if self._painted:
            self.frames.append(self._owed)
            self._painted, self._owed = False, 0
        time.sleep(0.001)

    def run(self, action: Callable[[], object]) -> float:
        """Acts, and returns the milliseconds until nothing moves or is being worked out."""
        start, self._owed = time.perf_counter(), 0
        self.turn(action)
        while not self.table.at_rest or self.parts.worker.busy:
            self.turn()
        return 1000 * (time.perf_counter() - start)

    def reset(self) -> None:
        self.frames, self.longest = [], 0

    def take_p99(self) -> float:
        p99 = quantiles(self.frames, n=100, method="inclusive")[-1]
        self.reset()
        return p99


def frame_costs(meter: Meter) -> dict[str, float]:
    dealer, controller = meter.parts.dealer, meter.parts.controller
    meter.reset()
    for _ in range(12):
        meter.run(dealer.new_deal)
    costs = {"dealing": meter.take_p99()}

    won = Game(Deal.numbered(11486))
    won = Game(won.deal, solve(won.position).moves)
    meter.run(partial(dealer.open, Game(won.deal)))
    meter.reset()
    layout, viewport = meter.table.layout, meter.window.stage.view.viewport()
    handle, held = meter.window.windowHandle(), layout.top(controller.position, tableau(3))
    start = viewport.mapTo(meter.window, QPoint(round(held.x), round(held.y)))
    button = (handle, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, start)
    meter.turn(partial(QTest.mousePress, *button))
    for step in range(500):
        x, y = sin(step / 20) * viewport.width() / 3, (cos(step / 20) - 1) * viewport.height() / 4
        meter.turn(partial(QTest.mouseMove, handle, start + QPoint(round(x), round(y))), True)
    meter.run(partial(QTest.mouseRelease, *button))
    costs["dragging"] = meter.take_p99()

    meter.run(partial(dealer.open, Game(won.deal, won.moves[:-1])))
    meter.reset()
    for _ in range(2):
        meter.run(partial(controller.play, won.moves[-1]))
        meter.run(controller.undo)
    return costs | {"celebrating": meter.take_p99()}


def stalls(meter: Meter) -> dict[str, float]:
    parts, window = meter.parts, meter.window
    meter.run(partial(parts.dealer.open, Game(Deal.numbered(_HARDEST_DEAL))))
    meter.reset()
    meter.run(parts.controller.hint)
    found = {"solve": meter.longest}

    full = window.size()
    meter.run(parts.dealer.new_deal)
    meter.run(window.showNormal)
    empty = QWidget()
    empty.show()
    for name, resized in (("empty resize", empty), ("resize", window)):
        resized.setGeometry(QRect(QPoint(0, 30), full / 2))
        resized.raise_()
        for _ in range(300):
            meter.turn()
        meter.reset()
        for step in (*range(20, 40), *range(40, 19, -1)):
            meter.turn(partial(resized.resize, full * (step / 41)))
            for _ in range(150 if step % 10 == 0 else 10):
                meter.turn()
        found[name] = meter.longest
        empty.hide()
    return found


def coaching(meter: Meter) -> dict[str, float]:
    """Hints all through five games, and the reviews of ten, each with the worker started anew."""
    parts, games = (
        meter.parts,
        [_eager_game(number) for number in catalogue(MAIN_GAME, Level.HARD)[:10]],
    )
    hints, turning_points, reviews, stall = [], [], [], 0.0

    def until(done: Callable[[], object], action: Callable[[], object]) -> float:
        start = time.perf_counter()
        meter.turn(action)
        while not done():
            meter.turn()
        return 1000 * (time.perf_counter() - start)

    for game in games[:5]:
        meter.run(partial(parts.dealer.open, Game(game.deal)))
        while parts.controller.position.cards_left:
            hints.append(until(lambda: not parts.worker.busy, parts.controller.hint))
            hint = parts.coach.saying
            assert isinstance(hint, Hint)
            meter.turn(partial(parts.controller.play, hint.move))
    for game in games:
        meter.run(partial(parts.dealer.open, game))
        parts.worker.close()
        meter.reset()
        turning_points.append(
            until(lambda: parts.reviewer.can_play_on or not parts.worker.busy, parts.reviewer.start)
        )
        reviews.append(turning_points[-1] + until(lambda: not parts.worker.busy, lambda: None))
        stall = max(stall, meter.longest)
    return {
        "hint": quantiles(hints, n=20, method="inclusive")[-1],
        "turning point": max(turning_points),
        "review done": max(reviews),
        "review": stall,
    }


def _eager_game(number: int) -> Game:
    game = Game(Deal.numbered(number))
    while legal := game.position.legal_moves():
        game = game.play(legal[0])
    return game


def waits(meter: Meter) -> dict[str, float]:
    def until_painted(action: Callable[[], object]) -> float:
        start = time.perf_counter()
        action()
        if dialog := QApplication.activeModalWidget():
            QTest.qWaitForWindowExposed(dialog)
        QApplication.processEvents()
        taken = 1000 * (time.perf_counter() - start)
        meter.run(dialog.close if dialog else lambda: None)
        return taken

    openings = [until_painted(meter.window.commands.actions["progress"].trigger) for _ in range(5)]
    return {
        "statistics first": openings[0],
        "statistics": median(openings[1:]),
        "new deal": max(until_painted(meter.parts.dealer.new_deal) for _ in range(5)),
    }


def _abandon(*fault: Any) -> None:
    """Qt would carry on after an error in a slot, and the figures would be of a broken game."""
    sys.__excepthook__(*fault)
    os._exit(1)


def main() -> None:
    sys.excepthook = _abandon
    application = QApplication([])
    meter = Meter()
    gc.freeze()  # as `launch.run` does
    print(json.dumps(frame_costs(meter) | coaching(meter) | stalls(meter) | waits(meter)))
    meter.window.close()
    application.quit()


if __name__ == "__main__":
    main()
