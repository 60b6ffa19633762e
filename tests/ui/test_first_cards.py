"""The still picture of the cards, which comes before the rest of the program."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRect, QSize

from links_qt.ui.first_cards import FirstCards
from tests.family import every_game, won_game


@pytest.fixture
def pictures(monkeypatch):
    taken, show_in = [], FirstCards.show_in

    def show_and_take(cards, window):
        outfit = show_in(cards, window)
        taken.append(window.grab().toImage())
        return outfit

    monkeypatch.setattr(FirstCards, "show_in", show_and_take)
    return taken


@every_game
def test_they_lie_exactly_where_the_real_ones_will(launch, pictures, rules):
    first = launch({"left_handed": True}, game=rules, deal=won_game(rules).deal.number)
    first.by_keys(won_game(rules).moves[:7])
    first.quit()
    assert not pictures
    player = launch()
    player.settle()
    (early,), late = pictures, player.window.grab().toImage()
    layout = player.table.layout
    for pose in layout.poses(player.game.position).values():
        corner = layout.rect(pose).toRect().translated(player.stage.pos())
        # The index, clear of the outlines and shadows around it.
        corner = QRect(corner.topLeft() + QPoint(8, 8), QSize(24, 24))
        assert early.copy(corner) == late.copy(corner)
    player.by_clicks(won_game(rules).moves[7:9])
    player.assert_sprites_match()


def test_a_second_window_does_not_show_the_first_ones_cards(launch, pictures):
    launch(deal=1).quit()
    launch()
    assert launch().game.deal.number != 1
    assert len(pictures) == 1


def test_they_need_no_controller_panel_or_other_game():
    code = "import sys, links_qt.ui.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    later = (
        "control.controller",
        "analysis.jobs",
        "ui.desk",
        "ui.panels",
        "ui.words",
        "ui.games.pyramid",
    )
    assert "links_qt.ui.first_cards" in loaded
    assert not {f"links_qt.{name}" for name in later} & set(loaded)
