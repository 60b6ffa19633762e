"""Keeps the window's size and place from one launch to the next."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from links_qt.control.settings import Settings
from links_qt.ui.dialogs.widgets import room_on_screen

_FIRST_SIZE = QSize(1180, 820)
_TITLE_BAR = 36
# A window manager resizes a window a moment before or after it says why.
_SETTLING_MILLISECONDS = 250
_ENLARGED = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


class Placement(QObject):
    """Stores each change once it has settled, as a logout may give no time to."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self.store)
        self._restore()
        window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._settling.start()
        return False

    def store(self) -> None:
        self._settling.stop()
        self._settings.geometry = geometry = self._window.saveGeometry()
        if not self._window.windowState() & _ENLARGED:
            self._settings.plain_geometry = geometry

    def _restore(self) -> None:
        window = self._window
        is_known = window.restoreGeometry(self._settings.geometry)
        # Going from maximised to full screen, Qt forgets the size that came before.
        if (state := window.windowState()) & _ENLARGED:
            window.restoreGeometry(self._settings.plain_geometry)
            window.setWindowState(state)
        if not (is_known and QGuiApplication.screenAt(window.geometry().center())):
            room = room_on_screen(window)
            window.resize(_FIRST_SIZE.expandedTo(room.size() * 0.6).boundedTo(room.size()))
            window.move(room.center() - window.rect().center() - QPoint(0, _TITLE_BAR // 2))
