"""The time spent on an attempt."""

from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

# A longer wait for the next tick means that the computer slept, or that the process was stopped.
_LONGEST_TICK = 2000


class Pause(Enum):
    NOT_IN_PLAY = auto()  # before the first move, after the last, in a review or a lesson
    SOLUTION = auto()
    AWAY = auto()  # behind a dialog, or in another program


class Clock(QObject):
    """A stopwatch that runs whenever no pause holds it."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._banked = 0
        self._pauses = {Pause.NOT_IN_PLAY}
        self._stopwatch = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def milliseconds(self) -> int:
        return self._banked + (min(self._stopwatch.elapsed(), _LONGEST_TICK) if self.running else 0)

    @property
    def running(self) -> bool:
        return self._stopwatch.isValid()

    def set_time(self, milliseconds: int) -> None:
        self._banked = milliseconds
        if self.running:
            self._start()

    def set_paused(self, pause: Pause, paused: bool) -> None:
        self._pauses = self._pauses | {pause} if paused else self._pauses - {pause}
        if self._pauses:
            self._banked = self.milliseconds
            self._stopwatch.invalidate()
            self._timer.stop()
        elif not self.running:
            self._start()

    def _start(self) -> None:
        self._stopwatch.start()
        self._schedule()

    def _schedule(self) -> None:
        self._timer.start(1001 - self.milliseconds % 1000)

    def _tick(self) -> None:
        self._banked += min(self._stopwatch.restart(), _LONGEST_TICK)
        self._schedule()
        self.ticked.emit()
