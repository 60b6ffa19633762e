from functools import cache
from itertools import islice
from math import sqrt
from statistics import mean

import pytest

from links_qt.core.moves import DRAW
from links_qt.games.links.count import breaks_count, is_pile_pair
from tests.links.exhaustive import eager_moves, made_up_positions, mid_games, start
from tools.simulated.links import Player, games

GAMES = 1000


def counting_moves(here):
    moves = eager_moves(here)
    return (
        [move for move in moves if not is_pile_pair(here, move)]
        or [move for move in moves if not breaks_count(here, move)]
        or [DRAW] * bool(here.stock)
    )


def exact_chance(here, choices):
    """The chance of a win when each move is drawn from `choices`, played through the rules."""

    @cache
    def chance(here):
        moves = choices(here)
        return (
            mean(chance(here.play(move)) for move in moves) if moves else int(not here.cards_left)
        )

    return chance(here)


def assert_near(results, chance):
    """Within four standard errors and two games, and exact where chance plays no part."""
    slack = 4 * sqrt(GAMES * chance * (1 - chance)) + 2 * (0 < chance < 1)
    assert len(results) == GAMES
    assert abs(sum(results) - GAMES * chance) <= slack


@pytest.mark.parametrize(
    ("player", "choices"), [(Player.CASUAL, eager_moves), (Player.COUNTING, counting_moves)]
)
def test_wins_as_often_as_its_definition_implies(player, choices):
    positions = [*islice(mid_games(5, 34), 40), *islice(made_up_positions(6, 8, 5), 60)]
    chances = [exact_chance(here, choices) for here in positions]
    assert sum(0 < chance < 1 for chance in chances) >= 15
    for here, chance in zip(positions, chances, strict=True):
        assert_near(list(islice(games(here, player, 7), GAMES)), chance)


def test_a_seed_gives_the_same_games():
    def play(seed):
        return list(islice(games(start(11486), Player.COUNTING, seed), 100))

    assert play(1) == play(1) != play(2)
