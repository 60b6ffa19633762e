"""The list of a reviewed game's moves, each with its grade."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from links_qt.coaching.report import Report
from links_qt.core.moves import Move
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.skin import WIN_ON_DARK, Skin
from links_qt.ui.coach.grade_text import grade_name
from links_qt.ui.panels.panel import least_target
from links_qt.ui.review.comment_view import draw_move
from links_qt.ui.text.names import move_name
from links_qt.ui.text.signs import spelled

_Index = QModelIndex | QPersistentModelIndex
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Row(NamedTuple):
    move: Move
    verdict: str
    is_bad: bool
    is_too_late: bool = False  # the game was already lost


class _RowPainter(QStyledItemDelegate):
    def __init__(self, moves: "MoveList") -> None:
        super().__init__(moves)
        self._moves = moves

    def sizeHint(self, _option: QStyleOptionViewItem, _index: _Index) -> QSize:
        return QSize(1, max(round(self._moves.em * 1.75), least_target()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        skin, em, row = self._moves.skin, self._moves.em, self._moves.rows[index.row()]
        if skin is None:
            return
        colours, box, font = skin.colours, QRectF(option.rect).adjusted(1, 1, -1, -1), option.font
        font.setPixelSize(round(em * 0.92))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(pen(tint(colours.text, 1 if self._moves.hasFocus() else 0.4), 1.5))
            painter.setBrush(tint(colours.text, 0.14))
            painter.drawRoundedRect(box, em * 0.35, em * 0.35)
        painter.setPen(QColor(colours.muted))
        number = QRectF(box.left(), box.top(), em * 1.9, box.height())
        painter.drawText(number, _MIDDLE | Qt.AlignmentFlag.AlignRight, str(index.row() + 1))
        inner = box.adjusted(em * 2.5, 0, -em * 0.5, 0)
        draw_move(painter, inner, row.move, skin, em * 0.82)
        sound = colours.muted if row.is_too_late else WIN_ON_DARK
        painter.setPen(QColor(BLAME if row.is_bad else sound))
        painter.drawText(inner, _MIDDLE | Qt.AlignmentFlag.AlignRight, row.verdict)
        painter.restore()


class MoveList(QListWidget):
    """Its current row is the cursor from which that move was played."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.skin: Skin | None = None
        self.em = 14
        self.rows: list[Row] = []
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def set_skin(self, skin: Skin, em: int) -> None:
        self.skin, self.em = skin, em
        self.doItemsLayout()

    def show_moves(self, report: Report, cursor: int) -> None:
        self.setAccessibleName(self.tr("The moves and their grades"))
        rows = [self._row(report, at) for at in range(report.length)]
        with QSignalBlocker(self):
            if rows != self.rows:
                self.rows = rows
                self.clear()
                for number, (move, verdict, *_) in enumerate(rows, 1):
                    self.addItem(spelled(f"{number}, {move_name(move)}, {verdict}".strip(", ")))
            if self.currentRow() != cursor:
                self.setCurrentRow(cursor if cursor < len(rows) else -1)
                self.show_current()

    def show_current(self) -> None:
        item = self.currentItem() or self.item(self.count() - 1)
        self.scrollToItem(item, QListWidget.ScrollHint.PositionAtCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leaves the table's keys to the table, and the page keys to the key moments."""
        keys = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Home, Qt.Key.Key_End
        if event.key() in keys:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _row(self, report: Report, cursor: int) -> Row:
        grade, move = report.grade(cursor), report.move(cursor)
        verdict = "" if grade is None else grade_name(grade)
        if report.loss and cursor == report.losing_move:
            verdict = verdict if report.loss.reason else self.tr("Bad luck")
            return Row(move, " · ".join(filter(None, (verdict, self.tr("lost here")))), True)
        return Row(move, verdict, report.is_error(cursor), report.is_lost_at(cursor))
