"""Each game has a table and a record of its own."""

import pytest

from links_qt import Game
from links_qt.cli import main
from links_qt.control.parts import Parts
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.storage.attempt import Result
from links_qt.storage.statistics import Statistics
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, careless_game, won_game


def play(parts, game):
    parts.dealer.open(Game(game.deal))
    for move in game.moves[: game.cursor]:
        parts.controller.play(move)


def results(parts, rules):
    return [(e.deal, e.result) for e in Statistics(parts.library.database, rules).entries]


@pytest.fixture
def lost_pyramid():
    """Hard, and past its losing move."""
    game = careless_game(PYRAMID, 3)
    return Game(game.deal, game.moves[: PYRAMID.analyst(lambda: None).loss(game).last_winnable + 1])


def test_switching_keeps_each_deal_with_its_clock_and_is_no_loss(parts, qtbot, lost_pyramid):
    play(parts, lost_pyramid)
    parts.clock.set_time(83_000)
    parts.dealer.switch_game(KING_TUT)
    parts.controller.play(DRAW)
    king_tut = parts.controller.game
    assert parts.clock.milliseconds < 60_000
    parts.dealer.switch_game(PYRAMID)
    assert (parts.controller.game, parts.clock.milliseconds // 10_000) == (lost_pyramid, 8)
    parts.dealer.switch_game(KING_TUT)
    assert parts.controller.game == king_tut
    qtbot.waitUntil(lambda: not parts.worker.busy)
    assert results(parts, PYRAMID) == [(3, Result.UNFINISHED)]


def test_a_deal_opened_from_another_game_gives_up_the_one_that_waited(parts, qtbot, lost_pyramid):
    play(parts, lost_pyramid)
    parts.dealer.switch_game(LINKS)
    parts.dealer.open_number(9, PYRAMID)
    qtbot.waitUntil(lambda: not parts.worker.busy, timeout=30_000)
    assert results(parts, PYRAMID) == [(3, Result.LOST)]
    assert [saved.game.name for saved in parts.library.on_tables()] == ["pyramid", "links"]


def test_the_next_launch_has_the_last_game_and_each_games_level(parts):
    parts.settings.set_level(KING_TUT, Level.HARD)
    parts.dealer.new_deal(LINKS)
    parts.dealer.switch_game(KING_TUT)
    assert parts.controller.in_play.attempt.level is Level.HARD
    parts.close()
    again = Parts()
    levels = [again.settings.level(rules) for rules in (LINKS, KING_TUT, THIRTEENS)]
    assert again.stores.last_played() is KING_TUT
    again.close()
    assert levels == [Level.EASY, Level.HARD, Level.WINNABLE]


def test_a_won_table_is_dealt_afresh(parts):
    play(parts, won_game(THIRTEENS))
    parts.dealer.switch_game(LINKS)
    parts.dealer.switch_game(THIRTEENS)
    assert parts.controller.game.moves == ()


def test_one_number_in_two_games_is_two_deals_and_a_reset_takes_one_game(parts, capsys):
    number = won_game(PYRAMID).deal.number
    play(parts, won_game(PYRAMID))
    play(parts, Game(KING_TUT.numbered(number), [DRAW]))
    play(parts, Game(LINKS.numbered(number), [DRAW]))
    assert results(parts, PYRAMID) == [(number, Result.WON)]
    assert Statistics(parts.library.database, KING_TUT).first_tries() == []

    def listed(*flags):
        assert main(["history", *flags]) == 0
        return [line.split(",")[1] for line in capsys.readouterr().out.splitlines()[1:]]

    assert (listed(), listed("--game", "pyramid")) == (["links"], ["pyramid"])
    assert listed("--game", "all") == ["pyramid", "king-tut", "links"]
    assert parts.controller.reset_history(KING_TUT)
    assert listed("--game", "all") == ["pyramid", "links"]
    assert parts.stores.last_played() is LINKS
    parts.dealer.switch_game(KING_TUT)
    assert parts.controller.game.moves == (DRAW,)


def test_a_layout_with_no_number_is_stored_as_its_own_game(parts):
    game = Game(THIRTEENS.deal(won_game(THIRTEENS).deal.rows()), won_game(THIRTEENS).moves[:2])
    play(parts, game)
    assert next(parts.library.on_tables()).game == game
