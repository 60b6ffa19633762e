"""Opens the secondary windows, importing each only then, to keep the launch short."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from links_qt.control.context import Context
from links_qt.games.registry import GAMES
from links_qt.record.prizes import Reward
from links_qt.ui.dialogs.common import present, question
from links_qt.ui.games.registry import ui_of
from links_qt.ui.look.text_size import grow_dialogs

if TYPE_CHECKING:
    from links_qt.ui.dialogs.backup import BackupDialogs


class Dialogs(QObject):
    restored = Signal()  # a backup

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context = context
        self._window = window

    def choose_deal(self) -> None:
        from links_qt.ui.dialogs.choose_deal import ChooseDealDialog

        dialog = ChooseDealDialog(
            self._context.controller.on_table.game.deal.number, self._parent()
        )
        dialog.chosen.connect(self._context.dealer.open_number)
        present(dialog)

    def house_rules(self) -> None:
        from links_qt.ui.dialogs.house_rules import HouseRulesDialog

        dialog = HouseRulesDialog(self._context.dealer.next_rules, self._parent())
        dialog.chosen.connect(self._context.dealer.change_rules)
        present(dialog)

    def settings(self) -> None:
        from links_qt.ui.dialogs.settings import SettingsDialog

        rules = self._context.controller.game.rules
        hidden = {name for each in GAMES.values() for name in ui_of(each).switches}
        hidden -= set(ui_of(rules).switches)
        if rules.new_report is None:
            hidden |= {"offer_review", "lost_notice"}
        locked = set(Reward).difference(self._context.prizes.earned())
        present(SettingsDialog(self._context.settings, hidden, locked, self._parent()))

    def progress(self) -> None:
        from links_qt.ui.progress.dialog import ProgressDialog

        present(ProgressDialog(self._context, self._parent()))

    def confirm_restart(self, restart: Callable[[], None]) -> None:
        heading = self.tr("End your first try at this daily deal?")
        detail = self.tr("Your first try is the day’s result.")
        box = question(self._parent(), heading, detail, self.tr("Restart"), restart)
        box.button(box.StandardButton.Cancel).setText(self.tr("Keep Playing"))
        present(box)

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

        send_feedback(self._context.controller.in_play.game, self._parent())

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
            dialogs = BackupDialogs(self._context, self._window)
            dialogs.restored.connect(self.restored)
        return dialogs

    def _help(self, page: int) -> None:
        from links_qt.ui.dialogs.help import HelpDialog

        rules = self._context.controller.game.rules
        guide = ui_of(rules).guide()
        present(HelpDialog(rules, guide, self._context.settings.now, page, self._parent()))
