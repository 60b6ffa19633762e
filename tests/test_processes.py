"""The game as a real process: killed, doubled, and short of a display."""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import groupby
from pathlib import Path

import psutil
import pytest

from links_qt import __version__
from links_qt.control.context import Context
from links_qt.record.folders import library_file
from tests.games import DATA
from tests.live_game import describe
from tests.record.libraries import find


def start(seed, steps, under=()):
    command = [*under, sys.executable, "-m", "tests.live_game", str(seed), str(steps)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[1]
    )


def run_game(*arguments, **changes):
    environment = {k: v for k, v in (os.environ | changes).items() if v is not None}
    command = [sys.executable, "-m", "links_qt", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def assert_sound():
    with closing(sqlite3.connect(library_file())) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def at_most_a_step_later(shown, stored):
    """The kill may fall between storing a step and printing it."""
    deal, cursor, *moves = shown.split()
    moves_so_far = moves[: int(cursor)]
    stored_deal, stored_cursor, *stored_moves = stored.split()
    if stored_deal != deal:
        return stored_cursor == "0"
    undone = stored_moves == moves and int(stored_cursor) < int(cursor)
    return undone or stored_moves[: len(moves_so_far)] == moves_so_far


@pytest.mark.slow
def test_a_game_killed_at_random_moments_reopens_where_it_was(qapp):
    rng, expected = random.Random(7), None
    for seed in range(6):
        with start(seed, 10**6) as game:
            lines = [game.stdout.readline() for _ in range(rng.randrange(2, 150))]
            time.sleep(rng.random() / 200)
            game.kill()
            lines += game.stdout.readlines()
        first, last = (line.strip().split(" ", 2) for line in (lines[0], lines[-1]))
        assert expected in (None, first[2])
        assert last[1] == "0"
        controllers = Context()
        controllers.dealer.resume_last()
        expected = describe(controllers.controller.game)
        controllers.close()
        assert at_most_a_step_later(last[2], expected)
        assert_sound()


@pytest.mark.slow
def test_two_processes_at_once_lose_nothing(controllers):
    with start(1, 250) as first, start(2, 250) as second:
        logs = [game.communicate(timeout=120)[0].splitlines() for game in (first, second)]
    assert (first.returncode, second.returncode) == (0, 0)
    assert [log[-1].split()[1] for log in logs] == ["0", "0"]
    endings = [{line.split()[0]: line.split(" ", 2)[2] for line in log} for log in logs]
    assert not endings[0].keys() & endings[1].keys()
    for uid, ending in (endings[0] | endings[1]).items():
        saved = find(controllers.library, uid)
        # A finished line that play has branched from is kept with its cursor at its end.
        cursor = int(ending.split()[1]) if saved.finished else saved.game.cursor
        assert describe(saved.game.at(cursor)) == ending
    assert_sound()


@pytest.mark.skipif(sys.platform != "linux", reason="another system's strace is another program")
@pytest.mark.skipif(not os.environ.get("CI") and not shutil.which("strace"), reason="needs strace")
def test_no_move_waits_for_a_disk_sync(tmp_path):
    calls = "trace=fsync,fdatasync,write"
    with start(3, 120, ["strace", "-e", calls, "-o", tmp_path / "calls"]) as game:
        game.communicate(timeout=120)
    # Each step prints its attempt's name, so a sync between two alike was made for a move.
    events = re.findall(r'write\(1, "(\w{24})|(sync)\(', (tmp_path / "calls").read_text())
    runs = [name or sync for (name, sync), _ in groupby(events)]
    attempts = [run for run in runs if run != "sync"]
    assert len(events) > 120
    assert "sync" in runs
    assert len(attempts) == len(set(attempts))


def test_the_worker_does_not_outlive_a_killed_window(qtbot):
    with start(1, 10**6) as game:
        while not (workers := psutil.Process(game.pid).children()):
            assert game.stdout.readline()
        game.kill()

    def gone():
        try:
            return workers[0].status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    qtbot.waitUntil(gone, timeout=30_000)


def test_version():
    assert run_game("--version").stdout == f"links-solitaire {__version__}\n"


@pytest.mark.parametrize("number", ["0", "-7", "2147483648", "seven"])
def test_a_bad_deal_number(number):
    result = run_game("--deal", number)
    assert result.returncode == 2
    assert "Deals go from 1 to 2,147,483,647" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="X11 and Wayland")
@pytest.mark.parametrize("display", [None, "no display"])
def test_no_display_is_explained(display):
    result = run_game(DISPLAY=display, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=display and "xcb")
    assert result.returncode == 1
    assert "install" in result.stderr
    assert "Traceback" not in result.stderr


LAUNCH_AND_DRAW = """
import sys
from PySide6.QtTest import QTest
from links_qt.ui import launch
application = launch.Application()
wiring = launch.open_window(game=launch.GAMES[sys.argv[1]] if sys.argv[1:] else None)
QTest.keyClick(wiring.area.view, "d")
application.processEvents()
print(wiring.context.worker.process_id, wiring.context.controller.game.cursor, *sys.modules)
wiring.window.close()
"""


def test_a_launch_loads_the_game_on_the_table_and_no_search_course_review_or_worker():
    def launch(*game):
        command = [sys.executable, "-c", LAUNCH_AND_DRAW, *game]
        worker, moves, *modules = subprocess.check_output(command, text=True).split()
        parts = {part for name in modules if "links_qt" in name for part in name.split(".")}
        assert not re.findall(
            r"solver|odds|analysis|course|lesson|review|report|notation", str(parts)
        )
        return worker, moves, parts & {"links", "pyramid", "thirteens"}

    assert launch() == ("0", "1", {"links"})
    assert launch("king-tut") == ("0", "1", {"pyramid"})
    assert launch() == ("0", "2", {"pyramid"})


def test_the_launch_does_not_read_the_source_of_what_it_imports():
    code = (
        "import linecache, links_qt.app; links_qt.app._import_qt(); "
        "import links_qt.ui.launch; print(*linecache.cache)"
    )
    assert "wiring.py" not in subprocess.check_output([sys.executable, "-c", code], text=True)


AS_ON_MACOS = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from links_qt.ui import launch

def open_window():
    application = launch.QApplication.instance()
    hand_over = lambda: application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
    hand_over() if sys.argv[2] == "early" else QTimer.singleShot(0, hand_over)
    wiring = launch.open_window()
    QTimer.singleShot(0, lambda: print(wiring.window.windowTitle()[:10]) or wiring.window.close())
    return wiring

launch.run(open_window)
"""


@pytest.mark.parametrize("when", ["early", "late"])
def test_a_file_that_macos_hands_over_opens_even_before_the_window_is_up(when):
    command = [sys.executable, "-c", AS_ON_MACOS, DATA / "won-11486.links", when]
    assert subprocess.check_output(command, text=True, timeout=60) == "Deal 11486\n"
