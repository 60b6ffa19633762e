"""The statistics window."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QStackedWidget,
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
from links_qt.ui.statistics.overview import OverviewPage
from links_qt.ui.words.errors import problem_text

if TYPE_CHECKING:
    from links_qt.ui.statistics.calendar import CalendarPage
    from links_qt.ui.statistics.history import HistoryPage


class StatisticsDialog(QDialog):
    def __init__(self, parts: Parts, parent: QWidget) -> None:
        super().__init__(parent)
        self._parts = parts
        self.setWindowTitle(self.tr("Statistics"))
        self.overview = OverviewPage(self)
        self.tabs = QTabWidget(self)
        self.tabs.addTab(self.overview, self.tr("Overview"))
        for title in (self.tr("Daily Deals"), self.tr("History")):
            self.tabs.addTab(QStackedWidget(self), title)
        self.tabs.currentChanged.connect(self._fill_page)

        self._buttons = buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.export_button = buttons.addButton(self.tr("E&xport CSV…"), role)
        self.reset_button = buttons.addButton(self.tr("Reset…"), role)
        for button in (self.export_button, self.reset_button):
            button.setAutoDefault(False)
        self.export_button.clicked.connect(self._ask_export)
        self.reset_button.clicked.connect(self._ask_reset)
        buttons.rejected.connect(self.reject)
        self._box = QVBoxLayout(self)
        self._box.addWidget(self.tabs)
        self._box.addWidget(buttons)
        self._load()
        common.resize_within_screen(self, 720, 600)

    @cached_property
    def calendar(self) -> "CalendarPage":
        from links_qt.ui.statistics.calendar import CalendarPage

        page = CalendarPage(self)
        page.chosen.connect(self._play_day)
        self._adopt(page)
        return page

    @cached_property
    def history(self) -> "HistoryPage":
        from links_qt.ui.statistics.history import HistoryPage

        page = HistoryPage(self._parts.session.library, self)
        page.chosen.connect(self._take_up)
        self._adopt(page)
        return page

    def _load(self) -> None:
        self._statistics = Statistics(self._parts.session.library)
        self._filled: set[int] = set()
        self._fill_page()
        for button in (self.export_button, self.reset_button):
            button.setEnabled(len(self._statistics) > 0)

    def _fill_page(self) -> None:
        """A page is built and filled when it is shown, which keeps the window quick to open."""
        if (index := self.tabs.currentIndex()) not in self._filled:
            self._filled.add(index)
            page = self.overview if index == 0 else self.calendar if index == 1 else self.history
            page.show_statistics(self._statistics)

    def _adopt(self, page: QWidget) -> None:
        cast(QStackedWidget, self.tabs.currentWidget()).addWidget(page)
        # A new widget joins the end of the tab order, where the buttons belong.
        self._buttons.setParent(None)
        self._box.addWidget(self._buttons)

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
