"""The illustrated rules and the keys of Pyramid and King Tut."""

from PySide6.QtCore import QCoreApplication, QLocale

from links_qt.games.pyramid.course.lessons import CASUAL_WINS, COURSES
from links_qt.games.pyramid.rules import Variant
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.dialogs.guide import Figure, Guide, Rule, kings_rule, worth_text
from links_qt.ui.games.pyramid.lesson_text import PyramidCourseText
from links_qt.ui.text.house_text import rule_texts

translate = QCoreApplication.translate


def guide(variant: Variant) -> Guide:
    texts, won = rule_texts(), translate("Guide", "You win when the pyramid is gone.")
    passes = texts[{1: "one-pass", 2: "two-passes", 3: "", None: "endless"}[variant.passes]]
    pairing = Rule(
        [
            Figure("JC", 0.6, 0, Side.COVERED),
            *(Figure("5H", 0, 0.6, mark=Mark.SELECTED), Figure("8S", 1.2, 0.6, mark=Mark.PARTNER)),
        ],
        translate("Guide", "Pair free cards that add up to 13"),
        translate(
            "Guide",
            "A card of the pyramid is free once both cards that lie on it are gone. Click one and "
            "then its partner, or drag one onto the other.",
        )
        + " "
        + (texts["all-cards"].meaning if variant.all_cards else won),
    )
    foresight = Rule(
        [Figure("9H", 0.55, 0, Side.COVERED, Mark.LOCKED), Figure("4S", 0, 0.6, mark=Mark.LOCKED)],
        translate("Guide", "Look at what a card covers"),
        translate(
            "Guide",
            "A card can never pair with one under it, so this 4 needs another 9. Before you use a "
            "partner up, see whether some card needs it more.",
        ),
    )
    keys = [
        ("1 – 7", translate("Guide", "Pick the free card that has this digit on its badge")),
        ("9, W", translate("Guide", "Pick the waste’s free card")),
        (translate("Guide", "D or Space"), translate("Guide", "Draw, or redeal")),
        ("P", translate("Guide", "Read out the card under the cursor, and what it lies on")),
        ("C", translate("Guide", "Read out the whole pyramid")),
        ("S", translate("Guide", "Read out the cards seen, and the passes")),
    ]
    if variant.overlap:
        foresight = Rule(
            [
                Figure("9H", 0.55, 0, Side.DIMMED, Mark.PARTNER),
                Figure("4S", 0, 0.6, mark=Mark.SELECTED),
            ],
            texts["overlap"].name,
            texts["overlap"].meaning
            + " "
            + translate("Guide", "Here no other card lies on the 9, so it can leave with the 4."),
        )
        again = translate("Guide", "Pair that card with one that it covers")
        keys.insert(1, (translate("Guide", "The digit again"), again))
    if variant.free_stock:
        keys.insert(1 + variant.overlap, ("8", translate("Guide", "Pick the stock’s card")))
        stock = Rule(
            [Figure("6C", 0), Figure("2D", 1.15, 0, Side.FANNED), Figure("7H", 1.5)],
            passes.name,
            translate(
                "Guide",
                "The top cards of the stock and the waste are both free, and can pair with each "
                "other. Draw moves a card to the waste.",
            )
            + f" {passes.meaning}",
        )
    else:
        fan = [Figure("3C", 1.1, 0, Side.FANNED), Figure("QH", 1.42, 0, Side.FANNED)]
        stock = Rule(
            [Figure("AS", 0, 0, Side.BACK), *fan, Figure("9D", 1.74)],
            translate("Guide", "Three cards at a time"),
            translate(
                "Guide",
                "Each draw turns three cards, and only the top one is free. You may redeal as "
                "often as you like. Taking a card from the waste changes which ones the next pass "
                "brings to the top.",
            ),
        )
    score = Rule(
        [Figure("KD", 0.6, 0, Side.COVERED), Figure("3H", 0, 0.6), Figure("TS", 1.2, 0.6)],
        translate("Guide", "The score"),
        translate(
            "Guide",
            "Each pair or king scores 5. From the bottom up, a cleared row adds 25, 50, 75, 100, "
            "150, 250 and 500.",
        ),
    )
    return Guide((pairing, kings_rule(), stock, foresight, score), keys, _strategy(variant))


def _strategy(variant: Variant) -> list[tuple[str, str, str]]:
    if variant not in COURSES:
        return []  # its figures were measured under the standard rules
    words, lessons = PyramidCourseText(variant), COURSES[variant].lessons.values()
    measured = [
        (words.title(each.theme), words.rule(each.theme), worth_text(each.wins))
        for each in lessons
        if each.wins
    ]
    casual = (
        translate("Guide", "Take pairs as they come"),
        translate(
            "Guide", "Remove free kings, and take any pair with a pyramid card. Otherwise draw."
        ),
        translate("Guide", "That way, a simulated player wins {rate}% of plain shuffles.").format(
            rate=QLocale().toString(100 * CASUAL_WINS, "f", 1)
        ),
    )
    return [casual, *measured] if measured else []
