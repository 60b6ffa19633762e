import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from links_qt.ui.text.signs import card_name
from tests.games import WON

SYSTEM_PYTHON = "/usr/bin/python3"


def has_at_spi():
    tools = (SYSTEM_PYTHON, "xvfb-run", "dbus-run-session", "openbox", "xdotool")
    finder = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pyatspi'))"
    return all(map(shutil.which, tools)) and not subprocess.call([SYSTEM_PYTHON, "-c", finder])


needs_at_spi = pytest.mark.skipif(
    not os.environ.get("CI") and not has_at_spi(), reason="needs the packages that .ci/run installs"
)


def win_through_the_tree(tmp_path, *arguments):
    environment = os.environ | {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    environment.pop("AT_SPI_BUS_ADDRESS", None)
    client = [SYSTEM_PYTHON, Path(__file__).with_name("atspi_player.py")]
    game = [sys.executable, "-m", "links_qt", *arguments]
    command = ["xvfb-run", "-a", "dbus-run-session", "--", *client, *game]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


@needs_at_spi
@pytest.mark.parametrize(
    ("name", "deal", "face_up"),
    [("pyramid", "194", 29), ("king-tut", "3726", 28), ("thirteens", "4", 10)],
)
@pytest.mark.slow
def test_a_real_at_spi_client_wins_each_relative(tmp_path, name, deal, face_up):
    report = win_through_the_tree(tmp_path, "--game", name, "--deal", deal)
    cards = [b for b in report["buttons"] if b["name"].endswith((", free", ", covered"))]
    assert len(cards) == face_up
    assert all(card["can_press"] == card["name"].endswith("free") for card in cards)
    assert "You won!" in " ".join(report["heard"])


@needs_at_spi
@pytest.mark.slow
def test_a_real_at_spi_client_wins_through_the_tree_alone(tmp_path):
    report = win_through_the_tree(tmp_path, "--deal", "11486")
    cards = {b["name"]: b for b in report["buttons"] if ", pile " in b["name"]}
    assert len(cards) == 33
    assert all(card["showing"] and min(card["size"]) > 20 for card in cards.values())
    assert all(card["can_press"] == name.endswith("free") for name, card in cards.items())
    assert {
        "7 of hearts, pile 1, free",
        "queen of spades, pile 1, covered",
        "Stock, 19 cards, face down",
        "Waste, empty",
        "3\xa0+\xa010: make 2 more pairs inside the piles.",
    } <= set(report["names"])
    assert not [card for card in WON.deal.stock if card_name(card) in str(report["names"])]
    heard = " ".join(report["heard"])
    assert "Pile 1, from the free card back: 7 of hearts, ace of diamonds," in heard
    assert "Drawn: 9 of spades. 18 left." in heard
    assert "You won!" in heard


def test_the_focus_follows_the_cursor_and_survives_the_card_leaving(player):
    player.press("6", "2")
    assert QApplication.focusWidget().accessibleName() == "2 of clubs, pile 2, free"
    player.press("Space")
    assert QApplication.focusWidget().accessibleName() == "Stock, 18 cards, face down"
    assert player.game.cursor == 2


def test_refusals_and_undos_are_announced(player, monkeypatch):
    heard = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    player.click("QS")
    player.click("QS")
    player.press("7", "Ctrl+Z")
    assert heard[:3] == [
        *["queen of spades is covered."] * 2,
        "Removed: king of hearts. Now free: 3 of spades (pile 7).",
    ]
    assert heard[3].startswith("0 moves played. Free cards: 7 of hearts (pile 1)")
