"""Fills the main window: builds the widgets, and passes on to them what the controllers signal."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from links_qt.control.change import Change
from links_qt.control.context import Context
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.look.dialog_style import use_look
from links_qt.ui.look.text_size import use_text_size
from links_qt.ui.modes.registry import Presenters
from links_qt.ui.sound import Sound, Sounds
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.text.language import use_language
from links_qt.ui.window.announcements import Announcements
from links_qt.ui.window.click_through import ClickThroughGuard
from links_qt.ui.window.command_list import CommandList
from links_qt.ui.window.commands import Commands
from links_qt.ui.window.dialogs import Dialogs
from links_qt.ui.window.figures import FigureKeeper
from links_qt.ui.window.file_actions import FileActions
from links_qt.ui.window.lifetime import ask_to_restart, was_upgraded
from links_qt.ui.window.main_window import MainWindow
from links_qt.ui.window.messages import Messages
from links_qt.ui.window.pages import Pages
from links_qt.ui.window.table_area import TableArea
from links_qt.ui.window.toolbar import ToolBar


class WindowWiring(QObject):
    def __init__(self, window: MainWindow, context: Context) -> None:
        super().__init__(window)
        self.window, self.context = window, context
        self._language = context.settings.now.language
        self._told_of_upgrade = False
        self._look: Skin | None = None
        self.area = TableArea(context, window)
        self.presenters = presenters = Presenters(context, self.area.view, lambda: window.em)
        self.pages = Pages(presenters, self.area)
        self.messages = Messages(context, presenters, self.area)
        self.announcements = Announcements(context, presenters)
        self.files = FileActions(context, presenters, window)
        self.sounds = Sounds(context.settings)
        dialogs = Dialogs(context, window)
        listed = CommandList(context, presenters, dialogs, self.files, window)
        self.commands = Commands(context, presenters, listed, window)
        self.toolbar = ToolBar(context, presenters, self.commands, window)
        displays = self.area.display, self.toolbar.display
        self._figures = FigureKeeper(context, self.area.view.table, displays)
        window.setCentralWidget(self.pages)
        window.addToolBar(self.toolbar)

        window.take_key, window.release_key = self._take_key, self.area.view.keyboard.release
        window.presence_changed.connect(self._follow_player)
        window.language_changed.connect(self._retranslate)
        window.state_changed.connect(self.commands.refresh)
        window.resized.connect(self.toolbar.refresh)
        window.resized.connect(self.area.arrange)
        window.resized.connect(self.pages.refresh)
        self.toolbar.midnight.timeout.connect(self.pages.refresh)
        presenters.command_asked.connect(lambda name: self.commands.actions[name].trigger())
        window.file_dropped.connect(self.files.open_file)
        window.closing.connect(self._close)
        window.unblocked.connect(ClickThroughGuard(window).arm)
        self.commands.actions["sound"].triggered.connect(lambda: self.sounds.play(Sound.PAIR))
        dialogs.restored.connect(self._follow_restore)
        context.dealer.first_try_at_stake.connect(dialogs.confirm_restart)
        controller, hints = context.controller, context.hints
        controller.changed.connect(self._follow)
        controller.selection_changed.connect(self._follow_selection)
        controller.news.connect(self.messages.refresh)
        controller.news.connect(self.toolbar.refresh)
        controller.news.connect(self.pages.refresh)
        controller.refused.connect(lambda: self.sounds.play(Sound.REFUSAL))
        controller.cleared.connect(lambda: self.area.view.table.celebrate(Celebration.FAN))
        controller.approved.connect(self.area.view.table.cheer)
        controller.approved.connect(lambda: self.sounds.play(Sound.RUN))
        controller.won.connect(self._celebrate)
        controller.stuck.connect(self._show_stuck)
        hints.spoke.connect(self.announcements.follow_hint)
        hints.spoke.connect(self.messages.follow_coach)
        hints.spoke.connect(self.commands.refresh)
        context.recorder.trouble_changed.connect(self.messages.refresh)
        context.settings.changed.connect(self._follow_settings)
        self._apply_skin()
        self._retranslate()
        self.area.view.setFocus()

    def show(self) -> None:
        self.window.show()
        # Only now, so that the cards are drawn while the window manager does its own work.
        self.area.open()

    def offer_lesson_to_a_newcomer(self) -> None:
        if self.context.dealer.is_first_visit():
            self.messages.offer_lesson()

    def _take_key(self, event: QKeyEvent) -> bool:
        """Takes a key that no widget wanted, so the table's keys work wherever the focus is."""
        if not self.pages.shows_table and event.key() != Qt.Key.Key_Escape:
            return self.commands.press(event)
        taken = self.area.view.keyboard.press(event) or self.commands.press(event)
        if taken and self.window.menuBar().hasFocus():
            self.area.view.setFocus()
        return taken

    def _close(self) -> None:
        self.sounds.close()
        self.context.close()

    def _follow(self, change: Change) -> None:
        # The panels come first, since a review's resizes the table that the cards then move on.
        self.area.stage.cancel()
        self.pages.refresh()
        self.announcements.follow(change)
        self.messages.follow_change()
        if change.before.rules is not change.after.rules:
            self.offer_lesson_to_a_newcomer()
        self.area.view.follow(change)
        self.sounds.follow(change, in_a_run=self.area.view.table.sparkles.in_a_run)
        self._refresh_chrome()

    def _follow_selection(self) -> None:
        self.announcements.follow_selection()
        self.messages.drop_remark()
        self.area.view.follow_selection()

    def _follow_restore(self) -> None:
        self.context.controller.follow_library()
        self.context.catch_up()
        self.messages.end_welcome()
        self.pages.refresh()
        self._refresh_chrome()

    def _celebrate(self) -> None:
        self.area.stage.begin(self.presenters.current.celebration())
        self.sounds.play(Sound.WIN)

    def _show_stuck(self) -> None:
        self.area.view.table.shake_free_cards()
        self.sounds.play(Sound.STUCK)

    def _follow_player(self, present: bool) -> None:
        self.context.recorder.set_present(present)
        if present:
            # The library may have met trouble or had a restore, and the day may have changed.
            self.context.controller.follow_library()
            self.messages.refresh()
            self.toolbar.refresh()
            self.pages.refresh()
            if not self._told_of_upgrade and was_upgraded():
                self._told_of_upgrade = True
                ask_to_restart(self.window)
        else:
            self.area.view.mouse.let_go()

    def _follow_settings(self) -> None:
        # A language from the command line holds until the player chooses another.
        if self.context.settings.now.language != self._language:
            self._language = self.context.settings.now.language
            use_language(self._language)
        use_text_size(self.context.settings.now.text_size)
        self._apply_skin()
        self.messages.refresh()
        self.pages.refresh()
        self._refresh_chrome()

    def _apply_skin(self) -> None:
        look = skin_for(self.context.settings.now)
        if self._look is None or look.colours != self._look.colours:
            self._look = look
            use_look(look)
            self.toolbar.set_skin(look)
            self.window.menuBar().setStyleSheet(bars_sheet(look))

    def _refresh_chrome(self) -> None:
        self.commands.refresh()
        self.toolbar.refresh()
        self._figures.refresh()
        self._show_title()

    def _retranslate(self) -> None:
        self.commands.refresh()
        self.toolbar.retranslate()
        self.messages.remark("")
        self.pages.refresh()
        self._figures.refresh()
        self._show_title()

    def _show_title(self) -> None:
        title = self.presenters.current.title()
        self.window.setWindowTitle(f"{' · '.join(title)} — Links Solitaire")
