"""Fills the main window: builds the widgets, and passes on to them what the controllers signal."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from links_qt.control.change import Change
from links_qt.control.parts import Parts
from links_qt.core.moves import Refusal
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.theme import Theme, theme_for
from links_qt.ui.banners import Banners
from links_qt.ui.commands import Commands
from links_qt.ui.dialogs.look import use_look
from links_qt.ui.language import use_language
from links_qt.ui.notices import Notices
from links_qt.ui.opener import Opener
from links_qt.ui.presenter import Presenter
from links_qt.ui.sharing import Sharing
from links_qt.ui.sound import Sound, Sounds
from links_qt.ui.stage import Stage
from links_qt.ui.toolbar import ToolBar
from links_qt.ui.victory import Victory
from links_qt.ui.window import MainWindow
from links_qt.ui.words.errors import refusal_text
from links_qt.ui.words.names import game_and_deal, level_name
from links_qt.ui.words.winning import daily_name


class Desk(QObject):
    def __init__(self, window: MainWindow, parts: Parts) -> None:
        super().__init__(window)
        self.window = window
        self.parts = parts
        controller, dealer, reviewer = parts.controller, parts.dealer, parts.reviewer
        settings, trainer = parts.settings, parts.trainer
        self._language = settings.now.language
        self._look: Theme | None = None
        self.stage = Stage(controller, parts.picker, settings, window)
        victory = Victory(controller, dealer, parts.herald, parts.appraiser, settings)
        banners = Banners(controller, parts.coach, dealer, reviewer, victory, settings)
        notices = Notices(controller, parts.coach, dealer, reviewer, parts.recorder, settings)
        self.presenter = Presenter(
            controller, parts.coach, reviewer, trainer, settings, banners, notices, self.stage
        )
        self.sharing = Sharing(controller, dealer, window)
        self.sounds = Sounds(settings)
        opener = Opener(controller, dealer, reviewer, trainer, parts.library, settings, window)
        self.commands = Commands(
            controller, dealer, reviewer, trainer, settings, self.sharing, opener, window
        )
        self.toolbar = ToolBar(controller, dealer, parts.clock, settings, self.commands, window)
        window.setCentralWidget(self.stage)
        window.addToolBar(self.toolbar)

        window.take_key = self._take_key
        window.presence_changed.connect(self._follow_player)
        window.language_changed.connect(self._retranslate)
        window.state_changed.connect(self.commands.refresh)
        window.file_dropped.connect(self.sharing.open_file)
        window.closing.connect(self._close)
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
        self.stage.view.setFocus()

    def show(self) -> None:
        # The window may be up already, and would lay these out only after the next paint.
        for widget in (self.window.menuBar(), self.toolbar, self.stage, self.window):
            widget.show()
        if layout := self.window.layout():
            layout.activate()
        # Only now, so that the cards are drawn while the window manager does its own work.
        self.stage.open()

    def _take_key(self, event: QKeyEvent) -> bool:
        """The table's keys work wherever the focus is."""
        taken = self.stage.view.keyboard.press(event) or self.commands.press(event)
        if taken and self.window.menuBar().hasFocus():
            self.stage.view.setFocus()
        return taken

    def _close(self) -> None:
        settings, stage = self.parts.settings, self.stage
        settings.geometry = self.window.saveGeometry()
        settings.set_table_plan(stage.presentation.rules, stage.geometry(), stage.usual_room)
        self.sounds.close()
        self.parts.close()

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

    def _follow_player(self, present: bool) -> None:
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
            for bar in (self.window.menuBar(), *self.window.findChildren(QMenu)):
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
        self.window.setWindowTitle(f"{' · '.join(title)} — Links Solitaire")
