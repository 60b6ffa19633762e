"""Stars. One that is earned is filled, and one that is not is an outline."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from links_qt.record.deal_record import MOST_STARS
from links_qt.ui.art.paths import fill, placed, stroke

_STAR = "M0 -9.2 L2.7 -3.4 9 -2.6 4.4 1.8 5.6 8 0 5 -5.6 8 -4.4 1.8 -9 -2.6 -2.7 -3.4 Z"


def draw_star(
    painter: QPainter, centre: QPointF, size: float, colour: str | QColor, *, earned: bool
) -> None:
    ink = QColor(colour)
    ink.setAlphaF(1 if earned else 0.5)
    with placed(painter, centre.x(), centre.y(), size / 20):
        stroke(painter, _STAR, ink, 1.6 if earned else 1.2)
        if earned:
            fill(painter, _STAR, ink)


def draw_stars(
    painter: QPainter, centre: QPointF, size: float, colour: str | QColor, stars: int
) -> None:
    for index in range(MOST_STARS):
        spot = centre + QPointF((index - 1) * size * 1.12, 0)
        draw_star(painter, spot, size, colour, earned=index < stars)


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)
