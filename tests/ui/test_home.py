"""Home, the announcing of trophies, and the first page of Progress."""

from datetime import date

import pytest
from PySide6.QtCore import QDate
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QToolButton

from links_qt.core.moves import DRAW
from links_qt.games.journey import all_stops
from links_qt.record import journey
from links_qt.record.facts import Facts
from links_qt.record.prizes import Trophy
from tests.family import LINKS, PYRAMID
from tests.games import WON
from tests.player import LEFT


@pytest.fixture
def player(launch, travel):
    travel("2027-03-10T12:00")
    return launch({"speed": "none", "auto_finish": False, "offer_review": False}, deal=11486)


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def test_home_shows_each_games_deal_and_holds_the_clock_and_the_cards(player):
    player.press("d", "Ctrl+2", "d", "Ctrl+1")
    home = player.go_home()
    assert [texts(tile)[1] for tile in home.games] == [
        "Any deal · 52 cards left",
        "Easy · 28 cards left",
        "Ready to play",
        "Ready to play",
    ]
    player.press("d", "7", "h", "Ctrl+Z")
    assert (player.controllers.clock.running, player.game.moves) == (False, (DRAW,))
    assert (player.go_home(), player.controllers.clock.running) == (None, True)
    player.assert_sprites_match()
    QTest.mouseClick(player.go_home().games[1].table, LEFT)
    assert (player.game.rules, player.game.moves) == (PYRAMID, (DRAW,))


def test_the_toolbar_has_fewer_buttons_than_the_nine_of_version_1_0(player):
    player.resize(1600, 900)
    buttons = player.wiring.toolbar.findChildren(QToolButton)
    assert sum(button.isVisible() for button in buttons) == 8


def test_the_toolbar_is_as_high_on_home_as_in_every_game(player, qtbot):
    heights = set()
    for keys in ("Ctrl+1", "Ctrl+0", "Ctrl+2", "Ctrl+0"):
        player.press(keys)
        qtbot.wait(5)
        heights.add(player.wiring.toolbar.height())
    assert len(heights) == 1


def test_tab_and_enter_reach_todays_deal_of_another_game(player):
    player.press("Ctrl+0")
    names = []
    for _ in range(5):
        focus = QApplication.focusWidget()
        names.append(focus.accessibleName() or focus.text())
        player.press("Tab")
    assert names == ["Play the Lesson", "Map", "Links", "Today’s deal of Links. Medium", "Pyramid"]
    player.press("Return")
    assert player.game.deal == PYRAMID.numbered(PYRAMID.daily.number(date(2027, 3, 10)))


def test_a_past_day_can_be_played_and_no_future_one(player):
    calendar = player.go_home().calendar
    assert calendar.month.maximumDate() == QDate(2027, 3, 10)
    calendar.game.setCurrentText("Pyramid")
    calendar.month.setSelectedDate(QDate(2027, 3, 7))
    player.push("Play")
    assert player.game.deal == PYRAMID.numbered(PYRAMID.daily.number(date(2027, 3, 7)))
    player.press("d")
    calendar = player.go_home().calendar
    calendar.month.setSelectedDate(QDate(2027, 3, 7))
    assert calendar.summary.text().endswith("Unfinished")


def test_a_sitting_from_home_makes_the_day_count_and_midnight_renews_it(player, travel):
    assert {"Your streak", "8 questions"} <= set(texts(player.go_home()))
    player.push("Train")
    for _ in range(8):
        player.controllers.training.go_on()
    player.push("Home")
    assert {"1 day in a row", "Done for today"} <= set(texts(player.screen))
    travel("2027-03-11T00:00:02")
    player.wiring.toolbar.midnight.timeout.emit()
    player.qtbot.waitUntil(lambda: "8 questions" in texts(player.screen))
    assert "1 day in a row" in texts(player.screen)


def test_a_sitting_that_is_left_for_home_goes_on_from_there(player):
    player.press("Ctrl+P")
    for _ in range(2):
        player.wait_for_coach()
        player.push("Show the Answer")
        player.push("Next")
    assert "2 of 8 questions answered" in texts(player.go_home())
    cards_left = player.wiring.toolbar.display.grab().toImage()
    assert len(set(cards_left.constBits().cast("I"))) == 1
    player.push("Continue")
    assert player.notice_title == "Puzzle · 3 of 8"


