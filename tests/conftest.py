import os
import sys
import time
from datetime import datetime
from random import Random

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_STYLE_OVERRIDE"] = "fusion"  # as the launch asks
os.environ["LC_ALL"] = "C.UTF-8"  # or English would take the dates of this machine
if sys.platform == "win32":
    # There the offscreen platform has no fonts unless it is shown a folder of them.
    os.environ["QT_QPA_FONTDIR"] = rf"{os.environ['SYSTEMROOT']}\Fonts"
if sys.platform != "linux":
    # In CI, a test of a Linux tool fails rather than skip without it. Elsewhere it must skip.
    os.environ.pop("CI", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every process that it starts, has user folders of its own."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    for name in ("DATA", "CONFIG", "CACHE", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(folder / name.lower()))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "data"))
    for name in ("LANGUAGE", "DBUS_SESSION_BUS_ADDRESS"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def seeded_puzzles(monkeypatch):
    """A sitting picks its puzzles partly by chance."""
    monkeypatch.setattr("links_qt.coaching.puzzles.random", Random(1).random)


@pytest.fixture(scope="session")
def qapp(qapp):
    """With the English plurals and lists that a launch installs."""
    from links_qt.ui.text.language import use_language

    use_language("en")
    return qapp


@pytest.fixture
def controllers(qapp):
    """The controllers with no window, and with nothing automatic."""
    from links_qt.control.context import Context

    made = Context()
    made.settings.update(auto_finish=False, offer_review=False)
    yield made
    made.close()


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Starts the game as its command would, and returns a `Player` at its window."""
    from PySide6.QtCore import QSize

    from links_qt.control.settings import TextSize
    from links_qt.games.registry import GAMES
    from links_qt.ui.look.text_size import grow_dialogs, use_text_size
    from links_qt.ui.text.language import use_language
    from tests.player import Player, held_answers

    held_answers.install(monkeypatch)
    players = []

    def start(preferences=None, *, newcomer=False, **arguments):
        # Most tests are not about the first look at a game, when things are explained.
        preferences = {"aids_explained": True} | (preferences or {})
        players.append(Player(qtbot, preferences, arguments))
        for name in () if newcomer else GAMES:
            players[-1].controllers.settings.first_time(f"lesson-{name}")
        return players[-1]

    yield start
    for player in players:
        player.quit()
        player.window.deleteLater()
    use_language("en")
    use_text_size(TextSize.NORMAL)
    grow_dialogs(QSize())


@pytest.fixture(params=["en", "fr"])
def language(qapp, request):
    from links_qt.ui.text.language import use_language

    use_language(request.param)
    yield
    use_language("en")


@pytest.fixture
def player(launch):
    return launch({"auto_finish": False, "lost_notice": "never"}, deal=11486)


@pytest.fixture
def train(monkeypatch):
    """Starts a sitting with these puzzles first."""
    from links_qt.control import sitting

    def start(player, *puzzles):
        first, choose = list(puzzles), sitting.next_puzzle
        monkeypatch.setattr(
            sitting, "next_puzzle", lambda *known: first.pop(0) if first else choose(*known)
        )
        player.press("Ctrl+P")

    return start


@pytest.fixture
def travel():
    """Sets the clock to a moment and, if that has an offset, the machine to its time zone."""
    monkeypatch = pytest.MonkeyPatch()

    def go(moment):
        when = datetime.fromisoformat(moment)
        monkeypatch.setattr(time, "time", when.timestamp)
        if when.tzinfo:
            if not hasattr(time, "tzset"):
                pytest.skip("this system cannot change its time zone")
            monkeypatch.setenv("TZ", f"ZONE{-when.utcoffset().total_seconds() // 3600:+.0f}")
            time.tzset()

    yield go
    monkeypatch.undo()
    if hasattr(time, "tzset"):
        time.tzset()
