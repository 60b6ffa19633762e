"""Libraries made to order, and ways to harm them."""

import shutil
import sqlite3
from contextlib import closing

from links_qt import Deal, Game
from links_qt.core.level import Level
from links_qt.games.registry import MAIN_GAME
from links_qt.record.attempt import Attempt, Saved, Whereabouts
from links_qt.record.folders import library_file
from links_qt.record.statistics import Statistics
from tests.games import DATA

PAGE = 4096


def played(number=11486):
    attempt = Attempt(Level.ANY, played=True, whereabouts=Whereabouts.HISTORY)
    return Saved(attempt, Game(Deal.numbered(number)))


def fill(library, count=1):
    for number in range(count):
        library.save(played(number + 1))
    library.database.close()


def games_in(library):
    return len(Statistics(library.database, MAIN_GAME).entries)


def mishaps(library):
    return [trouble.kind for trouble in library.database.troubles]


def on_file(sql):
    with closing(sqlite3.connect(library_file())) as connection, connection:
        return connection.execute(sql).fetchall()


def zero_page(name, child=None):
    """The root page of a table or an index, or else one of the pages under it."""
    ((page,),) = on_file(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    data = bytearray(library_file().read_bytes())
    if child is not None:
        start = (page - 1) * PAGE
        cell = start + int.from_bytes(data[start + 12 + 2 * child :][:2])
        page = int.from_bytes(data[cell : cell + 4])
    data[(page - 1) * PAGE : page * PAGE] = bytes(PAGE)
    library_file().write_bytes(data)


def install(version, path):
    """Puts a released fixture where the game keeps that file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(DATA / f"version-{version}" / path.name, path)
