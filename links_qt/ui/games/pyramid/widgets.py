"""What lies around a pyramid: the button that draws, the passes and Cards Seen."""

from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from links_qt.control.context import Context
from links_qt.core.moves import REDEAL
from links_qt.core.position import next_turn
from links_qt.core.slots import STOCK
from links_qt.games.game import Game
from links_qt.games.pyramid.rules import OPTIONS, Position
from links_qt.games.pyramid.seen import seen_cards
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.marks import ADVICE, BLAME, Mark
from links_qt.ui.art.paths import painting, pen, tint
from links_qt.ui.art.skin import ON_ACCENT, Palette, Skin
from links_qt.ui.games.pyramid.layout import PyramidLayout
from links_qt.ui.games.pyramid.narrator import pass_text
from links_qt.ui.games.pyramid.seen_tray import SeenTray
from links_qt.ui.panels.game_widgets import GameWidgets
from links_qt.ui.panels.panel import Button, least_target, plain_label
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.text.house_text import rule_texts

_SMALLEST_TEXT, _SMALLEST_CAPTION = 11, 9


class PillButton(Button):
    """A round-ended button. When spent it fades but stays enabled, so a press can say why."""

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
        edge = pen(ADVICE, 3) if advised else pen(colours.accent, 1.5)
        if self.isCheckable():
            edge = pen(colours.partner, 2) if self.isChecked() else pen(tint(colours.text, 0.2), 1)
        if self.mark is Mark.BLAMED:
            edge = pen(BLAME, 2)
            edge.setDashPattern([2, 2])
        with painting(self) as painter:
            painter.setOpacity(0.45 if self.spent else 1)
            painter.setPen(pen(colours.text, 3) if self.hasFocus() else edge)
            painter.setBrush(QColor(ADVICE if advised else colours.panel))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            if self.underMouse() and not self.spent:
                painter.setBrush(tint(colours.text, 0.22 if self.isDown() else 0.12))
                painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            painter.setPen(QColor(ON_ACCENT if advised else colours.text))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())


class PyramidWidgets(GameWidgets):
    def __init__(self, context: Context, area: QWidget) -> None:
        super().__init__(context, area)
        self.draw, self.passes = PillButton(area), plain_label(area)
        self.tray, self.switch = SeenTray(area), PillButton(area)
        self.strips = (self.tray,)
        self.switch.setCheckable(True)
        self.switch.clicked.connect(self._toggle_tray)
        self.draw.clicked.connect(self._turn)

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        position = self._context.controller.position
        assert isinstance(position, Position)
        turn = position.turn()
        self.draw.setText(self.tr("Redeal") if turn == REDEAL else self.tr("Draw"))
        self.draw.setToolTip(self.tr("{action} (D or Space)").format(action=self.draw.text()))
        self.draw.setAccessibleDescription(pass_text(position))
        self.draw.mark, self.draw.spent = marks.turn, turn is None
        self.draw.takes_double_click = not self.options.teaches
        self.draw.update()
        rules = self._context.controller.game.rules
        # The passes' own rule shows in their count.
        others = (
            rule_texts()[rule].name for rule in rules.house_rules if "passes" not in OPTIONS[rule]
        )
        self.passes.setText("\n".join((pass_text(position), *others)))
        for widget in (self.draw, self.passes):
            widget.setVisible(not position.is_won)
        self.switch.setText(self.tr("Cards Seen"))
        self.switch.setToolTip(self.tr("The stock and the waste, as far as you have seen them"))
        self.switch.setChecked(self._wants_tray)
        self.switch.setVisible(
            not (position.is_won or self.options.teaches or self.options.shows_stock)
        )
        if self._wants_tray:
            self.tray.show_seen(
                seen_cards(cast(Game[Position], self._context.controller.game)), marks.stock_ranks
            )
        self._want(self._wants_tray and not under_banner)

    def hide(self) -> None:
        for widget in (self.draw, self.passes, self.tray, self.switch):
            widget.hide()

    def fit(self, skin: Skin, em: int, width: int) -> int:
        self.tray.fit(skin, em, width)
        return self.tray.height() // 4  # so that it fits under a message of two lines

    def place(self, layout: TableLayout, skin: Skin, em: int) -> None:
        assert isinstance(layout, PyramidLayout)
        room, font = layout.control.toRect(), QFont(self.draw.font())
        font.setPixelSize(max(_SMALLEST_TEXT, min(round(em * 1.2), round(layout.card_width / 4.5))))
        font.setWeight(QFont.Weight.DemiBold)
        self.draw.setFont(font)
        self.draw.colours = skin.colours
        text = self.draw.fontMetrics().horizontalAdvance(self.draw.text())
        width = min(room.width(), max(round(layout.card_width * 1.35), text + font.pixelSize()))
        height = max(least_target(), font.pixelSize() * 8 // 3)
        font.setPixelSize(max(_SMALLEST_TEXT, round(font.pixelSize() * 0.85)))
        font.setWeight(QFont.Weight.Normal)
        small = QFont(font)
        self.passes.setFont(font)
        self.passes.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        while self._caption_width() > room.width() and font.pixelSize() > _SMALLEST_CAPTION:
            font.setPixelSize(font.pixelSize() - 1)
            self.passes.setFont(font)
        width = min(room.width(), max(width, self._caption_width()))
        # Under the stock it lines up with that, and beside the stock it keeps close to it.
        is_under = room.top() > layout.pose(STOCK).y
        left = room.right() - width if layout.mirrored == is_under else room.left()
        caption = self.passes.heightForWidth(width)
        top = room.top() + max(
            0, min(room.height() // 2 - height // 2, room.height() - height - caption)
        )
        self.draw.setGeometry(left, top, width, height)
        self.passes.setGeometry(left, top + height + 2, width, caption)
        palette = self.passes.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(skin.colours.muted))
        self.passes.setPalette(palette)
        self.switch.colours = skin.colours
        self.switch.setFont(small)
        corner = layout.switch.toRect()
        width = (
            self.switch.fontMetrics().horizontalAdvance(self.switch.text()) + 2 * small.pixelSize()
        )
        self.switch.resize(min(width, corner.width()), max(least_target(), 2 * small.pixelSize()))
        self.switch.move(corner.center() - self.switch.rect().center())

    @property
    def _wants_tray(self) -> bool:
        return self._context.settings.now.cards_seen or self.options.shows_stock

    def _caption_width(self) -> int:
        lines = self.passes.text().split("\n")
        return max(map(self.passes.fontMetrics().horizontalAdvance, lines)) + 2

    def _toggle_tray(self, shown: bool) -> None:
        self._context.settings.update(cards_seen=shown)
        announce(self.switch, self.tray.accessibleName() if shown else "")

    def _turn(self) -> None:
        self._context.controller.play(next_turn(self._context.controller.position))
