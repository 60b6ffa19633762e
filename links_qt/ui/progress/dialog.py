"""The progress window."""

from pathlib import Path

from PySide6.QtCore import QLocale, QSignalBlocker
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from links_qt.assets import has_puzzles
from links_qt.control.context import Context
from links_qt.core.problems import NotationError
from links_qt.games.registry import GAMES, KEYS
from links_qt.record.export import history_csv
from links_qt.record.files import write_atomically
from links_qt.record.folders import data_folder
from links_qt.record.statistics import Statistics
from links_qt.ui.dialogs import common
from links_qt.ui.dialogs.widgets import scrolling, sized_for_font
from links_qt.ui.progress.history import HistoryPage
from links_qt.ui.progress.overview import OverviewPage
from links_qt.ui.progress.training import TrainingPage
from links_qt.ui.progress.way import WayPage
from links_qt.ui.text.error_text import problem_text
from links_qt.ui.text.names import level_name, rules_name

_WAY, _OVERVIEW, _TRAINING, _HISTORY = range(4)


class ProgressDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.setWindowTitle(self.tr("Progress"))
        self.tabs = QTabWidget(self)
        self.game = QComboBox(self)
        self.game.setAccessibleName(self.tr("Game"))
        on_table = context.controller.game.rules.name
        for key in KEYS:
            if key in (*GAMES, on_table) or context.library.has_played(key):
                self.game.addItem(rules_name(GAMES[key]), key)
        self.game.setCurrentIndex(self.game.findData(on_table))
        self.game.currentIndexChanged.connect(self._load)
        self.level = QComboBox(self)
        self.level.setAccessibleName(self.tr("Level"))
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.level.currentIndexChanged.connect(self._show)
        self.overview = OverviewPage(context, self)
        context.rater.rated.connect(self._show_rating)
        self.training = TrainingPage(context.library.database, self)
        context.background_review.finished.connect(self._show_rating)
        self.way = WayPage(context, self)
        context.prizes.found.connect(self._show)
        context.prizes.weigh_past_wins()
        self.history = HistoryPage(context.library, self)
        self.tabs.addTab(scrolling(self.way, self.tr("Your Way")), self.tr("Your Way"))
        self._columns: dict[int, QVBoxLayout] = {}
        for page, title in (
            (self.overview, self.tr("Statistics")),
            (self.training, self.tr("Training")),
            (self.history, self.tr("History")),
        ):
            column = self._columns[self.tabs.count()] = QVBoxLayout(holder := QWidget(self))
            column.setContentsMargins(0, 8, 0, 0)
            column.setSpacing(0)
            column.addWidget(page if page is self.history else scrolling(page, title))
            self.tabs.addTab(holder, title)
        for chosen, act in (
            (self.overview.play_chosen, lambda: context.dealer.switch_game(self._statistics.rules)),
            (self.overview.rating.weakness.theme_chosen, context.training.start),
            (self.training.theme_chosen, context.training.start),
            (self.training.cause_chosen, context.training.open_errors),
            (self.history.resume_chosen, context.dealer.resume),
            (self.history.replay_chosen, context.dealer.replay),
            (self.history.review_chosen, context.reviews.start_on),
        ):
            chosen.connect(self.accept)
            chosen.connect(act)
        self.tabs.currentChanged.connect(self._show)

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        role = QDialogButtonBox.ButtonRole.ResetRole
        self.export_button = buttons.addButton(self.tr("E&xport CSV…"), role)
        self.reset_button = buttons.addButton(self.tr("Reset…"), role)
        self.export_button.clicked.connect(self._ask_export)
        self.reset_button.clicked.connect(self._ask_reset)
        buttons.rejected.connect(self.reject)
        # One row of filters moves to the top of whichever page is about one game.
        self._filters = QWidget(self)
        filters = QHBoxLayout(self._filters)
        filters.setContentsMargins(0, 0, 0, 0)
        self._columns[_OVERVIEW].insertWidget(0, self._filters)
        filters.addWidget(self.game)
        filters.addWidget(self.level)
        filters.addStretch()
        box = QVBoxLayout(self)
        box.addWidget(self.tabs)
        self.tabs.setFocus()
        box.addWidget(buttons)
        self.resize(sized_for_font(self, 720, 680))
        self._load()

    def _load(self) -> None:
        rules = GAMES[self.game.currentData()]
        self._statistics = Statistics(self._context.library.database, rules)
        self._context.rater.catch_up(rules)
        with QSignalBlocker(self.level):
            self.level.clear()
            self.level.addItems([self.tr("All levels"), *map(level_name, rules.levels)])
        self.tabs.setTabVisible(_TRAINING, has_puzzles(rules.name))
        self._show()

    def _show(self) -> None:
        """Fills only the page in sight, which keeps the opening quick."""
        statistics, page = self._statistics, self.tabs.currentIndex()
        level = (None, *statistics.rules.levels)[self.level.currentIndex()]
        self.level.setEnabled(page in (_OVERVIEW, _HISTORY))
        if page in self._columns and self._columns[page].indexOf(self._filters) < 0:
            self._columns[page].insertWidget(0, self._filters)
            self._filters.show()
        for button in (self.export_button, self.reset_button):
            button.setVisible(page != _WAY)
            button.setEnabled(page != _WAY and bool(statistics.deals()))
        if page == _WAY:
            self.way.show_way(self.width())
        elif page == _TRAINING and statistics.rules.course:
            self.training.show_course(statistics.rules, statistics.rules.course)
        else:
            (self.history if page == _HISTORY else self.overview).show_statistics(statistics, level)

    def _show_rating(self) -> None:
        if self.tabs.currentIndex() == _WAY:
            self._show()
        else:
            self.overview.show_rating(self._statistics.rules)

    def _ask_export(self) -> None:
        title, kinds = self.tr("Export the History"), [self.tr("CSV files (*.csv)")]
        name = self.tr("{game}-history").format(game=self._statistics.rules.name) + ".csv"
        common.choose_file(self, title, kinds, common.documents(), name, self._export)

    def _export(self, path: Path) -> None:
        # Where the comma is the decimal sign, Excel splits columns only at semicolons.
        points = (locale.decimalPoint() for locale in (QLocale(), QLocale.system()))
        separator = ";" if "," in points else ","
        try:
            write_atomically(path, "".join(history_csv(self._statistics, separator=separator)))
        except NotationError as error:
            common.show_warning(
                self, self.tr("The history could not be saved."), problem_text(error)
            )

    def _ask_reset(self) -> None:
        heading = self.tr("Delete all your games of {game}, at every level?")
        detail = self.tr(
            "With them go their statistics, stars and bests, the daily results, any rating, the"
            " mistakes to train, and any game set aside. You keep the deal on the table, the"
            " Journey, your prizes, your streak and your puzzles.\n\n"
            "A backup is first put in {folder}."
        )
        heading = heading.format(game=self.game.currentText())
        detail = detail.format(folder=data_folder())
        common.present(common.question(self, heading, detail, self.tr("Delete"), self._reset))

    def _reset(self) -> None:
        try:
            self._context.controller.reset_history(self._statistics.rules)
        except NotationError as error:
            common.show_warning(self, self.tr("Nothing was deleted."), problem_text(error))
        else:
            self._load()
