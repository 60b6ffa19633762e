"""The buttons along the map's trail: a lesson, a stop, and a chapter's prize."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from links_qt.games.journey import Place, Stop
from links_qt.record.prizes import Reward
from links_qt.ui.art.paths import fill, painting, pen, placed, stroke, tint
from links_qt.ui.art.prizes import prize_picture
from links_qt.ui.art.skin import ON_ACCENT, Skin
from links_qt.ui.art.stars import draw_stars

_BOOK = "M0 -6.5 Q-5 -9.5 -11 -7.5 L-11 7 Q-5 5 0 8 Q5 5 11 7 L11 -7.5 Q5 -9.5 0 -6.5 L0 8"
# On a grid of 100 across a stop's disc.
_WIDTH, _ABOVE, _BELOW = 126, 68, 94


class Marker(QAbstractButton):
    """A real button, so that a screen reader and a finger find it."""

    def __init__(self, skin: Skin, size: int, parent: QWidget, *, is_done: bool) -> None:
        super().__init__(parent)
        self.is_done = is_done
        self._skin, self._unit = skin, size / 100
        self.setFixedSize(round(_WIDTH * self._unit), round((_ABOVE + _BELOW) * self._unit))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def centre(self) -> QPointF:
        """Of its disc, within it."""
        return QPointF(self.width() / 2, _ABOVE * self._unit)

    def describe(self, text: str) -> None:
        self.setAccessibleName(text)
        self.setToolTip(text)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(self.centre)
            painter.scale(self._unit, self._unit)
            if self.hasFocus():
                painter.setPen(pen(self._skin.colours.text, 5))
                painter.drawRoundedRect(QRectF(-60, -62, 120, 124), 34, 34)
            grown = 1.07 if self.underMouse() and not self.isDown() else 1
            painter.scale(grown, grown)
            self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class PlaceMarker(Marker):
    """Gold once it is done. An ending is a disc, a whole deal a card, and a lesson a book."""

    def __init__(
        self, place: Place, stars: int, *, is_next: bool, skin: Skin, size: int, parent: QWidget
    ) -> None:
        """A lesson that is done has a star."""
        super().__init__(skin, size, parent, is_done=stars > 0)
        self.place, self.stars, self.is_next = place, stars, is_next
        self.is_under_way = False

    def _draw(self, painter: QPainter) -> None:
        colours, place = self._skin.colours, self.place
        ground, ink = (colours.accent, ON_ACCENT) if self.stars else (colours.panel, colours.text)
        if self.is_next:
            ground, ink = "#ffffff", ON_ACCENT
        box, corner = QRectF(-48, -48, 96, 96), 48
        if not isinstance(place, Stop):
            box, corner = QRectF(-46, -44, 92, 88), 24
        elif place.is_whole_deal:
            box, corner = QRectF(-41, -52, 82, 104), 13
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint("#000000", 0.3))
        painter.drawRoundedRect(box.translated(0, 7), corner, corner)
        painter.setPen(pen(colours.accent, 9) if self.is_next else pen(tint("#ffffff", 0.7), 4))
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(box, corner, corner)
        if not isinstance(place, Stop):
            with placed(painter, 0, 0, 2.5):
                stroke(painter, _BOOK, ink, 2.1)
            return
        font = QFont(self.font())
        font.setPixelSize(42 if place.number < 100 else 34)
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(place.number))
        if self.is_under_way:
            fill(painter, "O38 -38 19", colours.panel)
            fill(painter, "O38 -38 16", colours.partner)
            fill(painter, "M33 -46 L47 -38 33 -30 Z", ON_ACCENT)
        if self.stars:
            plate = "M-40 52 L40 52 C62 52 62 86 40 86 L-40 86 C-62 86 -62 52 -40 52"
            fill(painter, plate, colours.panel)
            draw_stars(painter, QPointF(0, 69.5), 29, colours.accent, self.stars)


class RewardMarker(Marker):
    def __init__(
        self, reward: Reward, *, earned: bool, skin: Skin, size: int, parent: QWidget
    ) -> None:
        super().__init__(skin, size, parent, is_done=earned)
        self.reward = reward

    def _draw(self, painter: QPainter) -> None:
        picture = prize_picture(
            self.reward, round(116 * self._unit), self.devicePixelRatioF(), earned=self.is_done
        )
        painter.drawPixmap(QRectF(-58, -58, 116, 116), picture, QRectF(picture.rect()))
