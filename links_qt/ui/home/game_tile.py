"""One game on Home: a picture of its deal in progress, and today's deal."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy, QVBoxLayout, QWidget

from links_qt.control.context import Context
from links_qt.core.moves import DRAW, Outcome
from links_qt.core.position import AnyPosition
from links_qt.games.ruleset import Ruleset
from links_qt.record.daily_result import DailyResult, daily_result
from links_qt.record.days import daily_day, today
from links_qt.record.deal_record import Attempt
from links_qt.ui.art.faces import Side
from links_qt.ui.art.icons import line_icon
from links_qt.ui.art.paths import painting, pen
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.art.stars import star_signs
from links_qt.ui.dialogs.guide import Figure, render
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.games.registry import ui_of
from links_qt.ui.home.screen import action
from links_qt.ui.text.daily_text import result_text
from links_qt.ui.text.house_text import house_name
from links_qt.ui.text.names import game_name, level_name
from links_qt.ui.text.win_text import DOT

_LAID_OUT_IN = QRectF(0, 0, 900, 420)


class GameState(NamedTuple):
    rules: Ruleset
    waiting: Attempt | None  # its deal in progress
    today: DailyResult | None

    @staticmethod
    def of(context: Context, rules: Ruleset) -> "GameState":
        waiting = context.recorder.on_table(rules)
        waiting = waiting if waiting and not waiting.game.position.is_won else None
        return GameState(rules, waiting, daily_result(context.dealer.daily_record(today(), rules)))


def _figures(rules: Ruleset, position: AnyPosition) -> list[Figure]:
    """The position's cards, as the table lays them out."""
    layout = ui_of(rules).layout(_LAID_OUT_IN, 1)
    poses, width = layout.poses(position), layout.card_width
    left, top = min(p.x for p in poses.values()), min(p.y for p in poses.values())
    return [
        Figure(str(card), (x - left) / width, (y - top) / width, side if turn > 0 else Side.BACK)
        for card, (x, y, _, side, turn, *_) in sorted(poses.items(), key=lambda item: item[1].z)
        if side is not Side.BURIED
    ]


class TableButton(QAbstractButton):
    """A small picture of a table, which leads to it."""

    def __init__(self, state: GameState, skin: Skin, em: int, parent: QWidget) -> None:
        super().__init__(parent)
        start = state.rules.numbered(1).start()
        sample = start.play(DRAW) if DRAW in start.legal_moves() else start
        game = state.waiting.game if state.waiting else None
        self._figures = (
            _figures(game.rules, game.position) if game else _figures(state.rules, sample)
        )
        self._skin = skin
        self._picture = QPixmap()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(round(em * 5.4))

    def paintEvent(self, _event: QPaintEvent) -> None:
        size, colours = self.size() - QSize(4, 4), self._skin.colours
        if self._picture.deviceIndependentSize().toSize() != size:
            self._picture = render(self._skin, self._figures, size, self)
        with painting(self) as painter:
            painter.drawPixmap(2, 2, self._picture)
            if self.hasFocus() or self.underMouse():
                painter.setPen(pen(colours.text if self.hasFocus() else colours.accent, 3))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)


class GameTile(QFrame):
    def __init__(
        self,
        context: Context,
        state: GameState,
        skin: Skin,
        em: int,
        parent: QWidget,
        *,
        roomy: bool,
    ) -> None:
        super().__init__(parent)
        self.setObjectName("tile")
        rules, settings, name = state.rules, context.settings, game_name(state.rules.name)
        own = skin_for(settings.now._replace(**settings.table_of(rules.name)))
        status, tagline = self._status(state.waiting), ui_of(rules).tagline()
        self.table = TableButton(state, own, em, self)
        self.table.setProperty("key", rules.name)
        self.table.setAccessibleName(name)
        self.table.setAccessibleDescription(f"{status}. {tagline}")
        self.table.clicked.connect(lambda: context.dealer.switch_game(rules))
        self.setToolTip(tagline)
        box = QVBoxLayout(self)
        box.setContentsMargins(*[em // 2] * 4)
        box.setSpacing(em // 4)
        box.addWidget(self.table, 1)
        for text, style in ((name, "heading"), (status, "muted")):
            box.addWidget(words := label(self, text, name=style))
            words.setIndent(em // 4)
            words.setAlignment(Qt.AlignmentFlag.AlignTop)
        # The same in every tile, so that their pictures line up.
        words.setMinimumHeight(round(em * 1.3) * (1 if roomy else 2))
        if rules.daily:
            open_daily = partial(context.dealer.open_daily, today(), rules)
            box.addWidget(daily := action(self, f"{rules.name} daily", "", open_daily))
            self._show_daily(daily, state, skin, em)
            if not roomy:
                daily.setIcon(QIcon())
                daily.setStyleSheet("padding: 4px")

    def _status(self, waiting: Attempt | None) -> str:
        if waiting is None or not waiting.game.moves:
            return self.tr("Ready to play")
        position = waiting.game.position
        kind = self.tr("Daily") if daily_day(waiting.game) else level_name(waiting.level)
        kind = house_name(waiting.game.rules) or kind
        left = self.tr("%n card(s) left", None, position.cards_left)
        return kind + DOT + (left if position.outcome is Outcome.PLAYING else self.tr("No moves"))

    def _show_daily(self, button: QAbstractButton, state: GameState, skin: Skin, em: int) -> None:
        result, daily = state.today, state.rules.daily
        assert daily
        text, said = self.tr("Today’s Deal"), level_name(daily.level(today()))
        icon, colour = "daily", skin.colours.accent
        if result:
            said = result_text(result)
        if result and result.won and result.won.win:
            text = self.tr("Today: {stars}").format(stars=star_signs(result.won.win.stars))
            icon, colour = "daily_won", skin.colours.text
        button.setText(text)
        button.setIcon(line_icon(icon, QColor(colour), round(3 * em * self.devicePixelRatioF())))
        button.setIconSize(QSize(1, 1) * round(em * 1.25))
        name = self.tr("Today’s deal of {game}").format(game=game_name(state.rules.name))
        button.setAccessibleName(f"{name}. {said}")
        button.setToolTip(said)
