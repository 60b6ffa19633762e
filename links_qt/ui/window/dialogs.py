"""Opens the secondary windows, importing each only then, to keep the launch short."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.rater import Rater
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.control.training import TrainingController
from links_qt.games.registry import GAMES
from links_qt.record.daily_result import daily_result
from links_qt.record.days import today
from links_qt.record.library import Library
from links_qt.ui.dialogs.common import present
from links_qt.ui.dialogs.text_size import grow_dialogs
from links_qt.ui.games.registry import ui_of

if TYPE_CHECKING:
    from links_qt.ui.dialogs.backup import BackupDialogs


class Dialogs(QObject):
    restored = Signal()  # a backup

    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        reviews: ReviewController,
        training: TrainingController,
        rater: Rater,
        library: Library,
        settings: Settings,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._controller = controller
        self._dealer = dealer
        self._reviews = reviews
        self._training = training
        self._rater = rater
        self._library = library
        self._settings = settings
        self._window = window

    def choose_game(self) -> None:
        from links_qt.ui.dialogs.choose_game import ChooseGameDialog, GameChoice

        offers = [
            GameChoice(
                rules,
                ui_of(rules).guide().tagline,
                ui_of(rules).layout,
                daily_result(self._dealer.daily_record(today(), rules)),
            )
            for rules in GAMES.values()
        ]
        dialog = ChooseGameDialog(
            offers, self._controller.rules, self._settings.now, self._parent()
        )
        dialog.chosen.connect(self._dealer.switch_game)
        present(dialog)

    def choose_deal(self) -> None:
        from links_qt.ui.dialogs.choose_deal import ChooseDealDialog

        dialog = ChooseDealDialog(self._controller.on_table.game.deal.number, self._parent())
        dialog.chosen.connect(self._dealer.open_number)
        present(dialog)

    def settings(self) -> None:
        from links_qt.ui.dialogs.settings import SettingsDialog

        rules = self._controller.game.rules
        hidden = {name for each in GAMES.values() for name in ui_of(each).widgets.switches}
        hidden -= set(ui_of(rules).widgets.switches)
        if rules.new_report is None:
            hidden |= {"offer_review", "lost_notice"}
        present(SettingsDialog(self._settings, hidden, self._parent()))

    def progress(self) -> None:
        from links_qt.ui.progress.dialog import ProgressDialog

        controller = self._controller
        dialog = ProgressDialog(
            self._library,
            controller.rules,
            self._rater,
            controller.reset_history,
            self._parent(),
        )
        dialog.overview.rating.theme_chosen.connect(self._training.start)
        dialog.game_chosen.connect(self._dealer.switch_game)
        dialog.calendar.day_chosen.connect(self._dealer.open_daily)
        dialog.history.resume_chosen.connect(self._dealer.resume)
        dialog.history.replay_chosen.connect(self._dealer.replay)
        dialog.history.review_chosen.connect(self._reviews.start_on)
        present(dialog)

    def back_up(self) -> None:
        self._backups().ask_back_up()

    def restore(self) -> None:
        self._backups().ask_restore()

    def rules(self) -> None:
        self._help(0)

    def keys(self) -> None:
        self._help(-1)

    def feedback(self) -> None:
        from links_qt.ui.dialogs.about import send_feedback

        send_feedback(self._controller.in_play.game, self._parent())

    def about(self) -> None:
        from links_qt.ui.dialogs.about import show_about

        show_about(self._parent())

    def _parent(self) -> QWidget:
        """The main window, for a dialog that is about to be built with text to match."""
        grow_dialogs(self._window.size())
        return self._window

    def _backups(self) -> "BackupDialogs":
        from links_qt.ui.dialogs.backup import BackupDialogs

        if (dialogs := self._parent().findChild(BackupDialogs)) is None:
            dialogs = BackupDialogs(self._library.database, self._settings, self._window)
            dialogs.restored.connect(self.restored)
        return dialogs

    def _help(self, page: int) -> None:
        from links_qt.ui.dialogs.help import HelpDialog

        rules = self._controller.game.rules
        guide = ui_of(rules).guide()
        present(HelpDialog(rules, guide, self._settings.now, page, self._parent()))
