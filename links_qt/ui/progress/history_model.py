"""The rows of the history."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from links_qt.core.level import Level
from links_qt.core.shuffle import LAST_DEAL
from links_qt.record.deal_record import Result
from links_qt.record.statistics import Entry, Statistics
from links_qt.ui.art.stars import star_signs
from links_qt.ui.text.names import duration, level_name, percent, result_name

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_WIDE_TIME = 1_790_634_000  # late on 28 September, which is long in both languages


def _when(time: float) -> str:
    clock = QLocale().timeFormat(QLocale.FormatType.ShortFormat)
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(time)), f"d MMM yyyy, {clock}")


class HistoryModel(QAbstractTableModel):
    """A row for each deal, the latest first. A row is read and worded only when it is shown."""

    def __init__(self, statistics: Statistics, level: Level | None, parent: QObject) -> None:
        super().__init__(parent)
        self.statistics = statistics
        self._deals = statistics.deals(level)
        self._headings = [
            *(self.tr("Date"), self.tr("Deal"), self.tr("Level"), self.tr("Result")),
            *(self.tr("Stars"), self.tr("Time")),
            *[self.tr("Accuracy")] * bool(statistics.accuracies(level)),
        ]

    def deal(self, row: int) -> int | str:
        return self._deals[-1 - row]

    def widest(self) -> list[list[str]]:
        """The longest texts that each column may hold. Measuring the rows would word them all."""
        samples = [
            self._cells(Entry(_WIDE_TIME, deal, level, result, 0, 3599, result is Result.WON, 3, 1))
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
        return (
            _when(entry.finished),
            str(entry.deal) if isinstance(entry.deal, int) else self.tr("Custom"),
            level_name(entry.level),
            result_name(entry.result, entry.assisted),
            star_signs(entry.stars) if entry.stars else "",
            duration(entry.seconds),
            "" if entry.accuracy is None else percent(entry.accuracy),
        )
