"""The statistics window."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.parts import Parts
from links_qt.core.problems import NotationError
from links_qt.storage.attempt import Attempt
from links_qt.storage.export import history_csv
from links_qt.storage.files import write_atomically
from links_qt.storage.statistics import Statistics
from links_qt.ui.dialogs import common
from links_qt.ui.statistics.calendar import CalendarPage
from links_qt.ui.statistics.history import HistoryPage
from links_qt.ui.statistics.overview import OverviewPage
from links_qt.ui.words.errors import problem_text


class StatisticsDialog(QDialog):
    def __init__(self, parts: Parts, parent: QWidget) -> None:
        super().__init__(parent)
        self._parts = parts
        self.setWindowTitle(self.tr("Statistics"))
        self.overview = OverviewPage(self)
        self.calendar = CalendarPage(self)
        self.history = HistoryPage(parts.session.library, self)
        self.tabs = QTabWidget(self)
        self.tabs.addTab(self.overview, self.tr("Overview"))
        self.tabs.addTab(self.calendar, self.tr("Daily Deals"))
        self.tabs.addTab(self.history, self.tr("History"))
        self.tabs.currentChanged.connect(self._fill_page)
        self.calendar.chosen.connect(self._play_day)
        self.history.chosen.connect(self._take_up)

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
        box.addWidget(self.tabs)
        box.addWidget(buttons)
        self._load()
        common.resize_within_screen(self, 720, 600)

    def _load(self) -> None:
        self._statistics = Statistics(self._parts.session.library)
        self._unfilled: set[OverviewPage | CalendarPage | HistoryPage] = {
            self.overview,
            self.calendar,
            self.history,
        }
        self._fill_page()
        for button in (self.export_button, self.reset_button):
            button.setEnabled(len(self._statistics) > 0)

    def _fill_page(self) -> None:
        for page in self._unfilled & {self.tabs.currentWidget()}:
            self._unfilled.remove(page)
            page.show_statistics(self._statistics)

    def _play_day(self, day: date) -> None:
        self.accept()
        self._parts.session.open_daily(day)

    def _take_up(self, attempt: Attempt, how: str) -> None:
        self.accept()
        session = self._parts.session
        if how == "replay":
            session.replay(attempt)
        else:
            session.resume(attempt)
        if how == "review":
            self._parts.reviewer.start()

    def _ask_export(self) -> None:
        title, kinds = self.tr("Export the History"), [self.tr("CSV files (*.csv)")]
        name = self.tr("links-history") + ".csv"
        common.choose_file(self, title, kinds, Path.home(), name, self._export)

    def _export(self, path: Path) -> None:
        try:
            write_atomically(path, history_csv(self._statistics))
        except NotationError as error:
            common.complain(self, self.tr("The history could not be saved."), problem_text(error))

    def _ask_reset(self) -> None:
        box = common.message_box(
            self,
            self.tr("Delete all statistics and the history?"),
            self.tr("This cannot be undone. The game on the table stays."),
        )
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.addButton(self.tr("Delete"), QMessageBox.ButtonRole.DestructiveRole).clicked.connect(
            self._reset
        )
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        common.present(box)

    def _reset(self) -> None:
        self._parts.session.reset_history()
        self._load()
