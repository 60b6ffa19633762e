import shutil
import sys
import time
from datetime import date

import pytest

from links_qt import Deal, Game
from links_qt.control.context import Context
from links_qt.control.settings import Preferences, Settings
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.record.days import daily_day
from links_qt.record.folders import data_folder, settings_file
from tests.family import LINKS
from tests.games import WON
from tests.record.libraries import games_in, lines_at, on_file, record_of


@pytest.fixture
def another(qapp):
    opened = []

    def open_one():
        opened.append(Context())
        return opened[-1]

    yield open_one
    for controllers in opened:
        controllers.close()


def play(controllers, moves):
    for move in moves:
        controllers.controller.play(move)


def test_reopens_with_history_level_and_a_running_clock(controllers, another, travel):
    travel("2027-01-05T12:00")
    controllers.settings.update(auto_kings=True)
    controllers.dealer.open_daily(date(2027, 1, 3))
    controllers.clock.set_time(83_000)
    play(controllers, [DRAW] * 12)
    controllers.controller.undo()
    before = controllers.controller.game
    controllers.close()
    again = another()
    again.dealer.resume_last()
    attempt = again.controller.in_play
    assert before.joined
    assert attempt.game == before
    assert (attempt.level, daily_day(attempt.game)) == (Level.EXPERT, date(2027, 1, 3))
    assert again.clock.milliseconds >= 83_000
    assert again.clock.running


def test_a_second_window_never_shares_an_attempt(controllers, another):
    controllers.dealer.open(Game(WON.deal))
    play(controllers, WON.moves[:1])
    time.sleep(0.15)  # past the age at which a lock with no owner expires
    second = another()
    assert not second.recorder.waiting(LINKS)
    second.dealer.resume(record_of(second.library, 11486).attempts[0])
    play(second, [DRAW])
    play(controllers, WON.moves[1:2])
    stored = lines_at(controllers.library, 11486)
    assert stored == [WON.moves[:2], second.controller.game.moves]


@pytest.mark.parametrize("lock", ["", "4242\nlinks-solitaire\nanother-machine\n"])
def test_a_lock_that_no_window_holds_expires(controllers, another, lock):
    controllers.dealer.open(Game(WON.deal))
    controllers.close()
    (data_folder() / f"{controllers.recorder.attempt.uid}.lock").write_text(lock)
    time.sleep(0.15)
    assert another().recorder.waiting(LINKS)


@pytest.mark.parametrize("then", ["close", "undo and win again", "new deal", "review"])
def test_a_reset_in_another_window_holds(controllers, another, qtbot, then):
    controllers.dealer.open(Game(WON.deal))
    play(controllers, WON.moves)
    second = another()
    second.dealer.open(Game(Deal.numbered(72)))
    second.controller.reset_history(LINKS)
    if then == "undo and win again":
        controllers.controller.undo()
        play(controllers, WON.moves[-1:])
    elif then == "new deal":
        controllers.dealer.new_deal()
    elif then == "review":
        controllers.reviews.start()
        qtbot.waitUntil(lambda: not controllers.worker.busy, timeout=30_000)
        controllers.reviews.close()
    controllers.close()
    assert (games_in(second.library), on_file("SELECT * FROM first_tries")) == (0, [])


def test_a_game_under_way_in_another_window_counts_from_its_next_move(controllers, another):
    controllers.dealer.open(Game(WON.deal))
    play(controllers, WON.moves[:-1])
    assert another().library.reset("links")
    play(controllers, WON.moves[-1:])
    assert on_file("SELECT result FROM first_tries") == [("won",)]


@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
@pytest.mark.skipif(sys.platform == "win32", reason="open files cannot be deleted")
def test_play_goes_on_being_saved_after_the_data_folder_is_deleted(controllers, another):
    controllers.dealer.open(Game(WON.deal))
    play(controllers, WON.moves[:5])
    shutil.rmtree(data_folder())
    play(controllers, WON.moves[5:6])
    assert not another().recorder.waiting(LINKS)
    assert on_file("SELECT cursor FROM attempts") == [(6,)]


@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
@pytest.mark.skipif(sys.platform == "win32", reason="open files cannot be deleted")
def test_a_window_with_a_deleted_library_does_not_undo_a_later_reset(controllers, another):
    controllers.dealer.open(Game(WON.deal))
    play(controllers, WON.moves)
    second = another()
    second.dealer.open_number(72)
    shutil.rmtree(data_folder())
    controllers.controller.reset_history(LINKS)
    play(second, [DRAW])
    assert on_file("SELECT deal FROM attempts WHERE played") == [(72,)]


@pytest.mark.slow
def test_a_line_that_another_window_has_shown_to_be_lost_is_kept(controllers, another, qtbot):
    lost = Game(WON.deal, [DRAW] * 19)
    controllers.dealer.open(Game(WON.deal))
    play(controllers, lost.moves)
    second = another()
    second.reviews.start_on(record_of(second.library, 11486).attempts[0])
    qtbot.waitUntil(lambda: not second.worker.busy, timeout=30_000)
    for _ in lost.moves:
        controllers.controller.undo()
    play(controllers, WON.moves[:1])
    assert lines_at(controllers.library, 11486) == [
        lost.moves,
        WON.moves[:1],
    ]


def test_what_the_disk_refused_is_saved_without_another_move(qtbot, another):
    (obstacle := data_folder().parent).write_text("a file in the way")
    controllers = another()
    controllers.recorder.upkeep.setInterval(20)
    controllers.dealer.open(Game(WON.deal))
    play(controllers, WON.moves)
    assert controllers.recorder.trouble
    with qtbot.waitSignal(controllers.recorder.trouble_changed):
        obstacle.unlink()
    assert (controllers.recorder.trouble, on_file("SELECT result FROM first_tries")) == (
        None,
        [("won",)],
    )


def test_the_clock_is_saved_while_the_player_thinks(controllers, qtbot):
    controllers.recorder.upkeep.setInterval(20)
    controllers.dealer.open(Game(WON.deal))
    play(controllers, [DRAW])
    for milliseconds in (40_000, 80_000):
        controllers.clock.set_time(milliseconds)
        saved = f"SELECT milliseconds >= {milliseconds} FROM attempts"
        qtbot.waitUntil(lambda saved=saved: on_file(saved) == [(True,)])


def test_settings_that_are_absent_or_unknown_are_the_defaults(qapp):
    assert Settings(settings_file()).now == Preferences()
    settings_file().write_text("[preferences]\nlook=neon\nsound=maybe\nlevel=medium\n")
    settings = Settings(settings_file())
    settings.update(hints=False)
    settings.flush()
    assert settings.now == Preferences(level=Level.MEDIUM, hints=False)
    assert "look=neon" in settings_file().read_text()
