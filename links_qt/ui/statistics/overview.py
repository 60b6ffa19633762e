"""The figures by level, and the chart."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from links_qt.storage.statistics import Statistics
from links_qt.ui.panels.panel import plain_label
from links_qt.ui.statistics.chart import RateChart
from links_qt.ui.statistics.tables import make_plain
from links_qt.ui.words.names import duration, level_name, percent

_NOTHING = "–"


class OverviewPage(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        headings = [
            *(self.tr("Played"), self.tr("Won"), self.tr("Lost"), self.tr("Win rate")),
            *(self.tr("Streak"), self.tr("Best streak"), self.tr("Best time")),
        ]
        self.table = table = QTableWidget(0, len(headings), self)
        make_plain(table, self.tr("Results by level"))
        table.setHorizontalHeaderLabels(headings)
        header = table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(5, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(6, QHeaderView.ResizeMode.ResizeToContents)
        table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.setMinimumWidth(560)

        note = plain_label(self)
        note.setText(
            self.tr(
                "A deal counts once. Unfinished and impossible deals are not losses. "
                "Streaks and the chart go by your first try at each deal, which is lost if you "
                "get stuck, give up a lost game or ask for the solution."
            )
        )
        note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.chart = RateChart(self)
        box = QVBoxLayout(self)
        box.addWidget(table)
        box.addSpacing(4)
        box.addWidget(self.chart, 1)
        box.addWidget(note)

    def show_statistics(self, statistics: Statistics) -> None:
        number, table, levels = self.locale().toString, self.table, (*statistics.rules.levels, None)
        table.setRowCount(len(levels))
        table.setVerticalHeaderLabels(
            [level_name(level) if level else self.tr("All") for level in levels]
        )
        heading = table.horizontalHeader().sizeHint().height()
        table.setFixedHeight(heading + table.verticalHeader().length() + 2)
        for row, level in enumerate(levels):
            totals = statistics.totals(level)
            cells = (
                *map(number, (totals.played, totals.won, totals.lost)),
                _NOTHING if totals.rate is None else percent(totals.rate),
                *map(number, (totals.streak, totals.best_streak)),
                duration(totals.best_seconds) if totals.best_seconds else _NOTHING,
            )
            for column, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                font = self.font()
                font.setBold(level is None)
                item.setFont(font)
                self.table.setItem(row, column, item)
        self.chart.show_results(statistics.first_tries(), statistics.first_try_span())
