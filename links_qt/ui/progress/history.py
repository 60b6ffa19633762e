"""Every deal played, from which any attempt can be resumed, replayed or reviewed."""

from functools import partial

from PySide6.QtCore import (
    Qt,
    Signal,
    SignalInstance,
)
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from links_qt.core.level import Level
from links_qt.record.deal_record import Attempt, DealRecord
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.statistics import Statistics
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.progress.history_model import HistoryModel
from links_qt.ui.text.names import result_name


class _Table(QTableView):
    """A read-only table that selects whole rows, and that Tab leaves."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        self.widths: list[int] = []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On macOS, Qt takes Enter for editing and activates nothing.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.spread()

    def spread(self) -> None:
        """Shares out the width. No column is narrower than its widest text: the table scrolls."""
        spare = max(0, self.viewport().width() - sum(self.widths)) // max(1, len(self.widths))
        for column, width in enumerate(self.widths):
            self.setColumnWidth(column, width + spare)


class HistoryPage(QWidget):
    # Each with an Attempt.
    resume_chosen = Signal(object)
    replay_chosen = Signal(object)
    review_chosen = Signal(object)

    def __init__(self, library: Library, parent: QWidget) -> None:
        super().__init__(parent)
        self._library = library
        self._attempts: list[Attempt] = []
        self.table = _Table(self)
        self.table.setAccessibleName(self.tr("History"))
        self.table.activated.connect(partial(self._choose, self.resume_chosen))
        self.empty = label(
            self, self.tr("The deals that you play will be listed here."), name="muted"
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.attempt = QComboBox(self)
        self.attempt.setAccessibleName(self.tr("Attempt"))
        self.attempt.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        foot = QHBoxLayout()
        foot.addWidget(self.attempt)
        foot.addStretch()
        self._buttons: list[QPushButton] = []
        for chosen, text in (
            (self.resume_chosen, self.tr("&Resume")),
            (self.replay_chosen, self.tr("Re&play")),
            (self.review_chosen, self.tr("Re&view")),
        ):
            self._buttons.append(made := QPushButton(text, self))
            made.clicked.connect(partial(self._choose, chosen))
            foot.addWidget(made)
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 10, 0, 0)
        box.addWidget(self.table)
        box.addWidget(self.empty, 1)
        box.addLayout(foot)

    def show_statistics(self, statistics: Statistics, level: Level | None) -> None:
        self._model = HistoryModel(statistics, level, self)
        self.table.setModel(self._model)
        self.table.setVisible(self._model.rowCount() > 0)
        self.empty.setVisible(self.table.isHidden())
        measure = self.fontMetrics().horizontalAdvance
        self.table.widths = [
            max(
                max(map(measure, texts)) + 14, self.table.horizontalHeader().sectionSizeHint(column)
            )
            for column, texts in enumerate(self._model.widest())
        ]
        self.table.spread()
        self.table.selectionModel().currentRowChanged.connect(self._list_attempts)
        self.table.selectRow(0)
        self._list_attempts()

    def _list_attempts(self) -> None:
        row = self.table.currentIndex().row()
        rules = self._model.statistics.rules
        record = (
            DealRecord()
            if row < 0
            else self._library.record(DealKey(rules.name, self._model.deal(row)))
        )
        self._attempts = [attempt for attempt in record.attempts if attempt.played]
        self.attempt.clear()
        for number, attempt in enumerate(self._attempts, 1):
            text = self.tr("Attempt {number}: {result}")
            self.attempt.addItem(
                text.format(number=number, result=result_name(record.result(attempt)).lower())
            )
        self.attempt.setCurrentIndex(len(self._attempts) - 1)
        self.attempt.setVisible(len(self._attempts) > 1)
        for button in self._buttons:
            button.setEnabled(bool(self._attempts))
        self._buttons[-1].setVisible(rules.new_report is not None)

    def _choose(self, chosen: SignalInstance, _sent: object = None) -> None:
        if self._attempts:
            chosen.emit(self._attempts[self.attempt.currentIndex()])
