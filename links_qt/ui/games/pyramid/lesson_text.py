"""The words of the lessons of Pyramid and King Tut."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.course import BASICS
from links_qt.core.moves import Move
from links_qt.games.pyramid.course.themes import CROSSED, SHARING, Theme, preference, stranded_card
from links_qt.games.pyramid.rules import Position, Variant
from links_qt.ui.games.game_ui import CourseText
from links_qt.ui.text.signs import card_sign

translate = QCoreApplication.translate


class PyramidCourseText(CourseText[Position]):
    def __init__(self, variant: Variant) -> None:
        self._free_stock = variant.free_stock

    def title(self, theme: str) -> str:
        return {
            BASICS: translate("Lesson", "Clear the pyramid"),
            Theme.LAST_PARTNER: translate("Lesson", "Save the last partner"),
            Theme.BEST_PAIR: translate("Lesson", "Take the best pair"),
            SHARING: translate("Lesson", "Count the partners"),
            CROSSED: translate("Lesson", "See the lock coming"),
        }[theme]

    def chapter_title(self, theme: str) -> str:
        return self.title(theme) if self._free_stock else translate("Lesson", "Go round again")

    def rule(self, theme: str) -> str:
        basics = translate(
            "Lesson",
            "Only the pyramid has to go. Each card that you take from the waste changes what the "
            "next pass turns up.",
        )
        if self._free_stock:
            basics = translate(
                "Lesson", "Only the pyramid has to go. You may go through the stock three times."
            )
        return {
            BASICS: basics,
            Theme.LAST_PARTNER: translate(
                "Lesson",
                "Never take a card that a pyramid card needs as its last partner. Cards that cover "
                "each other cannot pair.",
            ),
            Theme.BEST_PAIR: translate(
                "Lesson",
                "A pair of two pyramid cards is best, then the card that covers the most others. "
                "If nothing else pairs, pair the stock with the waste.",
            ),
            SHARING: translate(
                "Lesson",
                "Two cards of one rank need two partners that neither lies on. "
                "Count those before you take one.",
            ),
            CROSSED: translate(
                "Lesson",
                "Never leave two cards that each cover every partner of the other.",
            ),
        }[theme]

    def advice(self, theme: str, position: Position, error: Move) -> str:
        if theme == Theme.BEST_PAIR and not error.cards:
            return translate("Lesson", "Take a safe pair when it comes: it may not come again.")
        return super().advice(theme, position, error)

    def step(self, theme: str, step: int) -> str:
        basics = _pyramid if self._free_stock else _king_tut
        return {BASICS: basics, Theme.LAST_PARTNER: _last_partner, Theme.BEST_PAIR: _best_pair}[
            theme
        ]()[step]

    def stray(self, theme: str, step: int, position: Position, move: Move) -> str:
        if card := stranded_card(position, move):
            text = translate(
                "Lesson", "That would leave {card} on its last partner, and neither could ever go."
            )
            return text.format(card=card_sign(card))
        if theme == Theme.BEST_PAIR and move.cards:
            if any(preference(position, other)[0] == 2 for other in position.legal_moves()):
                return translate("Lesson", "Another pair takes two cards from the pyramid at once.")
            return translate("Lesson", "Another pair does more to open up the pyramid.")
        return super().stray(theme, step, position, move)


def _opening() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "A card is free when nothing lies on it. Two free cards that add up to 13 leave "
            "together: click the 6, then the 7.",
        ),
        translate("Lesson", "A king is worth 13 alone. One click removes it."),
    )


def _pyramid() -> tuple[str, ...]:
    return (
        *_opening(),
        translate(
            "Lesson",
            "The top card of the stock is free too. A jack is 11: pair it with the stock’s 2.",
        ),
        translate(
            "Lesson",
            "This 8 needs the 5, which is still covered. Press Draw to move the 8 to the waste.",
        ),
        "",
        translate(
            "Lesson",
            "The top of the waste is free too, and can even pair with the stock. Take the 10 and "
            "the 3.",
        ),
        "",
        "",
    )


def _king_tut() -> tuple[str, ...]:
    return (
        *_opening(),
        translate(
            "Lesson", "Nothing else pairs, so press Draw. It turns three cards onto the waste."
        ),
        translate(
            "Lesson", "Only the top one of the three is free. A jack is 11: pair it with this 2."
        ),
        translate("Lesson", "The 9 needs a 4. Draw the next three."),
        translate(
            "Lesson",
            "There is the 4, but under two cards. Press Redeal to turn the waste over. You may do "
            "that as often as you like.",
        ),
        translate(
            "Lesson",
            "The cards come in the same order, but with the 2 gone they fall into new threes. "
            "Draw.",
        ),
        translate("Lesson", "This time the 4 is on top. Pair it with the 9."),
        "",
    )


def _last_partner() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "The 9♣ can take either 4. But the 4♠ lies on the only other 9, and can never pair "
            "with it. The 9♣ is its last chance.",
        ),
        "",
        translate(
            "Lesson",
            "Your turn. The stock’s 6 could take the 7♥. Look at the other 7 first.",
        ),
        translate(
            "Lesson",
            "Yes: the 7♣ lies on the only other 6, so the 6♠ must wait for it. Now take the queen "
            "off it.",
        ),
        "",
        "",
        "",
        translate(
            "Lesson", "Before each pair, check that the cards left behind still have partners."
        ),
    )


def _best_pair() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "The 5 can take either 8. Choose the one in the pyramid: then two of its cards leave "
            "at once.",
        ),
        "",
        translate(
            "Lesson",
            "With no other pair, take the stock’s card with the waste’s.",
        ),
        translate(
            "Lesson",
            "The 10♣ lies on five cards, and the 10♦ on only two. Take the 10♣.",
        ),
        translate("Lesson", "Your turn. Two aces are free for the queen. Which one should go?"),
        translate("Lesson", "Yes: two pyramid cards in one move. Now draw."),
        "",
        "",
        translate("Lesson", "The cards left in the stock do not matter."),
    )
