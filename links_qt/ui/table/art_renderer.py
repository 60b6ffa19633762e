"""Renders the art for a new size or skin a little at a time, so that the window never stalls."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QSize, QTimer, Signal
from PySide6.QtGui import QPixmap

from links_qt.core.cards import DECK, Card
from links_qt.ui.art.backdrop import paint_backdrop
from links_qt.ui.art.deck import DeckPixmaps
from links_qt.ui.art.faces import Side
from links_qt.ui.art.skin import Skin

_QUIET_MS, _AFTER_LAUNCH_MS, _SLICE_MS = 60, 400, 3


class TableArt(NamedTuple):
    deck: DeckPixmaps
    backdrop: QPixmap


class ArtRenderer(QObject):
    """Renders the `TableArt` in slices. Until `ready`, the scene stretches the art that it has."""

    ready = Signal()

    def __init__(self, parent: QObject, showing: Callable[[], list[tuple[Card, Side]]]) -> None:
        super().__init__(parent)
        self.art: TableArt | None = None
        self.outdated = False
        self._showing = showing
        self._request: tuple[Skin, int, QSize] | None = None
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_little)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def request(self, skin: Skin, card_pixels: int, table_pixels: QSize) -> None:
        if (skin, card_pixels, table_pixels) == self._request:
            return
        self._request = (skin, card_pixels, table_pixels)
        self._work = self._render(*self._request)
        self.outdated = True
        self._timer.start(_QUIET_MS if self.art else _AFTER_LAUNCH_MS)
        while self.art is None:
            next(self._work)

    def _render(self, skin: Skin, card_pixels: int, table_pixels: QSize) -> Iterator[None]:
        old = self.art
        same_felt = old and (old.deck.skin.colours, old.deck.skin.felt) == (skin.colours, skin.felt)
        if old and same_felt and old.backdrop.size() == table_pixels:
            backdrop = old.backdrop
        else:
            backdrop = QPixmap(table_pixels)
            yield from paint_backdrop(backdrop, skin)
        same_deck = old and (old.deck.skin, old.deck.pixels) == (skin, card_pixels)
        deck = old.deck if old and same_deck else DeckPixmaps(skin, card_pixels)
        for card, side in self._showing():
            deck.face(card, side)
            yield
        self.art, self.outdated = TableArt(deck, backdrop), False
        self.ready.emit()
        # Render what a later deal will show, so that no animation has to wait for it.
        for card, side in product(DECK, (Side.FREE, Side.COVERED)):
            yield
            deck.face(card, side)

    def _work_a_little(self) -> None:
        spent = QElapsedTimer()
        spent.start()
        for _ in self._work:
            if spent.hasExpired(_SLICE_MS):
                self._timer.start(0 if self.outdated else _SLICE_MS)
                return
