"""The question that follows a right draw: which partner did the player's old pair use up?"""

from typing import NamedTuple

from links_qt.coaching.reasons import Link, Reason
from links_qt.core.cards import Card, add_up
from links_qt.core.position import AnyPosition, face_up_cards
from links_qt.core.slots import STOCK


class Answer(NamedTuple):
    cards: tuple[Card, ...]
    is_right: bool


class PartnerQuestion(NamedTuple):
    """With a `card`, each answer is a partner for it that shows or, with no cards, the stock.

    Where it could only be the stock, that would be no question. Then there is no `card`, and each
    answer holds the cards of the old pair that the stock is said to have a partner for.
    """

    card: Card | None
    answers: list[Answer]


def partner_question(position: AnyPosition, reason: Reason, link: Link) -> PartnerQuestion:
    pair = reason.move.cards
    shown = [c for c in face_up_cards(position) if add_up(c, link.card) and c not in pair]
    stock = position.slots()[STOCK]
    needed = tuple(card for card in pair if any(add_up(card, other) for other in stock))
    if link.in_stock and (reason.lock or not shown):
        answers = (pair[:1], pair[1:], pair)
        # Where both are needed, the coach names only the link's card, so that is right too.
        right = (needed, (link.card,))
        return PartnerQuestion(None, [Answer(cards, cards in right) for cards in answers])
    on_the_table = [Answer((card,), card in link.partners) for card in shown]
    # A stock with no partner is offered only where there would be no choice without it.
    in_the_stock = [Answer((), link.in_stock)] if link.card in needed or len(shown) == 1 else []
    return PartnerQuestion(link.card, on_the_table + in_the_stock)
