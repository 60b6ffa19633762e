"""The button that draws, and the count of passes under it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from links_qt.core.moves import REDEAL
from links_qt.core.position import next_turn
from links_qt.games.pyramid.rules import Position
from links_qt.ui.art.marks import BLAME, Mark
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.skin import ON_ACCENT, Palette, Skin
from links_qt.ui.games.pyramid.layout import PyramidLayout
from links_qt.ui.games.pyramid.narrator import pass_text
from links_qt.ui.panels.game_widgets import GameWidgets, TableFacts
from links_qt.ui.panels.panel import Button, least_target, plain_label
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout

_SMALLEST_TEXT = 11


class DrawButton(Button):
    """The Draw or Redeal button. When spent it fades but stays enabled, so a press can say why."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.colours: Palette | None = None
        self.mark: Mark | None = None
        self.spent = False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, _event: QPaintEvent) -> None:
        if (colours := self.colours) is None:
            return
        box, advised = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), self.mark is Mark.ADVISED
        edge = pen(colours.accent, 3 if advised else 1.5)
        if self.mark is Mark.BLAMED:
            edge = pen(BLAME, 2)
            edge.setDashPattern([2, 2])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.45 if self.spent else 1)
            painter.setPen(pen(colours.text, 3) if self.hasFocus() else edge)
            painter.setBrush(QColor(colours.accent if advised else colours.panel))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            if self.underMouse() and not self.spent:
                painter.setBrush(tint(colours.text, 0.22 if self.isDown() else 0.12))
                painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setPen(QColor(ON_ACCENT if advised else colours.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class PyramidWidgets(GameWidgets):
    def __init__(self, source: TableFacts, area: QWidget) -> None:
        super().__init__(source, area)
        self.draw = DrawButton(area)
        self.passes = plain_label(area)
        self.draw.clicked.connect(self._turn)

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        position = self._controller.position
        assert isinstance(position, Position)
        turn = position.turn()
        self.draw.setText(self.tr("Redeal") if turn == REDEAL else self.tr("Draw"))
        self.draw.setToolTip(self.tr("{action} (D or Space)").format(action=self.draw.text()))
        self.draw.setAccessibleDescription(pass_text(position))
        self.draw.mark, self.draw.spent = marks.turn, turn is None
        self.draw.update()
        self.passes.setText(pass_text(position))
        for widget in (self.draw, self.passes):
            widget.setVisible(position.cards_left > 0)

    def hide(self) -> None:
        self.draw.hide()
        self.passes.hide()

    def place(self, layout: TableLayout, skin: Skin, em: int) -> None:
        assert isinstance(layout, PyramidLayout)
        room, font = layout.control().toRect(), QFont(self.draw.font())
        font.setPixelSize(max(_SMALLEST_TEXT, min(round(em * 1.2), round(layout.card_width / 4.5))))
        font.setWeight(QFont.Weight.DemiBold)
        self.draw.setFont(font)
        self.draw.colours = skin.colours
        text = self.draw.fontMetrics().horizontalAdvance(self.draw.text())
        width = min(room.width(), max(round(layout.card_width * 1.35), text + font.pixelSize()))
        height = max(least_target(), font.pixelSize() * 8 // 3)
        font.setPixelSize(max(_SMALLEST_TEXT, round(font.pixelSize() * 0.85)))
        font.setWeight(QFont.Weight.Normal)
        self.passes.setFont(font)
        self.passes.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        left = room.left() if layout.mirrored else room.right() - width
        caption = self.passes.heightForWidth(width)
        top = room.top() + max(
            0, min(room.height() // 2 - height // 2, room.height() - height - caption)
        )
        self.draw.setGeometry(left, top, width, height)
        self.passes.setGeometry(left, top + height + 2, width, caption)
        palette = self.passes.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(skin.colours.muted))
        self.passes.setPalette(palette)

    def _turn(self) -> None:
        self._controller.play(next_turn(self._controller.position))
