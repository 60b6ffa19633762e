"""However a deal is reached, the window tells one story of it."""

from datetime import date

import pytest
from PySide6.QtCore import QDate, QLockFile
from PySide6.QtWidgets import QApplication

from links_qt import Game
from links_qt.record.ratings import stretches_of
from links_qt.record.sqlite.database import Database
from links_qt.record.statistics import Statistics
from tests.family import LINKS
from tests.games import DEAD_END, WON, daily_deal, greedy_game, puzzles
from tests.record.libraries import lines_at, on_file

pytestmark = pytest.mark.slow

DAY = date(2027, 3, 4)
DAILY = Game(LINKS.numbered(daily_deal(DAY)[0]))
QUIET = {"auto_finish": False, "offer_review": False, "speed": "none"}


@pytest.fixture
def player(launch, travel):
    travel(f"{DAY}T12:00")
    return launch(QUIET, deal=11486)


def win(player):
    """Says whether that had no help."""
    player.by_keys(LINKS.solve(player.game.position).moves)
    return player.area.banner.stars.goals[1]


def lose_deal_72(player):
    player.paste("72")
    player.by_keys(greedy_game(72).moves[:-3])
    player.wait_for_coach()
    assert player.notice.endswith("lost the game at move 12.")


def open_progress(player, page):
    player.press("Ctrl+T")
    player.dialog.tabs.setCurrentIndex(page)
    return player.dialog


def daily_as_told(player):
    """By the toolbar, the banner, the calendar and its streak."""
    told = [player.wiring.toolbar.daily.accessibleName().endswith("won today")]
    told.append(bool(player.banner) and "1 day in a row" in player.area.banner.text.words)
    home = player.go_home()
    told += ["Won" in home.calendar.summary.text(), home.streak.title.text() == "1 day in a row"]
    player.press("Escape")
    return told


@pytest.mark.parametrize("table", ["Ctrl+N", "Ctrl+2"])
def test_closing_the_result_of_a_launch_at_the_daily_deal_brings_the_game_back(
    player, launch, table
):
    player.press("Ctrl+D")
    win(player)
    player.press(table, "d")
    game = player.game
    player.quit()
    again = launch(daily=True)
    again.push("Close")
    assert again.game == game


@pytest.mark.parametrize("moves", [0, 5, None], ids=["no moves", "some", "won"])
def test_todays_deal_from_a_file_is_the_daily_deal_everywhere(player, moves):
    player.paste(Game(DAILY.deal, LINKS.solve(DAILY.position).moves[:moves]))
    assert player.window.windowTitle().startswith("Daily deal, March 4, 2027")
    assert daily_as_told(player) == [False] * 4
    player.press("Ctrl+R")
    assert win(player) == (moves == 0)
    assert (player.banner, daily_as_told(player)) == ("Daily deal won!", [True] * 4)


def test_a_deal_won_before_its_day_is_still_to_be_won_on_it(player, travel):
    travel("2027-03-03T12:00")
    player.paste(DAILY)
    win(player)
    travel(f"{DAY}T12:00")
    player.press("Ctrl+D")
    assert (player.game, daily_as_told(player)) == (DAILY, [False] * 4)
    win(player)
    assert daily_as_told(player) == [True] * 4


def test_a_win_just_after_midnight_counts_for_the_day_before(player, travel):
    player.press("Ctrl+D")
    travel("2027-03-05T00:40")
    win(player)
    assert player.area.banner.text.words.endswith("1 day in a row")
    assert player.banner == "Deal of March 4, 2027 won!"
    assert player.wiring.toolbar.daily.accessibleName().endswith("today’s is waiting")


def test_a_lost_line_set_aside_for_the_daily_deal_is_a_loss_once_its_deal_is_chosen_again(player):
    player.press("Ctrl+D", "d")
    lose_deal_72(player)
    player.press("Ctrl+D")
    player.wait_for_coach()
    assert Statistics(player.controllers.library.database, LINKS).first_tries() == []
    player.paste("72")
    win(player)
    assert player.record.first_try.result == "lost"


