"""The dialog for choosing a game, with a picture of each one's table and a line about it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from links_qt.control.settings import Preferences
from links_qt.core.moves import DRAW
from links_qt.games.ruleset import Ruleset
from links_qt.record.daily_result import DailyResult
from links_qt.ui.art.faces import Side
from links_qt.ui.art.skin import Skin, skin_for
from links_qt.ui.dialogs.guide import Figure, render
from links_qt.ui.dialogs.widgets import label
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.text.daily_text import result_text
from links_qt.ui.text.names import game_name, in_french

_PICTURE = QSize(150, 92)


class GameChoice(NamedTuple):
    rules: Ruleset
    tagline: str
    layout: type[TableLayout]
    today: DailyResult | None  # of its daily deal

    def figures(self) -> list[Figure]:
        """The cards of the game's picture: deal 1 after a draw, as the table lays it out."""
        layout = self.layout(QRectF(0, 0, _PICTURE.width() * 6, _PICTURE.height() * 6), 1)
        start = self.rules.numbered(1).start()
        poses = layout.poses(start.play(DRAW) if DRAW in start.legal_moves() else start)
        left, top = min(p.x for p in poses.values()), min(p.y for p in poses.values())
        width = layout.card_width
        return [
            Figure(
                str(card), (x - left) / width, (y - top) / width, side if turn > 0 else Side.BACK
            )
            for card, (x, y, _, side, turn, *_) in sorted(poses.items(), key=lambda item: item[1].z)
            if side is not Side.BURIED
        ]


class GameButton(QPushButton):
    """A game's picture, name and tagline, in a real button so that keys and screen readers work."""

    def __init__(self, offer: GameChoice, skin: Skin, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("card")
        self.setAccessibleName(game_name(offer.rules))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        picture, title, tagline = (
            QLabel(self),
            label(self, game_name(offer.rules), scale=1.3),
            label(self, offer.tagline, name="muted"),
        )
        picture.setPixmap(render(skin, offer.figures(), _PICTURE, self))
        tagline.setFixedWidth(
            min(
                self.fontMetrics().averageCharWidth() * 46,
                self.screen().availableSize().width() - 240,
            )
        )
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(title)
        words.addWidget(tagline)
        self.today = ""
        if result := offer.today:
            self.today = self.tr("Today’s deal: {result}").format(
                result=result_text(result).lower()
            )
            words.addWidget(
                label(self, "★ " * bool(result.won) + self.today, name="gold" if result.won else "")
            )
        self.setAccessibleDescription(f"{offer.tagline} {self.today}".strip())
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 6, 12, 6)
        row.setSpacing(14)
        row.addWidget(picture)
        row.addLayout(words, 1)
        self.setMinimumSize(row.sizeHint())


class ChooseGameDialog(QDialog):
    chosen = Signal(object)  # a Ruleset

    def __init__(
        self,
        offers: Sequence[GameChoice],
        current: Ruleset,
        preferences: Preferences,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Choose a Game"))
        skin, box = skin_for(preferences, french=in_french()), QVBoxLayout(self)
        box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        for offer in offers:
            box.addWidget(button := GameButton(offer, skin, self))
            button.clicked.connect(partial(self._choose, offer.rules))
            if offer.rules is current:
                button.setFocus()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.rejected.connect(self.reject)
        foot = QHBoxLayout()
        foot.addWidget(
            label(self, self.tr("Each game keeps its deal in progress."), name="muted"), 1
        )
        foot.addWidget(buttons)
        box.addLayout(foot)

    def _choose(self, rules: Ruleset, _checked: bool = False) -> None:
        self.accept()
        self.chosen.emit(rules)
