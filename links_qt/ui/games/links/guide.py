"""The illustrated rules and the keys of Links."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.links.course.lessons import LESSONS
from links_qt.games.links.course.themes import Theme
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.dialogs.guide import Figure, Guide, Rule, kings_rule, worth_text
from links_qt.ui.games.links.count_text import count_explanation, open_stock_text
from links_qt.ui.games.links.lesson_text import LinksCourseText
from links_qt.ui.text.house_text import rule_texts

translate = QCoreApplication.translate


def guide(*, is_open: bool) -> Guide:
    covered, fanned, back = Side.COVERED, Side.FANNED, Side.BACK
    pairing = Rule(
        [
            *(Figure("JC", 0, 0, covered), Figure("5H", 0, 0.37, mark=Mark.SELECTED)),
            *(Figure("2D", 1.3, 0, covered), Figure("8S", 1.3, 0.37, mark=Mark.PARTNER)),
        ],
        translate("Guide", "Pair free cards that add up to 13"),
        translate(
            "Guide",
            "The last card of each pile is free. Click one and then its partner, or drag "
            "one onto the other. Suits do not matter, and nothing moves between piles.",
        ),
    )
    stock = Rule(
        [Figure("AS", 0, 0, back), Figure("3C", 1.15, 0, fanned), Figure("9D", 1.6)],
        translate("Guide", "One pass through the stock"),
        translate(
            "Guide",
            "Click the stock to turn a card onto the waste. The top card of the waste is "
            "free, and can pair with a pile card only. You win when all 52 cards are gone.",
        ),
    )
    count = Rule(
        [Figure("4S", 0, mark=Mark.BLAMED), Figure("9H", 1.25, mark=Mark.BLAMED)],
        translate("Guide", "Watch the count"),
        count_explanation(),
    )
    keys = (
        (
            "1 – 7",
            translate("Guide", "Pick a pile’s free card"),
        ),
        ("W", translate("Guide", "Pick the waste’s free card")),
        (translate("Guide", "D or Space"), translate("Guide", "Draw")),
        ("P", translate("Guide", "Read out the pile under the cursor")),
        ("C", translate("Guide", "Read out the count")),
        ("S", translate("Guide", "Read out what the stock holds")),
    )
    if is_open:
        name, meaning = rule_texts()["open-stock"]
        fan = [Figure(card, 0.33 * at, 0, fanned) for at, card in enumerate(("JD", "6S", "4H"))]
        text = f"{meaning} {open_stock_text()}"
        open_stock = Rule([*fan, Figure("TC", 0.99, 0, Side.DIMMED)], name, text)
        # What each lesson is worth was measured with the stock face down.
        return Guide((pairing, kings_rule(), stock, open_stock, count), keys, [])
    course = LinksCourseText()
    strategy = [
        (course.title(theme), course.rule(theme), worth_text(LESSONS[theme].wins))
        for theme in Theme
    ]
    return Guide((pairing, kings_rule(), stock, count), keys, strategy)
