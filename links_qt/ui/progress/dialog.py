"""The progress window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QMessageBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.rater import Rater
from links_qt.core.problems import NotationError
from links_qt.games.registry import GAMES
from links_qt.games.ruleset import Ruleset
from links_qt.record.export import history_csv
from links_qt.record.files import write_atomically
from links_qt.record.library import Library
from links_qt.record.statistics import Statistics
from links_qt.ui.dialogs import common
from links_qt.ui.dialogs.widgets import scrolling, sized_for_font
from links_qt.ui.progress.calendar import CalendarPage
from links_qt.ui.progress.history import HistoryPage
from links_qt.ui.progress.overview import OverviewPage
from links_qt.ui.text.error_text import problem_text
from links_qt.ui.text.names import game_name, in_french, level_name

_CALENDAR = 1


class ProgressDialog(QDialog):
    game_chosen = Signal(object)  # a Ruleset

    def __init__(
        self,
        library: Library,
        rules: Ruleset,
        rater: Rater,
        reset: Callable[[Ruleset], bool],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._library = library
        self._reset_history = reset
        self.setWindowTitle(self.tr("Progress"))
        self.game = QComboBox(self)
        self.game.setAccessibleName(self.tr("Game"))
        for name, each in GAMES.items():
            self.game.addItem(game_name(each), name)
        self.game.setCurrentIndex(self.game.findData(rules.name))
        self.game.currentIndexChanged.connect(self._load)
        self.level = QComboBox(self)
        self.level.setAccessibleName(self.tr("Level"))
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.level.currentIndexChanged.connect(self._show)
        self.tabs = QTabWidget(self)
        self.overview = OverviewPage(rater, self)
        self._rater = rater
        rater.rated.connect(self._show_rating)
        self.calendar = CalendarPage(library, self)
        self.history = HistoryPage(library, self)
        for page, title in (
            (self.overview, self.tr("Overview")),
            (self.calendar, self.tr("Daily Deals")),
        ):
            self.tabs.addTab(scrolling(page, title), title)
        self.tabs.addTab(self.history, self.tr("History"))
        for chosen in (
            self.game_chosen,
            self.overview.rating.theme_chosen,
            self.calendar.day_chosen,
            self.history.resume_chosen,
            self.history.replay_chosen,
            self.history.review_chosen,
        ):
            chosen.connect(self.accept)
        self.overview.play_chosen.connect(self._play)
        self.tabs.currentChanged.connect(self._show)

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.export_button = buttons.addButton(self.tr("E&xport CSV…"), role)
        self.reset_button = buttons.addButton(self.tr("Reset…"), role)
        self.export_button.clicked.connect(self._ask_export)
        self.reset_button.clicked.connect(self._ask_reset)
        buttons.rejected.connect(self.reject)
        filters = QHBoxLayout()
        filters.addWidget(self.game)
        filters.addWidget(self.level)
        filters.addStretch()
        box = QVBoxLayout(self)
        box.addLayout(filters)
        box.addWidget(self.tabs)
        self.tabs.setFocus()
        box.addWidget(buttons)
        self._load()
        self.resize(sized_for_font(self, 720, 680))

    def _load(self) -> None:
        rules = GAMES[self.game.currentData()]
        self._statistics = Statistics(self._library.database, rules)
        self._rater.catch_up(rules)
        with QSignalBlocker(self.level):
            self.level.clear()
            self.level.addItems([self.tr("All levels"), *map(level_name, rules.levels)])
        self.tabs.setTabVisible(_CALENDAR, rules.daily is not None)
        self._show()
        for button in (self.export_button, self.reset_button):
            button.setEnabled(bool(self._statistics.deals()))

    def _show(self) -> None:
        """Fills only the page in sight, which keeps the opening quick."""
        statistics, page = self._statistics, self.tabs.currentIndex()
        level = (None, *statistics.rules.levels)[self.level.currentIndex()]
        self.level.setEnabled(page != _CALENDAR)
        if page == _CALENDAR and statistics.rules.daily:
            self.calendar.show_deals(statistics.rules.daily)
        else:
            (self.history if page else self.overview).show_statistics(statistics, level)

    def _show_rating(self) -> None:
        self.overview.show_rating(self._statistics.rules)

    def _play(self) -> None:
        self.game_chosen.emit(self._statistics.rules)

    def _ask_export(self) -> None:
        title, kinds = self.tr("Export the History"), [self.tr("CSV files (*.csv)")]
        name = self.tr("{game}-history").format(game=self._statistics.rules.name) + ".csv"
        common.choose_file(self, title, kinds, common.documents(), name, self._export)

    def _export(self, path: Path) -> None:
        # Where the comma is the decimal sign, Excel splits columns only at semicolons.
        separator = ";" if in_french() or QLocale.system().decimalPoint() == "," else ","
        try:
            write_atomically(path, "".join(history_csv(self._statistics, separator=separator)))
        except NotationError as error:
            common.show_warning(
                self, self.tr("The history could not be saved."), problem_text(error)
            )

    def _ask_reset(self) -> None:
        box = common.message_box(
            self,
            self.tr("Delete the statistics and the history of {game}?").format(
                game=self.game.currentText()
            ),
            self.tr("This cannot be undone. Only the deal on the table is kept."),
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
            common.show_warning(
                self,
                self.tr("Nothing was deleted."),
                self.tr("Your saved games cannot be changed now: they are read-only or busy."),
            )
