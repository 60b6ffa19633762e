"""The main window as a frame: the events that only it receives."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from links_qt.control.settings import Settings
from links_qt.ui.dialogs.widgets import sized_for_font
from links_qt.ui.window.placement import Placement

_BLOCKING = (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)
_PRESENCE = (*_BLOCKING, QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange)


def local_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class MainWindow(QMainWindow):
    presence_changed = Signal(bool)  # whether the player can act on it
    language_changed = Signal()
    state_changed = Signal()
    file_dropped = Signal(object)  # a Path
    closing = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._blocked = False
        # Says whether it has taken a key that no widget wanted.
        self.take_key: Callable[[QKeyEvent], bool] = lambda _event: False
        self.setWindowTitle("Links Solitaire")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setMinimumSize(sized_for_font(self, 480, 440))
        self._placement = Placement(self, settings)

    def event(self, event: QEvent) -> bool:
        if event.type() in _BLOCKING:
            self._blocked = event.type() is QEvent.Type.WindowBlocked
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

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
        self._placement.store()
        self.closing.emit()
