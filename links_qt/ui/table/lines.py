"""The lines over the cards: the coach's arrow, and the player's pencil links."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.core.position import AnyPosition
from links_qt.ui.art.faces import Side
from links_qt.ui.art.paths import pen
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Pose

_OUTLINE, _OUTLINE_WIDTH, _INK_WIDTH = "#ffffff", 0.056, 0.03  # it shows on paper and on felt
_DOT = 0.016  # these sizes are in card widths


class _Lines(QGraphicsPathItem):
    """A path in ink, on an outline. It smooths itself, as the view paints with no smoothing."""

    ink: str
    dashes: Sequence[float] = ()
    weight = 1.0

    def __init__(self) -> None:
        super().__init__()
        self._ink = QPen()
        self.setZValue(IN_THE_AIR - 2)
        self.hide()

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(self.path(), self.pen())
        painter.strokePath(self.path(), self._ink)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)

    def _show(self, path: QPainterPath, layout: TableLayout) -> None:
        width = layout.card_width * self.weight
        self._ink = pen(self.ink, width * _INK_WIDTH)
        self._ink.setDashPattern(list(self.dashes))
        self.setPen(pen(_OUTLINE, width * _OUTLINE_WIDTH))
        self.setPath(path)
        self.setVisible(not path.isEmpty())


class Arrow(_Lines):
    """Shows what needs what."""

    ink = "#1553b3"
    ends: tuple[Card, Card] | None = None

    def draw(self, layout: TableLayout, position: AnyPosition) -> None:
        path = QPainterPath()
        poses = layout.poses(position) if self.ends else {}
        if self.ends and poses.keys() >= set(self.ends):
            start, end = (_spot(layout, poses[card]) for card in self.ends)
            _add_head(path, _add_bow(path, start, end, layout.card_width), end, layout.card_width)
        self._show(path, layout)


class PencilLines(_Lines):
    """Dashed and with no head, so that they are never taken for the coach's advice."""

    ink, dashes = "#4a3423", (1.6, 2.2)
    weight = 0.62  # thin enough to read a rank through it
    links: Sequence[Move] = ()
    loose: tuple[Card, QPointF] | None = None  # one that is being drawn

    def draw(self, layout: TableLayout, position: AnyPosition) -> None:
        path, width = QPainterPath(), layout.card_width
        poses = layout.poses(position) if self.links or self.loose else {}
        spots = {card: _spot(layout, pose) for card, pose in poses.items()}
        lines = [[spots[c] for c in m.cards] for m in self.links if spots.keys() >= set(m.cards)]
        if self.loose and self.loose[0] in spots:
            lines.append([spots[self.loose[0]], self.loose[1]])
        for start, end in lines:
            _add_bow(path, start, end, width)
            path.addEllipse(end, width * _DOT, width * _DOT)
        self._show(path, layout)


def _spot(layout: TableLayout, pose: Pose) -> QPointF:
    """The point where a line meets a card: a blank part of what shows of it."""
    offset = QPointF(0.16, 1.05) if pose.side is Side.FANNED else QPointF(0.55, 0.18)
    return layout.rect(pose).topLeft() + offset * layout.card_width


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
        barb.setLength(width * 0.11)
        barb.setAngle(barb.angle() + spread)
        path.moveTo(end)
        path.lineTo(barb.p2())
