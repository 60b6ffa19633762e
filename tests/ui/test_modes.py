"""A review or a lesson sets the game in play aside, and gives it back as it was."""

import pytest
from PySide6.QtWidgets import QWidget

from links_qt import Card
from links_qt.control.settings import LostNotice
from links_qt.games.links.solver.solve import solve
from links_qt.record.statistics import Statistics
from tests.family import LINKS
from tests.games import STEPS, WON, greedy_game, moves
from tests.record.libraries import find, lines_at

pytestmark = pytest.mark.slow


def lines(player, number):
    return lines_at(player.controllers.library, number)


def figures(player):
    player.wait_for_coach()
    statistics = Statistics(player.controllers.library.database, LINKS)
    # The clock of the game in play is no result.
    return [
        entry._replace(seconds=0, accuracy=None) for entry in list(statistics.entries())
    ], statistics.first_tries()


def test_a_move_in_a_review_is_only_a_trial(player):
    player.by_keys(WON.moves)
    player.press("Ctrl+E", "Home", "Space")
    assert player.game.moves == moves("draw")
    assert lines(player, 11486) == [WON.moves]
    player.press("Escape")
    assert player.game == WON.at(0)
    player.press("Escape")
    assert (player.game.moves, player.banner) == (WON.moves, "You won!")


def test_playing_on_from_a_trial_opens_a_new_attempt(player):
    player.by_keys(WON.moves)
    player.press("Ctrl+E")
    player.wait_for_coach()
    player.press("Home", "Space")
    player.push("Play from Here")
    player.wait_for_coach()
    assert lines(player, 11486) == [WON.moves, moves("draw")]
    assert player.controllers.clock.running


def test_reviewing_an_old_game_leaves_the_game_in_play_and_every_figure(player):
    player.by_keys(WON.moves)
    player.paste("72")
    player.by_keys(greedy_game(72).moves[:-3])
    game, before = player.game, figures(player)
    player.press("Ctrl+T")
    player.dialog.tabs.setCurrentIndex(3)
    player.dialog.history.table.selectRow(1)
    player.push("Review", player.dialog)
    player.activate()
    assert (player.game.moves, "11486" in player.window.windowTitle()) == (WON.moves, True)
    assert not player.controllers.clock.running
    player.wait_for_coach()
    player.push("Close")
    assert (player.game, figures(player)) == (game, before)
    assert player.controllers.clock.running
    player.assert_sprites_match()


def test_stuck_then_play_from_here_and_win_keeps_both_lines_and_the_lost_first_try(launch):
    player = launch({"auto_finish": False}, deal=878)
    player.by_keys(greedy_game(878).moves)
    player.push("Review")
    player.wait_for_coach()
    player.controllers.reviews.go_to(10)
    player.push("Play from Here")
    player.by_keys(solve(player.game.position).moves)
    assert lines(player, 878) == [greedy_game(878).moves, player.game.moves]
    player.press("Ctrl+T")
    assert figures(player)[1] == ["lost"]
    player.dialog.tabs.setCurrentIndex(3)
    choice = player.dialog.history.attempt
    assert [choice.itemText(i) for i in range(2)] == [
        "Attempt 1: lost, 45 moves",
        "Attempt 2: won, 47 moves",
    ]


def test_the_lost_notice_has_no_part_in_a_review(launch):
    player = launch(deal=878)
    player.by_keys(greedy_game(878).moves)
    player.press("Ctrl+E")
    player.wait_for_coach()
    player.press("End")
    for choice in (LostNotice.NEVER, LostNotice.WHEN_LOST):
        player.controllers.settings.update(lost_notice=choice)
    player.wait_for_coach()
    player.press("Ctrl+N")
    assert (player.game.moves, player.controllers.reviews.review) == ((), None)


@pytest.mark.parametrize("leave", [[], ["Escape"]], ids=["in the review", "just after it"])
def test_cards_leave_from_where_they_lay(player, leave):
    player.resize(800, 600)
    player.press("7", "Ctrl+E", "End")
    player.wait_for_coach()
    player.press(*leave)
    player.settle()
    player.table.animator.slowness = 1000
    sprite = player.table.sprites[Card.parse("AS")]
    lay = sprite.pos()
    player.by_keys(moves("AS+QH"))
    player.table.animator.setCurrentTime(1)
    assert sprite.isVisible()
    assert (sprite.pos() - lay).manhattanLength() < player.table.layout.card_width / 2


def test_the_window_hears_of_a_change_once_and_when_it_is_whole(player):
    controllers, heard = player.controllers, []

    def listen(change):
        stored = find(controllers.library, controllers.recorder.attempt.uid).game
        heard.append((stored == change.after, controllers.hints.advice, player.controller.selected))

    player.press("h")
    player.wait_for_coach()
    player.press("2")
    player.controller.changed.connect(listen)
    for other in (controllers.hints.spoke, player.controller.selection_changed):
        other.connect(lambda: heard.append("another signal"))
    player.press("6")
    assert heard == [(True, None, None)]


def test_the_clock_runs_whenever_the_player_can_act_on_the_game(player, qtbot):
    def wait_until(running):
        qtbot.waitUntil(lambda: player.controllers.clock.running == running)

    assert not player.controllers.clock.running
    player.press("7")
    wait_until(running=True)

    player.press("Ctrl+,")
    wait_until(running=False)
    player.dialog.close()
    player.activate()
    wait_until(running=True)

    qtbot.addWidget(another_program := QWidget())
    another_program.show()
    another_program.activateWindow()
    wait_until(running=False)
    player.activate()
    wait_until(running=True)

    player.press("Ctrl+E")
    wait_until(running=False)
    player.press("Escape")
    wait_until(running=True)

    player.wiring.commands.actions["lesson"].trigger()
    stopped_at = player.controllers.clock.milliseconds
    player.by_keys(STEPS[:2])
    assert (player.controllers.clock.running, player.controllers.clock.milliseconds) == (
        False,
        stopped_at,
    )
    player.push("Close")
    wait_until(running=True)

    player.press("Ctrl+Shift+H")
    wait_until(running=False)
    player.push("Stop")
    wait_until(running=True)

    player.by_keys(solve(player.game.position).moves)
    assert not player.controllers.clock.running
