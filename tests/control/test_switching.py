"""Each game has a table and a record of its own."""

import pytest

from links_qt import Game
from links_qt.cli import main
from links_qt.control.context import Context
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.record.deal_record import Result
from links_qt.record.statistics import Statistics
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, careless_game, won_game


def play(controllers, game):
    controllers.dealer.open(Game(game.deal))
    for move in game.moves[: game.cursor]:
        controllers.controller.play(move)


def results(controllers, rules):
    return [
        (e.deal, e.result) for e in list(Statistics(controllers.library.database, rules).entries())
    ]


@pytest.fixture
def lost_pyramid():
    """Hard, and past its losing move."""
    game = careless_game(PYRAMID, 3)
    return Game(
        game.deal,
        game.moves[: PYRAMID.coach.new_analysis(lambda: None).loss(game).last_winnable + 1],
    )


def test_switching_keeps_each_deal_with_its_clock_and_is_no_loss(controllers, qtbot, lost_pyramid):
    play(controllers, lost_pyramid)
    controllers.clock.set_time(83_000)
    controllers.dealer.switch_game(KING_TUT)
    controllers.controller.play(DRAW)
    king_tut = controllers.controller.game
    assert controllers.clock.milliseconds < 60_000
    controllers.dealer.switch_game(PYRAMID)
    assert (controllers.controller.game, controllers.clock.milliseconds // 10_000) == (
        lost_pyramid,
        8,
    )
    controllers.dealer.switch_game(KING_TUT)
    assert controllers.controller.game == king_tut
    qtbot.waitUntil(lambda: not controllers.worker.busy)
    assert results(controllers, PYRAMID) == [(3, Result.UNFINISHED)]


def test_a_deal_opened_from_another_game_gives_up_the_one_that_waited(
    controllers, qtbot, lost_pyramid
):
    play(controllers, lost_pyramid)
    controllers.dealer.switch_game(LINKS)
    controllers.dealer.open_number(9, PYRAMID)
    qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=30_000)
    assert results(controllers, PYRAMID) == [(3, Result.LOST)]
    assert controllers.library.last_game() == "pyramid"
    assert [len(controllers.library.on_table(name)) for name in ("pyramid", "links")] == [1, 1]


def test_the_next_launch_has_the_last_game_and_each_games_level(controllers):
    controllers.settings.set_level(KING_TUT, Level.HARD)
    controllers.dealer.new_deal(LINKS)
    controllers.dealer.switch_game(KING_TUT)
    assert controllers.controller.in_play.level is Level.HARD
    controllers.close()
    again = Context()
    levels = [again.settings.level(rules) for rules in (LINKS, KING_TUT, THIRTEENS)]
    again.dealer.resume_last()
    assert again.controller.rules is KING_TUT
    again.close()
    assert levels == [Level.EASY, Level.HARD, Level.WINNABLE]


def test_a_won_table_is_dealt_afresh(controllers):
    play(controllers, won_game(THIRTEENS))
    controllers.dealer.switch_game(LINKS)
    controllers.dealer.switch_game(THIRTEENS)
    assert controllers.controller.game.moves == ()


def test_one_number_in_two_games_is_two_deals_and_a_reset_takes_one_game(controllers, capsys):
    number = won_game(PYRAMID).deal.number
    play(controllers, won_game(PYRAMID))
    play(controllers, Game(KING_TUT.numbered(number), [DRAW]))
    play(controllers, Game(LINKS.numbered(number), [DRAW]))
    assert results(controllers, PYRAMID) == [(number, Result.WON)]
    assert Statistics(controllers.library.database, KING_TUT).first_tries() == []

    def listed(*flags):
        assert main(["history", *flags]) == 0
        return [line.split(",")[1] for line in capsys.readouterr().out.splitlines()[1:]]

    assert (listed(), listed("--game", "pyramid")) == (["links"], ["pyramid"])
    assert listed("--game", "all") == ["pyramid", "king-tut", "links"]
    controllers.controller.reset_history(KING_TUT)
    assert listed("--game", "all") == ["pyramid", "links"]
    assert controllers.library.last_game() == "links"
    controllers.dealer.switch_game(KING_TUT)
    assert controllers.controller.game.moves == (DRAW,)


def test_a_layout_with_no_number_is_stored_as_its_own_game(controllers):
    game = Game(THIRTEENS.deal(won_game(THIRTEENS).deal.rows()), won_game(THIRTEENS).moves[:2])
    play(controllers, game)
    assert controllers.library.on_table(game.name)[0].game == game
