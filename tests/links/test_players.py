from functools import cache
from itertools import islice
from math import sqrt
from statistics import mean

import pytest

from links_qt import IllegalMoveError, Move
from links_qt.core.moves import DRAW
from links_qt.games.links.count import breaks_count, is_pile_pair
from links_qt.games.links.players import Player, games, trial_wins
from tests.games import position
from tests.links.exhaustive import eager_moves, every_order, made_up_positions, mid_games, start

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


def test_trials_average_over_every_order_of_the_stock():
    here = position("2C AC 3C | 4C | 4D 9C", stock="QC JC TC KC", waste="9D")
    assert DRAW in here.legal_moves()
    for move in here.legal_moves():
        chance = mean(exact_chance(order.play(move), counting_moves) for order in every_order(here))
        assert_near(trial_wins(here, move, GAMES), chance)


def test_trials_do_not_see_the_real_order():
    here = start(11486)
    backwards = here._replace(stock=here.stock[::-1])
    for move in here.legal_moves():
        assert trial_wins(here, move, 200) == trial_wins(backwards, move, 200)


def test_every_move_meets_the_same_orders():
    here = position("2C AC 3C | KC | KD", stock="QC JC TC KH")
    first, *others = (trial_wins(here, move, 100) for move in here.legal_moves())
    assert set(first) == {True, False}
    assert others == [first, first]


def test_a_move_that_breaks_the_count_never_wins():
    here = position("4C | 9C", stock="4D 9D")
    assert not any(trial_wins(here, Move.parse("4C+9C"), 50))
    assert all(trial_wins(here, DRAW, 50))


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        trial_wins(position("KC"), DRAW, 1)
