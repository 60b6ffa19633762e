"""The banners at the end of a game, and the daily deal's own."""

import re
from datetime import date

import pytest
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication, QLabel

from links_qt.core.level import Level
from links_qt.record.prizes import Reward
from tests.family import LINKS
from tests.games import WON, daily_deal, greedy_game


def choices(player):
    player.area.stage.skip()
    return [button.text() for button in player.area.banner.buttons if button.isVisible()]


def win(player):
    player.by_keys(LINKS.solve(player.game.position).moves)


def test_a_win_is_three_lines_with_three_independent_stars(player):
    player.press("d", "Ctrl+Z")
    player.by_keys(WON.moves)
    player.wait_for_coach()
    banner = player.area.banner
    assert (player.banner, banner.stars.goals) == ("You won!", (True, True, False))
    assert banner.stars.accessibleName() == "2 stars out of 3: Won, No help."
    assert re.fullmatch(r"0:\d\d · Your first win", banner.text.words)
    labels = [label for label in banner.findChildren(QLabel) if label.isVisible() and label.text()]
    labels = [label for label in labels if label.parent() is not banner.prizes]
    assert len({label.mapTo(banner, label.rect().center()).y() for label in labels}) == 3


def test_with_no_review_offered_nothing_is_worked_out(launch):
    player = launch({"offer_review": False, "auto_finish": False}, deal=11486)
    player.by_keys(WON.moves)
    assert not player.controllers.worker.busy
    assert choices(player) == ["New Deal"]


def test_the_suggested_level_is_one_click_away(launch):
    player = launch({"offer_review": False, "auto_finish": False, "lost_notice": "never"}, deal=1)
    for number in LINKS.catalogue(Level.EASY)[:4]:
        player.paste(str(number))
        for move in LINKS.solve(player.game.position).moves:
            player.controller.play(move)
    assert "4 wins in a row" in player.area.banner.text.words
    player.push("Try Medium")
    assert player.controller.in_play.level is player.controllers.settings.now.level is Level.MEDIUM


def test_stuck_is_one_banner_that_leads_with_a_new_deal(launch):
    player = launch(deal=878)
    player.by_keys(greedy_game(878).moves)
    player.wait_for_coach()
    assert (player.notice, choices(player)) == ("", ["New Deal", "Review", "Go Back", "Restart"])
    assert player.area.banner.text.words.startswith("The game was lost at move 11, by ")
    assert " was needed for " in player.area.banner.text.words
    player.press("d")
    assert player.notice.startswith("The stock is empty")
    player.push("Go Back")
    assert player.game.cursor == 10


@pytest.mark.slow
def test_the_daily_deal_from_the_toolbar_to_its_result_and_back(launch, travel):
    travel("2027-03-04T12:00")
    player = launch({"auto_finish": False}, deal=11486)
    toolbar = player.wiring.toolbar
    player.resize(1200, 760)
    assert toolbar.daily.accessibleName() == "Daily deal: today’s is waiting"
    player.push("Daily", toolbar)
    assert player.notice == "Daily deal, March 4, 2027 · Medium"
    assert toolbar.status.text().startswith("Daily deal")
    win(player)
    player.wait_for_coach()
    banner = player.area.banner
    assert (player.banner, toolbar.daily.accessibleName()) == (
        "Daily deal won!",
        "Daily deal: won today",
    )
    assert banner.text.words.endswith("1 day in a row")
    player.press("Return")
    assert re.fullmatch(
        r"Links Solitaire · Daily deal, March 4, 2027 · Medium\n"
        r"[🟩🟨]{7}\n★★★ 0:\d\d · no undos · no hints · Accuracy \d+%",
        QApplication.clipboard().text(),
    )

    player.press("Ctrl+N", "d")
    other = player.game
    player.press("Ctrl+D")
    assert (banner.stars.stars, choices(player)) == (3, ["Copy Result", "Replay", "Close"])
    player.push("Close")
    assert player.game == other
    player.press("Ctrl+D")
    player.push("Replay")
    assert (player.game.deal.number, player.game.moves) == (daily_deal(date(2027, 3, 4))[0], ())
    travel("2027-03-05T00:00:01")
    toolbar.midnight.timeout.emit()
    assert toolbar.daily.accessibleName() == "Daily deal: today’s is waiting"


def test_the_calendar_adds_up_a_month_and_marks_a_full_one(launch, travel):
    travel("2027-03-01T12:00")
    player = launch({"offer_review": False, "lost_notice": "never", "speed": "none"}, deal=1)
    controllers, seen = player.controllers, []
    for day in range(1, 29):
        # Straight to the record: the window would take a minute over a month of games.
        with QSignalBlocker(controllers.controller):
            controllers.dealer.open_daily(date(2027, 2, day))
            for move in LINKS.solve(controllers.controller.position).moves:
                controllers.controller.play(move)
        if day >= 27:
            controllers.dealer.new_deal()
            page = player.go_home().calendar
            page.month.setSelectedDate(page.month.selectedDate().addDays(-1))
            has_moons = Reward.MOONS in controllers.prizes.earned()
            seen.append((page.medal.accessibleName(), page.medal.text(), has_moons))
            player.press("Escape")
    assert seen == [
        ("81 of 84 stars", "Daily deals ★ 81/84", False),
        ("84 of 84 stars", "★ Every day won", True),
    ]


def test_help_on_an_earlier_go_is_named(player):
    player.press("7", "h")
    player.wait_for_coach()
    player.press("Ctrl+R")
    player.by_keys(WON.moves)
    assert player.area.banner.text.words.endswith("You had a hint on an earlier go")


@pytest.mark.parametrize("width", [800, 1000, 1400])
def test_the_daily_deal_keeps_its_name_as_the_window_narrows(launch, qtbot, width):
    player = launch(daily=True)
    player.resize(width, 600)
    qtbot.waitUntil(lambda: player.wiring.toolbar.width() == width)
    assert player.wiring.toolbar.status.text().startswith("Daily deal")


@pytest.mark.parametrize(("relaunch", "banner"), [("01T23:00", "You won!"), ("02T07:00", "")])
def test_the_day_after_a_win_begins_with_a_fresh_deal(launch, travel, relaunch, banner):
    travel("2027-03-01T12:00")
    player = launch({"auto_finish": False, "lesson_offered": True}, deal=WON.deal.number)
    player.by_keys(WON.moves)
    player.quit()
    travel(f"2027-03-{relaunch}")
    player = launch()
    assert (player.banner, bool(player.game.moves)) == (banner, bool(banner))
    assert player.controller.last_game is None
