"""The main window: it builds the widgets, and passes on to them what the controllers signal."""

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from links_qt.control.change import Change
from links_qt.control.parts import Parts
from links_qt.core.moves import Refusal
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.theme import Theme, theme_for
from links_qt.ui.banners import Banners
from links_qt.ui.commands import Commands
from links_qt.ui.dialogs.look import room_on_screen, sized_for_font, use_look
from links_qt.ui.language import use_language
from links_qt.ui.notices import Notices
from links_qt.ui.opener import Opener
from links_qt.ui.presenter import Presenter
from links_qt.ui.sharing import Sharing, local_file
from links_qt.ui.sound import Sound, Sounds
from links_qt.ui.stage import Stage
from links_qt.ui.toolbar import ToolBar
from links_qt.ui.victory import Victory
from links_qt.ui.words.errors import refusal_text
from links_qt.ui.words.names import game_and_deal, level_name
from links_qt.ui.words.winning import daily_name

_FIRST_SIZE = QSize(1180, 820)
_TITLE_BAR = 36
_BLOCKING = (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked)
_PRESENCE = (*_BLOCKING, QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange)


class MainWindow(QMainWindow):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.parts = parts
        controller, dealer, reviewer = parts.controller, parts.dealer, parts.reviewer
        settings, trainer = parts.settings, parts.trainer
        self._language = settings.now.language
        self._blocked = False
        self._look: Theme | None = None
        self.stage = Stage(controller, parts.picker, settings, self)
        victory = Victory(controller, dealer, parts.herald, parts.appraiser, settings)
        banners = Banners(controller, parts.coach, dealer, reviewer, victory, settings)
        notices = Notices(controller, parts.coach, dealer, reviewer, parts.recorder, settings)
        self.presenter = Presenter(
            controller, parts.coach, reviewer, trainer, settings, banners, notices, self.stage
        )
        self.sharing = Sharing(controller, dealer, self)
        self.sounds = Sounds(settings)
        opener = Opener(controller, dealer, reviewer, trainer, parts.library, settings, self)
        self.commands = Commands(
            controller, dealer, reviewer, trainer, settings, self.sharing, opener, self
        )
        self.toolbar = ToolBar(controller, dealer, parts.clock, settings, self.commands, self)
        self.setCentralWidget(self.stage)
        self.addToolBar(self.toolbar)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setMinimumSize(sized_for_font(self, 480, 440))

        self.sharing.done.connect(self.presenter.remark)
        victory.copied.connect(self.presenter.remark)
        controller.changed.connect(self._follow)
        controller.selection_changed.connect(self._follow_selection)
        controller.refused.connect(self._refuse)
        controller.strayed.connect(self.presenter.explain_stray)
        controller.won.connect(self._celebrate)
        controller.stuck.connect(self._commiserate)
        parts.coach.spoke.connect(self.presenter.follow_coach)
        for signal in (
            parts.recorder.trouble_changed,
            parts.appraiser.appraised,
            reviewer.changed,
            trainer.changed,
        ):
            signal.connect(self.presenter.refresh)
        settings.changed.connect(self._follow_settings)
        self._dress()
        self._retranslate()
        self._place()
        self.stage.view.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() in _PRESENCE:
            self._follow_player(event.type())
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.LanguageChange:
            self._retranslate()
        elif event.type() is QEvent.Type.WindowStateChange:
            self.commands.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The table's keys work wherever the focus is."""
        event.setAccepted(self.stage.view.keyboard.press(event) or self.commands.press(event))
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
        room = room_on_screen(self)
        size = _FIRST_SIZE.expandedTo(room.size() * 0.6).boundedTo(room.size())
        self.resize(size)
        self.move(room.center() - self.rect().center() - QPoint(0, _TITLE_BAR // 2))

    def _follow(self, change: Change) -> None:
        # The panels come first, since they may resize the table that the cards then move on.
        self.presenter.follow(change)
        self.stage.view.follow(change)
        self.sounds.follow(change)
        self._refresh_chrome()

    def _follow_selection(self) -> None:
        self.presenter.follow_selection()
        self.stage.view.follow_selection()

    def _refuse(self, refusal: Refusal) -> None:
        self.presenter.remark(refusal_text(refusal))
        self.stage.view.table.shake(refusal.cards)
        self.sounds.play(Sound.REFUSAL)

    def _celebrate(self) -> None:
        self.stage.view.table.celebrate()
        self.sounds.play(Sound.WIN)

    def _commiserate(self) -> None:
        self.stage.view.table.shrug()
        self.sounds.play(Sound.STUCK)

    def _follow_player(self, event: QEvent.Type) -> None:
        if event in _BLOCKING:
            self._blocked = event is QEvent.Type.WindowBlocked
        if not self.isVisible():
            return
        present = self.isActiveWindow() and not (self._blocked or self.isMinimized())
        self.parts.recorder.set_present(present)
        if present:
            # A dialog may have met trouble with the library, or the day may have changed.
            self.presenter.refresh()
            self.toolbar.refresh()
        else:
            self.stage.view.mouse.let_go()

    def _follow_settings(self) -> None:
        # A language from the command line holds until the player chooses another.
        if self.parts.settings.now.language is not self._language:
            self._language = self.parts.settings.now.language
            use_language(self._language)
        self._dress()
        self.presenter.refresh()
        self._refresh_chrome()

    def _dress(self) -> None:
        look = theme_for(self.parts.settings.now, french=False)
        if self._look is None or look.colours != self._look.colours:
            self._look = look
            use_look(look)
            self.toolbar.dress(look)
            for bar in (self.menuBar(), *self.findChildren(QMenu)):
                bar.setStyleSheet(bars_sheet(look))

    def _refresh_chrome(self) -> None:
        self.commands.refresh()
        self.toolbar.refresh()
        self._show_title()

    def _retranslate(self) -> None:
        self.commands.retranslate()
        self.commands.refresh()
        self.toolbar.retranslate()
        self.presenter.remark("")
        self._show_title()

    def _show_title(self) -> None:
        attempt, game = self.parts.controller.on_table
        title = [*game_and_deal(game), level_name(attempt.level)]
        if attempt.daily:
            title.insert(0, daily_name(attempt.daily))
        if self.parts.controller.mode.teaches:
            title = [self.tr("Practice")]
        self.setWindowTitle(f"{' · '.join(title)} — Links Solitaire")
