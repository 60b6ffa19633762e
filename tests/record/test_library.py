import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from links_qt.cli import main as cli
from links_qt.games.registry import MAIN_GAME
from links_qt.record.attempt import FirstTry, Win
from links_qt.record.folders import data_folder, library_file
from links_qt.record.library import Library
from links_qt.record.sqlite import connections
from links_qt.record.sqlite.database import TroubleKind
from links_qt.record.statistics import Statistics
from tests.record.libraries import PAGE, fill, games_in, mishaps, on_file, played, zero_page

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_a_checkpoint_empties_the_drives_cache_on_macos():
    with closing(connections.connect(library_file(), patience=1)) as connection:
        assert connection.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)


def test_a_win_and_a_first_try_are_written_once(open_library):
    library, saved = open_library(), played()
    for win in (Win(5, 47, 60, False), Win(9, 50, 10, True), None):
        saved.attempt.win = win
        library.save(saved)
        assert library.find(saved.attempt.uid).attempt.win == Win(5, 47, 60, False)
    for result in FirstTry:
        library.settle(saved.attempt, result)
    assert Statistics(library.database, MAIN_GAME).first_tries() == [FirstTry.WON]


@pytest.mark.parametrize("where", [0, 5 * PAGE])
def test_a_damaged_library_is_set_aside_whole(open_library, where, capsys):
    fill(open_library(), 300)
    damaged = library_file().read_bytes()[:where].ljust(library_file().stat().st_size, b"\xff")
    library_file().write_bytes(damaged)
    assert cli(["history"]) == 2
    assert "is damaged" in capsys.readouterr().err
    library = open_library()
    assert games_in(library) == 0
    library.save(saved := played())
    (trouble,) = library.database.troubles
    assert (trouble.kind, trouble.salvaged, trouble.whole) == (TroubleKind.DAMAGED, 0, False)
    assert trouble.path.read_bytes() == damaged
    assert open_library().find(saved.attempt.uid)


@pytest.mark.parametrize(
    "index", ["attempts_by_deal", "attempts_by_sequence", "sqlite_autoindex_attempts_1"]
)
def test_a_damaged_index_loses_no_game(open_library, index):
    fill(open_library(), 60)
    zero_page(index)
    library = open_library()
    library.save(played(61))
    (trouble,) = library.database.troubles
    assert (trouble.kind, trouble.salvaged, trouble.whole) == (TroubleKind.DAMAGED, 60, True)
    assert games_in(open_library()) == 61
    assert on_file("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("harm", ["a page of rows", "the end of the file"])
def test_the_games_around_the_damage_are_salvaged(open_library, harm):
    fill(open_library(), 600)
    if harm == "a page of rows":
        zero_page("attempts", child=2)
    else:
        library_file().write_bytes(library_file().read_bytes()[: -8 * PAGE])
    library = open_library()
    shown = games_in(library)
    (trouble,) = library.database.troubles
    assert 400 < shown < 600
    assert (trouble.salvaged, trouble.whole, games_in(open_library())) == (shown, False, shown)


def test_an_sql_error_is_no_damage(open_library):
    library = open_library()
    library.save(played(1))
    assert library.database.read("SELECT nothing_at_all FROM attempts") == []
    library.database.write("UPDATE nowhere SET x = 1", {})
    library.save(played(2))
    assert mishaps(library) == [TroubleKind.SQL_ERROR]
    assert games_in(open_library()) == 2
    assert not list(data_folder().glob("*damaged*"))


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\my games.db"), "file:////server/share/my%20games.db"),
        (PureWindowsPath(r"C:\Users\é\games.db"), "file:///C:/Users/%C3%A9/games.db"),
        (PurePosixPath("/a?b#c/games.db"), "file:///a%3Fb%23c/games.db"),
    ],
)
def test_a_files_uri_has_no_host(path, uri):
    assert connections.file_uri(path) == uri


