"""Libraries made to order, and ways to harm them."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache

from links_qt import Deal, Game
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.record import events
from links_qt.record.deal_record import Attempt, new_uid
from links_qt.record.folders import library_file
from links_qt.record.ratings import RatingStore, stretches_of
from links_qt.record.rows import DealKey
from links_qt.record.statistics import Statistics
from links_qt.record.streak import current_run, daily_ends, days_that_count
from tests.family import LINKS
from tests.games import DATA
from tools.simulated import choosers

PAGE = 4096


def play(library, number=11486):
    """Stores a deal with one draw, and sets it aside."""
    attempt = Attempt(new_uid(), Game(Deal.numbered(number)), Level.ANY)
    key = DealKey.of(attempt.game)
    library.apply(key, events.Opened(attempt))
    moved = events.Moved(attempt, attempt.game.play(DRAW), events.How.PLAYED, new_uid())
    attempt = library.apply(key, moved).latest
    return library.apply(key, events.SetAside(attempt)).latest


def fill(library, count=1):
    for number in range(count):
        play(library, number + 1)
    library.database.close()


def record_of(library, number, rules=LINKS):
    return library.record(DealKey(rules.name, number))


def lines_at(library, number):
    """In the order in which they were first stored."""
    rows = library.database.read("SELECT uid FROM attempts WHERE deal = :n ORDER BY id", n=number)
    return [find(library, uid).game.moves for (uid,) in rows]


def find(library, uid):
    rows = library.database.read("SELECT game, deal FROM attempts WHERE uid = :uid", uid=uid)
    found = (attempt for row in rows for attempt in library.record(DealKey(*row)).attempts)
    return next((attempt for attempt in found if attempt.uid == uid), None)


def games_in(library):
    return len(list(Statistics(library.database, LINKS).entries()))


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


@cache
def _rated_game(player, index):
    number = LINKS.catalogue(Level.HARD)[index]
    (stretch,) = stretches_of([choosers.play(choosers.PLAYERS[player], number)])
    return stretch, stretch.weigh()


def rate(library, player, games):
    """Stores a simulated player's evidence. Three games are played, and stand for them all."""
    store, first = RatingStore(library, LINKS), len(on_file("SELECT id FROM ratings")) + 1000
    for number in range(first, first + games):
        stretch, evidence = _rated_game(player, number % 3)
        store.add(stretch._replace(game=Game(LINKS.numbered(number)), order=number), evidence)


def days_won(library, game="links"):
    """The days whose daily deal was won on the day itself."""
    ends = (end for end in daily_ends(library.database) if end.is_won and end.game == game)
    return {end.day for end in ends if end.day == end.ended_on}


def streak(library):
    return len(current_run(days_that_count(library.database)))
