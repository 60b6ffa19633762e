"""A row of large figures, and the bar that shows how all deals ended."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from links_qt.ui.art.paths import painting
from links_qt.ui.dialogs.widgets import label, tile
from links_qt.ui.text.signs import comma_list


class FigureRow(QWidget):
    def __init__(self, size: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._tiles: list[tuple[QLabel, QLabel]] = []
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        self._frames = [tile(self) for _ in range(size)]
        for frame in self._frames:
            row.addWidget(frame, 1)
            self._tiles.append((label(frame, scale=2), label(frame, name="muted")))
            box = QVBoxLayout(frame)
            box.setSpacing(0)
            box.setContentsMargins(6, 8, 6, 8)
            for line in self._tiles[-1]:
                line.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                box.addWidget(line)
            self._tiles[-1][0].setWordWrap(False)
            box.addStretch()

    @property
    def shown(self) -> dict[str, str]:
        return {caption.text(): figure.text() for figure, caption in self._tiles if figure.text()}

    def show_figures(self, figures: dict[str, str]) -> None:
        """Shows each figure over its caption, which is its key. An empty one is left out."""
        for (figure, caption), (name, value) in zip(self._tiles, figures.items(), strict=True):
            figure.setText(value)
            caption.setText(name)
        for frame, value in zip(self._frames, figures.values(), strict=True):
            frame.setVisible(bool(value))
        self.setVisible(any(figures.values()))


class Share(NamedTuple):
    deals: int
    colour: QColor
    text: str


class ResultBar(QWidget):
    """A bar of coloured parts, over a legend that gives each in words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._shares: Sequence[Share] = ()
        self.legend = label(self)
        self.legend.setTextFormat(Qt.TextFormat.RichText)
        box = QVBoxLayout(self)
        box.setContentsMargins(0, self._thickness + 6, 0, 0)
        box.addWidget(self.legend)

    def show_shares(self, shares: Sequence[Share]) -> None:
        self._shares = shares = [share for share in shares if share.deals]
        keys = (
            f'<font color="{share.colour.name()}">●</font>&nbsp;{share.text.replace(" ", "&nbsp;")}'
            for share in shares
        )
        self.legend.setText("&nbsp;&nbsp;&nbsp; ".join(keys))
        self.legend.setAccessibleName(comma_list(share.text for share in shares))
        self.update()

    @property
    def _thickness(self) -> int:
        return self.fontMetrics().height() * 3 // 4

    def paintEvent(self, _event: QPaintEvent) -> None:
        whole, total = (
            QRectF(0, 0, self.width(), self._thickness),
            sum(s.deals for s in self._shares),
        )
        outline, x = QPainterPath(), 0.0
        outline.addRoundedRect(whole, whole.height() / 2, whole.height() / 2)
        with painting(self) as painter:
            for deals, colour, _ in self._shares:
                part, width = QPainterPath(), whole.width() * deals / total
                part.addRect(x, 0, max(1, width - 2), whole.height())
                painter.fillPath(part.intersected(outline), colour)
                x += width
