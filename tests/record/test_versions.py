"""Every release must pass these with the fixtures as they are."""

import csv
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, datetime

import pytest

from links_qt import Deal, Game
from links_qt.cli import main as cli
from links_qt.control.settings import Look, Preferences
from links_qt.core.level import Level
from links_qt.core.moves import DRAW, spell
from links_qt.games.registry import MAIN_GAME
from links_qt.record.days import today
from links_qt.record.files import load_game
from links_qt.record.folders import data_folder, library_file, settings_file
from links_qt.record.sqlite import schema
from links_qt.record.sqlite.database import TroubleKind
from links_qt.record.statistics import Statistics
from links_qt.record.training import TrainingStore
from tests.family import KING_TUT, won_game
from tests.games import DATA, WON, greedy_game
from tests.record.libraries import find, games_in, install, mishaps, on_file, play, record_of

FIRST_TRIES = {
    1: ["won", "assisted", "lost"],
    2: ["won", "lost", "assisted"],
    3: ["won", "lost", "assisted", "won"],
    4: ["won", "lost", "assisted", "won"],
}


def history(text):
    """Times are written in the local zone, so they are compared as instants."""
    _, *rows = csv.reader(text.splitlines())
    return [(datetime.fromisoformat(finished), *rest[:7]) for finished, *rest in rows]


@pytest.mark.parametrize("version", FIRST_TRIES)
def test_a_released_library_keeps_its_history_and_every_line(version, open_library, capsys):
    install(version, library_file())
    lines = on_file("SELECT uid, moves, cursor FROM attempts")
    expected = history((DATA / f"version-{version}" / "history.csv").read_text())
    for _ in ("as released", "once migrated"):
        assert cli(["history"]) == 0
        assert history(capsys.readouterr().out) == expected
        library = open_library()
    for uid, moves, cursor in lines:
        game = find(library, uid).game
        assert (list(map(str, game.moves)), game.cursor) == (moves.replace("*", "").split(), cursor)
    first_tries = Statistics(library.database, MAIN_GAME).first_tries()
    assert first_tries == FIRST_TRIES[version]


def test_a_game_from_before_scores_gets_one(open_library):
    install(3, library_file())
    game = won_game(KING_TUT).at(30)
    on_file(
        f"UPDATE attempts SET game = 'king-tut', deal = {game.deal.number}, cursor = 30,"
        f" moves = '{spell(game.moves)}', won_moves = NULL WHERE id = 1"
    )
    entry = Statistics(open_library().database, KING_TUT).entry(game.deal.number)
    assert entry.score == KING_TUT.score.of(game) > 0


def test_version_one_opens_with_its_game_and_its_settings(launch):
    install(1, library_file())
    install(1, settings_file())
    player = launch()
    game, attempt = player.game, player.controllers.recorder.attempt
    assert (game.deal, game.cursor, len(game.moves)) == (Deal.numbered(72), 5, 6)
    assert (attempt.level, player.record.help) == (Level.MEDIUM, {"hint"})
    assert attempt.milliseconds // 1000 == 83
    assert [str(value) for value in player.controllers.settings.now[:19]] == [
        *("hard", "fr", "dark", "wine", "sunburst", "True", "True", "True", "fast", "False"),
        *("False", "True", "True", "False", "False", "False", "never", "False", "True"),
    ]
    assert player.window.size().toTuple() == (700, 520)
    assert load_game(DATA / "version-1" / "game.links").position == WON.positions[20]


def test_a_win_from_before_undos_were_counted_gets_no_third_star(open_library):
    install(1, library_file())
    entries = list(Statistics(open_library().database, MAIN_GAME).entries())
    assert {(e.assisted, e.stars) for e in entries if e.result == "won"} == {(False, 2), (True, 1)}


def test_version_three_keeps_stars_streaks_and_practice(open_library, travel):
    install(3, library_file())
    library = open_library()
    assert list(Statistics(library.database, MAIN_GAME).entries())[-1].stars == 3
    assert library.days_won(MAIN_GAME.daily) == {date(2026, 12, 25)}
    store = TrainingStore(library.database, "links")
    assert store.lessons_taken() == {"count"}
    travel("2027-01-01T12:00")
    line = record_of(library, 100000034).attempts[0].game.moves
    assert [(m.played, m.rights) for m in store.due()] == [(line[at], 0) for at in (7, 12, 17)]


def test_a_version_one_game_that_waited_for_its_verdict_gets_it(launch):
    install(1, library_file())
    on_file("UPDATE attempts SET place = 'unjudged', lost_at = NULL WHERE deal = 819")
    player = launch()
    player.wait_for_coach()
    statistics = Statistics(player.controllers.library.database, MAIN_GAME)
    assert (statistics.entry(819).result, statistics.first_tries()[-1]) == ("lost", "lost")


def dump():
    tables = ("pragma_user_version", "sqlite_master", "attempts")
    return [on_file(f"SELECT * FROM {table}") for table in tables]


def test_a_migration_that_fails_changes_nothing(open_library, monkeypatch):
    install(1, library_file())
    before = dump()
    with monkeypatch.context() as patch:
        # It fails only on real games, so the empty stand-in can still be made.
        poison = "UPDATE attempts SET uid = 'the same for all'"
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, (poison,)])
        library = open_library()
        play(library, 5)
        assert (mishaps(library), games_in(library)) == ([TroubleKind.SQL_ERROR], 1)
        library.database.close()
    assert dump() == before
    assert not list(data_folder().glob("*damaged*"))
    assert games_in(open_library()) == 6


