"""Keeps a double-click on a menu or a dialog from going on to play the card under it."""

from PySide6.QtCore import QDeadlineTimer, QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication


class ClickThroughGuard:
    def __init__(self) -> None:
        self._deadline = QDeadlineTimer(0)
        self._place = QPoint()

    def arm(self) -> None:
        """Call this when a menu or a dialog has just closed."""
        self._deadline = QDeadlineTimer(QApplication.doubleClickInterval())
        self._place = QCursor.pos()

    def stops(self, place: QPoint) -> bool:
        """Whether a press at this place on the screen is the second half of a double-click."""
        is_near = (place - self._place).manhattanLength() < QApplication.startDragDistance()
        return is_near and not self._deadline.hasExpired()
