"""The lessons' words: a title, a rule, and why a move is not the one that is asked for."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.moves import Move
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.foresight import crossed_cards
from links_qt.games.links.course.themes import TOGETHER, Cause, Theme, stranded_card
from links_qt.games.links.rules import Position
from links_qt.ui.games.game_ui import CourseText
from links_qt.ui.games.links.lesson_steps import step_texts
from links_qt.ui.text.signs import card_list, card_sign

translate = QCoreApplication.translate


class LinksCourseText(CourseText[Position]):
    def title(self, theme: str) -> str:
        texts: dict[str, str] = {
            Theme.COUNT: translate("Lesson", "Keep the count"),
            Theme.PARTNER: translate("Lesson", "Choose the partner"),
            Theme.LAST_PARTNER: translate("Lesson", "Save the last partner"),
            Theme.DIGGING: translate("Lesson", "Dig for the waste"),
            Theme.KEEPING: translate("Lesson", "Keep cards free"),
            Theme.LOCKS: translate("Lesson", "See the lock coming"),
            TOGETHER: translate("Lesson", "All together"),
            Cause.WASTE_FIRST: translate("Lesson", "Look at the waste first"),
            Cause.UNCOVERING: translate("Lesson", "Look under the cards"),
            Cause.FOR_THE_STOCK: translate("Lesson", "Save it for the stock"),
            Cause.NEEDIEST: translate("Lesson", "See who needs it most"),
        }
        return texts[theme]

    def chapter_title(self, theme: str) -> str:
        if theme == Theme.KEEPING:
            return translate("Lesson", "Dig, and keep cards free")
        return self.title(theme)

    def rule(self, theme: str) -> str:
        texts: dict[str, str] = {
            Theme.COUNT: translate(
                "Lesson",
                "Pair two pile cards only when their count is above 0. "
                "Look at the waste first: its card needs no count.",
            ),
            Theme.PARTNER: translate(
                "Lesson", "With nothing else to go by, take the pair with the most cards under it."
            ),
            Theme.LAST_PARTNER: translate(
                "Lesson",
                "Never leave a card with no partner outside its own pile.",
            ),
            Theme.DIGGING: translate(
                "Lesson",
                "Dig toward a partner for the next card in the waste. "
                "Between piles of the same height, take from the one that holds it.",
            ),
            Theme.KEEPING: translate(
                "Lesson",
                "Leave two pile cards free while the stock holds a partner for either, "
                "unless pairing them digs for the waste.",
            ),
            Theme.LOCKS: translate(
                "Lesson",
                "Never leave two cards that each cover every partner of the other.",
            ),
            TOGETHER: translate(
                "Lesson",
                "Check the count, then the partners that stay behind, and only then take the "
                "tallest pair.",
            ),
            Cause.WASTE_FIRST: translate(
                "Lesson", "Pair the waste’s card while you can: it may soon be buried."
            ),
            Cause.UNCOVERING: translate(
                "Lesson",
                "Free the card that another is waiting for.",
            ),
            Cause.FOR_THE_STOCK: translate(
                "Lesson",
                "Keep a card that the stock needs, if no other of its rank is in reach.",
            ),
            Cause.NEEDIEST: translate(
                "Lesson",
                "Give a card to the partner that has no other in reach.",
            ),
        }
        return texts[theme]

    def step(self, theme: str, step: int) -> str:
        return step_texts(theme)[step]

    def stray(self, theme: str, step: int, position: Position, move: Move) -> str:
        if theme == Theme.COUNT and breaks_count(position, move):
            return translate(
                "Lesson",
                "They do add up to 13. But this deal’s stock has a 4 and a 9, "
                "which need these two as partners.",
            )
        if breaks_count(position, move):
            return translate("Lesson", "Their count is 0: the stock needs them both.")
        if card := stranded_card(position, move):
            text = translate(
                "Lesson", "That would leave {card} on its last partner, and neither could ever go."
            )
            return text.format(card=card_sign(card))
        for where, wrong, why in _wrong_moves():
            if where == (theme, step) and Move.parse(wrong) == move:
                return why
        if theme == Theme.LOCKS and (crossed := crossed_cards(position, move)):
            text = translate("Lesson", "Then {cards} would each lie on what the other needs.")
            return text.format(cards=card_list(crossed))
        return super().stray(theme, step, position, move)


def _wrong_moves() -> tuple[tuple[tuple[str, int], str, str], ...]:
    spends_the_four = translate(
        "Lesson",
        "The stock’s 9 would then have to wait for the 4♦, which is under two cards.",
    )
    return (
        (
            (Theme.PARTNER, 1),
            "8S+5C",
            translate(
                "Lesson",
                "The 5♣ covers nothing. The 5♥ would stay, and shut two cards in.",
            ),
        ),
        (
            (Theme.PARTNER, 3),
            "AS+QH",
            translate(
                "Lesson",
                "The Q♥ covers nothing. The Q♦ would stay on the 4, which the 9 needs.",
            ),
        ),
        (
            (Theme.DIGGING, 2),
            "2D+JD",
            translate(
                "Lesson",
                "The J♣ would stay on the 4, and the next draw could bury the 9 for good.",
            ),
        ),
        (
            (Theme.DIGGING, 2),
            "draw",
            translate(
                "Lesson", "A draw could bury the 2 and the 9 for good, and both can leave now."
            ),
        ),
        (
            (Theme.LOCKS, 5),
            "4H+9H",
            translate(
                "Lesson", "One jack would have to wait for the 2♣, lying on what must free it."
            ),
        ),
        (
            (TOGETHER, 0),
            "8D+5C",
            translate("Lesson", "The 8♦ covers nothing, and the 8♠ shuts three cards in."),
        ),
        ((Theme.KEEPING, 0), "4C+9S", spends_the_four),
        ((Theme.KEEPING, 1), "4C+9S", spends_the_four),
        (
            (Theme.KEEPING, 2),
            "4C+9S",
            translate("Lesson", "The 9♥ would stay on the 5, with no 4 that it could reach."),
        ),
    )
