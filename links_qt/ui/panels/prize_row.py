"""The part of a win's panel that announces new prizes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QVBoxLayout, QWidget

from links_qt.record.prizes import Prize, Trophy
from links_qt.ui.art.paths import blank
from links_qt.ui.art.prizes import prize_picture
from links_qt.ui.panels.panel import as_sentences, plain_label
from links_qt.ui.text.prize_text import feat_text, prize_name
from links_qt.ui.text.win_text import DOT

_PICTURE, _MOST_PICTURES = 3.6, 4  # in ems; that keep their full size


class PrizeRow(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("prizes")
        self.prizes: Sequence[Prize] = ()
        self._drawn: object = None
        self._pictures = QLabel(self)
        self.title, self.detail = plain_label(self, "lead"), plain_label(self, "note")
        self._row, words = QBoxLayout(QBoxLayout.Direction.LeftToRight, self), QVBoxLayout()
        self._row.addWidget(self._pictures, alignment=Qt.AlignmentFlag.AlignCenter)
        self._row.addLayout(words, 1)
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(self.title)
        words.addWidget(self.detail)
        words.addStretch()

    def show_prizes(self, prizes: Sequence[Prize]) -> None:
        self.prizes = prizes
        self.setVisible(bool(prizes))
        title = self.tr("%n new prize(s)", None, len(prizes))
        detail = DOT.join(map(prize_name, prizes))
        if len(prizes) == 1:
            is_trophy = isinstance(prizes[0], Trophy)
            title = self.tr("New trophy: {prize}") if is_trophy else self.tr("New! {prize}")
            title = title.format(prize=detail)
            detail = self.tr("Your feat: {feat}").format(feat=feat_text(prizes[0]))
        self.title.setText(title)
        self.detail.setText(detail)

    def spoken(self) -> str:
        return as_sentences(self.title.text(), self.detail.text()) if self.prizes else ""

    def fit(self, em: int) -> None:
        """Many pictures, as a long record earns at once, go smaller and above the words."""
        count, ratio = len(self.prizes), self.devicePixelRatioF()
        if not count or self._drawn == (wanted := (self.prizes, em, ratio)):
            return
        self._drawn, is_crowd = wanted, count > _MOST_PICTURES
        size = round(em * (min(2.2, 28 / count) if is_crowd else _PICTURE - 0.3 * (count - 1)))
        row = blank(round(size * count * ratio), round(size * ratio))
        row.setDevicePixelRatio(ratio)
        with QPainter(row) as painter:
            for index, prize in enumerate(self.prizes):
                painter.drawPixmap(index * size, 0, prize_picture(prize, size, ratio))
        self._pictures.setPixmap(row)
        ways = QBoxLayout.Direction
        self._row.setDirection(ways.TopToBottom if is_crowd else ways.LeftToRight)
        self._row.setContentsMargins(em * 2 // 3, em // 3, em * 2 // 3, em // 3)
        self._row.setSpacing(em // 4 if is_crowd else em * 2 // 3)
        across = Qt.AlignmentFlag.AlignHCenter if is_crowd else Qt.AlignmentFlag.AlignLeft
        for label in (self.title, self.detail):
            label.setAlignment(across)
