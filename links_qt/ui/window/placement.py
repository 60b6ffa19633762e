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
        self._settling.timeout.connect(self._settle)
        self._plain = settings.plain_geometry
        self._has_opened = False
        self._restore()
        window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._settling.start()
        return False

    def toggle_full_screen(self) -> None:
        """Qt forgets over a relaunch whether the window was maximised before."""
        window = self._window
        if not window.isFullScreen():
            self._settings.was_maximised = window.isMaximized()
            window.setWindowState(window.windowState() | Qt.WindowState.WindowFullScreen)
        elif self._settings.was_maximised:
            window.showMaximized()
        else:
            window.showNormal()

    def store(self) -> None:
        self._settling.stop()
        self._note_plain()
        self._settings.geometry = self._window.saveGeometry()
        self._settings.plain_geometry = self._plain

    def _settle(self) -> None:
        # Opening is no change, and writing the settings would sync the disk during a first move.
        (self.store if self._has_opened else self._note_plain)()
        self._has_opened = True

    def _note_plain(self) -> None:
        if not self._window.windowState() & _ENLARGED:
            self._plain = self._window.saveGeometry()

    def _restore(self) -> None:
        window = self._window
        is_known = window.restoreGeometry(self._settings.geometry)
        # Going from maximised to full screen, Qt forgets the size that came before.
        if (state := window.windowState()) & _ENLARGED:
            window.restoreGeometry(self._plain)
            window.setWindowState(state)
        if not (is_known and QGuiApplication.screenAt(window.geometry().center())):
            room = room_on_screen(window)
            window.resize(_FIRST_SIZE.expandedTo(room.size() * 0.6).boundedTo(room.size()))
            window.move(room.center() - window.rect().center() - QPoint(0, _TITLE_BAR // 2))
