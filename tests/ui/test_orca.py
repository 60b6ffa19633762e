"""What Orca itself says, from its debug log."""

import os
import re
from pathlib import Path

import pytest

from links_qt.control.settings import Settings
from links_qt.record.files import save_game
from links_qt.record.folders import settings_file
from links_qt.ui.accessibility.older_readers import needs_echo
from links_qt.ui.text.signs import card_name
from tests.games import WON
from tests.ui.desktop import Desktop, needs, wait

PLAYED = 40
UNBUFFERED = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"


@needs("orca")
@pytest.mark.slow
def test_orca_speaks_a_game_a_hint_a_review_and_a_stop_and_each_once(tmp_path):
    log, settings = tmp_path / "orca.log", Path(os.environ["XDG_DATA_HOME"], "orca")
    settings.mkdir(parents=True)
    (settings / "orca-customizations.py").write_text(UNBUFFERED)

    Settings(settings_file()).update(auto_finish=False)

    def spoken():
        text = log.read_text() if log.exists() else ""
        return re.findall(
            r"SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{|None|$)", text, re.M | re.S
        )

    def hear(keys, words):
        before = len(spoken())
        desktop.press(*keys.split())
        wait(lambda: words in " ".join(spoken()[before:]), lambda: (words, spoken()[-8:]))

    with Desktop(tmp_path / "run") as desktop:
        desktop.environment |= {
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GSETTINGS_BACKEND": "memory",
        }
        desktop.start("/usr/bin/python3", "/usr/bin/orca", "--debug-file", log)
        wait(spoken, lambda: "Orca did not start")
        save_game(path := tmp_path / "late.links", WON.at(PLAYED))
        desktop.open_game(path)
        wait(lambda: "Table" in " ".join(spoken()), spoken)
        hear("f", "Free cards: ")
        hear("c", "Pairs still to make inside the piles")
        hear("p", "Pile 1")
        hear("h", "Hint: ")
        for move, position in zip(WON.moves[PLAYED:], WON.positions[PLAYED:], strict=False):
            piles = {pile[-1]: str(number) for number, pile in enumerate(position.piles, 1) if pile}
            words = "Removed: " if move.cards else f"Drawn: {card_name(position.stock[0])}."
            keys = " ".join(piles.get(card, "w") for card in move.cards) or "d"
            hear(keys, words if position.play(move).cards_left else "You won!")
        hear("ctrl+z", "moves played.")
        hear("d", "The stock is empty: there is only one pass.")
        hear("Tab", "pairs are made")
        hear("ctrl+e", "You won, though")
        hear("Home", "king of hearts was as good as any move.")
        everything = " ".join(spoken())
        hear("ctrl+0", "Play the Lesson")
        hear("ctrl+shift+j", "You are here")
        hear("Right", "Stop 1. An ending.")
        hear("Return", "Stop 1. Free cards: ")
    assert "<p>" not in everything
    once = ("Pairs still to make", "Hint: ", "You won!", "only one pass", "as good as any")
    assert [everything.count(words) for words in once] == [1] * len(once)
    assert everything.count("Drawn: ") == len(WON.positions[PLAYED].stock) > 0


@pytest.mark.parametrize(
    ("kinds", "needed"),
    [
        ([], False),
        (["Object:PropertyChange:AccessibleDescription"], True),
        (["Object:PropertyChange:AccessibleDescription", "Object:Announcement:"], False),
        (["Object::"], False),
        (["Object:StateChanged:Focused"], False),
    ],
)
def test_only_a_reader_that_takes_no_announcements_gets_the_echo(kinds, needed):
    inspector = (":1.9", "Object:Announcement:")
    assert needs_echo([inspector, *((":1.2", kind) for kind in kinds)]) == needed
