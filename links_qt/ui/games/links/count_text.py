"""The count and the stock's cards, in words."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.cards import DECK, Card, low_rank
from links_qt.games.links.count import Tally
from links_qt.games.links.rules import View
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.signs import comma_list, pair_sign, rank_sign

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
    return text.format(pair=pair_sign(pair.low, pair.high))


def shortage_text(pair: Tally) -> str:
    text = translate(
        "CountText", "The piles have no {wanted} left for one {rank} in the stock or the waste."
    )
    return text.format(rank=rank_sign(pair.high), wanted=rank_sign(pair.low))


def pair_text(pair: Tally, view: View) -> str:
    """Describes a pair's count, and which of its cards are still in the stock."""
    hidden = sorted(card for card in view.unseen if card.rank in (pair.low, pair.high))
    where = translate("CountText", "Still in the stock: {ranks}.").format(ranks=_ranks(hidden))
    return f"{tally_text(pair)} {where}" if hidden else tally_text(pair)


def open_stock_text() -> str:
    return translate("CountText", "Click the stock to draw its top card, the one that shows whole.")


def stock_text(view: View) -> str:
    if not view.unseen:
        return translate("CountText", "The stock is empty.")
    text = translate("CountText", "The stock holds, in some order: {ranks}.")
    return text.format(ranks=_ranks(sorted(view.unseen)))


def _ranks(cards: list[Card]) -> str:
    return comma_list(rank_sign(card.rank) for card in cards)


def mark_pair(marks: Highlights, low: int) -> None:
    """Marks every card of one pair of ranks, and stresses that pair in the count."""
    marks.stressed_pair = low
    marks.cards((card for card in DECK if low_rank(card.rank) == low), Mark.NAMED)
