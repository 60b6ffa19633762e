"""The `GameUi` and the narrator of Thirteens, through which the window shows the game."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.level import Level
from links_qt.games.thirteens.rules import Position
from links_qt.ui.accessibility.narrator import Narrator
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.dialogs.guide import Figure, Guide, Rule, kings_rule
from links_qt.ui.games.game_ui import CourseText, GameUi
from links_qt.ui.games.thirteens.layout import ThirteensLayout

translate = QCoreApplication.translate


class ThirteensNarrator(Narrator[Position]):
    def tableau_name(self, number: int) -> str:
        return translate("Thirteens", "space {number}").format(number=number + 1)


class Ui(GameUi[Position]):
    layout = ThirteensLayout
    narrator = ThirteensNarrator()

    def course_text(self) -> CourseText[Position]:
        from links_qt.ui.games.thirteens.lesson_text import ThirteensCourseText

        return ThirteensCourseText()

    def tagline(self) -> str:
        return translate("Guide", "Ten cards and no wrong moves. A quick game against the clock.")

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
        return Guide((pairing, kings_rule(), stock, clock), keys)

    def level_tip(self, level: Level) -> str:
        if level is Level.ANY:
            return super().level_tip(level)
        return translate("Thirteens", "It always comes out: play for your best time")
