"""Renders the art for a new size or theme a little at a time, so that the window never stalls."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QSize, QTimer, Signal
from PySide6.QtGui import QPixmap

from links_qt.core.cards import Card
from links_qt.ui.art.backdrop import paint_backdrop
from links_qt.ui.art.deck import Deck
from links_qt.ui.art.faces import Side
from links_qt.ui.art.theme import Theme

_QUIET_MS, _SLICE_MS = 60, 6


class Outfit(NamedTuple):
    deck: Deck
    backdrop: QPixmap


class Outfitter(QObject):
    """Until `ready`, the scene stretches the outfit that it has."""

    ready = Signal()

    def __init__(self, parent: QObject, showing: Callable[[], list[tuple[Card, Side]]]) -> None:
        super().__init__(parent)
        self.outfit: Outfit | None = None
        self._showing = showing
        self._order: tuple[Theme, int, QSize] | None = None
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_little)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def order(self, theme: Theme, card_pixels: int, table_pixels: QSize) -> None:
        if (theme, card_pixels, table_pixels) == self._order:
            return
        self._order = (theme, card_pixels, table_pixels)
        self._work = self._render(*self._order)
        if self.outfit:
            self._timer.start(_QUIET_MS)
        else:
            for _ in self._work:
                pass

    def _render(self, theme: Theme, card_pixels: int, table_pixels: QSize) -> Iterator[None]:
        old = self.outfit
        if old and (old.backdrop.size(), old.deck.theme.colours) == (table_pixels, theme.colours):
            backdrop = old.backdrop
        else:
            backdrop = QPixmap(table_pixels)
            yield from paint_backdrop(backdrop, theme.colours)
        same_deck = old and (old.deck.theme, old.deck.pixels) == (theme, card_pixels)
        deck = old.deck if old and same_deck else Deck(theme, card_pixels)
        for card, side in self._showing():
            deck.face(card, side)
            yield
        self.outfit = Outfit(deck, backdrop)
        self.ready.emit()

    def _work_a_little(self) -> None:
        spent = QElapsedTimer()
        spent.start()
        for _ in self._work:
            if spent.hasExpired(_SLICE_MS):
                self._timer.start(0)
                return
