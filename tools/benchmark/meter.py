"""Times the turns of a full-screen window's event loop."""

import time
from collections.abc import Callable
from functools import partial
from statistics import quantiles

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from links_qt.ui.launch import open_window


class Meter(QObject):
    """Turns the event loop by hand. A frame costs all the work done since the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.wiring = open_window(deal=1)
        self.window = self.wiring.window
        self.controllers, self.table = self.wiring.context, self.wiring.area.view.table
        self.frames: list[float] = []
        self.longest = self._owed = 0.0
        self._painted = False
        self.wiring.area.view.viewport().installEventFilter(self)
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
        while not self.table.at_rest or self.controllers.worker.busy:
            self.turn()
        return 1000 * (time.perf_counter() - start)

    def until(self, done: Callable[[], object], action: Callable[[], object]) -> float:
        start = time.perf_counter()
        self.turn(action)
        while not done():
            self.turn()
        return 1000 * (time.perf_counter() - start)

    def reset(self) -> None:
        self.frames, self.longest = [], 0

    def take_p99(self) -> float:
        p99 = quantiles(self.frames, n=100, method="inclusive")[-1]
        self.reset()
        return p99
