"""Games of every kind, for the tests that run over all of them."""

import random
from functools import cache
from itertools import count

import pytest

from links_qt import Game, Outcome
from links_qt.games.registry import GAMES, KEYS

every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
HOUSE_KEYS = [key for key in KEYS if key not in list(GAMES)]
every_set = pytest.mark.parametrize(
    "rules",
    [
        pytest.param(GAMES[key], id=key, marks=[pytest.mark.slow] * (key in HOUSE_KEYS))
        for key in KEYS
    ],
)
LINKS, PYRAMID, KING_TUT, THIRTEENS = map(GAMES.get, ("links", "pyramid", "king-tut", "thirteens"))


@cache
def won_game(rules):
    """The first deal that can be won, with the solver's line."""
    for deal in map(rules.numbered, count(1)):
        if line := rules.solve(deal.start()).moves:
            return Game(deal, line)
    raise AssertionError


def careless_game(rules, number):
    """Any king or pair that there is, and else the stock, to the end of the game."""
    choose, game = random.Random(number).choice, Game(rules.numbered(number))
    while game.position.outcome is Outcome.PLAYING:
        legal = game.position.legal_moves()
        game = game.play(choose([move for move in legal if move.cards] or legal))
    return game


@cache
def stuck_game(rules):
    games = (careless_game(rules, number) for number in count(1))
    return next(game for game in games if game.position.outcome is Outcome.STUCK)
