"""The count and the stock's tray, under the cards of Links."""

from collections.abc import Set
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.control.context import Context
from links_qt.games.links.count import Tally
from links_qt.games.links.rules import STOCK_SIZE, OpenPosition, Position, View
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.paths import painting
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.tiles import draw_rank_tile
from links_qt.ui.games.links.count_strip import CountStrip
from links_qt.ui.games.links.count_text import mark_pair, pair_text, stock_text
from links_qt.ui.panels.game_widgets import GameWidgets
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.signs import spelled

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
        self.setAccessibleName(spelled(stock_text(view)))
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
        with painting(self) as painter:
            for index, rank in enumerate(self.ranks):
                x = (_WIDEST - span) / 2 + index * _PITCH + kinds.index(rank) * _BETWEEN_RANKS
                box = QRectF(x * tile, 0, tile, self.height())
                draw_rank_tile(painter, box, rank, self._skin, lit=rank in self._lit)
            font, left = self.font(), (_WIDEST + span + 1) / 2 * tile
            font.setPixelSize(max(11, round(tile * 0.62)))
            painter.setFont(font)
            note = self.tr("to come, in any order")
            if (
                self.ranks[1:]
                and left + painter.fontMetrics().horizontalAdvance(note) < self.width()
            ):
                painter.setPen(QColor(self._skin.colours.muted))
                box = QRectF(left, 0, self.width() - left, self.height())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, note)


class LinksWidgets(GameWidgets):
    def __init__(self, context: Context, area: QWidget) -> None:
        super().__init__(context, area)
        self.tray = StockTray(area)
        self.count = CountStrip(area)
        self.strips = (self.count, self.tray)
        self._is_open = isinstance(context.controller.position, OpenPosition)
        self.count.stock.setHidden(self._is_open)
        self.count.pair_chosen.connect(self._light_pair)
        self.count.stock.clicked.connect(self._toggle_stock)

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        show_stock = self._wants_stock
        self.count.show_position(self._position, marks.stressed_pair)
        self.count.stock.setChecked(show_stock)
        if show_stock:
            self.tray.show_stock(View.of(self._position), marks.stock_ranks)
        show_count = self._wants_count or marks.stressed_pair is not None
        self._want(show_count and not under_banner, show_stock and not under_banner)

    def fit(self, skin: Skin, em: int, width: int) -> int:
        self.count.fit(skin, em, width)
        self.tray.fit(skin, em, width)
        # Only a message of three lines or more takes the count's room.
        return self.count.height() - round(em * 1.2)

    @property
    def _position(self) -> Position:
        position = self._context.controller.position
        assert isinstance(position, Position)
        return position

    @property
    def _wants_count(self) -> bool:
        if self.options.teaches:
            return not self.options.hides_aids
        return self._context.settings.now.show_count or self.options.shows_stock

    @property
    def _wants_stock(self) -> bool:
        is_wanted = self._context.settings.now.cards_to_come or self.options.shows_stock
        return is_wanted and not self._is_open

    def _light_pair(self, pair: Tally) -> None:
        text = pair_text(pair, View.of(self._position))
        self.remarked.emit(text, partial(mark_pair, low=pair.low))

    def _toggle_stock(self, shown: bool) -> None:
        self._context.settings.update(cards_to_come=shown)
        announce(self.count, self.tray.accessibleName() if shown else "")
