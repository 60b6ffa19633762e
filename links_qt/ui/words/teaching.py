"""The lesson's words, a text for each of its moves."""

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def step_text(step: int) -> str:
    return (
        translate(
            "Lesson",
            "The bright card at the end of each pile is free. Two free cards that add up to 13 "
            "leave together: click the 6, then the 7.",
        ),
        translate("Lesson", "A king is worth 13 alone. One click removes it."),
        translate(
            "Lesson",
            "The face-down cards are the stock, and you go through it only once. "
            "Click it to turn a card onto the waste.",
        ),
        translate("Lesson", "The top card of the waste is free too. Drag the 8 onto the 5."),
        translate(
            "Lesson",
            "Now the idea that wins games. The 4 and the 9 are free, but the count below shows 0 "
            "for 4 + 9: the stock needs them both. Leave them, and draw.",
        ),
        translate(
            "Lesson",
            "A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.",
        ),
        translate("Lesson", "Draw the last card."),
        translate("Lesson", "And this 4 needs the 9 that you kept."),
        translate(
            "Lesson",
            "The count shows 1 for A + Q, so this pair is yours to make inside the piles. "
            "An ace is 1 and a queen is 12.",
        ),
    )[step]


def stray_text(*, breaks_count: bool) -> str:
    if breaks_count:
        return translate("Lesson", "That would leave the stock’s 4 and 9 with no partners.")
    return translate("Lesson", "That move is legal, but follow the marked cards for now.")
