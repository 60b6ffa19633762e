"""The lessons' words: a title, a rule, a text for each move, and why other moves are wrong."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.moves import Move
from links_qt.games.links.count import breaks_count
from links_qt.games.links.course.themes import Theme, stranded_card
from links_qt.games.links.rules import Position
from links_qt.ui.games.game_ui import CourseText
from links_qt.ui.text.names import the_card

translate = QCoreApplication.translate


class LinksCourseText(CourseText[Position]):
    def title(self, theme: str) -> str:
        return {
            Theme.COUNT: translate("Lesson", "Keep the count"),
            Theme.PARTNER: translate("Lesson", "Choose the partner"),
            Theme.LAST_PARTNER: translate("Lesson", "Save the last partner"),
            Theme.DIGGING: translate("Lesson", "Dig for the waste"),
            Theme.KEEPING: translate("Lesson", "Keep cards free"),
        }[Theme(theme)]

    def rule(self, theme: str) -> str:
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
        }[Theme(theme)]

    def advice(self, theme: str, position: Position, error: Move) -> str:
        if theme == Theme.COUNT and not breaks_count(position, error):
            return translate("Lesson", "Look at the waste first: its card may soon be buried.")
        return super().advice(theme, position, error)

    def step(self, theme: str, step: int) -> str:
        steps = (_count, _partner, _last_partner, _digging, _keeping)
        return dict(zip(Theme, steps, strict=True))[Theme(theme)]()[step]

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
        return super().stray(theme, step, position, move)


def _wrong_moves() -> tuple[tuple[tuple[Theme, int], str, str], ...]:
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
        ((Theme.KEEPING, 0), "4C+9S", spends_the_four),
        ((Theme.KEEPING, 1), "4C+9S", spends_the_four),
        (
            (Theme.KEEPING, 2),
            "4C+9S",
            translate("Lesson", "The 9♥ would stay on the 5, with no 4 that it could reach."),
        ),
    )


def _count() -> tuple[str, ...]:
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
    )


def _partner() -> tuple[str, ...]:
    return (
        translate(
            "Lesson", "Which partner you take often decides the game. Nothing pairs yet, so draw."
        ),
        translate(
            "Lesson",
            "This 8 can take either 5. One covers nothing, and the other covers two cards. Take "
            "the 5 from the taller pile.",
        ),
        translate("Lesson", "The lone 5 is in nobody’s way, so it can wait. Draw again."),
        translate("Lesson", "Your turn. Two queens are free for this ace. Which one should go?"),
        translate("Lesson", "Yes: that freed the 4, just what the 9 was waiting for."),
        translate("Lesson", "Now the lone queen gets its ace."),
        translate("Lesson", "And the lone 5 gets its 8. Tall piles first, lone cards last."),
    )


def _last_partner() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "A card can never pair with one in its own pile. That can matter more than height. "
            "Draw.",
        ),
        translate(
            "Lesson",
            "The 3♠ lies on the only other 10, so the 10 in the waste is its last chance. "
            "Pair them, though its pile is shorter.",
        ),
        translate("Lesson", "The 10 that you freed takes the other 3."),
        translate("Lesson", "Both 3s are gone. Draw the last card."),
        translate(
            "Lesson", "Your turn. This 7 can take either 6. Find the other 7 before you choose."
        ),
        translate("Lesson", "Yes: that 6 lay on the only other 7. Now this 7 takes the other 6."),
        translate("Lesson", "The 4 and the 9 are free."),
        translate(
            "Lesson",
            "One pair left. Before each pair, check that the cards left behind still have "
            "partners.",
        ),
    )


def _digging() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "Every card in the waste must leave too, and each draw buries it deeper. Draw.",
        ),
        translate(
            "Lesson",
            "This 9 needs the 4, which lies under a jack. Nothing can move that jack yet, so "
            "remember the 9 and draw.",
        ),
        translate(
            "Lesson",
            "Your turn. This 2 can take either jack. Think of the card that waits under the 2.",
        ),
        translate("Lesson", "Yes: you dug out the 4 just as the 9 came back. Pair them."),
        translate("Lesson", "The waste is empty again, so a draw buries nothing."),
        translate("Lesson", "The 5 finds its 8 free, thanks to your digging."),
        translate("Lesson", "Draw the last card."),
        translate("Lesson", "This 2 takes the other jack."),
        translate("Lesson", "The 6 and the 7 are free."),
        translate("Lesson", "One pair left. Always ask what the waste will need next."),
    )


def _keeping() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "The count allows this 4 and 9, but a 9 in the stock may need that 4. A draw never "
            "covers a pile card, so the pair can wait. Draw.",
        ),
        translate(
            "Lesson",
            "Your turn. This 5 needs the buried 8. A pair that digs toward it is worth making now, "
            "and any other can wait. What do you play?",
        ),
        translate(
            "Lesson",
            "Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you "
            "kept free.",
        ),
        translate("Lesson", "The 5 is back on top of the waste. Draw the last card."),
        translate("Lesson", "This 8 takes the 5 in the pile."),
        translate("Lesson", "That frees the 8 for the 5 in the waste."),
        translate("Lesson", "The 9 that waited takes the other 4. Waiting cost you nothing."),
    )
