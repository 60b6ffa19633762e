"""Keeps a double-click on a menu or a dialog from going on to the card or the button under it."""

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ClickThroughGuard(QObject):
    """It filters the window's events only for as long as a second click could come."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._place = QPoint()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._disarm)

    def arm(self) -> None:
        """Call this when a menu or a dialog has just closed."""
        self._place = QCursor.pos()
        self._window.windowHandle().installEventFilter(self)
        self._timer.start(QApplication.doubleClickInterval())

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.type() not in _PRESSES:
            return False
        distance = (event.globalPosition().toPoint() - self._place).manhattanLength()
        return distance < QApplication.startDragDistance()

    def _disarm(self) -> None:
        self._window.windowHandle().removeEventFilter(self)
