"""The `GameUi` and the narrator of Thirteens, through which the window shows the game."""

from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QCoreApplication, QPointF, QRectF

from links_qt.control.settings import Preferences
from links_qt.core.level import Level
from links_qt.core.position import AnyPosition
from links_qt.core.slots import STOCK, Slot, tableau
from links_qt.games.game import Game
from links_qt.games.thirteens.rules import SPACES, Position
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.art.deck import ASPECT
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.dialogs.guide import Figure, Guide, Rule, kings_rule
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.table.layout import Index, TableLayout
from links_qt.ui.table.pose import Pose

_COLUMNS = SPACES // 2
# In card widths. The margin leaves room for the marks, and for the stock's thickness.
_PITCH, _ROW_PITCH, _STOCK_GAP, _MARGIN = 1.16, ASPECT + 0.22, 0.3, 0.4
_WIDE, _TALL = 1 + (_COLUMNS - 1) * _PITCH, ASPECT + _ROW_PITCH


class ThirteensLayout(TableLayout):
    shown: ClassVar = dict.fromkeys((*map(tableau, range(SPACES)), STOCK), 1)
    outlined = tuple(shown)

    def _plan(self, room: QRectF, index: Index) -> None:
        def fitting(wide: float, tall: float) -> float:
            return min(room.width() / (wide + _MARGIN), room.height() / (tall + _MARGIN))

        aside, above = _PITCH + _STOCK_GAP, _ROW_PITCH + _STOCK_GAP
        sizes = fitting(_WIDE + aside, _TALL), fitting(_WIDE, _TALL + above)
        width = self._size_cards(max(sizes))
        if sizes[0] >= sizes[1]:
            away = QPointF(1 if self.mirrored else -1, 0)
            self._middle = room.center() - away * (aside / 2 * width)
            self._stock = self._middle + away * ((_WIDE / 2 + aside - 0.5) * width)
        else:
            self._middle = room.center() + QPointF(0, above / 2 * width)
            self._stock = self._middle - QPointF(0, (_ROW_PITCH / 2 + above) * width)

    def pose(self, slot: Slot, depth: int = 0, size: int = 1) -> Pose:
        if slot == STOCK:
            return self._stock_pose(self._stock.x(), self._stock.y(), depth, size)
        row, column = divmod(slot.number, _COLUMNS)
        offset = QPointF((column - (_COLUMNS - 1) / 2) * _PITCH, (row - 0.5) * _ROW_PITCH)
        centre = self._middle + offset * self.card_width
        return Pose(self.snap(centre.x()), self.snap(centre.y()), 1)

    def keys(self, position: AnyPosition) -> Mapping[str, Slot]:
        return {digit: tableau(space) for space, digit in enumerate("1234567890")}

    def ring(self, position: AnyPosition) -> list[Slot]:
        return list(map(tableau, range(SPACES)))

    def above_or_below(self, position: AnyPosition, slot: Slot, down: bool, last: Slot) -> Slot:
        return tableau(last.number % _COLUMNS + _COLUMNS * down)


translate = QCoreApplication.translate


class ThirteensNarrator(Narrator[Position]):
    def tableau_name(self, number: int) -> str:
        return translate("Thirteens", "space {number}").format(number=number + 1)


class ThirteensUi(GameUi[Position]):
    layout = ThirteensLayout
    narrator = ThirteensNarrator()

    def guide(self) -> Guide:
        pairing = Rule(
            [Figure("5H", 0, mark=Mark.SELECTED), Figure("8S", 1.25, mark=Mark.PARTNER)],
            translate("Guide", "Pair free cards that add up to 13"),
            translate(
                "Guide",
                "All ten cards are free. Click one and then its partner, or drag one onto the "
                "other. Suits do not matter.",
            ),
        )
        stock = Rule(
            [Figure("AS", 0, 0, Side.BACK), Figure("9D", 1.25)],
            translate("Guide", "Spaces fill by themselves"),
            translate(
                "Guide",
                "The stock refills each space at once. You win when all 52 cards are gone, and "
                "are stuck when none of the ten has a partner.",
            ),
        )
        clock = Rule(
            [Figure("2C", 0, mark=Mark.ADVISED), Figure("JH", 1.25, mark=Mark.ADVISED)],
            translate("Guide", "Race the clock"),
            translate(
                "Guide",
                "No choice changes how a deal ends, so you cannot go wrong. Winnable deals always "
                "come out: see how fast you can find the pairs.",
            ),
        )
        keys = (
            ("1 – 5, 6 – 0", translate("Guide", "Pick a card of the upper row, of the lower row")),
            ("P", translate("Guide", "Read out the card under the cursor")),
            ("S", translate("Guide", "Read out the size of the stock")),
        )
        tagline = translate(
            "Guide", "Ten cards and no wrong moves. A quick game against the clock."
        )
        return Guide(tagline, (pairing, kings_rule(), stock, clock), keys)

    def level_tip(self, level: Level) -> str:
        return translate("Thirteens", "It always comes out: play for your best time")

    def standing_notice(self, game: Game[Position], preferences: Preferences) -> str:
        if game.moves:
            return ""
        return translate("Thirteens", "No move is wrong here. Find the pairs, and race the clock.")
