"""The simulated student of Pyramid, who follows the lessons' rules with no search."""

from collections.abc import Callable, Collection
from random import Random

from links_qt.core.moves import Move
from links_qt.games.pyramid.course.themes import Theme, preference, stranded_card
from links_qt.games.pyramid.rules import Position

EVERY_RULE = tuple(Theme)


def choose(
    position: Position, rules: Collection[Theme], chance: Callable[[], float]
) -> Move | None:
    """A free king, else the best pair that the rules allow, else a turn of the stock."""
    removals = [move for move in position.legal_moves() if move.cards]
    if removals and not removals[0].cards[1:]:
        return removals[0]
    if Theme.LAST_PARTNER in rules:
        removals = [pair for pair in removals if not stranded_card(position, pair)]
    if Theme.BEST_PAIR in rules:
        best = max((preference(position, pair) for pair in removals), default=None)
        pairs = [pair for pair in removals if preference(position, pair) == best]
    else:
        pairs = [pair for pair in removals if any(card in position.pyramid for card in pair.cards)]
    return pairs[int(chance() * len(pairs))] if pairs else position.turn()


def wins(position: Position, rules: Collection[Theme], seed: int) -> bool:
    chance = Random(seed).random
    while position.cards_left and (move := choose(position, rules, chance)):
        position = position.play(move)
    return not position.cards_left
