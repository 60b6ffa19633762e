"""The pixmaps of one theme at one size, each rendered when it is first needed."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from links_qt.control.settings import Look
from links_qt.core.cards import Card
from links_qt.ui.art.backs import draw_back
from links_qt.ui.art.emblem import trophy
from links_qt.ui.art.faces import Side, draw_face
from links_qt.ui.art.marks import Mark, draw_badge, draw_mark, outline
from links_qt.ui.art.paths import blank, painting, pen, tint
from links_qt.ui.art.theme import Theme

ASPECT = 1.4
_MARGIN = 0.1  # of the width, for the shadow and the marks


class Deck:
    """`pixels` is a card's width on the device. Every pixmap has its subject at its centre."""

    def __init__(self, theme: Theme, pixels: int) -> None:
        self.theme = theme
        self.pixels = pixels
        self._cache: dict[Hashable, QPixmap] = {}

    def face(self, card: Card, side: Side) -> QPixmap:
        if side is Side.BACK:
            return self.back()
        colours = self.theme.colours
        return self._render(
            (card, side),
            lambda painter: draw_face(painter, card, side, self.theme),
            lambda: self._paper(colours.paper if side is Side.FREE else colours.covered_paper, 1),
        )

    def back(self) -> QPixmap:
        # A faint shadow, since those of a whole stock add up.
        return self._render(
            "back",
            lambda painter: draw_back(painter, self.theme.back),
            lambda: self._paper(self.theme.colours.paper, 0.08),
        )

    def mark(self, mark: Mark) -> QPixmap:
        return self._render(mark, lambda painter: draw_mark(painter, mark, self.theme.colours))

    def badge(self, text: str) -> QPixmap:
        if text not in self._cache:
            size = 2 * round(self.pixels * 0.16)
            self._cache[text] = blank(size, size)
            with painting(self._cache[text], size / 32) as painter:
                draw_badge(painter, text, self.theme.colours)
        return self._cache[text]

    def trophy(self) -> QPixmap:
        if "trophy" not in self._cache:
            self._cache["trophy"] = trophy(2 * round(self.pixels * 1.7), self.theme.colours.accent)
        return self._cache["trophy"]

    def _paper(self, colour: str, shadow: float) -> QPixmap:
        def draw(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(0, 1.4)
            for step in range(7):
                painter.setBrush(tint("#000000", shadow * (0.016 + 0.009 * step)))
                outline(painter, 5.6 - step * 0.85)
            painter.translate(0, -1.4)
            edge = max(100 / self.pixels, 1.6 if self.theme.look is Look.CONTRAST else 0.5)
            painter.setPen(pen(self.theme.colours.card_edge, edge))
            painter.setBrush(QColor(colour))
            outline(painter, -edge / 2)

        return self._render((colour, shadow), draw)

    def _render(
        self,
        key: Hashable,
        draw: Callable[[QPainter], None],
        ground: Callable[[], QPixmap] | None = None,
    ) -> QPixmap:
        if key not in self._cache:
            # Even sides keep a centred pixmap on whole pixels.
            width, height = self.pixels, 2 * round(self.pixels * ASPECT / 2)
            margin = round(self.pixels * _MARGIN)
            pixmap = ground().copy() if ground else blank(width + 2 * margin, height + 2 * margin)
            with painting(pixmap) as painter:
                painter.translate(margin, margin)
                painter.scale(width / 100, height / 140)
                draw(painter)
            self._cache[key] = pixmap
        return self._cache[key]
