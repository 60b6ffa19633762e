"""Real key codes, under layouts that put other signs on the keys."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from links_qt.ui.table.keyboard import plain_key
from tests.record.libraries import on_file
from tests.ui.desktop import Desktop, needs, wait

# X's codes for the keys that an American keyboard labels so.
CODES = {"2": "11", "6": "15", "7": "16", "w": "25", "d": "40", "h": "43", "z": "52", "r": "27"}
NO_LATIN = ("il", "ru", "gr", "ir", "ara", "th")


@needs("setxkbmap")
@pytest.mark.slow
def test_the_digit_row_works_by_position_and_letters_where_there_are_no_latin_ones(tmp_path):
    def latest(column):
        return on_file(f"SELECT {column} FROM attempts ORDER BY id DESC LIMIT 1")[0][0]

    def expect(column, value):
        wait(lambda: latest(column) == value, lambda: (layout, column, latest(column)))

    with Desktop(tmp_path / "run") as desktop:
        desktop.open_game("--deal", "11486")
        for layout in (*NO_LATIN, "cz", "fr bepo", "fr", "be", "us"):
            desktop.run("setxkbmap", "-variant", "", *layout.split())
            by_letter = CODES if layout in NO_LATIN else {letter: letter for letter in "wdhzr"}
            desktop.press(CODES["7"], CODES["6"], CODES["2"], CODES["6"], by_letter["d"])
            expect("moves", "KH AS+QH KD draw")
            desktop.press(by_letter["d"], by_letter["w"], "14")
            expect("moves", "KH AS+QH KD draw draw 5C+8S")
            desktop.press(f"ctrl+{by_letter['z']}", by_letter["h"])
            expect("cursor || ' ' || hints", "5 1")
            desktop.press(f"ctrl+{by_letter['r']}")
            expect("moves", "")


@pytest.mark.parametrize(
    ("key", "text", "code", "read"),
    [
        *((key, "", 0, key) for key in (Qt.Key.Key_Space, Qt.Key.Key_3, Qt.Key.Key_Left)),
        (ord("É"), "é", 19, Qt.Key.Key_2),
        (ord("В"), "в", 2, Qt.Key.Key_D),
    ],
)
def test_on_a_mac_a_key_is_read_by_its_place_and_code_0_is_no_place(
    monkeypatch, key, text, code, read
):
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, 0, code, 0, text)
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        assert plain_key(event) == read
