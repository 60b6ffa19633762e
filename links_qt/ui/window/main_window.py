"""The main window as a frame: the events that only it receives."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from links_qt.control.settings import Settings
from links_qt.ui.dialogs.widgets import sized_for_font
from links_qt.ui.look.text_size import table_em
from links_qt.ui.window.placement import Placement

_PAUSE_MS = 50
_BLOCKING = (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)
_PRESENCE = (*_BLOCKING, QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange)


def local_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class MainWindow(QMainWindow):
    presence_changed = Signal(bool)  # whether the player can act on it
    language_changed = Signal()
    state_changed = Signal()
    file_dropped = Signal(object)  # a Path
    resized = Signal()  # once a resize pauses
    unblocked = Signal()  # a dialog has closed
    closing = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._blocked = False
        self._resting_size: QSize | None = None
        self.resizing = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.resizing.timeout.connect(self._finish_resize)
        # Says whether it has taken a key that no widget wanted.
        self.take_key: Callable[[QKeyEvent], bool] = lambda _event: False
        self.release_key: Callable[[QKeyEvent], None] = lambda _event: None
        self.setWindowTitle("Links Solitaire")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setMinimumSize(sized_for_font(self, 480, 440))
        self.placement = Placement(self, settings)

    @property
    def em(self) -> int:
        """The height of its text. Restyling is slow, so it waits for a resize to pause."""
        return table_em(self._resting_size or self.size(), self.size())

    def event(self, event: QEvent) -> bool:
        if event.type() in _BLOCKING:
            self._blocked = event.type() is QEvent.Type.WindowBlocked
            if not self._blocked:
                self.unblocked.emit()
        if event.type() in _PRESENCE and self.isVisible():
            away = self._blocked or self.isMinimized()
            self.presence_changed.emit(self.isActiveWindow() and not away)
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self.language_changed.emit()
        elif event.type() is QEvent.Type.WindowStateChange:
            self.state_changed.emit()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        if self._resting_size is None:
            self._resting_size = self.size()
        else:
            self.resizing.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.release_key(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := local_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.file_dropped.emit(path)

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.placement.store()
        self.closing.emit()

    def _finish_resize(self) -> None:
        self._resting_size = self.size()
        self.resized.emit()
