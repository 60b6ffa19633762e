"""Opens the secondary windows, importing each only then, to keep the launch short."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from links_qt.control.parts import Parts
from links_qt.ui.dialogs.common import present


class Opener(QObject):
    def __init__(self, parts: Parts, window: QWidget) -> None:
        super().__init__(window)
        self._parts = parts
        self._window = window

    def choose_deal(self) -> None:
        from links_qt.ui.dialogs.choose_deal import ChooseDealDialog

        present(ChooseDealDialog(self._parts.session, self._window))

    def settings(self) -> None:
        from links_qt.ui.dialogs.settings import SettingsDialog

        present(SettingsDialog(self._parts.settings, self._window))

    def statistics(self) -> None:
        from links_qt.ui.statistics.dialog import StatisticsDialog

        present(StatisticsDialog(self._parts, self._window))

    def rules(self) -> None:
        self._help(0)

    def keys(self) -> None:
        self._help(-1)

    def feedback(self) -> None:
        from links_qt.ui.dialogs.about import send_feedback

        send_feedback(self._parts.session.attempt.game, self._window)

    def about(self) -> None:
        from links_qt.ui.dialogs.about import show_about

        show_about(self._window)

    def _help(self, page: int) -> None:
        from links_qt.ui.dialogs.help import HelpDialog

        present(HelpDialog(self._parts.settings.now, page, self._window))
