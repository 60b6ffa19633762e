"""Keeps a double-click on a menu or a dialog from going on to the card or the button under it."""

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF, QTimer
from PySide6.QtGui import QGuiApplication, QInputDevice, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QWidget

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_CLICKS = (*_PRESSES, QEvent.Type.MouseButtonRelease)


class ClickThroughGuard(QObject):
    """Drops a press that soon follows the click that closed one, unless the pointer has moved on.

    It never compares places in two windows, as Wayland does not say where a window is.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._since_click = QElapsedTimer()  # on a menu or a dialog
        self._first_seen: QPointF | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._disarm)
        for menu in window.findChildren(QMenu):
            menu.installEventFilter(self)
            menu.aboutToHide.connect(self.arm)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)

    def arm(self) -> None:
        """Call this when a menu or a dialog has just closed."""
        interval = QApplication.doubleClickInterval()
        if self._since_click.isValid() and not self._since_click.hasExpired(interval):
            self._first_seen = None
            self._window.windowHandle().installEventFilter(self)
            self._timer.start(interval)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.deviceType() is QInputDevice.DeviceType.TouchScreen:
            return False  # a finger lands anywhere without moving there
        if watched is not self._window.windowHandle():
            if event.type() in _CLICKS:
                self._since_click.start()
            return False
        if self._first_seen is None:
            self._first_seen = event.position()
        if (
            event.position() - self._first_seen
        ).manhattanLength() >= QApplication.startDragDistance():
            self._disarm()
            return False
        return event.type() in _PRESSES

    def _watch(self, focused: QWindow | None) -> None:
        if focused and focused.isModal():
            focused.installEventFilter(self)

    def _disarm(self) -> None:
        self._window.windowHandle().removeEventFilter(self)
