"""What lies around a pyramid: the button that draws, the passes, the score and the Stock aid."""

from typing import cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from links_qt.control.settings import Speed
from links_qt.core.moves import REDEAL
from links_qt.core.position import next_turn
from links_qt.games.game import Game
from links_qt.games.pyramid.rules import Position
from links_qt.games.pyramid.seen import seen_cards
from links_qt.record.statistics import Statistics
from links_qt.ui.accessibility.speech import announce
from links_qt.ui.art.marks import BLAME, Mark
from links_qt.ui.art.paths import pen, tint
from links_qt.ui.art.skin import ON_ACCENT, Palette, Skin
from links_qt.ui.games.pyramid.layout import PyramidLayout
from links_qt.ui.games.pyramid.narrator import pass_text
from links_qt.ui.games.pyramid.seen_tray import SeenTray
from links_qt.ui.panels.game_widgets import GameWidgets, TableFacts
from links_qt.ui.panels.panel import Button, least_target, plain_label
from links_qt.ui.panels.score_board import ScoreBoard
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.layout import TableLayout

_SMALLEST_TEXT = 11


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
        edge = pen(colours.accent, 3 if advised else 1.5)
        if self.isCheckable():
            edge = pen(colours.partner, 2) if self.isChecked() else pen(tint(colours.text, 0.2), 1)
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
    switches = ("show_stock",)

    def __init__(self, source: TableFacts, area: QWidget) -> None:
        super().__init__(source, area)
        self._library = source.library
        self._scored: Game | None = None
        self.draw, self.passes = PillButton(area), plain_label(area)
        self.score, self.tray, self.switch = ScoreBoard(area), SeenTray(area), PillButton(area)
        self.strips = (self.tray,)
        self.switch.setCheckable(True)
        self.switch.clicked.connect(self._toggle_tray)
        self.draw.clicked.connect(self._turn)

    def show(self, marks: Highlights, *, under_banner: bool) -> None:
        position = self._controller.position
        assert isinstance(position, Position)
        turn = position.turn()
        self.draw.setText(self.tr("Redeal") if turn == REDEAL else self.tr("Draw"))
        self.draw.setToolTip(self.tr("{action} (D or Space)").format(action=self.draw.text()))
        self.draw.setAccessibleDescription(pass_text(position))
        self.draw.mark, self.draw.spent = marks.turn, turn is None
        self.draw.takes_double_click = not self._controller.mode.teaches
        self.draw.update()
        self.passes.setText(pass_text(position))
        for widget in (self.draw, self.passes):
            widget.setVisible(position.cards_left > 0)
        self._show_score()
        self.switch.setText(self.tr("Cards Seen"))
        self.switch.setToolTip(self.tr("Show what the stock holds"))
        self.switch.setChecked(self._wants_tray)
        self.switch.setVisible(not (under_banner or self._controller.mode.teaches))
        if self._wants_tray:
            self.tray.show_seen(
                seen_cards(cast(Game[Position], self._controller.game)), marks.stock_ranks
            )
        self.tray.setVisible(self._wants_tray and not under_banner)

    def hide(self) -> None:
        for widget in (self.draw, self.passes, self.score, self.tray, self.switch):
            widget.hide()

    def fit(self, skin: Skin, em: int, width: int) -> list[int]:
        self.tray.fit(skin, em, width)
        return [self.tray.height()] * self._wants_tray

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
        width = min(
            room.width(),
            max(width, self.passes.fontMetrics().horizontalAdvance(self.passes.text()) + 2),
        )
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
        self.score.colours = self.switch.colours = skin.colours
        self.score.setGeometry(layout.corner(right=False).toRect())
        self.switch.setFont(font)
        corner = layout.corner(right=True).toRect()
        width = (
            self.switch.fontMetrics().horizontalAdvance(self.switch.text()) + 2 * font.pixelSize()
        )
        self.switch.resize(min(width, corner.width()), max(least_target(), 2 * font.pixelSize()))
        self.switch.move(corner.center() - self.switch.rect().center())

    @property
    def _wants_tray(self) -> bool:
        return self._settings.now.show_stock or self._controller.mode.shows_stock

    def _show_score(self) -> None:
        game, mode, before = self._controller.game, self._controller.mode, self._scored
        assert game.rules.score
        self._scored = game if mode.recorded else None
        self.score.show_score(
            game.rules.score.of(game),
            Statistics(self._library.database, game.rules).best_score(),
            earned=bool(before and self._scored and before.deal == game.deal),
            animated=self._settings.now.speed is not Speed.NONE,
        )
        self.score.setVisible(mode.can_end and not mode.teaches)

    def _toggle_tray(self, shown: bool) -> None:
        self._settings.update(show_stock=shown)
        announce(self.switch, self.tray.accessibleName() if shown else "")

    def _turn(self) -> None:
        self._controller.play(next_turn(self._controller.position))
