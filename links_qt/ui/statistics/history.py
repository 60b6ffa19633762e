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

from links_qt.storage.attempt import Attempt
from links_qt.storage.library import Library
from links_qt.storage.statistics import Entry, Statistics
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
    """The latest first. A row is worded only when it is shown."""

    def __init__(self, statistics: Statistics, parent: QObject) -> None:
        super().__init__(parent)
        self._statistics = statistics
        self._headings = (
            *(self.tr("Date"), self.tr("Deal"), self.tr("Level")),
            *(self.tr("Result"), self.tr("Moves"), self.tr("Time")),
        )

    def entry(self, row: int) -> Entry:
        return self._statistics[-1 - row]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._statistics)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        wanted = role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None

    def data(self, index: _Index, role: int = 0) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == _Role.ToolTipRole and self.entry(index.row()).assisted:
            return self.tr("Won after a hint, a review, a solution or the notice of a lost game.")
        if role != _Role.DisplayRole:
            return None
        entry = self.entry(index.row())
        return (
            _when(entry.finished),
            str(entry.deal) if isinstance(entry.deal, int) else self.tr("Custom"),
            level_name(entry.level),
            result_name(entry.result, entry.assisted),
            str(entry.moves),
            duration(entry.seconds),
        )[index.column()]


class HistoryPage(QWidget):
    chosen = Signal(object, str)  # an Attempt, and "resume", "replay" or "review"

    def __init__(self, library: Library, parent: QWidget) -> None:
        super().__init__(parent)
        self._library = library
        self._attempts: list[Attempt] = []
        self.table = QTableView(self)
        make_plain(self.table, self.tr("History"))
        self.table.verticalHeader().hide()
        self.table.activated.connect(partial(self._choose, "resume"))
        self.attempt = QComboBox(self)
        self.attempt.setAccessibleName(self.tr("Attempt"))
        self.attempt.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        foot = QHBoxLayout()
        foot.addWidget(self.attempt)
        foot.addStretch()
        self.buttons: dict[str, QPushButton] = {}
        for how, text in (
            ("resume", self.tr("&Resume")),
            ("replay", self.tr("Re&play")),
            ("review", self.tr("Re&view")),
        ):
            button = self.buttons[how] = QPushButton(text, self, autoDefault=False)
            button.clicked.connect(partial(self._choose, how))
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
        samples = {0: _when(_WIDE_TIME), 3: result_name("won", True), 4: "00000", 5: "0:00:00"}
        for column, widest in samples.items():
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, measure(widest) + 14)
        self.table.selectionModel().currentRowChanged.connect(self._list_attempts)
        self.table.selectRow(0)
        self._list_attempts()

    def _list_attempts(self) -> None:
        row = self.table.currentIndex().row()
        found = self._library.attempts_at(self._model.entry(row).deal) if row >= 0 else []
        self._attempts = [attempt for attempt in found if attempt.played]
        self.attempt.clear()
        for number, attempt in enumerate(self._attempts, 1):
            result = "won" if attempt.win else "lost" if attempt.lost_at else "unfinished"
            text = self.tr("Attempt {number}: {result}")
            self.attempt.addItem(text.format(number=number, result=result_name(result).lower()))
        self.attempt.setCurrentIndex(len(self._attempts) - 1)
        self.attempt.setVisible(len(self._attempts) > 1)
        for button in self.buttons.values():
            button.setEnabled(bool(self._attempts))

    def _choose(self, how: str, _sent: object = None) -> None:
        if self._attempts:
            self.chosen.emit(self._attempts[self.attempt.currentIndex()], how)
