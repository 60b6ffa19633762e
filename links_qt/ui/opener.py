"""Opens the secondary windows, importing each only then, to keep the launch short."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Settings
from links_qt.storage.library import Library
from links_qt.ui.dialogs.common import present


class Opener(QObject):
    def __init__(
        self,
        controller: GameController,
        dealer: Dealer,
        reviewer: Reviewer,
        library: Library,
        settings: Settings,
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._controller = controller
        self._dealer = dealer
        self._reviewer = reviewer
        self._library = library
        self._settings = settings
        self._window = window

    def choose_deal(self) -> None:
        from links_qt.ui.dialogs.choose_deal import ChooseDealDialog

        dialog = ChooseDealDialog(self._controller.in_play.game.deal.number, self._window)
        dialog.chosen.connect(self._dealer.open_number)
        present(dialog)

    def settings(self) -> None:
        from links_qt.ui.dialogs.settings import SettingsDialog

        present(SettingsDialog(self._settings, self._window))

    def statistics(self) -> None:
        from links_qt.ui.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(self._library, self._controller.reset_history, self._window)
        dialog.calendar.day_chosen.connect(self._dealer.open_daily)
        dialog.history.resume_chosen.connect(self._dealer.resume)
        dialog.history.replay_chosen.connect(self._dealer.replay)
        dialog.history.review_chosen.connect(self._reviewer.start_on)
        present(dialog)

    def rules(self) -> None:
        self._help(0)

    def keys(self) -> None:
        self._help(-1)

    def feedback(self) -> None:
        from links_qt.ui.dialogs.about import send_feedback

        send_feedback(self._controller.in_play.game, self._window)

    def about(self) -> None:
        from links_qt.ui.dialogs.about import show_about

        show_about(self._window)

    def _help(self, page: int) -> None:
        from links_qt.ui.dialogs.help import HelpDialog

        present(HelpDialog(self._settings.now, page, self._window))
