"""Every deal played, from which any attempt can be resumed, replayed or reviewed."""

from functools import partial

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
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
from links_qt.core.shuffle import LAST_DEAL
from links_qt.record.deal_record import Attempt, DealRecord, Result
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.statistics import Entry, Statistics
from links_qt.ui.art.stars import star_signs
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.text.names import duration, level_name, percent, result_name

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_WIDE_TIME = 1_798_495_200  # late on 28 December, which has two digits in every place


def _when(time: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(time))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


class HistoryModel(QAbstractTableModel):
    """A row for each deal, the latest first. A row is read and worded only when it is shown."""

    def __init__(self, statistics: Statistics, level: Level | None, parent: QObject) -> None:
        super().__init__(parent)
        self._stuck = statistics.stuck_deals()
        self.statistics = statistics
        self._deals = statistics.deals(level)
        self._headings = [
            *(self.tr("Date"), self.tr("Deal"), self.tr("Level"), self.tr("Result")),
            *(self.tr("Stars"), self.tr("Time")),
        ]
        # No game has both.
        if statistics.rules.score:
            self._headings.append(self.tr("Score"))
        elif statistics.has_accuracy(level):
            self._headings.append(self.tr("Accuracy"))

    def deal(self, row: int) -> int | str:
        return self._deals[-1 - row]

    def widest(self) -> list[list[str]]:
        """The longest texts that each column may hold. Measuring the rows would word them all."""
        most = score.most if (score := self.statistics.rules.score) else None
        samples = [
            self._cells(
                Entry(_WIDE_TIME, deal, level, result, 0, 3599, result is Result.WON, 3, 1, most)
            )
            for deal in (LAST_DEAL, "")
            for level in self.statistics.rules.levels
            for result in Result
        ]
        return [list(texts) for texts in zip(*samples, strict=True)][: len(self._headings)]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._deals)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        wanted = role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None

    def data(self, index: _Index, role: int = 0) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role not in (_Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleTextRole):
            return None
        entry = self.statistics.entry(self.deal(index.row()))
        if entry is None or role == _Role.ToolTipRole:
            helped = self.tr("Won with the coach’s help, or from the moves of a file.")
            return helped if entry and entry.assisted else None
        text = self._cells(entry)[index.column()]
        spelled = role == _Role.AccessibleTextRole and text == star_signs(entry.stars)
        return self.tr("%n star(s)", None, entry.stars) if spelled else text

    def _cells(self, entry: Entry) -> tuple[str, ...]:
        accuracy = "" if entry.accuracy is None else percent(entry.accuracy)
        result = result_name(entry.result, entry.assisted)
        if entry.deal in self._stuck:
            result = self.tr("Stuck")
        return (
            _when(entry.finished),
            str(entry.deal) if isinstance(entry.deal, int) else self.tr("Custom"),
            level_name(entry.level),
            result,
            star_signs(entry.stars) if entry.stars else "",
            duration(entry.seconds),
            accuracy if entry.score is None else QLocale().toString(entry.score),
        )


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
        self._attempts = [line for lines in record.tries() for line in lines]
        self.attempt.clear()
        for number, attempt in enumerate(self._attempts, 1):
            text = self.tr("Attempt {number}: {result}, %n move(s)", None, attempt.game.cursor)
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
