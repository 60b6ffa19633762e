"""The lock that the last lesson teaches a player to see, one pair ahead and with no search."""

from collections.abc import Mapping
from itertools import combinations

from links_qt.core.cards import KING, Card, add_up
from links_qt.core.moves import Move
from links_qt.games.links.count import tallies
from links_qt.games.links.rules import Position


def crossed_cards(position: Position, move: Move) -> tuple[Card, ...]:
    """Two cards that, after this pair, each lie on every card that the other could pair with."""
    if len(move.cards) != 2:
        return ()
    after = position.play(move)
    under, outside = _cards_under(after), {*after.waste, *after.stock}
    spare = {rank for pair in tallies(after) if pair.spare > 0 for rank in (pair.low, pair.high)}
    needs = {
        card: {
            other
            for other in (*under, *after.stock)
            if add_up(card, other)
            and _can_meet(card, other, under, outside)
            and (card.rank in spare or card in outside or other in outside)
        }
        for card in under
        if under[card] and card.rank != KING
    }
    for first, second in combinations(filter(needs.get, needs), 2):
        if needs[first] <= under[second] and needs[second] <= under[first]:
            return first, second
    return ()


def _cards_under(position: Position) -> dict[Card, set[Card]]:
    rows = (*position.piles, position.waste)
    return {card: set(row[:height]) for row in rows for height, card in enumerate(row)}


def _can_meet(card: Card, other: Card, under: Mapping[Card, set[Card]], outside: set[Card]) -> bool:
    in_one_row = other in under.get(card, ()) or card in under.get(other, ())
    return not in_one_row and not {card, other} <= outside
