"""The two linked rings: on card backs, on the icon, and as the trophy of a win."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPixmap, QRadialGradient

from links_qt.ui.art.glyphs import draw_lettering, draw_suit
from links_qt.ui.art.paths import blank, fill, painting, pen, placed, stroke, tint

GOLD = "#f0c35a"


def draw_rings(painter: QPainter, left: str | QColor, right: str | QColor) -> None:
    """Draws the two linked rings, about 36 by 23 around the origin, with gaps where they cross."""
    for colour in (left, right):
        painter.setPen(QPen(QColor(colour), 3.2, c=Qt.PenCapStyle.FlatCap))
        painter.drawArc(QRectF(-16.5, -10, 20, 20), -33 * 16, 327 * 16)
        painter.rotate(180)


def app_icon(size: int) -> QPixmap:
    pixmap = blank(size, size)
    with painting(pixmap, size / 100) as painter:
        felt = QLinearGradient(0, 0, 0, 100)
        felt.setColorAt(0, QColor("#22866a"))
        felt.setColorAt(1, QColor("#0b3d30"))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(felt)
        painter.drawRoundedRect(QRectF(4, 4, 92, 92), 20, 20)
        for rank, ink, x, angle in (("6", "#1b2130", 35, -11), ("7", "#b3162b", 64, 10)):
            with placed(painter, x, 45, 1, angle):
                painter.setPen(pen(tint("#000000", 0.3), 1.2))
                painter.setBrush(QColor("#fffdf8"))
                painter.drawRoundedRect(QRectF(-18, -27, 36, 52), 4.5, 4.5)
                draw_lettering(painter, rank, angle * 0.12, -7, 22, ink)
        with placed(painter, 50, 74, 1.15):
            fill(painter, "O-6.5 0 14 O6.5 0 14", "#0e4738")
            draw_rings(painter, GOLD, GOLD)
    return pixmap


def trophy(size: int, colour: str) -> QPixmap:
    pixmap = blank(size, size)
    with painting(pixmap, size / 100) as painter, placed(painter, 50, 50):
        glow = QRadialGradient(0, 0, 50)
        glow.setColorAt(0, tint(colour, 0.28))
        glow.setColorAt(1, tint(colour, 0))
        painter.fillRect(QRectF(-50, -50, 100, 100), glow)
        stroke(painter, "O0 0 30.5", colour, 0.9)
        stroke(painter, "O0 0 28.3", colour, 0.3)
        # A ray for each card of the deck.
        for ray in range(52):
            stroke(painter, f"M0 -33.5 L0 -{44 if ray % 2 == 0 else 39}", colour, 0.6)
            painter.rotate(360 / 52)
        for suit, x in zip("SHCD", (-10.5, -3.5, 3.5, 10.5), strict=True):
            draw_suit(painter, suit, x, 18, 4.6, colour)
        draw_lettering(painter, "13", 0, -19, 6, colour)
        draw_rings(painter, colour, colour)
    return pixmap
