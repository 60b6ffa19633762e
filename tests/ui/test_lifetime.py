"""A logout, a sleep, an upgrade and a change of the clocks, as a running game meets them."""

import re
import signal
import sys
import time
from datetime import datetime

import pytest

from links_qt.control import clock
from links_qt.ui.window import lifetime
from tests.record.libraries import on_file
from tests.ui.desktop import Desktop, needs, wait


def place(desktop):
    return re.findall(r"\d+", desktop.run("xdotool", "getactivewindow", "getwindowgeometry"))[1:]


def resize(desktop):
    desktop.press("d")
    wait(lambda: on_file("SELECT 1 FROM attempts WHERE played"), lambda: "no answer to a key")
    desktop.run("xdotool", "getactivewindow", "windowmove", "60", "50", "windowsize", "700", "560")
    return wait(lambda: "700" in place(desktop) and place(desktop), lambda: place(desktop))


def log_out(desktop, game):
    game.send_signal(signal.SIGTERM)
    assert game.wait(30) == 0
    wait(lambda: not desktop.title(), desktop.title)


@needs()
@pytest.mark.slow
def test_a_logout_keeps_the_size_and_the_place(tmp_path):
    with Desktop(tmp_path / "run") as desktop:
        game = desktop.open_game("--deal", "5")
        chosen = resize(desktop)
        log_out(desktop, game)
        desktop.open_game()
        wait(lambda: place(desktop) == chosen, lambda: (chosen, place(desktop)))


@needs("wmctrl")
@pytest.mark.slow
def test_the_plain_size_outlasts_maximising_and_full_screen(tmp_path):
    def after(*command):
        before = place(desktop)
        desktop.run(*command)
        wait(lambda: place(desktop) != before, lambda: command)
        time.sleep(0.6)

    maximise = ("wmctrl", "-r", ":ACTIVE:", "-b", "toggle,maximized_vert,maximized_horz")
    with Desktop(tmp_path / "run") as desktop:
        game = desktop.open_game("--deal", "5")
        chosen = resize(desktop)
        time.sleep(1)
        after(*maximise)
        after("xdotool", "key", "F11")
        after("xdotool", "key", "F11")
        log_out(desktop, game)
        desktop.open_game()
        wait(lambda: "1280" in place(desktop), lambda: place(desktop))
        time.sleep(1)  # while it opens, Qt would maximise the window again
        after(*maximise)
        assert place(desktop)[-2:] == chosen[-2:]


def test_time_in_which_the_process_does_not_run_is_no_playing_time(qtbot, monkeypatch):
    monkeypatch.setattr(clock, "_LONGEST_TICK", 50)
    watch = clock.Clock()
    watch.set_time(900)
    watch.set_paused(clock.Pause.NOT_IN_PLAY, False)
    time.sleep(0.3)
    assert watch.milliseconds == 950
    qtbot.waitSignal(watch.ticked).wait()
    assert 950 <= watch.milliseconds <= 1000


@pytest.mark.skipif(sys.platform == "win32", reason="this system cannot change its time zone")
@pytest.mark.parametrize(("day", "hours"), [("03-28", 23), ("06-01", 24), ("10-31", 25)])
def test_the_daily_deal_turns_at_midnight_however_long_the_day(player, day, hours):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        patch.setattr(time, "time", datetime.fromisoformat(f"2027-{day}T00:00").timestamp)
        player.wiring.toolbar.refresh()
    time.tzset()
    assert player.wiring.toolbar.midnight.interval() // 60_000 == 60 * hours


def test_after_an_upgrade_the_game_asks_once_for_a_restart(player, monkeypatch):
    started = []
    monkeypatch.setattr(lifetime, "_AT_LAUNCH", (0, 0))
    monkeypatch.setattr(
        lifetime.QtCore.QProcess, "startDetached", lambda *args: started.append(args)
    )
    monkeypatch.setenv("PYINSTALLER_RESET_ENVIRONMENT", "0")
    for _ in range(2):
        player.window.presence_changed.emit(True)
    assert "has been updated" in player.dialog.text()
    player.push("Restart Now", player.dialog)
    assert (player.window.isVisible(), len(started)) == (False, 1)
