import shutil
import sys
import time
from datetime import date

import pytest

from links_qt import Deal, Game
from links_qt.control.parts import Parts
from links_qt.control.settings import Preferences, Settings
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.registry import MAIN_GAME
from links_qt.storage.folders import data_folder, settings_file
from tests.games import WON
from tests.storage.libraries import games_in, on_file


@pytest.fixture
def another(qapp):
    opened = []

    def open_one():
        opened.append(Parts())
        return opened[-1]

    yield open_one
    for parts in opened:
        parts.close()


def play(parts, moves):
    for move in moves:
        parts.controller.play(move)


def test_reopens_with_history_level_and_a_running_clock(parts, another):
    parts.settings.update(auto_kings=True)
    parts.dealer.open_daily(date(2027, 1, 3))
    parts.clock.set_time(83_000)
    play(parts, [DRAW] * 12)
    parts.controller.undo()
    before = parts.controller.game
    parts.close()
    again = another()
    assert again.dealer.resume_last(MAIN_GAME)
    attempt, game = again.controller.in_play
    assert before.joined
    assert game == before
    assert (attempt.level, attempt.daily) == (Level.EXPERT, date(2027, 1, 3))
    assert again.clock.milliseconds >= 83_000
    assert again.clock.running


def test_a_second_window_never_shares_an_attempt(parts, another):
    parts.dealer.open(Game(WON.deal))
    play(parts, WON.moves[:1])
    time.sleep(0.15)  # past the age at which a lock with no owner expires
    second = another()
    assert not second.dealer.resume_last(MAIN_GAME)
    second.dealer.resume(second.library.attempts_at(MAIN_GAME, 11486)[0])
    play(second, [DRAW])
    play(parts, WON.moves[1:2])
    stored = [game.moves for _, game in parts.library.attempts_at(MAIN_GAME, 11486)]
    assert stored == [WON.moves[:2], second.controller.game.moves]


@pytest.mark.parametrize("lock", ["", "4242\nlinks-solitaire\nanother-machine\n"])
def test_a_lock_that_no_window_holds_expires(parts, another, lock):
    parts.dealer.open(Game(WON.deal))
    parts.close()
    (data_folder() / f"{parts.recorder.attempt.uid}.lock").write_text(lock)
    time.sleep(0.15)
    assert another().dealer.resume_last(MAIN_GAME)


@pytest.mark.parametrize("then", ["close", "undo and win again", "new deal", "review"])
def test_a_reset_in_another_window_holds(parts, another, qtbot, then):
    parts.dealer.open(Game(WON.deal))
    play(parts, WON.moves)
    second = another()
    second.dealer.open(Game(Deal.numbered(72)))
    assert second.controller.reset_history(MAIN_GAME)
    if then == "undo and win again":
        parts.controller.undo()
        play(parts, WON.moves[-1:])
    elif then == "new deal":
        parts.dealer.new_deal()
    elif then == "review":
        parts.reviewer.start()
        qtbot.waitUntil(lambda: not parts.worker.busy, timeout=30_000)
        parts.reviewer.close()
    parts.close()
    assert (games_in(second.library), on_file("SELECT * FROM first_tries")) == (0, [])


def test_a_game_under_way_in_another_window_counts_from_its_next_move(parts, another):
    parts.dealer.open(Game(WON.deal))
    play(parts, WON.moves[:-1])
    assert another().library.reset(MAIN_GAME)
    play(parts, WON.moves[-1:])
    assert on_file("SELECT result FROM first_tries") == [("won",)]


@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
@pytest.mark.skipif(sys.platform == "win32", reason="open files cannot be deleted")
def test_play_goes_on_being_saved_after_the_data_folder_is_deleted(parts, another):
    parts.dealer.open(Game(WON.deal))
    play(parts, WON.moves[:5])
    shutil.rmtree(data_folder())
    play(parts, WON.moves[5:6])
    assert not another().dealer.resume_last(MAIN_GAME)
    assert on_file("SELECT cursor FROM attempts") == [(6,)]


@pytest.mark.qt_log_ignore("Could not remove our own lock file", extend=True)
@pytest.mark.skipif(sys.platform == "win32", reason="open files cannot be deleted")
def test_a_window_with_a_deleted_library_does_not_undo_a_later_reset(parts, another):
    parts.dealer.open(Game(WON.deal))
    play(parts, WON.moves)
    second = another()
    second.dealer.open_number(72)
    shutil.rmtree(data_folder())
    assert parts.controller.reset_history(MAIN_GAME)
    play(second, [DRAW])
    assert on_file("SELECT deal FROM attempts WHERE played") == [(72,)]


def test_a_line_that_another_window_has_shown_to_be_lost_is_kept(parts, another, qtbot):
    lost = Game(WON.deal, [DRAW] * 19)
    parts.dealer.open(Game(WON.deal))
    play(parts, lost.moves)
    second = another()
    second.reviewer.start_on(second.library.attempts_at(MAIN_GAME, 11486)[0])
    qtbot.waitUntil(lambda: not second.worker.busy, timeout=30_000)
    for _ in lost.moves:
        parts.controller.undo()
    play(parts, WON.moves[:1])
    assert [game.moves for _, game in parts.library.attempts_at(MAIN_GAME, 11486)] == [
        lost.moves,
        WON.moves[:1],
    ]


def test_what_the_disk_refused_is_saved_without_another_move(qtbot, another):
    (obstacle := data_folder().parent).write_text("a file in the way")
    parts = another()
    parts.recorder.upkeep.setInterval(20)
    parts.dealer.open(Game(WON.deal))
    play(parts, WON.moves)
    assert parts.recorder.trouble
    with qtbot.waitSignal(parts.recorder.trouble_changed):
        obstacle.unlink()
    assert (parts.recorder.trouble, on_file("SELECT result FROM first_tries")) == (None, [("won",)])


def test_the_clock_is_saved_while_the_player_thinks(parts, qtbot):
    parts.recorder.upkeep.setInterval(20)
    parts.dealer.open(Game(WON.deal))
    play(parts, [DRAW])
    for milliseconds in (40_000, 80_000):
        parts.clock.set_time(milliseconds)
        saved = f"SELECT milliseconds >= {milliseconds} FROM attempts"
        qtbot.waitUntil(lambda saved=saved: on_file(saved) == [(True,)])


def test_settings_that_are_absent_or_unknown_are_the_defaults(qapp):
    assert Settings(settings_file()).now == Preferences()
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text("[preferences]\nlook=neon\nsound=maybe\nlevel=hard\n")
    settings = Settings(settings_file())
    settings.update(hints=False)
    settings.flush()
    assert settings.now == Preferences(level=Level.HARD, hints=False)
    assert "look=neon" in settings_file().read_text()
