"""What the second course teaches a player to see, one pair ahead and with no search."""

from collections.abc import Iterable, Mapping
from itertools import combinations, permutations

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


def spoils_the_plan(position: Position, move: Move) -> bool:
    """Whether the other cards of this pair's ranks could no longer all be paired off."""
    if len(move.cards) != 2:
        return False
    after = position.play(move)
    under, outside = _cards_under(after), {*after.waste, *after.stock}
    firsts, seconds = ([c for c in (*under, *after.stock) if c.rank == r] for r, _ in move.cards)
    plans = (list(zip(firsts, order, strict=True)) for order in permutations(seconds))
    return not any(
        all(_can_meet(*pair, under, outside) for pair in plan) and _has_an_order(plan, under)
        for plan in plans
    )


def spends_a_lone_card(position: Position, move: Move) -> bool:
    """Whether the waste's only card takes a lone card, which the stock can use too."""
    if len(position.waste) != 1 or len(move.cards) != 2 or position.waste[0] not in move.cards:
        return False
    is_alone = any((card,) in position.piles for card in move.cards)
    return is_alone and any(card.rank == position.waste[0].rank for card in position.stock)


def _cards_under(position: Position) -> dict[Card, set[Card]]:
    rows = (*position.piles, position.waste)
    return {card: set(row[:height]) for row in rows for height, card in enumerate(row)}


def _can_meet(card: Card, other: Card, under: Mapping[Card, set[Card]], outside: set[Card]) -> bool:
    in_one_row = other in under.get(card, ()) or card in under.get(other, ())
    return not in_one_row and not {card, other} <= outside


def _has_an_order(pairs: Iterable[tuple[Card, Card]], under: Mapping[Card, set[Card]]) -> bool:
    """Whether the pairs can leave one after another, so that none waits for itself."""
    left = list(pairs)
    while left:
        covered = {below for pair in left for card in pair for below in under.get(card, ())}
        waiting = [pair for pair in left if covered.intersection(pair)]
        if waiting == left:
            return False
        left = waiting
    return True
