"""The Journey at the real table: its lessons, its stops and its map."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from links_qt.control.settings import Back, LostNotice
from links_qt.games.journey import all_stops, chapters
from links_qt.record import journey
from tests.games import STEPS, losing_line, moves
from tests.player import LEFT
from tests.record.libraries import on_file, streak

STOPS = all_stops()


@pytest.fixture
def player(launch):
    return launch({"speed": "none"}, deal=11486)


def win(player):
    while not player.game.position.is_won:
        player.by_clicks(player.game.rules.solve(player.game.position).moves[:1])
    return list(player.area.banner.stars.goals)


def lose(player):
    player.by_clicks(line := losing_line(player.game))
    player.wait_for_coach()
    return len(line)


def go_to(player, stop):
    player.press("Ctrl+Shift+J")
    QTest.mouseClick(marker_of(player, stop), LEFT)


def marker_of(player, place):
    return player.screen.trail.marker_of(place)


def best(player):
    return {stop.number: stars for stop, stars in player.controllers.journey.progress.best.items()}


def test_a_newcomer_wins_three_stops_with_the_mouse_and_no_statistic_moves(launch):
    player = launch({"speed": "none"}, newcomer=True)
    dealt = player.game
    player.push("One-Minute Lesson")
    player.by_clicks(STEPS)
    for number in (1, 2, 3):
        player.push("Next Stop")
        assert player.notice_title == f"Stop {number} · Keep the count"
        assert (win(player), player.banner) == ([True] * 3, f"Stop {number} won!")
        player.assert_sprites_match()
    assert player.area.banner.text.words == "Chapter 1: 3 of 10 stops won"
    player.wait_for_coach()
    for table in ("attempts WHERE played", "first_tries", "ratings", "mistakes", "helped"):
        assert on_file(f"SELECT * FROM {table}") == []
    assert (best(player), streak(player.controllers.library)) == ({1: 3, 2: 3, 3: 3}, 1)
    player.press("Ctrl+1")
    assert player.game == dealt


@pytest.mark.parametrize("stop", [*STOPS[4:60:10], *STOPS[74:90:10]], ids=lambda s: str(s.number))
@pytest.mark.slow
def test_a_loss_says_why_in_one_sentence_and_offers_the_move_to_go_back_to(player, stop):
    go_to(player, stop)
    number = lose(player)
    panel = player.area.banner or player.area.notice
    assert panel.title.text() == f"Lost at move {number}"
    assert (panel.text.words.count("."), panel.text.words[-1]) == (1, ".")
    if number > 1:
        player.push(f"Back to Move {number}")
        assert player.game.cursor == number - 1
        assert win(player) == [True, True, False]
    player.push("Try Again")
    assert (win(player), best(player)) == ([True] * 3, {stop.number: 3})


def test_a_player_who_turned_the_lost_notice_off_hears_only_once_stuck(player):
    player.controllers.settings.update(lost_notice=LostNotice.NEVER)
    go_to(player, STOPS[3])
    number = lose(player)
    assert player.notice_title.startswith("Stop 4")
    while legal := player.game.position.legal_moves():
        player.by_clicks(legal[:1])
    player.wait_for_coach()
    assert player.banner == f"Lost at move {number}"


@pytest.mark.parametrize("stop", STOPS[5::10], ids=lambda stop: str(stop.number))
@pytest.mark.slow
def test_hints_win_a_stop_and_cost_one_star(player, stop):
    go_to(player, stop)
    while not player.game.position.is_won:
        player.press("h")
        player.wait_for_coach()
        assert player.notice.startswith(("Pair", "Draw", "Remove", "Redeal"))
        player.by_keys([player.controller.mode.advice.move])
    assert list(player.area.banner.stars.goals) == [True, False, True]


def test_the_automatic_finish_leaves_most_of_a_stop_to_the_player(player):
    go_to(player, STOPS[5])
    win(player)
    game = player.game
    assert 0 < game.positions[min(game.joined)].cards_left <= game.positions[0].cards_left / 3


def test_in_a_lesson_a_wrong_sum_is_not_joined_to_an_earlier_fault(player):
    player.press("Ctrl+J")
    player.by_clicks([*STEPS[:4], *moves("4S+9H")])
    player.drag("9H", "AS")
    assert player.notice.startswith("9 + 1 is 10, not 13.\nNow the idea that wins games.")


def test_a_hint_takes_the_place_of_a_remark(player):
    go_to(player, STOPS[0])
    player.press("f", "h")
    player.wait_for_coach()
    assert player.notice.startswith(("Pair", "Draw"))


def test_undo_costs_its_star_stops_at_the_start_and_a_worse_go_keeps_the_best(player):
    go_to(player, STOPS[0])
    win(player)
    player.press("Ctrl+R")
    player.by_clicks(player.game.rules.solve(player.game.position).moves[:1])
    player.press("Ctrl+Z", "Ctrl+Z")
    assert player.game.position == STOPS[0].start().position
    assert (win(player), best(player)) == ([True, True, False], {1: 3})


def test_a_stop_waits_through_home_and_a_quit_with_its_help(player, launch):
    go_to(player, STOPS[8])
    player.press("h")
    player.wait_for_coach()
    player.by_keys(player.game.rules.solve(player.game.position).moves[:5])
    game = player.game
    player.go_home()
    player.press("d", "1", "Escape")
    assert (player.game, player.screen) == (game, None)
    assert player.area.view.isAncestorOf(QApplication.focusWidget())
    player.quit()
    player = launch()
    assert (player.game, win(player)) == (game, [True, False, True])
    player.quit()
    assert launch().game.deal.number == 11486


def test_a_stop_in_hand_is_where_the_journey_goes_on(player):
    go_to(player, STOPS[8])
    player.by_keys(player.game.rules.solve(player.game.position).moves[:3])
    game = player.game
    player.press("Ctrl+2", "Ctrl+J")
    assert player.game == game


def test_a_skipped_lesson_is_not_done_and_does_not_come_in_the_way_again(player):
    lesson = chapters()[0].lessons[0]
    player.press("Ctrl+J")
    player.push("Skip")
    win(player)
    player.push("Map")
    assert marker_of(player, lesson).accessibleName() == "Lesson: Keep the count."
    assert marker_of(player, STOPS[0]).accessibleName() == "Stop 1. An ending. 3 of 3 stars."
    assert QApplication.focusWidget().accessibleName() == "Stop 2. An ending. You are here."
    QTest.mouseClick(marker_of(player, lesson), LEFT)
    player.by_clicks(STEPS)
    player.push("Map")
    assert marker_of(player, lesson).accessibleName() == "Lesson: Keep the count. Done."


def test_a_stop_out_of_turn_offers_its_lesson_and_the_map_comes_back_to_it(player):
    go_to(player, STOPS[90])
    assert player.notice_title == "Stop 91 · King Tut · Go round again"
    player.press("d")
    player.push("Map")
    assert (
        QApplication.focusWidget().accessibleName()
        == "Stop 91. An ending. Under way. You are here."
    )
    player.qtbot.waitUntil(lambda: not QApplication.focusWidget().visibleRegion().isEmpty())
    player.press("Return")
    player.push("Lesson")
    assert (player.game.name, "step 1 of" in player.notice_title) == ("king-tut", True)


def test_the_next_place_follows_the_latest_win_and_goes_round(controllers):
    def after(*stops):
        for stop in stops:
            journey.note_win(controllers.library.database, stop, 1)
        return controllers.journey.next_place()

    assert after(STOPS[54]) == STOPS[55]
    assert after(STOPS[90]) == STOPS[55]  # which was only a sample of its chapter
    assert after(*STOPS[28:30]) == chapters()[3].lessons[0]
    assert after(STOPS[99]) == chapters()[0].lessons[0]
    assert after(*STOPS[:5], *STOPS[6:]) == STOPS[5]
    assert after(STOPS[5]) is None


def test_the_keys_reach_every_marker_of_the_map_in_a_small_window(player):
    player.resize(640, 480)
    player.press("Ctrl+Shift+J")
    markers, viewport = player.screen.trail.markers, player.screen.scroller.viewport()
    for marker in markers:
        assert QApplication.focusWidget() is marker
        assert viewport.rect().contains(marker.mapTo(viewport, marker.rect().center()))
        assert not any(marker.geometry().intersects(m.geometry()) for m in markers if m != marker)
        player.press("Tab")
    markers[2].setFocus()
    for key, across, down in (("Down", 0, 1), ("Right", 1, 0), ("Left", -1, 0), ("Up", 0, -1)):
        before = QApplication.focusWidget().pos()
        player.press(key)
        step = QApplication.focusWidget().pos() - before
        assert step.x() * across + step.y() * down > 50
    player.press("End", "Home", "PgDown", "Right", "Return")
    assert player.notice_title == "Stop 11 · Choose the partner"


def test_a_chapters_reward_is_announced_once_and_only_then_can_be_chosen(player, qtbot):
    def backs():
        player.press("Ctrl+,")
        names = [button.toolTip() for button in player.dialog.controls["back"].buttons]
        player.dialog.close()
        player.activate()
        return names

    for stop in STOPS[1:10]:
        journey.note_win(player.controllers.library.database, stop, 1)
    assert backs() == ["Rings", "Lattice", "Sunburst", "Scarab"]
    go_to(player, STOPS[0])
    win(player)
    assert player.area.banner.spoken().endswith(
        "New! Card back: Mosaic. Your feat: Win every stop of chapter 1."
    )
    assert (player.banner, player.area.banner.text.words) == (
        "Chapter 1 complete!",
        "Next: Choose the partner",
    )
    player.push("Use It")
    assert (player.controllers.settings.now.back, backs()[-1]) == (Back.MOSAIC, "Mosaic")
    assert player.area.banner.prizes.isVisible()
    player.press("Ctrl+R")
    win(player)
    assert not player.area.banner.prizes.isVisible()
