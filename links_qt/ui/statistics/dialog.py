"""The statistics window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.core.problems import NotationError
from links_qt.core.ruleset import Ruleset
from links_qt.games.registry import GAMES, MAIN_GAME
from links_qt.storage.export import history_csv
from links_qt.storage.files import write_atomically
from links_qt.storage.library import Library
from links_qt.storage.statistics import Statistics
from links_qt.ui.dialogs import common
from links_qt.ui.statistics.calendar import CalendarPage
from links_qt.ui.statistics.history import HistoryPage
from links_qt.ui.statistics.overview import OverviewPage
from links_qt.ui.words.errors import problem_text
from links_qt.ui.words.names import game_name


class StatisticsDialog(QDialog):
    def __init__(
        self, library: Library, rules: Ruleset, reset: Callable[[Ruleset], bool], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._library = library
        self._reset_history = reset
        self.setWindowTitle(self.tr("Statistics"))
        self.game = QComboBox(self)
        self.game.setAccessibleName(self.tr("Game"))
        for name, each in GAMES.items():
            self.game.addItem(game_name(each), name)
        self.game.setCurrentIndex(self.game.findData(rules.name))
        self.game.currentIndexChanged.connect(self._load)
        self.tabs = QTabWidget(self)
        self.overview = OverviewPage(self)
        self.calendar = CalendarPage(self)
        self.history = HistoryPage(library, self)
        self.tabs.addTab(self.overview, self.tr("Overview"))
        self.tabs.addTab(self.calendar, self.tr("Daily Deals"))
        self.tabs.addTab(self.history, self.tr("History"))
        for chosen in (
            self.calendar.day_chosen,
            self.history.resume_chosen,
            self.history.replay_chosen,
            self.history.review_chosen,
        ):
            chosen.connect(self.accept)

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.export_button = buttons.addButton(self.tr("E&xport CSV…"), role)
        self.reset_button = buttons.addButton(self.tr("Reset…"), role)
        for button in (self.export_button, self.reset_button):
            button.setAutoDefault(False)
        self.export_button.clicked.connect(self._ask_export)
        self.reset_button.clicked.connect(self._ask_reset)
        buttons.rejected.connect(self.reject)
        box = QVBoxLayout(self)
        box.addWidget(self.game, alignment=Qt.AlignmentFlag.AlignLeft)
        box.addWidget(self.tabs)
        self.tabs.setFocus()
        box.addWidget(buttons)
        self._load()
        common.resize_within_screen(self, 720, 600)

    def _load(self) -> None:
        rules = GAMES[self.game.currentData()]
        self._statistics = Statistics(self._library.database, rules)
        for page in (self.overview, self.calendar, self.history):
            page.show_statistics(self._statistics)
        self.tabs.setTabVisible(self.tabs.indexOf(self.calendar), rules is MAIN_GAME)
        for button in (self.export_button, self.reset_button):
            button.setEnabled(bool(self._statistics.deals))

    def _ask_export(self) -> None:
        title, kinds = self.tr("Export the History"), [self.tr("CSV files (*.csv)")]
        name = self.tr("{game}-history").format(game=self._statistics.rules.name) + ".csv"
        common.choose_file(self, title, kinds, Path.home(), name, self._export)

    def _export(self, path: Path) -> None:
        try:
            write_atomically(path, history_csv(self._statistics))
        except NotationError as error:
            common.complain(self, self.tr("The history could not be saved."), problem_text(error))

    def _ask_reset(self) -> None:
        box = common.message_box(
            self,
            self.tr("Delete the statistics and the history of {game}?").format(
                game=self.game.currentText()
            ),
            self.tr("This cannot be undone. The game on the table stays."),
        )
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.addButton(self.tr("Delete"), QMessageBox.ButtonRole.DestructiveRole).clicked.connect(
            self._reset
        )
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        common.present(box)

    def _reset(self) -> None:
        if self._reset_history(self._statistics.rules):
            self._load()
        else:
            common.complain(
                self,
                self.tr("Nothing was deleted."),
                self.tr("Your saved games cannot be changed now: they are read-only or busy."),
            )
