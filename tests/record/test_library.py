import errno
import mmap
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import tracemalloc
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from links_qt.cli import main as cli
from links_qt.core.level import Level
from links_qt.record.events import ShownSolution
from links_qt.record.folders import data_folder, library_file
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.sqlite import connections
from links_qt.record.sqlite.database import TroubleKind
from tests.family import LINKS
from tests.record.libraries import (
    PAGE,
    fill,
    find,
    games_in,
    mishaps,
    on_file,
    play,
    zero_page,
)
from tools.benchmark.history import fill_history

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_a_checkpoint_empties_the_drives_cache_on_macos():
    with closing(connections.connect(library_file(), patience=1)) as connection:
        assert connection.execute("PRAGMA checkpoint_fullfsync").fetchone()[0] == 1


@pytest.mark.parametrize("where", [0, 5 * PAGE])
def test_a_damaged_library_is_set_aside_whole(open_library, where, capsys):
    fill(open_library(), 300)
    damaged = library_file().read_bytes()[:where].ljust(library_file().stat().st_size, b"\xff")
    library_file().write_bytes(damaged)
    assert cli(["history"]) == 2
    assert "is damaged" in capsys.readouterr().err
    library = open_library()
    assert games_in(library) == 0
    saved = play(library)
    (trouble,) = library.database.troubles
    assert (trouble.kind, trouble.salvaged, trouble.whole) == (TroubleKind.DAMAGED, 0, False)
    assert trouble.path.read_bytes() == damaged
    assert find(open_library(), saved.uid)


@pytest.mark.parametrize(
    "index", ["attempts_by_deal", "attempts_by_visit", "sqlite_autoindex_attempts_1"]
)
def test_a_damaged_index_loses_no_game(open_library, index):
    fill(open_library(), 60)
    zero_page(index)
    library = open_library()
    play(library, 61)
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
    play(library, 1)
    assert library.database.read("SELECT nothing_at_all FROM attempts") == []
    library.database.change(lambda file: file.execute("UPDATE nowhere SET x = 1"))
    play(library, 2)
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
    play(library)
    assert (games_in(library), library.reset("links")) == (1, False)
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
        connection = Disk.connection = real(path, patience)
        if Disk.full:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(connections, "connect", connect)
    return Disk


def test_a_full_disk_is_said_once_and_nothing_is_lost_when_room_returns(open_library, disk):
    disk.full = True
    library = open_library()
    numbers = LINKS.catalogue(Level.EASY)[:200]
    for number in numbers:
        saved = play(library, number)
        library.apply(DealKey.of(saved.game), ShownSolution(saved))
    assert (mishaps(library), games_in(library)) == ([TroubleKind.CANNOT_SAVE], 200)
    assert on_file("SELECT count(*) < 200 FROM attempts") == [(True,)]
    disk.connection.execute("PRAGMA max_page_count = 100000")
    library.database.catch_up()
    assert mishaps(library) == []
    for table in ("attempts", "first_tries"):
        assert on_file(f"SELECT deal FROM {table} ORDER BY sequence") == list(zip(numbers))


def test_a_folder_that_cannot_be_made_at_launch_takes_the_games_once_it_can(open_library):
    (obstacle := data_folder().parent).write_text("a file in the way")
    library = open_library()
    play(library)
    assert (mishaps(library), games_in(library)) == ([TroubleKind.CANNOT_SAVE], 1)
    obstacle.unlink()
    library.database.close()
    assert games_in(open_library()) == 1


def test_games_played_while_the_library_is_busy_join_those_of_the_other_window(open_library):
    library = open_library()
    with closing(sqlite3.connect(library_file())) as other:
        other.execute("BEGIN IMMEDIATE")
        play(library, 1)
    play(open_library(), 2)
    library.database.catch_up()
    assert (games_in(library), games_in(open_library())) == (2, 2)


@posix_only
def test_a_folder_deleted_in_play_is_made_again_with_every_windows_games(open_library):
    first, second = open_library(), open_library()
    play(first, 1)
    shutil.rmtree(data_folder())
    play(first, 2)
    assert games_in(open_library()) == 2
    play(second, 3)
    assert (games_in(first), games_in(open_library())) == (3, 3)
    assert mishaps(first) == mishaps(second) == []


