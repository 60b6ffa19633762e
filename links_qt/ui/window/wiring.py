"""Fills the main window: builds the widgets, and passes on to them what the controllers signal."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from links_qt.control.change import Cause, Change
from links_qt.control.controllers import Controllers
from links_qt.control.first_visit import is_first_visit
from links_qt.core.moves import Refusal
from links_qt.record.days import daily_day
from links_qt.ui.art.chrome import bars_sheet
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.dialogs.look import use_look
from links_qt.ui.dialogs.text_size import use_text_size
from links_qt.ui.panels.game_widgets import TableFacts
from links_qt.ui.sound import Sound, Sounds
from links_qt.ui.table.celebration import Celebration
from links_qt.ui.text.error_text import refusal_text
from links_qt.ui.text.language import use_language
from links_qt.ui.text.names import game_and_deal, level_name, teaching_name
from links_qt.ui.text.win_text import daily_name
from links_qt.ui.window.announcements import Announcements
from links_qt.ui.window.click_through import ClickThroughGuard
from links_qt.ui.window.commands import Commands
from links_qt.ui.window.dialogs import Dialogs
from links_qt.ui.window.endings import Endings
from links_qt.ui.window.file_actions import FileActions
from links_qt.ui.window.hint_notices import HintNotices
from links_qt.ui.window.lifetime import ask_to_restart, was_upgraded
from links_qt.ui.window.main_window import MainWindow
from links_qt.ui.window.messages import Messages
from links_qt.ui.window.pencil_remarks import PencilRemarks
from links_qt.ui.window.table_area import TableArea
from links_qt.ui.window.toolbar import ToolBar


class WindowWiring(QObject):
    def __init__(self, window: MainWindow, controllers: Controllers) -> None:
        super().__init__(window)
        self.window = window
        self.controllers = controllers
        controller, dealer, reviews = (
            controllers.controller,
            controllers.dealer,
            controllers.reviews,
        )
        settings, training = controllers.settings, controllers.training
        self._language = settings.now.language
        self._told_of_upgrade = False
        self._look: Skin | None = None
        hints, library = controllers.hints, controllers.library
        facts = TableFacts(controller, settings, controllers.clock, library)
        self.area = TableArea(facts, controllers.picker, controllers.pencil, window)
        self._endings = endings = Endings(
            controller, hints, dealer, reviews, controllers.rater, library, settings
        )
        recorder, reasons, show_me = controllers.recorder, controllers.reasons, controllers.show_me
        notices = HintNotices(controller, hints, dealer, reviews, show_me, recorder, settings)
        self.messages = Messages(
            controller,
            hints,
            reviews,
            training,
            reasons,
            show_me,
            endings,
            notices,
            self.area,
        )
        self.announcements = Announcements(
            controller, hints, controllers.pencil, self.area.view, self
        )
        PencilRemarks(controllers.pencil, self.messages)
        self.files = FileActions(controller, dealer, window)
        self.sounds = Sounds(settings)
        dialogs = Dialogs(
            controller, dealer, reviews, training, controllers.rater, library, settings, window
        )
        self.commands = Commands(
            controller, dealer, reviews, training, settings, self.files, dialogs, window
        )
        self.toolbar = ToolBar(
            controller, dealer, training, controllers.clock, settings, self.commands, window
        )
        window.setCentralWidget(self.area)
        window.addToolBar(self.toolbar)

        window.take_key = self._take_key
        window.presence_changed.connect(self._follow_player)
        window.language_changed.connect(self._retranslate)
        window.state_changed.connect(self.commands.refresh)
        window.resized.connect(self.toolbar.refresh)
        window.resized.connect(self.area.arrange)
        window.file_dropped.connect(self.files.open_file)
        window.closing.connect(self._close)
        guard = ClickThroughGuard(window)
        window.unblocked.connect(guard.arm)
        for menu in window.findChildren(QMenu):
            menu.aboutToHide.connect(guard.arm)
        self.announcements.read_out.connect(self.messages.remark)
        self.messages.games_asked.connect(dialogs.choose_game)
        self.messages.first_screen.connect(self.toolbar.follow_welcome)
        self.commands.actions["sound"].triggered.connect(lambda: self.sounds.play(Sound.PAIR))
        dialogs.restored.connect(self._refresh_chrome)
        dialogs.restored.connect(self.messages.end_welcome)
        self.files.done.connect(self.messages.remark)
        endings.copied.connect(self.messages.remark)
        controller.changed.connect(self._follow)
        controller.selection_changed.connect(self._follow_selection)
        controller.refused.connect(self._refuse)
        controller.strayed.connect(self.messages.explain_stray)
        controller.won.connect(self._celebrate)
        controller.stuck.connect(self._show_stuck)
        hints.spoke.connect(self.announcements.follow_hint)
        hints.spoke.connect(self.messages.follow_coach)
        hints.spoke.connect(self.commands.refresh)
        for signal in (
            recorder.trouble_changed,
            reasons.found,
            show_me.changed,
            controllers.background_review.finished,
            reviews.changed,
        ):
            signal.connect(self.messages.refresh)
        training.changed.connect(self.messages.drop_remark)
        training.changed.connect(self.toolbar.refresh)
        settings.changed.connect(self._follow_settings)
        self._apply_skin()
        self._retranslate()
        self.area.view.setFocus()

    def show(self) -> None:
        self.window.show()
        # Only now, so that the cards are drawn while the window manager does its own work.
        self.area.open()

    def offer_lesson_to_a_newcomer(self) -> None:
        controllers, controller = self.controllers, self.controllers.controller
        if controller.mode.recorded and is_first_visit(
            controller.game, controllers.library, controllers.settings
        ):
            self.messages.offer_lesson()

    def _take_key(self, event: QKeyEvent) -> bool:
        """Takes a key that no widget wanted, so the table's keys work wherever the focus is."""
        taken = self.area.view.keyboard.press(event) or self.commands.press(event)
        if taken and self.window.menuBar().hasFocus():
            self.area.view.setFocus()
        return taken

    def _close(self) -> None:
        self.sounds.close()
        self.controllers.close()

    def _follow(self, change: Change) -> None:
        # The panels come first, since they may resize the table that the cards then move on.
        self.announcements.follow(change)
        self.messages.follow_change()
        if change.before.rules is not change.after.rules:
            self.offer_lesson_to_a_newcomer()
        self.area.view.follow(change)
        is_cleared = change.cause is Cause.PLAY and not change.after.position.cards_left
        if is_cleared and not self.controllers.controller.mode.can_end:
            self.area.view.table.celebrate(Celebration.FAN)  # in a puzzle, where it is no win
        self.sounds.follow(change, in_a_run=self.area.view.table.sparkles.in_a_run)
        self._refresh_chrome()

    def _follow_selection(self) -> None:
        self.announcements.follow_selection()
        self.messages.drop_remark()
        self.area.view.follow_selection()

    def _refuse(self, refusal: Refusal) -> None:
        self.messages.remark(refusal_text(refusal))
        self.area.view.table.shake(refusal.cards)
        self.sounds.play(Sound.REFUSAL)

    def _celebrate(self) -> None:
        self.area.view.table.celebrate(self._endings.celebration())
        self.sounds.play(Sound.WIN)

    def _show_stuck(self) -> None:
        self.area.view.table.shake_free_cards()
        self.sounds.play(Sound.STUCK)

    def _follow_player(self, present: bool) -> None:
        self.controllers.recorder.set_present(present)
        if present:
            # A dialog may have met trouble with the library, or the day may have changed.
            self.messages.refresh()
            self.toolbar.refresh()
            if not self._told_of_upgrade and was_upgraded():
                self._told_of_upgrade = True
                ask_to_restart(self.window)
        else:
            self.area.view.mouse.let_go()

    def _follow_settings(self) -> None:
        # A language from the command line holds until the player chooses another.
        if self.controllers.settings.now.language is not self._language:
            self._language = self.controllers.settings.now.language
            use_language(self._language)
        use_text_size(self.controllers.settings.now.text_size)
        self._apply_skin()
        self.messages.refresh()
        self._refresh_chrome()

    def _apply_skin(self) -> None:
        look = skin_for(self.controllers.settings.now, french=False)
        if self._look is None or look.colours != self._look.colours:
            self._look = look
            use_look(look)
            self.toolbar.set_skin(look)
            self.window.menuBar().setStyleSheet(bars_sheet(look))

    def _refresh_chrome(self) -> None:
        self.commands.refresh()
        self.toolbar.refresh()
        self._show_title()

    def _retranslate(self) -> None:
        self.commands.retranslate()
        self.commands.refresh()
        self.toolbar.retranslate()
        self.messages.remark("")
        self._show_title()

    def _show_title(self) -> None:
        attempt = self.controllers.controller.on_table
        title = [*game_and_deal(attempt.game)]
        title += [level_name(attempt.level)] * (attempt.game.deal.number is not None)
        if day := daily_day(attempt.game):
            title.insert(0, daily_name(day))
        if (mode := self.controllers.controller.mode).teaches:
            title = [teaching_name(mode)]
        self.window.setWindowTitle(f"{' · '.join(title)} — Links Solitaire")
