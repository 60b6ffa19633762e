"""The lessons' words: a title, a rule, and why a move is not the one that is asked for."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.course import EXCEPTION
from links_qt.core.moves import Move
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.foresight import crossed_cards
from links_qt.games.links.course.themes import WASTE_FIRST, Theme, stranded_card
from links_qt.games.links.rules import Position
from links_qt.ui.games.game_ui import CourseText
from links_qt.ui.games.links.lesson_steps import step_texts
from links_qt.ui.text.names import card_list, the_card

translate = QCoreApplication.translate


class LinksCourseText(CourseText[Position]):
    def title(self, theme: str) -> str:
        if theme == EXCEPTION:
            return translate("Lesson", "Exceptions to the rules")
        if theme == WASTE_FIRST:
            return translate("Lesson", "Look at the waste first")
        return {
            Theme.COUNT: translate("Lesson", "Keep the count"),
            Theme.PARTNER: translate("Lesson", "Choose the partner"),
            Theme.LAST_PARTNER: translate("Lesson", "Save the last partner"),
            Theme.DIGGING: translate("Lesson", "Dig for the waste"),
            Theme.KEEPING: translate("Lesson", "Keep cards free"),
            Theme.LOCKS: translate("Lesson", "See the lock coming"),
            Theme.PLANNING: translate("Lesson", "Plan the partners"),
            Theme.REFUSING: translate("Lesson", "Refuse the waste"),
        }[Theme(theme)]

    def rule(self, theme: str) -> str:
        if theme == EXCEPTION:
            return translate("Lesson", "No rule is always right: follow each pair a few moves on.")
        if theme == WASTE_FIRST:
            return translate(
                "Lesson", "Pair the waste’s card while you can: it may soon be buried."
            )
        return {
            Theme.COUNT: translate(
                "Lesson",
                "Pair two pile cards only when their count is above 0. "
                "Look at the waste first: the count never forbids a pair with it.",
            ),
            Theme.PARTNER: translate(
                "Lesson", "When you have a choice, take the pair with the most cards under it."
            ),
            Theme.LAST_PARTNER: translate(
                "Lesson",
                "Never make a pair that leaves a card with no partner outside its own pile.",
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
                "Never make a pair that leaves two cards each lying on every partner "
                "that the other has.",
            ),
            Theme.PLANNING: translate(
                "Lesson",
                "Before a pair, give every other card of its two ranks a partner, "
                "and check that those pairs can leave one after another.",
            ),
            Theme.REFUSING: translate(
                "Lesson",
                "Leave the waste’s only card if its partner covers nothing, "
                "and the stock holds another card of its rank.",
            ),
        }[Theme(theme)]

    def step(self, theme: str, step: int) -> str:
        return step_texts(Theme(theme))[step]

    def stray(self, theme: str, step: int, position: Position, move: Move) -> str:
        if theme == Theme.COUNT and breaks_count(position, move):
            return translate("Lesson", "That would leave the stock’s 4 and 9 with no partners.")
        if card := stranded_card(position, move):
            text = translate(
                "Lesson", "That would leave {card} on its last partner, and neither could ever go."
            )
            return text.format(card=the_card(card))
        for where, wrong, why in _wrong_moves():
            if where == (theme, step) and Move.parse(wrong) == move:
                return why
        if theme == Theme.LOCKS and (crossed := crossed_cards(position, move)):
            text = translate("Lesson", "Then {cards} would each lie on what the other needs.")
            return text.format(cards=card_list(crossed))
        return super().stray(theme, step, position, move)


def _wrong_moves() -> tuple[tuple[tuple[Theme, int], str, str], ...]:
    spends_the_four = translate(
        "Lesson",
        "The stock’s 9 would then have to wait for the 4♦, which is under two cards.",
    )
    spends_the_eight = translate(
        "Lesson", "The 5♠ and the 5♥ need both the 8♥ and the 8♠: the other 8s are in their pile."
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
        ((Theme.PLANNING, 1), "5C+8S", spends_the_eight),
        ((Theme.PLANNING, 2), "5C+8S", spends_the_eight),
        ((Theme.PLANNING, 2), "5D+8S", spends_the_eight),
        ((Theme.PLANNING, 4), "5C+8S", spends_the_eight),
        ((Theme.PLANNING, 4), "5D+8S", spends_the_eight),
        (
            (Theme.PLANNING, 4),
            "5D+8D",
            translate(
                "Lesson", "The 5♣ would need the 8♣, while it lies on the 8♥ that must free it."
            ),
        ),
        (
            (Theme.REFUSING, 1),
            "draw",
            translate("Lesson", "The 8♥ would stay on the 5♠, which the stock’s 8s need."),
        ),
        (
            (Theme.REFUSING, 3),
            "8C+5S",
            translate(
                "Lesson", "The stock’s 8 would find no free 5, and could bury a card for good."
            ),
        ),
        (
            (Theme.REFUSING, 6),
            "draw",
            translate(
                "Lesson",
                "The last 5 would bury the queen, and its 8 would stay under the ace.",
            ),
        ),
        ((Theme.KEEPING, 0), "4C+9S", spends_the_four),
        ((Theme.KEEPING, 1), "4C+9S", spends_the_four),
        (
            (Theme.KEEPING, 2),
            "4C+9S",
            translate("Lesson", "The 9♥ would stay on the 5, with no 4 that it could reach."),
        ),
    )
