"""The count and the stock's tray, under the cards of Links."""

from functools import partial

from PySide6.QtWidgets import QWidget

from links_qt.control.controller import GameController
from links_qt.control.settings import Settings
from links_qt.games.links.count import Tally
from links_qt.games.links.rules import Position, View
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.skin import Skin
from links_qt.ui.games.links.count_strip import CountStrip
from links_qt.ui.games.links.count_text import count_explanation, mark_pair, pair_text
from links_qt.ui.games.links.stock_tray import StockTray
from links_qt.ui.panels.game_widgets import GameWidgets
from links_qt.ui.table.highlights import Highlights


class LinksWidgets(GameWidgets):
    switches = ("show_count", "show_stock")

    def __init__(self, controller: GameController, settings: Settings, area: QWidget) -> None:
        super().__init__(controller, settings, area)
        self.tray = StockTray(area)
        self.count = CountStrip(area)
        self.strips = (self.count, self.tray)
        self.count.title.clicked.connect(self._explain_count)
        self.count.pair_chosen.connect(self._light_pair)
        self.count.stock.clicked.connect(self._toggle_stock)

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        show_stock = self._wants_stock
        self.count.show_position(self._position, marks.stressed_pair)
        self.count.stock.setChecked(show_stock)
        self.count.setVisible(self._wants_count and not under_banner)
        if show_stock:
            self.tray.show_stock(View.of(self._position), marks.stock_ranks)
        self.tray.setVisible(show_stock and not under_banner)

    def fit(self, skin: Skin, em: int, width: int) -> list[int]:
        self.count.fit(skin, em, width)
        self.tray.fit(skin, em, width)
        wanted = (self._wants_count, self._wants_stock)
        return [strip.height() for strip, kept in zip(self.strips, wanted, strict=True) if kept]

    @property
    def _position(self) -> Position:
        position = self._controller.position
        assert isinstance(position, Position)
        return position

    @property
    def _wants_count(self) -> bool:
        return self._settings.now.show_count or self._controller.mode.teaches

    @property
    def _wants_stock(self) -> bool:
        return self._settings.now.show_stock or self._controller.mode.shows_stock

    def _explain_count(self) -> None:
        self.remarked.emit(count_explanation(), None)

    def _light_pair(self, pair: Tally) -> None:
        text = pair_text(pair, View.of(self._position))
        self.remarked.emit(text, partial(mark_pair, low=pair.low))

    def _toggle_stock(self, shown: bool) -> None:
        self._settings.update(show_stock=shown)
        announce(self.count, self.tray.accessibleName() if shown else "")