def test_a_newer_library_is_left_untouched(open_library, capsys):
    fill(open_library())
    on_file("PRAGMA user_version = 99")
    before = library_file().read_bytes()
    library = open_library()
    library.save(played())
    assert (games_in(library), library.reset(MAIN_GAME)) == (1, False)
    library.database.close()
    assert cli(["history"]) == 2
    assert "newer" in capsys.readouterr().err
    assert mishaps(library) == [TroubleKind.NEWER]
    assert library_file().read_bytes() == before


@pytest.fixture
def disk(monkeypatch):
    """While `full`, no connection to the file can make it grow."""

    class Disk:
        full = False

    def connect(path, patience, real=connections.connect):
        connection = real(path, patience)
        if Disk.full:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(connections, "connect", connect)
    return Disk


def test_a_full_disk_is_said_once_and_nothing_is_lost_when_room_returns(open_library, disk):
    disk.full = True
    library = open_library()
    for number in range(1, 201):
        library.save(saved := played(number))
        library.settle(saved.attempt, FirstTry.LOST)
    assert (mishaps(library), games_in(library)) == ([TroubleKind.CANNOT_SAVE], 200)
    assert on_file("SELECT count(*) < 200 FROM attempts") == [(True,)]
    disk.full = False
    library.database.catch_up()
    assert mishaps(library) == []
    for table in ("attempts", "first_tries"):
        assert on_file(f"SELECT deal FROM {table} ORDER BY sequence") == list(zip(range(1, 201)))


def test_a_folder_that_cannot_be_made_at_launch_takes_the_games_once_it_can(open_library):
    (obstacle := data_folder().parent).write_text("a file in the way")
    library = open_library()
    library.save(played())
    assert (mishaps(library), games_in(library)) == ([TroubleKind.CANNOT_SAVE], 1)
    obstacle.unlink()
    library.database.close()
    assert games_in(open_library()) == 1


def test_games_played_while_the_library_is_busy_join_those_of_the_other_window(open_library):
    library = open_library()
    with closing(sqlite3.connect(library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        library.save(played(1))
    open_library().save(played(2))
    library.database.catch_up()
    assert (games_in(library), games_in(open_library())) == (2, 2)


@posix_only
def test_a_folder_deleted_in_play_is_made_again_with_every_windows_games(open_library):
    first, second = open_library(), open_library()
    first.save(played(1))
    shutil.rmtree(data_folder())
    first.save(played(2))
    assert games_in(open_library()) == 2
    second.save(played(3))
    assert (games_in(first), games_in(open_library())) == (3, 3)
    assert mishaps(first) == mishaps(second) == []


AS_AN_ORDINARY_USER = """
import os, sys, pathlib
from tests.record.test_library import *
if os.geteuid() == 0:
    os.setuid(65534)
library = Library(pathlib.Path(sys.argv[1]))
library.save(played())
library.save(played(9))
print(*(mishap.name for mishap in mishaps(library)), games_in(library), library.reset(MAIN_GAME))
"""


@posix_only
def test_a_read_only_folder_still_shows_its_games_and_takes_new_ones_in_memory():
    with tempfile.TemporaryDirectory() as name:
        path = Path(name, "games.sqlite3")
        fill(Library(path), 2)
        path.chmod(0o444)
        path.parent.chmod(0o555)
        command = [sys.executable, "-c", AS_AN_ORDINARY_USER, path]
        said = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2])
        assert said.split() == ["CANNOT_SAVE", "4", "False"]


def test_a_garbled_row_hides_no_other(open_library):
    library = open_library()
    library.save(first := played(1))
    library.save(played(2))
    on_file("UPDATE attempts SET place = 'table'")
    on_file("UPDATE attempts SET moves = 'KH', level = '=1+1' WHERE deal = 2")
    assert [attempt.uid for attempt, _ in library.on_tables()] == [first.attempt.uid]
    assert games_in(library) == 1


def test_history_of_no_games_is_the_header_and_makes_no_file(home, capsys):
    assert cli(["history"]) == 0
    assert capsys.readouterr().out == "finished,game,deal,level,result,moves,seconds,assisted\n"
    assert list(home.iterdir()) == []
