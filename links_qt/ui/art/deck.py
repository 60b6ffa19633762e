"""The pixmaps of one skin at one size, each rendered when it is first needed."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from links_qt.control.settings import Look
from links_qt.core.cards import Card
from links_qt.ui.art.backs import draw_back
from links_qt.ui.art.emblem import trophy
from links_qt.ui.art.faces import Side, draw_face
from links_qt.ui.art.marks import CARD, CORNER, Mark, draw_badge, draw_key, draw_mark, outline
from links_qt.ui.art.paths import blank, fill, painting, pen, placed, tint
from links_qt.ui.art.scenery import SPARKLE
from links_qt.ui.art.skin import Skin

ASPECT = 1.4
DISCARD_SCALE = 0.54  # of the cards that have left
DISCARD_RISE = 0.007  # for each of them, in widths of a whole card
_MARGIN = 0.1  # of the width, for the shadow and the marks

# Layers of shadow: how far each reaches, and how dark it is.
_Shadow = tuple[tuple[float, float], ...]
_SOFT = tuple((5.4 - layer * 1.2, 0.022 + 0.019 * layer) for layer in range(5))
_FAINT = ((4.0, 0.025), (2.5, 0.03), (1.0, 0.04))  # those of a whole stock add up
_RIM = ((1.4, 0.2),)


class DeckPixmaps:
    """A cache of card pixmaps, `pixels` wide on the device. Each has its subject at its centre."""

    def __init__(self, skin: Skin, pixels: int) -> None:
        self.skin = skin
        self.pixels = pixels
        self._cache: dict[Hashable, QPixmap] = {}

    def face(self, card: Card, side: Side) -> QPixmap:
        if side in (Side.BACK, Side.BURIED):
            return self.back()
        colours = self.skin.colours
        return self._render(
            (card, side),
            lambda painter: draw_face(painter, card, side, self.skin),
            lambda: self._paper(
                colours.paper if side is Side.FREE else colours.covered_paper, _SOFT
            ),
        )

    def rows_to(self, depth: float) -> int:
        """The rows of a card's pixmap down to this depth, and on past another card's corners."""
        return round(depth + self.pixels * (_MARGIN + CORNER / 100)) + 1

    def tilted(self, card: Card, scale: float, angle: float) -> QPixmap:
        """Renders a card's face at another size and angle, without caching it."""
        size = self.pixels * scale / 100
        turn = QTransform().rotate(angle).scale(size, size)
        bounds = turn.mapRect(CARD.adjusted(-3, -3, 3, 3)).toAlignedRect()
        pixmap = blank(bounds.width(), bounds.height())
        with painting(pixmap) as painter:
            painter.setTransform(turn * QTransform.fromTranslate(-bounds.x(), -bounds.y()))
            self._draw_paper(painter, self.skin.colours.paper, _RIM)
            draw_face(painter, card, Side.FREE, self.skin)
        return pixmap

    def discards(self, top: Card, count: int) -> QPixmap:
        """Renders the small pile of the cards that have left, with its lowest one at the centre."""
        size, colours = self.pixels * DISCARD_SCALE / 100, self.skin.colours
        rise = count * DISCARD_RISE * 100 / DISCARD_SCALE
        pixmap = blank(2 * round(size * 55), 2 * round(size * (75 + rise)))
        with painting(pixmap) as painter:
            painter.translate(pixmap.width() / 2, pixmap.height() / 2)
            painter.scale(size, size)
            painter.translate(-50, -70)
            for layer in range(layers := 1 + (count + 3) // 4):
                with placed(painter, 0, -rise * layer / (layers - 1)):
                    # As dim as a covered card, since neither can be played.
                    self._draw_paper(painter, colours.covered_paper, _RIM)
            painter.translate(0, -rise)
            draw_face(painter, top, Side.FREE, self.skin)
        return pixmap

    def sparkle(self) -> QPixmap:
        if "sparkle" not in self._cache:
            size = 2 * round(self.pixels * 0.13) + 2
            self._cache["sparkle"] = blank(size, size)
            with painting(self._cache["sparkle"], size / 20) as painter:
                painter.translate(10, 10)
                fill(painter, SPARKLE, self.skin.colours.accent)
        return self._cache["sparkle"]

    def back(self) -> QPixmap:
        return self._render(
            "back",
            lambda painter: draw_back(painter, self.skin.back),
            lambda: self._paper(self.skin.colours.paper, _FAINT),
        )

    def mark(self, mark: Mark, side: Side = Side.FREE) -> QPixmap:
        """A card that is covered from below wears its badge at the top."""
        colours, covered = self.skin.colours, side in (Side.COVERED, Side.DIMMED)
        return self._render(
            (mark, covered), lambda painter: draw_mark(painter, mark, colours, covered=covered)
        )

    def key_cap(self, key: str) -> QPixmap:
        return self._small(("key", key), lambda painter: draw_key(painter, key))

    def badge(self, count: int) -> QPixmap:
        colours = self.skin.colours
        return self._small(count, lambda painter: draw_badge(painter, str(count), colours))

    def _small(self, name: Hashable, draw: Callable[[QPainter], None]) -> QPixmap:
        if name not in self._cache:
            size = 2 * round(self.pixels * 0.16)
            self._cache[name] = blank(size, size)
            with painting(self._cache[name], size / 32) as painter:
                draw(painter)
        return self._cache[name]

    def trophy(self) -> QPixmap:
        if "trophy" not in self._cache:
            self._cache["trophy"] = trophy(2 * round(self.pixels * 1.7), self.skin.colours.accent)
        return self._cache["trophy"]

    def _paper(self, colour: str, shadow: _Shadow) -> QPixmap:
        return self._render((colour, shadow), lambda p: self._draw_paper(p, colour, shadow))

    def _draw_paper(self, painter: QPainter, colour: str, shadow: _Shadow) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(0, 1.4)
        for grown, darkness in shadow:
            painter.setBrush(tint("#000000", darkness))
            outline(painter, grown)
        painter.translate(0, -1.4)
        edge = max(100 / self.pixels, 1.6 if self.skin.look is Look.CONTRAST else 0.5)
        painter.setPen(pen(self.skin.colours.card_edge, edge))
        painter.setBrush(QColor(colour))
        outline(painter, -edge / 2)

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
