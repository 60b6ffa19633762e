"""The words of the lesson of Thirteens."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.thirteens.rules import Position
from links_qt.ui.games.game_ui import CourseText

translate = QCoreApplication.translate


class ThirteensCourseText(CourseText[Position]):
    def title(self, theme: str) -> str:
        return translate("Lesson", "Race the clock")

    def rule(self, theme: str) -> str:
        return translate("Lesson", "No move is wrong here. Find the pairs, and race the clock.")

    def step(self, theme: str, step: int) -> str:
        return (
            translate(
                "Lesson",
                "All ten cards are free. Two that add up to 13 leave together: click the 6, then "
                "the 7.",
            ),
            translate(
                "Lesson",
                "The stock has filled the spaces by itself. A king is worth 13 alone: one click "
                "removes it.",
            ),
            translate("Lesson", "A jack is 11, a queen 12 and an ace 1. Drag the jack onto the 2."),
            translate("Lesson", "Your turn. Take any pair or king: the order never matters."),
            translate("Lesson", "Yes. A real game has all 52 cards, and a clock."),
            translate("Lesson", "To be quick, look first for the partner of each new card."),
            translate("Lesson", "You win when every card is gone."),
        )[step]