def test_a_sitting_goes_on_after_a_quit_and_then_counts_for_the_day(launch):
    def skip(player, questions):
        for _ in range(questions):
            player.wait_for_coach()
            player.push("Show the Answer")
            player.push("Next")

    player = launch()
    player.press("Ctrl+P")
    skip(player, 6)
    player.quit()
    player = launch()
    assert "6 of 8 questions answered" in texts(player.go_home())
    player.push("Continue")
    assert player.notice_title == "Puzzle · 7 of 8"
    skip(player, 2)
    assert "Done for today" in texts(player.go_home())
    player.push("Train More")
    assert player.notice_title == "Puzzle · 1 of 8"


@pytest.mark.parametrize(
    ("days", "title", "said"),
    [
        ((7, 8, 9), "3 days in a row", "light today’s flame. One missed day in seven is forgiven."),
        (
            (7, 9, 10),
            "3 days in a row",
            "A missed day was forgiven. Another can be in 5 days.",
        ),
        ((2, 3, 4, 6, 7, 8), "3 days in a row", "it counts from March 6, 2027. Your best: 6 days."),
        ((6, 7), "A fresh start", "light today’s flame. Your best: 2 days."),
    ],
)
def test_the_streak_explains_itself(player, days, title, said):
    Facts(player.controllers.library.database, "day").add(*(f"2027-03-{n:02}" for n in days))
    shown = [text for text in texts(player.go_home().streak) if text]
    assert (shown[0], shown[1][-len(said) :]) == (title, said)


def test_a_reset_leaves_home_on_the_screen_and_renews_it(player):
    player.press("Ctrl+D")
    player.by_keys(LINKS.solve(player.game.position).moves)
    assert "Won" in player.go_home().calendar.summary.text()
    player.controller.reset_history(LINKS)
    assert player.screen.calendar.summary.text().endswith("Not played")
    assert player.screen.streak.title.text() == "1 day in a row"


def test_home_follows_the_language_and_keeps_the_focus(player, qtbot):
    player.press("Ctrl+0", "Tab")
    player.controllers.settings.update(language="fr")
    qtbot.waitUntil(lambda: "Votre série" in texts(player.screen))
    assert QApplication.focusWidget().text() == "Itinéraire"


def test_everything_on_home_and_the_map_has_a_name(player):
    for keys in ("Ctrl+0", "Ctrl+Shift+J"):
        player.press(keys)
        for button in filter(
            QAbstractButton.isVisible, player.screen.findChildren(QAbstractButton)
        ):
            assert button.text() or button.accessibleName()


@pytest.mark.slow
def test_a_trophy_is_announced_once_and_only_in_a_panel_that_was_seen(launch, qtbot):
    player = launch({"auto_finish": False, "offer_review": False}, deal=11486)
    player.by_keys(WON.moves)
    qtbot.wait(5)
    player.press("Ctrl+N")  # in the middle of the celebration
    announced = []
    for _ in range(2):
        player.by_keys(LINKS.solve(player.game.position).moves)
        player.area.stage.skip()
        announced.append(set(player.area.banner.prizes.prizes) - {Trophy.COMEBACK})
        player.push("New Deal")
    assert announced == [{Trophy.THREE_STARS, Trophy.WILD}, set()]


@pytest.mark.slow
def test_a_feat_that_only_the_odds_show_joins_the_panel_of_its_own_win(launch):
    player = launch({"auto_finish": False, "speed": "none"}, deal=83)
    player.by_keys(LINKS.solve(player.game.position).moves)
    assert Trophy.COMEBACK not in player.area.banner.prizes.prizes
    player.wait_for_coach()
    assert {Trophy.EXPERT, Trophy.COMEBACK} <= set(player.area.banner.prizes.prizes)


def test_progress_opens_on_the_way_so_far(player):
    for stop in all_stops()[:12]:
        journey.note_win(player.controllers.library.database, stop, 2)
    player.by_keys(WON.moves)
    player.go_home()
    player.push("Progress")
    way = player.dialog.way
    assert way.isVisible()
    assert way.figures.shown == {
        "of 300 stars": "24",
        "of 10 chapters": "1",
        "of 21 trophies": "2",
        "day in a row": "1",
    }
    names = [label.accessibleName() for label in way.findChildren(QLabel)]
    assert "Clean sweep. Earned: Win a whole deal, not an ending, with three stars." in names
    assert "Table: Lagoon. To earn: Win every stop of chapter 2." in names
