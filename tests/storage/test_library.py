import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from links_qt import Deal, Game
from links_qt.cli import main as cli
from links_qt.core.level import Level
from links_qt.storage import schema
from links_qt.storage.attempt import Attempt, Place, Win
from links_qt.storage.database import Mishap
from links_qt.storage.folders import library_file
from links_qt.storage.library import Library
from links_qt.storage.statistics import Statistics
from tests.games import WON


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def open_library(troubles):
    opened = []

    def open_one():
        opened.append(Library(library_file(), troubles.append))
        return opened[-1]

    yield open_one
    for library in opened:
        library.database.close()


def played(number=11486):
    game = WON.at(3) if number == 11486 else Game(Deal.numbered(number))
    return Attempt(game, Level.ANY, played=True)


def fill(library, count=1):
    for number in range(count):
        library.save(played(number + 1))
    library.database.close()


def test_the_win_record_is_written_once(open_library):
    library, attempt = open_library(), played()
    for win in (Win(5, 47, 60, False), Win(9, 50, 10, True), None):
        attempt.win = win
        library.save(attempt)
        assert library.find(attempt.uid).win == Win(5, 47, 60, False)


@pytest.mark.parametrize("where", [0, 5 * 4096])
def test_a_damaged_library_is_set_aside_whole(open_library, troubles, where, capsys):
    fill(open_library(), 300)
    damaged = library_file().read_bytes()[:where].ljust(library_file().stat().st_size, b"\xff")
    library_file().write_bytes(damaged)
    assert cli(["history"]) == 2
    assert "is damaged" in capsys.readouterr().err
    library = open_library()
    assert len(Statistics(library)) == 0
    library.save(attempt := played())
    ((mishap, aside),) = troubles
    assert (mishap, aside.read_bytes()) == (Mishap.DAMAGED, damaged)
    assert open_library().find(attempt.uid).game.cursor == 3


def test_a_newer_library_is_left_untouched(open_library, troubles, capsys):
    fill(open_library())
    with closing(sqlite3.connect(library_file())) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = library_file().read_bytes()
    library = open_library()
    library.save(played())
    assert len(Statistics(library)) == 1
    library.database.close()
    assert cli(["history"]) == 2
    assert "newer" in capsys.readouterr().err
    assert [trouble.mishap for trouble in troubles] == [Mishap.NEWER]
    assert library_file().read_bytes() == before


def test_a_migration_keeps_the_games(open_library, monkeypatch):
    fill(open_library(), 2)
    step = ("ALTER TABLE attempts ADD COLUMN extra",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    library = open_library()
    assert library.database.read("SELECT extra FROM attempts") == [(None,), (None,)]
    assert library.database.read("PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_full_disk_is_said_once_and_nothing_is_lost_when_room_returns(open_library, troubles):
    library = open_library()
    library.database.read("PRAGMA max_page_count = 1")
    for number in range(1, 201):
        library.save(played(number))
    assert [trouble.mishap for trouble in troubles] == [Mishap.CANNOT_SAVE]
    assert len(Statistics(library)) < 200
    library.database.read("PRAGMA max_page_count = 9999")
    library.save(played(201))
    assert len(Statistics(open_library())) == 201


def test_a_folder_that_cannot_be_made(open_library, troubles):
    library_file().parent.parent.write_text("a file in the way")
    library = open_library()
    library.save(played())
    assert len(Statistics(library)) == 1
    assert [trouble.mishap for trouble in troubles] == [Mishap.CANNOT_SAVE]


AS_AN_ORDINARY_USER = """
import os, sys, pathlib
from tests.storage.test_library import *
if os.geteuid() == 0:
    os.setuid(65534)
library = Library(pathlib.Path(sys.argv[1]), lambda trouble: print(trouble.mishap.name))
library.save(played())
library.save(played(9))
print(len(Statistics(library)))
"""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_a_read_only_folder_still_shows_its_games_and_takes_new_ones_in_memory():
    with tempfile.TemporaryDirectory() as name:
        path = Path(name, "games.sqlite3")
        fill(Library(path, print), 2)
        path.chmod(0o444)
        path.parent.chmod(0o555)
        command = [sys.executable, "-c", AS_AN_ORDINARY_USER, path]
        said = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2])
        assert said.split() == ["CANNOT_SAVE", "4"]


def test_a_garbled_row_hides_no_other(open_library):
    library = open_library()
    library.save(first := played(1))
    library.save(played(2))
    library.database.write("UPDATE attempts SET moves = 'KH', level = '=1+1' WHERE deal = 2", {})
    assert [attempt.uid for attempt in library.placed(Place.TABLE)] == [first.uid]
    assert len(Statistics(library)) == 1


def test_history_of_no_games_is_the_header_and_makes_no_file(home, capsys):
    assert cli(["history"]) == 0
    assert capsys.readouterr().out == "finished,game,deal,level,result,moves,seconds,assisted\n"
    assert list(home.iterdir()) == []
