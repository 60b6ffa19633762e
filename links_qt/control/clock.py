"""The time spent on an attempt."""

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal


class Clock(QObject):
    """Runs from a move until it is stopped, except while the player is in another program."""

    ticked = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._banked = 0
        self._started = False
        self._present = True
        self._stopwatch = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def milliseconds(self) -> int:
        return self._banked + (self._stopwatch.elapsed() if self.running else 0)

    @property
    def running(self) -> bool:
        return self._stopwatch.isValid()

    def reset(self, milliseconds: int) -> None:
        self._run(started=False, present=self._present)
        self._banked = milliseconds

    def start(self) -> None:
        self._run(started=True, present=True)

    def stop(self) -> None:
        self._run(started=False, present=self._present)

    def set_present(self, present: bool) -> None:
        self._run(started=self._started, present=present)

    def _run(self, *, started: bool, present: bool) -> None:
        self._started, self._present = started, present
        if (started and present) == self.running:
            return
        self._banked = self.milliseconds
        if started and present:
            self._stopwatch.start()
            self._schedule()
        else:
            self._stopwatch.invalidate()
            self._timer.stop()

    def _schedule(self) -> None:
        self._timer.start(1001 - self.milliseconds % 1000)

    def _tick(self) -> None:
        self._schedule()
        self.ticked.emit()
