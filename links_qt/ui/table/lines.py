"""The lines over the cards: the coach's arrows, and the player's pencil links."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsPathItem

from links_qt.control.settings import Look
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.position import AnyPosition
from links_qt.ui.art.faces import Side, rank_area
from links_qt.ui.art.paths import pen
from links_qt.ui.art.skin import Skin
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Pose

_OUTLINE_WIDTH, _INK_WIDTH = 0.056, 0.03
_DOT, _KNOT = 0.016, 0.05  # these sizes are in card widths


class _Lines(QGraphicsPathItem):
    """A path in ink, on an outline. It smooths itself, as the view paints with no smoothing."""

    ink: str
    outline = "#ffffff"  # the two together show on paper and on felt
    dashes: Sequence[float] = ()
    weight = 1.0
    has_heads = False
    opacity_over_a_rank = 0.0

    def __init__(self) -> None:
        super().__init__()
        self.skin: Skin | None = None
        self._ink = QPen()
        self._allowed = QRegion()
        self.setZValue(IN_THE_AIR - 2)
        self.hide()

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(self.opacity_over_a_rank)
        painter.strokePath(self.path(), self._ink)
        painter.setOpacity(1)
        painter.setClipRegion(self._allowed, Qt.ClipOperation.IntersectClip)
        painter.strokePath(self.path(), self.pen())
        painter.strokePath(self.path(), self._ink)
        painter.restore()

    def _spot(self, layout: TableLayout, pose: Pose) -> QPointF:
        """The point where a line meets a card: a blank part of what shows of it."""
        is_bold = self.skin and self.skin.bold
        offset = QPointF(0.6 if is_bold else 0.57, 0.18)
        if pose.side is Side.DIMMED and self.has_heads:
            offset = QPointF(0.42, 0.3)  # in the waste, the next card begins just beyond
        if pose.side is Side.FANNED or (is_bold and pose.side is Side.FREE):
            offset = QPointF(0.16, 1.05)
        return layout.rect(pose).topLeft() + offset * layout.card_width

    def _show(self, path: QPainterPath, layout: TableLayout, poses: Mapping[Card, Pose]) -> None:
        """It gives way to the ranks of these cards, so that each can still be read."""
        width, unit = layout.card_width * self.weight, layout.card_width / 100
        self._ink = pen(self.ink, width * _INK_WIDTH)
        self._ink.setDashPattern(list(self.dashes))
        self.setPen(pen(self.outline, width * _OUTLINE_WIDTH))
        self.setPath(path)
        self._allowed = QRegion(self.boundingRect().toAlignedRect())
        for card, pose in poses.items():
            if self.skin and pose.face_up:
                corner = layout.rect(pose).topLeft()
                on_table = QTransform(unit, 0, 0, unit, corner.x(), corner.y())
                rank = on_table.mapRect(rank_area(card, pose.side, self.skin))
                self._allowed -= QRegion(rank.toAlignedRect())
        self.setVisible(not path.isEmpty())
        self.update()


class Arrows(_Lines):
    """Show what needs what."""

    ink, weight, has_heads = "#9a16c9", 1.6, True
    opacity_over_a_rank = 0.3  # so that an arrow can be followed
    ends: Sequence[tuple[Card, Card]] = ()

    def draw(self, layout: TableLayout, position: AnyPosition) -> None:
        path, width = QPainterPath(), layout.card_width
        poses = layout.poses(position) if self.ends else {}
        for cards in self.ends:
            if poses.keys() >= set(cards):
                start, end = (self._spot(layout, poses[card]) for card in cards)
                _add_head(path, _add_bow(path, start, end, width), end, width)
        heads = {card for _, card in self.ends}  # which must be seen whole
        self._show(path, layout, {card: pose for card, pose in poses.items() if card not in heads})


class PencilLines(_Lines):
    """Dashed and with no head, so that they are never taken for the coach's advice."""

    dashes = (1.6, 2.2)
    weight = 0.62
    links: Sequence[Move] = ()
    loose: tuple[Card, QPointF] | None = None  # one that is being drawn
    _ends: Sequence[QPointF] = ()
    _knot = 0.0

    def draw(self, layout: TableLayout, position: AnyPosition) -> None:
        path, width = QPainterPath(), layout.card_width
        is_dark = self.skin is not None and self.skin.look is Look.DARK
        self.ink, self.outline = ("#d9c9a8", "#14161c") if is_dark else ("#4a3423", "#ffffff")
        poses = layout.poses(position) if self.links or self.loose else {}
        spots = {card: self._spot(layout, pose) for card, pose in poses.items()}
        lines = [[spots[c] for c in m.cards] for m in self.links if spots.keys() >= set(m.cards)]
        if self.loose and self.loose[0] in spots:
            lines.append([spots[self.loose[0]], self.loose[1]])
        for start, end in lines:
            _add_bow(path, start, end, width)
        self._ends, self._knot = [end for line in lines for end in line], width * _KNOT
        for end in self._ends:
            path.addEllipse(end, self._knot, self._knot)
        self._show(path, layout, poses)

    def paint(self, painter: QPainter, *_: object) -> None:
        """A solid dot at each end tells a linked card from one that the line only passes."""
        super().paint(painter)
        painter.save()
        painter.setClipRegion(self._allowed, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.ink))
        for end in self._ends:
            painter.drawEllipse(end, self._knot * 1.15, self._knot * 1.15)
        painter.restore()


def _add_bow(path: QPainterPath, start: QPointF, end: QPointF, width: float) -> QPointF:
    """Adds a curve that starts with a dot, and returns the point that it bends towards."""
    chord = QLineF(start, end)
    bow = QLineF(chord.center(), end).normalVector()
    bow.setLength(-min(chord.length() * 0.3, width * 0.36))
    path.addEllipse(start, width * _DOT, width * _DOT)
    path.moveTo(start)
    path.quadTo(bow.p2(), end)
    return bow.p2()


def _add_head(path: QPainterPath, towards: QPointF, end: QPointF, width: float) -> None:
    for spread in (-30, 30):
        barb = QLineF(end, towards)
        barb.setLength(width * 0.15)
        barb.setAngle(barb.angle() + spread)
        path.moveTo(end)
        path.lineTo(barb.p2())
