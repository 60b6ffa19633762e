"""Every release must pass these with the fixtures as they are."""

import csv
import subprocess
import sys
from datetime import date, datetime

import pytest

from links_qt import Deal
from links_qt.cli import main as cli
from links_qt.core.level import Level
from links_qt.games.registry import MAIN_GAME
from links_qt.record.files import load_game
from links_qt.record.folders import data_folder, library_file, settings_file
from links_qt.record.practice import PracticeStore
from links_qt.record.sqlite import schema
from links_qt.record.sqlite.database import TroubleKind
from links_qt.record.statistics import Statistics
from tests.games import DATA, WON
from tests.record.libraries import games_in, install, mishaps, on_file, played

FIRST_TRIES = {
    1: ["won", "assisted", "lost"],
    2: ["won", "lost", "assisted"],
    3: ["won", "lost", "assisted", "won"],
}


def history(text):
    """Times are written in the local zone, so they are compared as instants."""
    _, *rows = csv.reader(text.splitlines())
    return [(datetime.fromisoformat(finished), *rest) for finished, *rest in rows]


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
        game = library.find(uid).game
        assert (list(map(str, game.moves)), game.cursor) == (moves.replace("*", "").split(), cursor)
    first_tries = Statistics(library.database, MAIN_GAME).first_tries()
    assert first_tries == FIRST_TRIES[version]


def test_version_one_opens_with_its_game_and_its_settings(launch):
    install(1, library_file())
    install(1, settings_file())
    player = launch()
    game, attempt = player.game, player.controllers.recorder.attempt
    assert (game.deal, game.cursor, len(game.moves)) == (Deal.numbered(72), 5, 6)
    assert (attempt.level, attempt.aids) == (Level.MEDIUM, {"hint"})
    assert attempt.milliseconds // 1000 == 83
    assert [str(value) for value in player.controllers.settings.now[:19]] == [
        *("hard", "fr", "dark", "wine", "sunburst", "True", "True", "True", "fast", "False"),
        *("False", "True", "True", "False", "False", "False", "never", "False", "True"),
    ]
    assert player.window.size().toTuple() == (700, 520)
    assert load_game(DATA / "version-1" / "game.links").position == WON.positions[20]


def test_a_win_from_before_undos_were_counted_gets_no_third_star(open_library):
    install(1, library_file())
    entries = Statistics(open_library().database, MAIN_GAME).entries
    assert {(e.assisted, e.stars) for e in entries if e.result == "won"} == {(False, 2), (True, 1)}


def test_version_three_keeps_stars_streaks_and_practice(open_library):
    install(3, library_file())
    library = open_library()
    assert Statistics(library.database, MAIN_GAME).entries[-1].stars == 3
    assert library.days_won() == {date(2026, 12, 25)}
    assert PracticeStore(library.database).practised("links") == {"lesson:count"}
    assert PracticeStore(library.database).recent_themes("links").total() > 0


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
        library.save(played(5))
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
