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
    """One of the student's choices, at random."""
    moves = choices(position, rules)
    if not moves or len(moves[0].cards) < 2:
        return next(iter(moves), None)
    return moves[int(chance() * len(moves))]


def choices(position: Position, rules: Collection[Theme]) -> list[Move]:
    """A free king, else the best pairs that the rules allow, else any turn of the stock."""
    removals = [move for move in position.legal_moves() if move.cards]
    if position.is_won or (removals and not removals[0].cards[1:]):
        return removals[:1]
    if Theme.LAST_PARTNER in rules:
        removals = [pair for pair in removals if not stranded_card(position, pair)]
    if Theme.BEST_PAIR in rules:
        best = max((preference(position, pair) for pair in removals), default=None)
        pairs = [pair for pair in removals if preference(position, pair) == best]
    else:
        pairs = [pair for pair in removals if any(card in position.pyramid for card in pair.cards)]
    return pairs or list(filter(None, [position.turn()]))


def wins(position: Position, rules: Collection[Theme], seed: int) -> bool:
    chance = Random(seed).random
    while position.cards_left and (move := choose(position, rules, chance)):
        position = position.play(move)
    return not position.cards_left
