"""Shows the ranks that the stock still holds, sorted, so that they say nothing of its order."""

from collections.abc import Set

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.games.links.rules import STOCK_SIZE, View
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.tiles import draw_rank_tile
from links_qt.ui.games.links.count_text import stock_text

# In widths of a tile.
_PITCH, _BETWEEN_RANKS, _HEIGHT = 1.06, 0.3, 1.35
_WIDEST = STOCK_SIZE * _PITCH + 12 * _BETWEEN_RANKS


class StockTray(QLabel):
    """A row of tiles for the stock's ranks. It is a label so that a screen reader finds it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ranks: list[int] = []
        self._lit: Set[int] = frozenset()
        self._skin: Skin | None = None
        self.hide()

    def show_stock(self, view: View, lit: Set[int]) -> None:
        self.ranks, self._lit = sorted(card.rank for card in view.unseen), lit
        self.setAccessibleName(stock_text(view))
        self.setToolTip(self.accessibleName())
        self.update()

    def fit(self, skin: Skin, em: int, width: int) -> None:
        self._skin = skin
        tile = min(em * 1.35, width / _WIDEST)
        self.resize(round(tile * _WIDEST), round(tile * _HEIGHT))

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._skin is None:
            return
        tile, kinds = self.width() / _WIDEST, sorted(set(self.ranks))
        span = len(self.ranks) * _PITCH + (len(kinds) - 1) * _BETWEEN_RANKS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, rank in enumerate(self.ranks):
                x = (_WIDEST - span) / 2 + index * _PITCH + kinds.index(rank) * _BETWEEN_RANKS
                box = QRectF(x * tile, 0, tile, self.height())
                draw_rank_tile(painter, box, rank, self._skin, lit=rank in self._lit)
