"""Play by a finger, with Qt's own touch events."""

import pytest
import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from links_qt.core.moves import DRAW
from links_qt.core.slots import WASTE
from links_qt.ui.table.accessible_cards import AccessibleCard
from tests.family import PYRAMID, every_game, won_game
from tests.games import moves


@pytest.fixture
def stroke(qapp):
    """Puts a finger down at the first point, and lifts it at the last."""
    device = QTest.createTouchDevice()

    def touch(player, *points):
        window = player.window.windowHandle()
        QTest.touchEvent(window, device).press(0, points[0]).commit()
        for point in points[1:]:
            QTest.touchEvent(window, device).move(0, point).commit()
        QTest.touchEvent(window, device).release(0, points[-1]).commit()

    yield touch
    shiboken6.delete(device)


def middle(player, widget):
    return widget.mapTo(player.window, widget.rect().center())


def test_a_finger_opens_a_stop_on_the_map(stroke, launch, qtbot):
    player = launch()
    player.press("Ctrl+Shift+J")
    marker = player.screen.trail.markers[2]
    assert min(marker.width(), marker.height()) >= 40
    stroke(player, middle(player, marker))
    qtbot.waitUntil(lambda: player.notice_title.startswith("Stop 2"))


@every_game
@pytest.mark.parametrize("style", ["taps", "slipping taps", "drags"])
@pytest.mark.slow
def test_every_game_is_won_at_full_speed_in_a_small_window(stroke, launch, rules, style):
    game = won_game(rules)
    player = launch({"auto_finish": False}, deal=game.deal.number, game=rules)
    player.resize(640, 480)
    player.settle()
    slip = [QPoint(7, 5), QPoint(13, 11)] * (style == "slipping taps")
    for move in game.moves:
        points = list(map(player.point, move.cards))
        if not points:
            button = getattr(player.area.game_widgets, "draw", None)
            points = [middle(player, button) if button else player.point()]
        if style == "drags" and points[1:]:
            stroke(player, points[0], (points[0] + points[1]) / 2, points[1])
        else:
            for point in points:
                stroke(player, point, *(point + offset for offset in slip))
    assert player.game.moves == game.moves


def test_a_finger_that_just_misses_a_free_card_takes_it(stroke, player):
    above = QPoint(0, -round(player.table.layout.card_width * 0.18) - 6)
    stroke(player, player.point("KH") + above)
    assert player.game.moves == moves("KH")


def test_every_button_is_tall_enough_for_a_finger(stroke, launch, qtbot):
    player = launch({"aids_explained": False}, deal=11486)
    player.resize(640, 480)
    for keys in ([], ["Ctrl+2"]):
        player.press(*keys)
        qtbot.wait(1)
        buttons = [b for b in player.window.findChildren(QAbstractButton) if b.isVisible()]
        assert min(b.height() for b in buttons if not isinstance(b, AccessibleCard)) >= 40


def test_dragging_the_stocks_card_onto_the_waste_draws_it_unless_they_pair(launch):
    player = launch({"lost_notice": "never"}, deal=1, game=PYRAMID)
    layout, seen = player.table.layout, set()
    while (position := player.game.position).stock[1:]:
        card, waste = position.stock[0], position.waste[-1:]
        spot = layout.rect(layout.top(position, WASTE)).topLeft().toPoint() + QPoint(15, 15)
        player.drag(card, player.area.view.mapTo(player.window, spot))
        pairs = card.rank + sum(other.rank for other in waste) == 13
        move = player.game.moves[-1]
        assert (move == DRAW) == (not pairs and card.rank < 13)
        assert player.game.position.stock == position.stock[1:]
        seen.add(len(move.cards))
    assert 0 in seen


def test_a_finger_drag_from_a_covered_card_pencils_a_link(stroke, player):
    player.settle()
    stroke(player, player.point("6S"), player.point("9D"), player.point("7H"))
    assert (player.table.pencil.links, player.game.moves) == (list(moves("6S+7H")), ())


def test_a_quick_tap_after_another_presses_a_button_under_the_cards(stroke, launch):
    player = launch({"aids_explained": False}, deal=11486)
    stroke(player, player.point("7H"))
    stroke(player, middle(player, player.area.notice.buttons[0]))
    assert player.controllers.settings.now.aids_explained
