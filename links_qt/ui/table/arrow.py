"""The arrow over the cards, which shows what needs what."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from links_qt.core.cards import Card
from links_qt.core.position import AnyPosition
from links_qt.ui.art.faces import Side
from links_qt.ui.art.paths import blank, painting, pen
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Pose

# The colour and, in card widths, the thickness of each stroke: they show on paper and on felt.
_STROKES = (("#ffffff", 0.056), ("#1553b3", 0.03))


class Arrow(QGraphicsPixmapItem):
    """It is drawn once into a pixmap, as the view paints with no smoothing."""

    def __init__(self) -> None:
        super().__init__()
        self.ends: tuple[Card, Card] | None = None
        self._drawn = QPainterPath()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(IN_THE_AIR - 2)

    def draw(self, layout: TableLayout, position: AnyPosition) -> None:
        path, width = QPainterPath(), layout.card_width
        poses = layout.poses(position) if self.ends else {}
        if self.ends and poses.keys() >= set(self.ends):
            start, end = (_spot(layout, poses[card]) for card in self.ends)
            _add_arrow(path, start, end, width)
        if path != self._drawn:
            self._drawn = path
            self._render(path, width, layout.ratio)

    def _render(self, path: QPainterPath, width: float, ratio: float) -> None:
        if path.isEmpty():
            self.setPixmap(QPixmap())
            return
        edge = width * 0.05
        bounds = path.boundingRect().adjusted(-edge, -edge, edge, edge).toAlignedRect()
        pixmap = blank(round(bounds.width() * ratio), round(bounds.height() * ratio))
        with painting(pixmap, ratio) as painter:
            painter.translate(-bounds.topLeft())
            for colour, thickness in _STROKES:
                painter.strokePath(path, pen(colour, width * thickness))
        pixmap.setDevicePixelRatio(ratio)
        self.setPixmap(pixmap)
        self.setPos(bounds.topLeft())


def _spot(layout: TableLayout, pose: Pose) -> QPointF:
    """The point where an arrow meets a card: a blank part of what shows of it."""
    offset = QPointF(0.16, 1.05) if pose.side is Side.FANNED else QPointF(0.55, 0.18)
    return layout.rect(pose).topLeft() + offset * layout.card_width


def _add_arrow(path: QPainterPath, start: QPointF, end: QPointF, width: float) -> None:
    chord = QLineF(start, end)
    bow = QLineF(chord.center(), end).normalVector()
    bow.setLength(-min(chord.length() * 0.3, width * 0.36))
    path.addEllipse(start, width * 0.016, width * 0.016)
    path.moveTo(start)
    path.quadTo(bow.p2(), end)
    for spread in (-30, 30):
        barb = QLineF(end, bow.p2())
        barb.setLength(width * 0.11)
        barb.setAngle(barb.angle() + spread)
        path.moveTo(end)
        path.lineTo(barb.p2())
