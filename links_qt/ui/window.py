"""The main window."""

from PySide6.QtCore import QDate, QEvent, QLocale, QMargins, QPoint, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from links_qt.control.parts import Parts
from links_qt.ui.commands import Commands
from links_qt.ui.dialogs.opener import Opener
from links_qt.ui.language import use_language
from links_qt.ui.presenter import Presenter
from links_qt.ui.sharing import Sharing, local_file
from links_qt.ui.sound import Sounds
from links_qt.ui.stage import Stage
from links_qt.ui.toolbar import ToolBar
from links_qt.ui.words.names import deal_name, level_name

_FIRST_SIZE = QSize(1180, 820)
_FRAME = QMargins(8, 36, 8, 8)


class MainWindow(QMainWindow):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.parts = parts
        self._language = parts.settings.now.language
        self.stage = Stage(parts, self)
        self.presenter = Presenter(parts, self.stage)
        self.sharing = Sharing(parts, self)
        self.sounds = Sounds(parts.controller, parts.settings, self)
        self.commands = Commands(parts, self, self.sharing, Opener(parts, self))
        self.toolbar = ToolBar(parts, self.commands, self)
        self.setCentralWidget(self.stage)
        self.addToolBar(self.toolbar)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setMinimumSize(480, 440)

        self.sharing.done.connect(self.presenter.remark)
        parts.controller.changed.connect(self._show_title)
        parts.settings.changed.connect(self._follow_language)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._follow_player)
        self._retranslate()
        self._place()
        self.stage.view.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self._retranslate()
        elif event.type() is QEvent.Type.WindowStateChange:
            self.commands.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The table's keys work wherever the focus is."""
        event.setAccepted(self.stage.view.keyboard.press(event))
        if event.isAccepted() and self.menuBar().hasFocus():
            self.stage.view.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := local_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.sharing.open_file(path)

    def closeEvent(self, _event: QCloseEvent) -> None:
        self.parts.settings.geometry = self.saveGeometry()
        self.sounds.close()
        self.parts.close()

    def _place(self) -> None:
        restored = self.restoreGeometry(self.parts.settings.geometry)
        if restored and QGuiApplication.screenAt(self.geometry().center()):
            return
        room = self.screen().availableGeometry().marginsRemoved(_FRAME)
        size = _FIRST_SIZE.expandedTo(room.size() * 0.6).boundedTo(room.size())
        self.resize(size)
        self.move(room.center() - self.rect().center() - QPoint(0, _FRAME.top() // 2))

    def _follow_player(self, state: Qt.ApplicationState) -> None:
        self.parts.session.set_present(state is Qt.ApplicationState.ApplicationActive)

    def _follow_language(self) -> None:
        """A language from the command line holds until the player chooses another."""
        if self.parts.settings.now.language is not self._language:
            self._language = self.parts.settings.now.language
            use_language(self._language)

    def _retranslate(self) -> None:
        self.commands.retranslate()
        self.commands.refresh()
        self.toolbar.retranslate()
        self.presenter.remark("")
        self._show_title()

    def _show_title(self) -> None:
        attempt = self.parts.session.attempt
        title = [deal_name(attempt.game.deal.number), level_name(attempt.level)]
        if day := attempt.daily:
            when = QLocale().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy")
            title.insert(0, self.tr("Daily deal, {date}").format(date=when))
        if self.parts.lesson.active:
            title = [self.tr("Lesson")]
        self.setWindowTitle(f"{' · '.join(title)} — Links Solitaire")
