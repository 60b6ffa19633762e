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
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from links_qt.storage.attempt import Result, Saved
from links_qt.storage.library import Library
from links_qt.storage.statistics import Statistics
from links_qt.ui.statistics.tables import make_plain
from links_qt.ui.words.names import duration, level_name, result_name

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_WIDE_TIME = 1_790_634_000  # late on 28 September, which is long in both languages


def _when(time: float) -> str:
    clock = QLocale().timeFormat(QLocale.FormatType.ShortFormat)
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(time)), f"d MMM yyyy, {clock}")


class HistoryModel(QAbstractTableModel):
    """The latest first. A row is read and worded only when it is shown."""

    def __init__(self, statistics: Statistics, parent: QObject) -> None:
        super().__init__(parent)
        self.statistics = statistics
        self._headings = (
            *(self.tr("Date"), self.tr("Deal"), self.tr("Level")),
            *(self.tr("Result"), self.tr("Moves"), self.tr("Time")),
        )

    def deal(self, row: int) -> int | str:
        return self.statistics.deals[-1 - row]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.statistics.deals)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        wanted = role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None

    def data(self, index: _Index, role: int = 0) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        entry = self.statistics.entry(self.deal(index.row()))
        if entry is None or role == _Role.ToolTipRole:
            helped = self.tr("Won with the coach’s help, or from the moves of a file.")
            return helped if entry and entry.assisted else None
        return (
            _when(entry.finished),
            str(entry.deal) if isinstance(entry.deal, int) else self.tr("Custom"),
            level_name(entry.level),
            result_name(entry.result, entry.assisted),
            str(entry.moves),
            duration(entry.seconds),
        )[index.column()]


class HistoryPage(QWidget):
    # Each with a Saved.
    resume_chosen = Signal(object)
    replay_chosen = Signal(object)
    review_chosen = Signal(object)

    def __init__(self, library: Library, parent: QWidget) -> None:
        super().__init__(parent)
        self._library = library
        self._attempts: list[Saved] = []
        self.table = QTableView(self)
        make_plain(self.table, self.tr("History"))
        self.table.verticalHeader().hide()
        self.table.activated.connect(partial(self._choose, self.resume_chosen))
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
            self._buttons.append(button := QPushButton(text, self, autoDefault=False))
            button.clicked.connect(partial(self._choose, chosen))
            foot.addWidget(button)
        box = QVBoxLayout(self)
        box.addWidget(self.table)
        box.addLayout(foot)

    def show_statistics(self, statistics: Statistics) -> None:
        self._model = HistoryModel(statistics, self)
        self.table.setModel(self._model)
        header, measure = self.table.horizontalHeader(), self.fontMetrics().horizontalAdvance
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        # Measuring the rows themselves would word all of them.
        samples = {0: _when(_WIDE_TIME), 3: result_name(Result.WON, True), 4: "00000", 5: "0:00:00"}
        for column, widest in samples.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, measure(widest) + 14)
        self.table.selectionModel().currentRowChanged.connect(self._list_attempts)
        self.table.selectRow(0)
        self._list_attempts()

    def _list_attempts(self) -> None:
        row = self.table.currentIndex().row()
        rules = self._model.statistics.rules
        found = self._library.attempts_at(rules, self._model.deal(row)) if row >= 0 else []
        self._attempts = [saved for saved in found if saved.attempt.played]
        self.attempt.clear()
        for number, saved in enumerate(self._attempts, 1):
            text = self.tr("Attempt {number}: {result}")
            self.attempt.addItem(
                text.format(number=number, result=result_name(saved.result).lower())
            )
        self.attempt.setCurrentIndex(len(self._attempts) - 1)
        self.attempt.setVisible(len(self._attempts) > 1)
        for button in self._buttons:
            button.setEnabled(bool(self._attempts))
        self._buttons[-1].setVisible(rules.has_review)

    def _choose(self, chosen: SignalInstance, _sent: object = None) -> None:
        if self._attempts:
            chosen.emit(self._attempts[self.attempt.currentIndex()])
