"""Every simulated player of Links, as a function that chooses one move.

The levels need millions of games, so `links.py` has a faster form of the first two, with no moves.
"""

from collections.abc import Callable
from random import Random

from links_qt.core.moves import DRAW, Move
from links_qt.core.position import takes_waste
from links_qt.games.game import Game
from links_qt.games.links.coach.autoplay import best_move
from links_qt.games.links.count import breaks_count
from links_qt.games.links.rules import Deal, Position, View
from tools.simulated import student
from tools.simulated.student import FIRST_COURSE

_Chance = Callable[[], float]
Chooser = Callable[[Position, _Chance], Move | None]


def _any_of(position: Position, pairs: list[Move], chance: _Chance) -> Move | None:
    """A free king, else one of these pairs, else the draw."""
    if kings := [move for move in position.legal_moves() if len(move.cards) == 1]:
        return kings[0]
    return pairs[int(chance() * len(pairs))] if pairs else DRAW if position.stock else None


def _casual(position: Position, chance: _Chance) -> Move | None:
    return _any_of(position, [move for move in position.legal_moves() if move.cards], chance)


def _counting(position: Position, chance: _Chance) -> Move | None:
    pairs = [m for m in position.legal_moves() if m.cards and not breaks_count(position, m)]
    return _any_of(position, [m for m in pairs if takes_waste(position, m)] or pairs, chance)


PLAYERS: dict[str, Chooser] = {
    "casual": _casual,
    "counting": _counting,
    "student": lambda position, _: student.choose(position, FIRST_COURSE),
    "graduate": lambda position, _: student.choose(position),
    "coach": lambda position, _: best_move(View.of(position)),
}


def play(choose: Chooser, number: int) -> Game[Position]:
    """The player's game of this deal, with chance seeded by its number."""
    game, chance = Game(Deal.numbered(number)), Random(number).random
    while move := choose(game.position, chance):
        game = game.play(move)
    return game