KILLED_AT_A_STATEMENT = """
import os, sqlite3, sys
from links_qt.record.sqlite import schema
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the disk
connection.set_trace_callback(lambda sql: sql.startswith(sys.argv[2]) and os._exit(9))
schema.migrate(connection)
"""


@pytest.mark.parametrize("statement", ["DROP", "INSERT", "PRAGMA user_version =", "COMMIT"])
def test_a_migration_killed_half_way_loses_nothing(open_library, statement):
    install(1, library_file())
    before = dump()
    command = [sys.executable, "-c", KILLED_AT_A_STATEMENT, library_file(), statement]
    assert subprocess.call(command) == 9
    assert dump() == before
    library = open_library()
    assert (mishaps(library), games_in(library)) == ([], 6)


def test_version_four_keeps_help_streaks_and_practice(open_library):
    install(4, library_file())
    library = open_library()
    assert (record_of(library, 819).help, record_of(library, 5).help) == ({"hint"}, {"file"})
    assert library.days_won(MAIN_GAME.daily) == {date(2026, 12, 26)}
    assert TrainingStore(library.database, "links").lessons_taken() == {"count"}
    assert TrainingStore(library.database, "pyramid").lessons_taken() == set()


def test_the_second_releases_settings_open_whole(launch):
    install(3, settings_file())
    player = launch()
    settings = player.controllers.settings
    assert settings.now == Preferences(
        level=Level.HARD, look=Look.DARK, show_stock=True, lesson_offered=True, aids_explained=True
    )
    assert (settings.level(KING_TUT), settings.first_time("links-medium")) == (Level.EXPERT, False)
    assert player.window.size().toTuple() == (700, 520)


class FirstRelease:
    """Writes to the library as a window of the first release does, with its own statements."""

    CHANGING = ("moves", "cursor", "milliseconds", "aids", "played", "place", "updated_at")
    WRITTEN_ONCE = ("lost_at", "won_at", "won_moves", "won_seconds", "won_assisted")

    def __init__(self, connection):
        self.connection = connection

    def save(self, uid, game, **more):
        row = dict.fromkeys(self.WRITTEN_ONCE) | {
            **{"uid": uid, "game": "links", "deal": game.deal.number, "level": "any"},
            **{"origin": "deal", "moves": spell(game.moves), "cursor": game.cursor, "aids": ""},
            **{"milliseconds": 9000, "played": True, "place": "table", "impossible": False},
            **{"started_at": time.time(), "updated_at": time.time() + game.cursor, **more},
        }
        self.connection.execute(
            f"""INSERT INTO attempts ({", ".join(row)}) VALUES (:{", :".join(row)})
            ON CONFLICT (uid) DO UPDATE SET {", ".join(f"{n} = :{n}" for n in self.CHANGING)},
            {", ".join(f"{n} = coalesce({n}, :{n})" for n in self.WRITTEN_ONCE)}""",
            row,
        )

    def win(self, uid, game):
        self.save(uid, game, won_at=time.time(), won_moves=47, won_seconds=9, won_assisted=False)


@pytest.fixture
def first_release():
    data_folder().mkdir(parents=True)
    with closing(sqlite3.connect(library_file(), isolation_level=None)) as connection:
        schema.migrate(connection, to=1)
        yield FirstRelease(connection)


@pytest.mark.parametrize("migrated_first_to", [3, 4])
def test_a_first_release_left_open_through_a_migration_still_wins_and_loses(
    first_release, open_library, migrated_first_to
):
    daily = Game(MAIN_GAME.numbered(MAIN_GAME.daily.number(today())))
    first_release.save("a", WON.at(3))
    with closing(sqlite3.connect(library_file(), isolation_level=None)) as newer:
        schema.migrate(newer, migrated_first_to)
    for _ in range(2):
        first_release.win("a", WON)
    first_release.save("b", greedy_game(72), place="unjudged")
    first_release.connection.execute(
        "UPDATE attempts SET lost_at = updated_at, place = 'history' WHERE uid = 'b'"
    )
    first_release.win("c", Game(daily.deal, MAIN_GAME.solve(daily.position).moves))
    library = open_library()
    statistics = Statistics(library.database, MAIN_GAME)
    assert [entry.result for entry in statistics.entries()] == ["won", "lost", "won"]
    assert statistics.first_tries() == ["won", "lost", "won"]
    assert (library.days_won(MAIN_GAME.daily), library.unjudged()) == ({today()}, [])


def test_a_daily_win_whose_line_the_first_release_overwrote_shows_its_result(first_release, launch):
    start = Game(MAIN_GAME.numbered(MAIN_GAME.daily.number(today())))
    first_release.win("a", Game(start.deal, MAIN_GAME.solve(start.position).moves))
    first_release.save("a", start.play(DRAW), place="history")
    player = launch(deal=11486)
    player.press("7", "Ctrl+D", "d")
    assert (player.banner, player.game) == ("Daily deal won!", start.play(DRAW))
    player.push("Close")
    assert player.game.position == WON.positions[1]
