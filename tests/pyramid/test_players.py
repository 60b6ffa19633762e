from itertools import islice
from random import Random

import pytest

from links_qt.core.moves import MoveKind
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID
from tests.pyramid.exhaustive import dealt, made_up_positions
from tools.simulated.pyramid import games


def plain_game(here, chance):
    """The simulated casual player, written over the rules themselves."""
    seen = set()
    while here.legal_moves() and here not in seen:
        seen.add(here)
        moves = here.legal_moves()
        kings = [move for move in moves if move.kind is MoveKind.KING]
        pairs = [move for move in moves if any(card in here.pyramid for card in move.cards)]
        if kings:
            here = here.play(kings[0])
        elif pairs:
            # In the same order as the quick player's, so that one seed gives both the same games.
            pairs.sort(key=lambda move: move.cards[0] not in here.pyramid)
            here = here.play(pairs[int(chance() * len(pairs))])
        elif here.turn():
            here = here.play(here.turn())
    return not here.cards_left


@pytest.mark.parametrize(("variant", "number"), [(PYRAMID, 5), (KING_TUT, 19)])
def test_plays_the_same_games_as_a_plain_player(variant, number):
    positions = [dealt(variant, number), *islice(made_up_positions(variant, 4, 8), 100)]
    left_to_chance = 0
    for seed, here in enumerate(positions):
        chance = Random(seed).random
        expected = [plain_game(here, chance) for _ in range(20 if seed == 0 else 5)]
        assert list(islice(games(here, seed), len(expected))) == expected, here
        left_to_chance += len(set(expected)) == 2
    assert left_to_chance >= 4


@pytest.mark.parametrize(("variant", "rate"), [(PYRAMID, 0.25), (KING_TUT, 0.026)])
def test_wins_about_as_often_as_measured(variant, rate):
    wins = sum(next(games(dealt(variant, number), number)) for number in range(1, 1001))
    assert wins / 1000 == pytest.approx(rate, rel=0.25)
