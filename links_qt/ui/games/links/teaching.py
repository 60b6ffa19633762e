"""The lessons' words: a title, a rule, a text for each move, and why other moves are wrong."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.links.count import breaks_count
from links_qt.games.links.practice.lessons import LESSONS
from links_qt.games.links.practice.rules_of_thumb import stranded_card
from links_qt.games.links.practice.themes import Theme
from links_qt.ui.games.links.lesson_steps import step_texts
from links_qt.ui.words.names import card_name

translate = QCoreApplication.translate


def title(theme: Theme) -> str:
    return {
        Theme.COUNT: translate("Lesson", "Keep the count"),
        Theme.PARTNER: translate("Lesson", "Choose the partner"),
        Theme.LAST_PARTNER: translate("Lesson", "Save the last partner"),
        Theme.DIGGING: translate("Lesson", "Dig for the waste"),
        Theme.KEEPING: translate("Lesson", "Keep cards free"),
    }[theme]


def rule_text(theme: Theme) -> str:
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
    }[theme]


def step_text(theme: Theme, step: int) -> str:
    return step_texts(theme)[step]


def stray_text(theme: Theme, step: int, move: Move) -> str:
    """Why this legal move is not the lesson's."""
    lesson = LESSONS[theme]
    position = Game(lesson.deal, lesson.steps[:step]).position
    if theme is Theme.COUNT and breaks_count(position, move):
        return translate("Lesson", "That would leave the stock’s 4 and 9 with no partners.")
    if card := stranded_card(position, move):
        text = translate(
            "Lesson", "That would leave {card} on its last partner, and neither could ever go."
        )
        return text.format(card=card_name(card, the=True))
    for where, wrong, why in _wrong_moves():
        if where == (theme, step) and Move.parse(wrong) == move:
            return why
    return translate("Lesson", "That move is legal, but follow the marked cards for now.")


def _wrong_moves() -> tuple[tuple[tuple[Theme, int], str, str], ...]:
    spends_the_four = translate(
        "Lesson",
        "The stock’s 9 would then have to wait for the 4 of diamonds, which is under two cards.",
    )
    return (
        (
            (Theme.PARTNER, 1),
            "8S+5C",
            translate(
                "Lesson",
                "The 5 of clubs covers nothing. The 5 of hearts would stay, and shut two cards in.",
            ),
        ),
        (
            (Theme.PARTNER, 3),
            "AS+QH",
            translate(
                "Lesson",
                "The queen of hearts covers nothing. The queen of diamonds would stay on the 4, "
                "which the 9 needs.",
            ),
        ),
        (
            (Theme.DIGGING, 2),
            "2D+JD",
            translate(
                "Lesson",
                "The jack of clubs would stay on the 4, and the next draw could bury the 9 "
                "for good.",
            ),
        ),
        (
            (Theme.DIGGING, 2),
            "draw",
            translate(
                "Lesson", "A draw could bury the 2 and the 9 for good, and both can leave now."
            ),
        ),
        ((Theme.KEEPING, 0), "4C+9S", spends_the_four),
        ((Theme.KEEPING, 1), "4C+9S", spends_the_four),
        (
            (Theme.KEEPING, 2),
            "4C+9S",
            translate(
                "Lesson", "The 9 of hearts would stay on the 5, with no 4 that it could reach."
            ),
        ),
    )
