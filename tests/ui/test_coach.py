from datetime import date

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from links_qt import Deal, Game, Outcome
from links_qt.analysis.levels import catalogue, daily_deal
from links_qt.control.settings import LostNotice
from links_qt.core.level import Level
from links_qt.games.links.lesson import STEPS
from links_qt.games.links.solver import solve
from links_qt.storage.statistics import Statistics
from tests.games import WON, greedy_game, moves
from tests.player import LEFT, PLAIN

# Medium deals that the first legal move each time loses, each in its own way.
BROKE_COUNT, DEAD_END, RISKY, UNLUCKY = 72, 2863, 878, 819


def results(player):
    statistics = Statistics(player.parts.library.database).entries
    return [(entry.result, bool(entry.assisted)) for entry in statistics]


def test_new_deals_are_of_the_chosen_level_and_do_not_repeat(launch):
    player = launch()
    dealt = [player.game.deal.number]
    for _ in range(5):
        player.press("Ctrl+N")
        dealt.append(player.game.deal.number)
    assert len(set(dealt)) == 6
    assert player.parts.library.dealt(Level.EASY) == set(dealt) <= set(catalogue(Level.EASY))
    player.window.commands.actions["expert"].trigger()
    assert player.game.deal.number in catalogue(Level.EXPERT)
    assert "Expert" in player.window.windowTitle()


def test_the_daily_deal_goes_on_where_it_was(launch):
    player = launch(daily=True)
    number, level = daily_deal(date.today())
    assert (player.game.deal.number, player.parts.recorder.attempt.level) == (number, level)
    player.press("d", "Ctrl+N", "Ctrl+D")
    assert (player.game.deal.number, player.game.cursor) == (number, 1)


def test_the_count_strip(player):
    def counts():
        return [chip.tally.spare for chip in player.stage.count.chips]

    assert counts() == [1, 1, 2, 1, 0, 1]
    player.drag("AS", "QH")
    assert counts() == [0, 1, 2, 1, 0, 1]
    player.push("5+8")
    assert "make none inside the piles" in player.notice
    player.push("Count")
    assert "no more and no fewer" in player.notice
    player.paste("1")
    assert min(counts()) < 0
    assert "in the stock or waste has no partner" in player.notice
    player.window.commands.actions["count"].trigger()
    assert (player.stage.count.isVisible(), player.notice) == (False, "")


def test_following_the_marked_cards_wins_an_expert_deal_with_help(launch):
    player = launch(deal=catalogue(Level.EXPERT)[0])
    while player.game.position.outcome is Outcome.PLAYING:
        player.press("h")
        player.wait_for_coach()
        assert player.notice.endswith(".")
        stock = [str(card) for card in player.game.position.stock]
        for card in [card for card, mark in player.marks().items() if mark == "ADVISED"]:
            player.click(None if card in stock else card)
    assert results(player) == [("won", True)]
    assert "With the coach’s help" in player.stage.banner.text.text()


def test_the_lost_notice_and_the_way_back(launch):
    player = launch(deal=BROKE_COUNT)
    player.by_keys(greedy_game(BROKE_COUNT).moves[:-3])
    player.wait_for_coach()
    assert player.notice.startswith("This game can no longer be won.")
    player.push("Back to the last winnable position")
    player.wait_for_coach()
    assert player.notice == ""
    assert player.parts.recorder.attempt.aids == {"lost-notice"}
    player.press("Ctrl+Y")
    player.wait_for_coach()
    assert "no longer" in player.notice
    player.parts.settings.update(lost_notice=LostNotice.NEVER)
    assert "no longer" not in player.notice


def test_the_way_back_outlasts_a_remark_and_the_last_move(launch):
    player = launch(deal=BROKE_COUNT)
    line = greedy_game(BROKE_COUNT).moves
    player.by_keys(line[:-3])
    player.wait_for_coach()
    player.press("Ctrl+C")
    assert "copied" in player.notice
    assert "no longer" in player.notice
    player.by_keys(line[-3:])
    assert player.banner == "No moves left"
    player.push("Back to the last winnable position")
    for move in solve(player.game.position).moves:
        if not player.banner:
            player.by_keys([move])
    assert "The coach told you when to go back" in player.stage.banner.text.text()
    player.press("Return")
    assert (player.banner, player.game.cursor) == ("", 0)


def test_a_notice_shrinks_back_after_one_with_a_button(player):
    player.press("Ctrl+C")
    height = player.stage.notice.height()
    player.press(*"d" * 19, "h")
    player.wait_for_coach()
    player.parts.controller.hint()  # a key press would also let the answer in
    assert (player.notice, player.stage.notice.height()) == ("Thinking…", height)