AS_AN_ORDINARY_USER = """
import os, sys, pathlib
from tests.record.test_library import *
LINKS.daily.numbers()  # while the checkout can still be read
if os.geteuid() == 0:
    os.setuid(65534)
library = Library(pathlib.Path(sys.argv[1]))
play(library)
play(library, 9)
print(*(mishap.name for mishap in mishaps(library)), games_in(library), library.reset("links"))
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
    first = play(library, 1)
    play(library, 2)
    on_file("UPDATE attempts SET place = 'table'")
    on_file("UPDATE attempts SET moves = 'KH', level = '=1+1' WHERE deal = 2")
    assert [attempt.uid for attempt in library.on_table("links")] == [first.uid]
    assert games_in(library) == 1


def test_history_of_no_games_is_the_header_and_makes_no_file(home, capsys):
    assert cli(["history"]) == 0
    assert (
        capsys.readouterr().out
        == "finished,game,deal,level,result,moves,seconds,assisted,score,rules\n"
    )
    assert list(home.iterdir()) == []


def schema_bytes():
    """Where the library's file holds the names and the text of its schema."""
    on_file("VACUUM")
    data, places = library_file().read_bytes(), []
    for names, sql in on_file(
        "SELECT type || name || tbl_name, sql FROM sqlite_master WHERE sql > ''"
    ):
        start = data.index(sql.encode())
        names_start = data.rindex(names.encode(), 0, start)
        places += [*range(names_start, names_start + len(names)), *range(start, start + len(sql))]
    return places


@pytest.mark.parametrize("step", [97, pytest.param(5, marks=pytest.mark.slow)])
@pytest.mark.parametrize("bit", [0x80, 0x01])
@pytest.mark.slow
def test_a_garbled_schema_is_set_aside_and_every_game_salvaged(open_library, capsys, step, bit):
    fill(open_library(), 5)
    places = schema_bytes()[::step]
    sound = library_file().read_bytes()
    assert len(places) > 30
    for at in places:
        shutil.rmtree(data_folder())
        data_folder().mkdir()
        library_file().write_bytes(sound[:at] + bytes([sound[at] ^ bit]) + sound[at + 1 :])
        status, library = cli(["history"]), open_library()
        play(library, 6)
        assert (mishaps(library), status) in (([TroubleKind.DAMAGED], 2), ([], 0)), at
        assert ("is damaged" in capsys.readouterr().err, games_in(library)) == (status == 2, 6), at
        assert status == 2 or bit == 0x01
        library.database.close()


def test_a_new_line_of_the_schema_garbled_into_a_vertical_tab_loses_no_game(open_library):
    fill(open_library(), 5)
    on_file("VACUUM")
    garbled = (
        library_file().read_bytes().replace(b"place TEXT NOT NULL,\n", b"place TEXT NOT NULL,\v")
    )
    shutil.rmtree(data_folder())
    data_folder().mkdir()
    library_file().write_bytes(garbled)
    play(library := open_library(), 6)
    assert (mishaps(library), games_in(library)) == ([TroubleKind.DAMAGED], 6)


def test_a_move_while_the_library_is_locked_copies_nothing(open_library, monkeypatch):
    library = open_library()
    play(library, 1)
    with closing(sqlite3.connect(library_file())) as other, monkeypatch.context() as patch:
        other.execute("BEGIN IMMEDIATE")
        patch.setattr(connections, "copy_of", None)
        assert play(library, 2).game.cursor == 1
        assert library.on_table("links") == []
        assert mishaps(library) == [TroubleKind.CANNOT_SAVE]
    library.database.catch_up()
    assert (mishaps(library), games_in(open_library())) == ([], 2)


def test_the_history_streams(capfd):
    def peak(games):
        library_file().unlink(missing_ok=True)
        fill_history(library_file(), games)
        tracemalloc.start()
        assert cli(["history"]) == 0
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert capfd.readouterr().out.count("\n") > games * 0.95
        return found

    assert peak(3000) < peak(300) + 100_000


@posix_only
@pytest.mark.parametrize("moved_here", [False, True])
def test_a_folder_without_shared_memory_takes_games(open_library, monkeypatch, moved_here):
    def refuse(*_):
        raise OSError(errno.ENODEV, "No such device")

    if moved_here:
        fill(open_library(), 1)
    monkeypatch.setattr(mmap, "mmap", refuse)
    Path(f"{library_file()}-shm").mkdir(parents=True)  # so that SQLite cannot use it either
    first, second = open_library(), open_library()
    play(first, 2)
    play(second, 3)
    assert mishaps(first) == mishaps(second) == []
    assert on_file("SELECT count(*) FROM attempts") == [(2 + moved_here,)]
