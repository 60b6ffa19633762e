"""What each lesson of Links says before each of its moves."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.links.course.themes import TOGETHER, Theme

translate = QCoreApplication.translate


def step_texts(theme: str) -> tuple[str, ...]:
    lessons = (_count, _partner, _last_partner, _digging, _keeping, _locks, _together)
    return dict(zip((*Theme, TOGETHER), lessons, strict=True))[theme]()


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
            "Now the idea that wins games. The count, below, is how many pairs the piles can "
            "spare. For 4 + 9 it is 0: the stock needs both. So draw.",
        ),
        translate(
            "Lesson",
            "A drawn card can only pair with a pile card. This 9 needs the 4 that you kept.",
        ),
        "",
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
        "",
        translate("Lesson", "Tall piles first, lone cards last."),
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
        "",
        "",
        translate(
            "Lesson", "Your turn. This 7 can take either 6. Find the other 7 before you choose."
        ),
        translate("Lesson", "Yes: that 6 lay on the only other 7. Now this 7 takes the other 6."),
        "",
        translate(
            "Lesson",
            "Before each pair, check that the cards left behind still have partners.",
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
        "",
        "",
        "",
        translate("Lesson", "Always ask what the waste will need next."),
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
            "Your turn. This 5 needs the buried 8. A pair that digs toward it is worth "
            "making now, and any other can wait.",
        ),
        translate(
            "Lesson",
            "Yes: that pair would not reach the 8. And here is the stock’s 9, for the 4 that you "
            "kept free.",
        ),
        "",
        "",
        translate("Lesson", "That frees the 8 for the 5 in the waste."),
        translate("Lesson", "The 9 that waited takes the other 4. Waiting cost you nothing."),
    )


def _locks() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "The commonest dead end is two cards that each lie on what the other needs. "
            "First, pair the 6 and the 7.",
        ),
        translate(
            "Lesson",
            "The 7♦ lies on the 5♦, and the 8♣ lies on the last 6. Give the 5♣ the 8♣ now, or each "
            "will wait for the other for ever.",
        ),
        translate(
            "Lesson",
            "Your turn. This queen can take either ace. The other ace must wait for the "
            "Q♥, under the 6♦. Which ace cannot wait?",
        ),
        translate("Lesson", "Yes. The 7 and the 6 are free."),
        "",
        translate(
            "Lesson",
            "Your turn. Three pairs are free. Play the one that leaves no cards blocking "
            "each other.",
        ),
        translate("Lesson", "Yes. That freed the queen for the last ace."),
        translate("Lesson", "Your turn. The free 9 can take either 4. Which must go first?"),
        translate(
            "Lesson", "Yes: that 4 lay on the 2 that the jack needs. Now pair the 2 and the jack."
        ),
        "",
        translate("Lesson", "Before each pair, look at the cards that will stay."),
    )


def _together() -> tuple[str, ...]:
    return (
        translate(
            "Lesson",
            "A real game never says which rule it needs. Your turn: this 5 can take either 8.",
        ),
        translate("Lesson", "Yes: the taller pile. Now the 4 and the 9, which nothing else needs."),
        translate("Lesson", "The stock holds an ace, so this ace and queen can wait. Draw."),
        translate(
            "Lesson", "Your turn. The queen can take either ace. Find the other queen first."
        ),
        translate(
            "Lesson", "Yes: that ace lay on its last partner. Your turn again: pair, or draw?"
        ),
        translate("Lesson", "Yes: the count was 0, as the stock needs them both. Here is its 7."),
        "",
        "",
        "",
        translate("Lesson", "That was four rules in one small game."),
    )