def test_at_other_levels_only_a_hint_says_that_the_game_is_lost(player):
    player.press(*"d" * 19)
    player.wait_for_coach()
    assert player.notice == ""
    player.press("h")
    player.wait_for_coach()
    player.push("Back to the last winnable position")
    assert player.game.cursor < 19


def test_an_impossible_deal_says_so_and_why(launch):
    player = launch({"lost_notice": LostNotice.ALWAYS}, deal=1)
    player.wait_for_coach()
    assert player.notice.startswith("This deal cannot be won")
    assert "has no partner" in player.notice


def test_a_stale_hint_is_dropped(player):
    player.press("h", "d")
    player.wait_for_coach()
    assert (player.notice, player.marks()) == ("", {})


def test_hints_can_be_switched_off(launch):
    player = launch({"hints": False}, deal=11486)
    player.press("h", "Ctrl+Shift+H")
    assert (player.parts.worker.busy, player.notice) == (False, "")


def test_the_automatic_finish_wins_at_once_and_is_one_step(launch):
    player = launch(deal=11486)
    for played, move in enumerate(WON.moves):  # noqa: B007
        player.by_keys([move])
        if player.banner:
            break
    assert played < len(WON.moves) - 3
    assert results(player) == [("won", False)]
    assert sum(sprite.isVisible() for sprite in player.table.sprites.values()) > 2
    player.press("Ctrl+Z")
    assert player.game.cursor == played
    player.assert_sprites_match()


def test_the_solution_stops_at_any_move_and_gives_no_win(player, qtbot):
    def watch():
        player.press("Ctrl+Shift+H")
        player.wait_for_coach()
        player.parts.coach.stepper.setInterval(1)

    player.press("7")
    watch()
    with qtbot.waitSignal(player.controller.changed):
        pass
    player.push("Stop")
    assert not player.parts.coach.stepper.isActive()
    assert 1 < player.game.cursor < 40
    watch()
    qtbot.waitUntil(lambda: player.banner == "Solved", timeout=30_000)
    player.press("Ctrl+Z", "Ctrl+Y")
    assert results(player) == [("unfinished", False)]


@pytest.mark.parametrize(
    ("deal", "verdict"),
    [
        (BROKE_COUNT, "took the count below zero"),
        (DEAD_END, "loses whatever the stock’s order"),
        (RISKY, "wins about 16% of the time, and pairing the queen of clubs"),
        (UNLUCKY, "Unlucky"),
        (1, "This deal cannot be won"),
    ],
)
def test_the_review_judges_the_losing_move(player, deal, verdict):
    player.paste(greedy_game(deal))
    player.push("Review")
    player.wait_for_coach()
    assert verdict in player.stage.review.text.text()
    assert deal == 1 or "ADVISED" in player.marks().values()


def test_stepping_through_a_review_stores_nothing_until_play_goes_on(player):
    game = greedy_game(RISKY)
    player.paste(game)
    player.press("Ctrl+E")
    player.wait_for_coach()
    assert player.game.cursor == 10
    player.press("Right", "Right", "Ctrl+Z")
    assert (player.game.cursor, player.controller.in_play.game.cursor) == (11, game.cursor)
    player.assert_sprites_match()
    QTest.mouseClick(player.stage.review.timeline, LEFT, PLAIN, QPoint(5, 10))
    assert player.game.cursor == 0
    player.press("Escape")
    assert (player.game.cursor, player.banner) == (game.cursor, "No moves left")
    assert not player.table.furniture.cursor.isVisible()
    player.push("Review")
    player.wait_for_coach()
    player.push("Play from Here")
    player.by_clicks(moves("QC+AS"))
    assert player.controller.in_play.game.moves == (*game.moves[:10], *moves("QC+AS"))


def test_the_lesson_is_offered_once_ends_in_a_win_and_is_not_counted(launch):
    player = launch({"auto_kings": True})
    waiting = player.game.deal
    player.press("Return")
    player.click()
    assert "follow the marked cards" in player.notice
    player.by_drags(STEPS[:4])
    player.drag("4S", "9H")
    assert "no partners" in player.notice
    player.assert_sprites_match()
    player.by_clicks(STEPS[4:])
    assert player.game.position.outcome is Outcome.WON
    player.push("Play")
    assert (player.game.deal, results(player)) == (waiting, [])
    player.quit()
    assert launch().banner == ""


def test_the_lesson_can_be_declined(launch):
    player = launch()
    player.push("Just Play")
    assert (player.banner, player.stage.count.isVisible()) == ("", True)


def test_the_lesson_is_not_offered_with_arguments_and_gives_the_game_back(player):
    assert player.banner == ""
    player.press("7")
    player.window.commands.actions["lesson"].trigger()
    player.by_keys(STEPS[:1])
    player.push("Skip")
    assert player.game.position == Game(Deal.numbered(11486), moves("KH")).position