def test_a_lost_line_restarted_from_its_review_at_another_table_is_a_loss(player):
    lose_deal_72(player)
    player.press("Ctrl+2")
    open_progress(player, 3).game.setCurrentText("Links")
    player.push("Review", player.dialog)
    player.activate()
    player.press("Ctrl+R")
    win(player)
    assert player.record.first_try.result == "lost"


def test_a_pasted_win_that_is_repeated_is_assisted_and_says_why(player):
    player.paste(WON)
    player.press("Ctrl+R")
    player.by_keys(WON.moves)
    assert player.area.banner.stars.goals == (True, False, True)
    assert "A file showed moves of this deal" in player.area.banner.text.words
    assert Statistics(player.controllers.library.database, LINKS).totals().best_seconds is None


def test_a_reset_does_not_wash_out_the_solution(player):
    player.press("Ctrl+Shift+H")
    player.wait_for_coach()
    player.press("Ctrl+R", "d")
    player.push("Reset…", open_progress(player, 1))
    player.push("Delete", player.dialog)
    player.dialog.close()
    player.activate()
    assert not win(player)


def test_a_reset_in_another_window_does_not_wash_out_an_open_review(player, launch):
    player.press("7", "Ctrl+N")
    player.push("Review", open_progress(player, 3))
    launch().controller.reset_history(LINKS)
    player.activate()
    player.press("Ctrl+R")
    assert not win(player)


def test_an_answer_shown_in_practice_is_help_on_its_deal(player, train):
    puzzle = puzzles("partner")[0]
    train(player, puzzle)
    player.wait_for_coach()
    assert not player.record.help
    player.push("Show the Answer")
    player.paste(str(puzzle.deal))
    assert not win(player)


def test_a_second_window_that_makes_no_move_costs_no_star(player, launch):
    player.by_keys(WON.moves[:5])
    second = launch()
    second.push("Resume", open_progress(second, 3))
    assert second.game == player.game
    second.quit()
    player.activate()
    assert win(player)


def test_two_windows_on_a_full_disk_keep_both_lines(player, launch, monkeypatch):
    player.by_keys(WON.moves[:5])
    player.quit()
    with monkeypatch.context() as full:
        # Neither a lock file nor a move can be written.
        full.setattr(QLockFile, "tryLock", lambda *_: False)
        full.setattr(Database, "catch_up", lambda _: None)
        first = launch()
        first.by_keys(WON.moves[5:])
        second = launch()
        assert second.controller.in_play.uid == first.controller.in_play.uid
        second.press("d", "d")
    for window in (first, second):
        window.controllers.library.database.catch_up()
    second.press("d")
    assert lines_at(first.controllers.library, 11486) == [WON.moves, second.game.moves]
    assert first.record.first_try.result == "won"


def test_replaying_the_daily_deal_gives_up_a_lost_line_like_any_new_deal(player):
    player.press("Ctrl+D")
    win(player)
    lose_deal_72(player)
    player.press("Ctrl+D")
    player.push("Replay")
    assert Statistics(player.controllers.library.database, LINKS).first_tries() == ["won", "lost"]


def test_a_launch_at_a_won_daily_deal_shows_one_result_with_the_medal_above_it(player, launch):
    player.press("Ctrl+D")
    win(player)
    player.quit()
    again = launch(daily=True)
    scene = again.area.view.table
    again.qtbot.waitUntil(lambda: scene.at_rest and scene.trophy.isVisible())
    assert again.controllers.controller.mode.recorded
    assert scene.trophy.sceneBoundingRect().bottom() <= again.area.banner.y()


