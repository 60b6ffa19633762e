"""What a player with a perfect memory knows of the stock and the waste."""

from typing import NamedTuple

from links_qt.core.cards import Card
from links_qt.core.moves import REDEAL
from links_qt.core.playthrough import Playthrough
from links_qt.games.pyramid.rules import Position


class SeenCards(NamedTuple):
    this_pass: tuple[Card, ...]  # the stock's known cards, from the next draw on
    unseen: tuple[Card, ...]  # the rest of the stock, by rank
    next_pass: tuple[Card, ...]  # the waste, in the order in which a redeal brings it back
    waste: tuple[Card, ...]  # or, with no redeal left, from its top down
    tops: frozenset[Card]  # where a draw turns several: those that come on top if none is taken


def unseen_count(game: Playthrough[Position]) -> int:
    """How many cards at the end of the stock have never been face up."""
    stock = game.position.stock[game.position.variant.free_stock :]
    return 0 if REDEAL in game.moves[: game.cursor] else len(stock)


def seen_cards(game: Playthrough[Position]) -> SeenCards:
    position, turned = game.position, game.position.variant.turned
    stock, waste = position.stock, position.waste
    known = stock[: len(stock) - unseen_count(game)]
    again = waste if position.redeals_left != 0 else ()
    # A pass ends on the stock's last card, or on the waste's if the stock is empty.
    last = known[-1:] if stock else again[-1:]
    tops = (*known[turned - 1 :: turned], *again[turned - 1 :: turned], *last) if turned > 1 else ()
    unseen = tuple(sorted(stock[len(known) :]))
    return SeenCards(known, unseen, again, () if again else waste[::-1], frozenset(tops))
