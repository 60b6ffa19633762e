"""Plots the chance of winning through a game. Errors fall straight down; luck slopes in dashes."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from links_qt.games.links.coach.report import LinksReport
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.paths import fill, path, pen, placed, stroke, tint
from links_qt.ui.art.skin import WIN_ON_DARK, Palette
from links_qt.ui.review.timeline import ERROR_SIGN, Legend, Timeline

_SLOPE = path("M-6 3 L7 -5")
_STAR = "M0 -6.5 L1.8 -2 6.5 -2 2.8 1.1 4 6 0 3.2 -4 6 -2.8 1.1 -6.5 -2 -1.8 -2 Z"


class ChanceCurve(Timeline[LinksReport]):
    def title(self) -> str:
        return self.tr("Your chance through the game")

    def _draw(self, painter: QPainter, report: LinksReport, colours: Palette) -> None:
        known = [c for c in range(report.length) if {c, c + 1} <= report.findings.keys()]
        lost = [cursor for cursor in known if report.is_after_loss(cursor + 1)]
        self._draw_area(painter, report, lost, tint(colours.muted, 0.1))
        self._draw_area(painter, report, known[: len(known) - len(lost)], tint(WIN_ON_DARK, 0.2))
        for cursor in known:
            self._draw_step(painter, report, cursor, colours)
        for cursor in known:
            self._draw_sign(painter, report, cursor, colours)

    def _legend(self, colours: Palette) -> Legend:
        return (
            (self.tr("error"), lambda painter: fill(painter, ERROR_SIGN, BLAME)),
            (self.tr("luck"), lambda painter: painter.strokePath(_SLOPE, _luck_pen(colours))),
            (self.tr("well found"), lambda painter: fill(painter, _STAR, colours.accent)),
        )

    def _step(self, report: LinksReport, cursor: int) -> tuple[QPointF, QPointF, QPointF]:
        """A move's three points on the plot: before it, after any error, and at its result."""
        before = self._point(cursor, report.chance(cursor))
        chosen = self._point(cursor, report.chance_after_choice(cursor))
        after = self._point(cursor + 1, report.chance(cursor + 1))
        return before, chosen if report.is_error(cursor) else before, after

    def _draw_area(
        self, painter: QPainter, report: LinksReport, cursors: list[int], colour: QColor
    ) -> None:
        area = QPainterPath()
        for cursor in cursors:
            _, start, end = self._step(report, cursor)
            area.addPolygon(
                QPolygonF([self._point(cursor, 0), start, end, self._point(cursor + 1, 0)])
            )
        painter.fillPath(area, colour)

    def _draw_step(
        self, painter: QPainter, report: LinksReport, cursor: int, colours: Palette
    ) -> None:
        before, chosen, after = self._step(report, cursor)
        by_luck = not report.move(cursor).cards and abs(after.y() - chosen.y()) > 2
        level = tint(colours.muted, 0.5) if report.is_after_loss(cursor + 1) else WIN_ON_DARK
        painter.setPen(_luck_pen(colours) if by_luck else pen(level, 2))
        painter.drawLine(chosen, after)
        if report.is_error(cursor):
            painter.setPen(pen(_error_colour(report, cursor, colours), 3))
            painter.drawLine(before, chosen)

    def _draw_sign(
        self, painter: QPainter, report: LinksReport, cursor: int, colours: Palette
    ) -> None:
        before, chosen, _ = self._step(report, cursor)
        size = self.em / 15
        if report.is_error(cursor):
            with placed(painter, chosen.x(), chosen.y(), size):
                fill(painter, ERROR_SIGN, _error_colour(report, cursor, colours))
        elif report.is_praised(cursor) and report.counts_for_accuracy(cursor):
            with placed(painter, before.x(), before.y(), size):
                fill(painter, _STAR, colours.accent)
        if cursor == report.losing_move and not report.is_error(cursor):
            with placed(painter, before.x(), before.y(), size):
                stroke(painter, "O0 0 4", colours.partner, 2)


def _error_colour(report: LinksReport, cursor: int, colours: Palette) -> QColor:
    return QColor(BLAME) if report.counts_for_accuracy(cursor) else tint(colours.muted, 0.55)


def _luck_pen(colours: Palette) -> QPen:
    line = pen(colours.partner, 2)
    line.setDashPattern([0.6, 1.8])
    return line
