"""Positions such as a learner meets, for measuring and testing the coach."""

from random import Random

from links_qt import Deal, Game, Position
from links_qt.games.links.count import breaks_count, is_pile_pair, shortage


def counting_game(number: int) -> list[Position]:
    """Every position of one seeded game of the simulated counting player.

    Empty if the count loses the deal from the start.
    """
    chance = Random(number).random
    position = Game(Deal.numbered(number)).position
    if shortage(position):
        return []
    met = [position]
    while moves := [move for move in position.legal_moves() if not breaks_count(position, move)]:
        removals = [move for move in moves if move.cards]
        kings = [move for move in removals if len(move.cards) == 1]
        from_waste = [move for move in removals if not is_pile_pair(position, move)]
        choices = kings or from_waste or removals or moves
        position = position.play(choices[int(chance() * len(choices))])
        met.append(position)
    return met
