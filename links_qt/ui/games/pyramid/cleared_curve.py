"""Plots how much of the pyramid is gone through a game, in green for as long as it can be won."""

from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from links_qt.games.pyramid.coach.answers import PyramidReport
from links_qt.games.pyramid.rules import PLACES
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.paths import fill, pen, placed, stroke, tint
from links_qt.ui.art.skin import WIN_ON_DARK, Palette
from links_qt.ui.review.timeline import ERROR_SIGN, Legend, Timeline

_DASH, _RING = "M-5 -1 L5 -1", "O0 0 4"


class ClearedCurve(Timeline[PyramidReport]):
    def title(self) -> str:
        return self.tr("The pyramid through the game")

    def _draw(self, painter: QPainter, report: PyramidReport, colours: Palette) -> None:
        points = [
            self._point(cursor, 1 - position.cards_left / len(PLACES))
            for cursor, position in enumerate(report.game.positions[: report.length + 1])
        ]
        turn = report.turning_point() if report.verdict else 0
        last = report.length if turn is None else turn
        for start, end, colour, strength in (
            (last, report.length, colours.muted, 0.5),
            (0, last, WIN_ON_DARK, 1),
        ):
            line, area = points[start : end + 1], QPainterPath()
            area.addPolygon(QPolygonF([self._point(start, 0), *line, self._point(end, 0)]))
            painter.fillPath(area, tint(colour, 0.2 * strength))
            painter.setPen(pen(tint(colour, strength), 2))
            painter.drawPolyline(QPolygonF(line))
        if report.losing_move is not None:
            with placed(painter, points[last].x(), points[last].y(), self.em / 15):
                if report.is_mistake(last):
                    fill(painter, ERROR_SIGN, BLAME)
                else:
                    stroke(painter, _RING, colours.partner, 2)

    def _legend(self, colours: Palette) -> Legend:
        return (
            (self.tr("winnable"), lambda painter: stroke(painter, _DASH, WIN_ON_DARK, 2.4)),
            (self.tr("error"), lambda painter: fill(painter, ERROR_SIGN, BLAME)),
            (self.tr("stock’s order"), lambda painter: stroke(painter, _RING, colours.partner, 2)),
        )
