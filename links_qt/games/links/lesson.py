"""The first lesson: a small game, one idea to a move."""

from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.links.deal import Deal


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


# After the fourth move the 4 and the 9 lie free, and pairing them would break the count.
DEAL = Deal(tuple(map(_cards, ("", "QD 9H", "4S 6D", "5C KH", "7C", "AS", ""))), _cards("8H 9C 4D"))
STEPS = tuple(
    map(Move.parse, ("6D+7C", "KH", "draw", "8H+5C", "draw", "9C+4S", "draw", "4D+9H", "QD+AS"))
)
# The steps that teach the count, each with the low rank of its pair.
COUNTED_PAIRS = {4: 4, 8: 1}
