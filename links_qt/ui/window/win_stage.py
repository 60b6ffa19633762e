"""Stages a win: the last cards go, the celebration plays, and only then does the panel come."""

from PySide6.QtCore import QAbstractAnimation, QElapsedTimer, QObject, QTimer, Signal

from links_qt.ui.table.celebration import Celebration
from links_qt.ui.table.scene import TableScene

# A click is stray if it comes this soon after the win, or after another stray one.
_AFTER_THE_WIN_MS, _AFTER_A_STRAY_MS = 1200, 500


class WinStage(QObject):
    changed = Signal()
    ended = Signal()  # the panel is to make its entrance

    def __init__(self, table: TableScene) -> None:
        super().__init__(table)
        self._table = table
        self.is_on = False  # the panel waits
        self._since_win, self._stray_until = QElapsedTimer(), 0
        self.last_cards = QTimer(self, singleShot=True)  # it runs until they have gone
        self.last_cards.timeout.connect(self.changed)
        table.animator.stateChanged.connect(self._follow_animator)

    def begin(self, celebration: Celebration) -> None:
        animator = self._table.animator
        leaving = round(animator.time_left() * animator.slowness)
        self._table.celebrate(celebration)
        if animator.moving:
            self.is_on, self._stray_until = True, _AFTER_THE_WIN_MS
            self._since_win.start()
            self.last_cards.start(leaving)
            self.changed.emit()

    def click(self) -> None:
        """A click on the table cuts it short, unless the player is only still clicking."""
        if self.is_on and (now := self._since_win.elapsed()) < self._stray_until:
            self._stray_until = max(self._stray_until, now + _AFTER_A_STRAY_MS)
        else:
            self.skip()

    def skip(self) -> None:
        if self.is_on:
            self._table.finish_moving()

    def cancel(self) -> None:
        self.is_on = False
        self.last_cards.stop()

    def _follow_animator(self, state: QAbstractAnimation.State) -> None:
        if self.is_on and state is QAbstractAnimation.State.Stopped:
            self.cancel()
            self.ended.emit()
