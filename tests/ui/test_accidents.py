"""Slips of the hand, and of the desktop, that must cost the player nothing."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from links_qt import Game, Outcome
from links_qt.control.settings import Felt, Look, Preferences
from links_qt.core.position import next_turn
from links_qt.core.slots import WASTE
from links_qt.ui.art.marks import ADVICE
from links_qt.ui.art.skin import skin_for
from tests.family import KING_TUT, LINKS, PYRAMID, THIRTEENS, won_game
from tests.player import PLAIN
from tests.ui.test_look import luminance


@pytest.mark.parametrize(("rules", "number", "draws"), [(LINKS, 1696584, 2), (KING_TUT, 1, 3)])
def test_a_double_click_on_the_stock_draws_once_in_links_only(launch, rules, number, draws):
    player = launch({"auto_kings": False}, deal=number, game=rules)
    player.click()
    player.mouse("mouseDClick", player.point())
    assert player.game.cursor == draws


def test_drawing_by_key_brings_no_cursor_and_no_digits(player):
    def shown():
        felt = player.table.felt
        return felt.cursor.isVisible(), any(key.isVisible() for key in felt.keys.values())

    player.press("d")
    assert shown() == (False, False)
    player.press("Right", "d")
    assert shown() == (True, True)


def send_d(kind, milliseconds):
    event = QKeyEvent(kind, Qt.Key.Key_D, PLAIN, "d")
    event.setTimestamp(milliseconds)
    QApplication.sendEvent(QApplication.focusWindow(), event)


@pytest.mark.parametrize(("pause", "draws"), [(0, 1), (30, 5)], ids=["held", "tapped"])
def test_a_held_key_draws_once_though_x11_reports_new_presses(player, pause, draws):
    send_d(QEvent.Type.KeyPress, 1000)
    for time in range(1500, 1900, 100):
        send_d(QEvent.Type.KeyRelease, time)
        send_d(QEvent.Type.KeyPress, time + pause)
    assert player.game.cursor == draws


def test_a_second_quick_click_on_a_space_picks_its_new_card(launch):
    game = won_game(THIRTEENS)
    player = launch({"auto_finish": False}, deal=game.deal.number, game=THIRTEENS)
    *first, last = game.moves[0].cards
    point = player.point(last)
    for card in first:
        player.click(card)
    player.mouse("mouseDClick", point)
    new = player.table.layout.card_at(
        game.positions[1], QPointF(player.area.view.mapFrom(player.window, point))
    )
    assert new != last
    assert new == player.controller.selected or new in player.game.moves[-1].cards


def test_the_sum_of_two_clicked_cards_shows_briefly(player, qtbot):
    player.click("8S")
    player.click("7H")
    assert (str(player.controller.selected), player.notice) == ("7H", "8 + 7 is 15, not 13.")
    qtbot.waitUntil(lambda: player.notice == "")
    assert str(player.controller.selected) == "7H"


def test_a_game_with_only_draws_left_says_so_and_counts_as_stuck(launch):
    player = launch({"lost_notice": "never"}, deal=2955, game=PYRAMID)
    (king,) = [move for move in player.game.position.legal_moves() if len(move.cards) == 1]
    player.by_clicks([king])
    while player.game.position.outcome is Outcome.PLAYING:
        player.press("d")
    assert next_turn(player.game.position) in player.game.position.legal_moves()
    assert player.banner == "No more pairs can come"
    player.open_statistics()
    assert player.dialog.overview.results.legend.accessibleName() == "1 stuck"


@pytest.mark.parametrize("size", [(1366, 744), (640, 480)])
@pytest.mark.slow
def test_the_waste_is_one_fan_beside_a_review(launch, size):
    player = launch(deal=1958708)
    player.resize(*size)
    player.press(*"d" * 11)
    player.wiring.commands.actions["review"].trigger()
    player.wait_for_coach()
    assert player.area.review.isVisible()
    position = Game(player.game.deal, [next_turn(player.game.position)] * 11).position
    poses = [player.table.layout.poses(position)[card] for card in position.slots()[WASTE]]
    assert len({pose.y for pose in poses}) == 1
    assert [pose.x for pose in poses] == sorted({pose.x for pose in poses})


@pytest.mark.parametrize("name", ["look", "speed", "language"])
def test_the_wheel_changes_no_closed_list(player, name):
    player.press("Ctrl+,")
    box, before = player.dialog.controls[name], player.controllers.settings.now
    player.dialog.tabs.setCurrentIndex(max(0, player.dialog.tabs.indexOf(box.parentWidget())))
    assert box.isVisible()
    point, still = QPointF(box.rect().center()), Qt.ScrollPhase.NoScrollPhase
    for _ in range(2):
        down, button = QPoint(0, -120), Qt.MouseButton.NoButton
        wheel = QWheelEvent(point, point, QPoint(), down, button, PLAIN, still, False)
        QApplication.sendEvent(box, wheel)
    assert (box.currentIndex(), player.controllers.settings.now) == (0, before)


def test_full_screen_gives_way_to_a_maximised_window_after_a_relaunch(launch):
    player = launch(deal=1)
    player.window.showMaximized()
    player.wiring.commands.actions["full_screen"].trigger()
    player.quit()
    player = launch()
    assert player.window.isFullScreen()
    player.wiring.commands.actions["full_screen"].trigger()
    assert (player.window.isFullScreen(), player.window.isMaximized()) == (False, True)


@pytest.mark.parametrize(
    ("rules", "label", "name", "other"),
    [
        (LINKS, "Cards to Come", "cards_to_come", "cards_seen"),
        (PYRAMID, "Cards Seen", "cards_seen", "cards_to_come"),
    ],
)
def test_each_aid_has_one_name_and_one_setting(launch, rules, label, name, other):
    player = launch(deal=1, game=rules)
    player.resize(1366, 744)
    player.push(label)
    now = player.controllers.settings.now
    assert (getattr(now, name), getattr(now, other)) == (True, False)
    assert label in player.wiring.commands.actions[name].text().replace("&", "")
    player.press("Ctrl+,")
    assert label in player.dialog.controls[name].text()


@pytest.mark.parametrize("look", list(Look))
@pytest.mark.parametrize("felt", list(Felt))
def test_a_hint_stands_out_from_the_selection_and_the_table(look, felt):
    colours = skin_for(Preferences(look=look, felt=felt)).colours
    turn = abs(QColor(ADVICE).hue() - QColor(colours.accent).hue())
    assert min(turn, 360 - turn) > 60
    assert (luminance(ADVICE) + 0.05) / (luminance(colours.table_centre) + 0.05) > 3