@pytest.mark.parametrize("way", ["a file", "the clipboard", "its number"])
def test_ones_own_daily_game_is_resumed_and_is_no_help(player, launch, tmp_path, way):
    player.press("Ctrl+D")
    player.by_keys(LINKS.solve(DAILY.position).moves[:6])
    player.controllers.clock.set_time(83_000)
    player.wiring.files.save_file(file := tmp_path / "mine.links")
    player.press("Ctrl+C", "Ctrl+N")
    player.quit()
    again = launch(file=file) if way == "a file" else launch()
    if way != "a file":
        again.paste(str(DAILY.deal.number)) if way == "its number" else again.press("Ctrl+V")
    assert (again.game.cursor, again.controllers.clock.milliseconds >= 83_000) == (6, True)
    assert win(again)
    again.push("Copy Result")
    assert "★★★ 1:2" in QApplication.clipboard().text()


def test_an_earlier_save_of_ones_own_game_goes_back_as_an_undo_does(player):
    player.by_keys(WON.moves[:9])
    player.paste(WON.at(4))
    assert (player.game.cursor, player.game.moves) == (4, WON.moves[:9])
    assert "this is an undo" in player.notice
    win(player)
    assert player.area.banner.stars.goals == (True, True, False)


@pytest.mark.parametrize("keys", ["h", "h h", "Ctrl+Shift+H"])
def test_asking_the_coach_in_a_lost_game_costs_no_star_on_a_later_go(player, keys):
    lose_deal_72(player)
    for key in keys.split():
        player.press(key)
        player.wait_for_coach()
    player.press("Ctrl+R")
    assert (win(player), player.record.first_try.result) == (True, "lost")


@pytest.mark.parametrize(("time", "is_late"), [("00:59", False), ("01:01", True)])
def test_a_daily_deal_won_late_counts_and_the_calendar_says_so(player, travel, time, is_late):
    player.press("Ctrl+D")
    travel(f"2027-03-05T{time}")
    win(player)
    assert "1 day in a row" in player.area.banner.text.words
    calendar = player.go_home().calendar
    calendar.month.setSelectedDate(QDate(2027, 3, 4))
    assert ("After its day" in calendar.summary.text()) == is_late


def test_restarting_a_daily_deals_first_try_says_so_first_and_once(player, travel):
    player.press("d", "Ctrl+R", "Ctrl+D", "Ctrl+R", "d", "Ctrl+R")
    assert "End your first try" in player.dialog.text()
    assert player.game.cursor == 1
    player.push("Restart", player.dialog)
    assert player.game == DAILY
    travel("2027-03-05T12:00")
    player.activate()
    player.press("Ctrl+D", "d", "Ctrl+R")
    assert (player.game.cursor, QApplication.activeModalWidget()) == (0, None)


def test_a_game_lost_just_before_a_quit_is_reviewed_and_rated_at_a_later_launch(launch):
    player = launch({"lost_notice": "never"}, deal=22055)
    player.by_keys(DEAD_END.moves)
    player.press("Ctrl+Z")
    while legal := player.game.position.legal_moves():
        player.by_keys(legal[-1:])
    player.quit()
    assert on_file("SELECT * FROM mistakes") == player.controllers.rater.games(LINKS) == []
    again = launch()
    again.qtbot.waitUntil(lambda: again.controllers.worker.busy)
    again.wait_for_coach()
    assert on_file("SELECT * FROM mistakes")
    # The blunder that was taken back counts too.
    blunder = next(iter(stretches_of([DEAD_END]))).weigh().pulls[-1]
    assert again.controllers.rater.games(LINKS)[0].pulls[-1] < blunder + 0.01 < 0


def test_a_window_catches_up_with_its_game_when_another_has_finished_it(player, launch):
    player.by_keys(WON.moves[:5])
    second = launch()
    second.push("Resume", open_progress(second, 3))
    second.activate()
    second.by_keys(WON.moves[5:])
    player.activate()
    assert (player.game, player.banner) == (second.game, "You won!")
