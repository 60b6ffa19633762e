"""The count and the stock's cards, in words."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from links_qt.core.cards import DECK, Card, low_rank
from links_qt.games.links.count import Tally
from links_qt.games.links.rules import View
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import pair_name, rank_name, sentence

translate = QCoreApplication.translate


def count_explanation() -> str:
    return translate(
        "CountText",
        "The chips below count the pairs to make between two piles. At ×0, save those cards for "
        "the ones that you draw.",
    )


def tally_text(pair: Tally) -> str:
    if pair.spare < 0:
        return shortage_text(pair)
    if pair.finished:
        text = translate("CountText", "{pair}: all four pairs are made.")
    elif pair.spare == 0:
        text = translate(
            "CountText", "{pair}: make none inside the piles. The stock and waste need them all."
        )
    else:
        text = translate(
            "CountText", "{pair}: make %n more pair(s) inside the piles.", None, pair.spare
        )
    return text.format(pair=pair_name(pair.low, pair.high))


def shortage_text(pair: Tally) -> str:
    return sentence(
        translate(
            "CountText",
            "{card} in the stock or waste has no partner: the piles are short of {ranks}.",
        ).format(card=rank_name(pair.high).a, ranks=rank_name(pair.low).plural)
    )


def pair_text(pair: Tally, view: View) -> str:
    """Describes a pair's count, and which of its cards are still in the stock."""
    hidden = sorted(card for card in view.unseen if card.rank in (pair.low, pair.high))
    where = translate("CountText", "Still in the stock: {cards}.").format(cards=_counted(hidden))
    return f"{tally_text(pair)} {where}" if hidden else tally_text(pair)


def stock_text(view: View) -> str:
    if not view.unseen:
        return translate("CountText", "The stock is empty.")
    text = translate("CountText", "The stock holds, in some order: {cards}.")
    return text.format(cards=_counted(sorted(view.unseen)))


def _counted(cards: list[Card]) -> str:
    several = {
        2: translate("CountText", "two {ranks}"),
        3: translate("CountText", "three {ranks}"),
        4: translate("CountText", "four {ranks}"),
    }
    return ", ".join(
        several[count].format(ranks=rank_name(rank).plural) if count > 1 else rank_name(rank).a
        for rank, count in Counter(card.rank for card in cards).items()
    )


def mark_pair(marks: Highlights, low: int) -> None:
    """Marks every card of one pair of ranks, and stresses that pair in the count."""
    marks.stressed_pair = low
    marks.cards((card for card in DECK if low_rank(card.rank) == low), Mark.NAMED)
