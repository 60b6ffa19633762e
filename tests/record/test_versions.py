"""Every release must pass these with the fixtures as they are."""

import csv
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, nullcontext
from datetime import date, datetime

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from links_qt import Deal, Game
from links_qt.cli import main as cli
from links_qt.control.settings import Look, LostNotice, Preferences
from links_qt.core.level import Level
from links_qt.core.moves import DRAW, spell
from links_qt.record.days import today
from links_qt.record.files import load_game
from links_qt.record.folders import data_folder, library_file, settings_file
from links_qt.record.sqlite import connections, schema
from links_qt.record.sqlite.database import TroubleKind
from links_qt.record.statistics import Statistics
from links_qt.record.training import TrainingStore
from tests.family import KING_TUT, LINKS, won_game
from tests.games import DATA, WON
from tests.record.libraries import (
    days_won,
    find,
    games_in,
    install,
    mishaps,
    on_file,
    play,
    record_of,
)

FIRST_TRIES = {
    1: ["won", "assisted", "lost"],
    2: ["won", "lost", "assisted"],
    3: ["won", "lost", "assisted", "won"],
    4: ["won", "lost", "assisted", "won"],
    5: ["won", "lost", "assisted", "won"],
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
    first_tries = Statistics(library.database, LINKS).first_tries()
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
        *("hard", "fr", "dark", "wine", "sunburst", "True", "bold", "True", "fast", "False"),
        *("False", "True", "True", "False", "False", "False", "never", "False", "True"),
    ]
    assert player.window.size().toTuple() == (700, 520)
    assert load_game(DATA / "version-1" / "game.links").position == WON.positions[20]


def test_a_win_from_before_undos_were_counted_gets_no_third_star(open_library):
    install(1, library_file())
    entries = list(Statistics(open_library().database, LINKS).entries())
    assert {(e.assisted, e.stars) for e in entries if e.result == "won"} == {(False, 2), (True, 1)}


def test_version_three_keeps_stars_streaks_and_practice(open_library, travel):
    install(3, library_file())
    library = open_library()
    assert list(Statistics(library.database, LINKS).entries())[-1].stars == 3
    assert days_won(library) == {date(2026, 12, 25)}
    store = TrainingStore(library.database, "links")
    assert store.lessons_taken() == {"count"}
    travel("2027-01-01T12:00")
    line = record_of(library, 100000034).attempts[0].game.moves
    assert [(m.played, m.rights) for m in store.due()] == [(line[at], 0) for at in (7, 12, 17)]


@pytest.mark.slow
def test_a_version_one_game_that_waited_for_its_verdict_gets_it(launch):
    install(1, library_file())
    on_file("UPDATE attempts SET place = 'unjudged', lost_at = NULL WHERE deal = 819")
    player = launch()
    player.wait_for_coach()
    statistics = Statistics(player.controllers.library.database, LINKS)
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
    assert days_won(library) == {date(2026, 12, 26)}
    assert TrainingStore(library.database, "links").lessons_taken() == {"count"}
    assert TrainingStore(library.database, "pyramid").lessons_taken() == set()


def test_version_fours_mistakes_are_all_kept_under_todays_themes(open_library, travel):
    travel("2027-01-01T12:00")
    install(4, library_file())
    for row, theme in enumerate(("exception", "planning", "refusing"), 1):
        on_file(f"UPDATE mistakes SET theme = '{theme}' WHERE id = {row}")
    store = TrainingStore(open_library().database, "links")
    assert [theme for (theme,) in on_file("SELECT theme FROM mistakes ORDER BY id LIMIT 4")] == [
        *("other", "locks", "for-the-stock", "count")
    ]
    assert [due.cost for due in store.due()] == [0.1] * 9


def test_the_second_releases_settings_open_whole(launch):
    install(3, settings_file())
    player = launch()
    settings = player.controllers.settings
    assert settings.now == Preferences(
        level=Level.HARD,
        lost_notice=LostNotice.NEVER,  # it was never told at that level
        look=Look.DARK,
        cards_to_come=True,
        cards_seen=True,
        lesson_offered=True,
        aids_explained=True,
    )
    assert (settings.level(KING_TUT), settings.first_time("links-medium")) == (Level.EXPERT, False)
    assert player.window.size().toTuple() == (700, 520)


def test_a_library_is_not_migrated_while_an_older_window_has_it_open(open_library, capsys):
    install(4, library_file())
    with closing(sqlite3.connect(library_file(), isolation_level=None)) as older:
        older.execute("PRAGMA journal_mode = WAL")
        older.execute("SELECT * FROM attempts").fetchall()
        assert cli(["restore", str(DATA / "version-4" / "all.links-backup")]) == 2
        assert "close that window" in capsys.readouterr().err
        library = open_library()
        assert (mishaps(library), games_in(library)) == ([TroubleKind.OLDER_WINDOW], 4)
        older.execute("UPDATE attempts SET aids = 'review' WHERE deal = 72")
    library.database.catch_up()
    assert (mishaps(library), record_of(library, 72).help) == ([], {"review"})
    assert on_file("SELECT name FROM sqlite_master WHERE type = 'trigger'") == []


@pytest.mark.parametrize("answer", ["close the older window", "cancel"])
def test_a_launch_asks_for_the_older_window_to_be_closed(launch, answer):
    install(4, library_file())
    asked = []

    def respond():
        asked.append((box := QApplication.activeModalWidget()).text())
        box.reject() if answer == "cancel" else older.close()

    with closing(sqlite3.connect(library_file(), isolation_level=None)) as older:
        older.execute("PRAGMA journal_mode = WAL")
        older.execute("SELECT * FROM attempts").fetchall()
        QTimer.singleShot(0, respond)
        with pytest.raises(SystemExit) if answer == "cancel" else nullcontext():
            assert not launch().controllers.recorder.trouble
    assert "Please close that window" in asked[0]
    assert on_file("PRAGMA user_version") == [(4 if answer == "cancel" else 5,)]


def test_a_daily_win_whose_line_the_first_release_overwrote_shows_its_result(launch):
    start = Game(LINKS.numbered(LINKS.daily.number(today())))
    install(1, library_file())
    on_file(
        f"UPDATE attempts SET deal = {start.deal.number}, moves = 'draw', cursor = 1,"
        f" won_at = {time.time()} WHERE deal = 11486"
    )
    player = launch(deal=11486)
    player.press("7", "Ctrl+D", "d")
    assert (player.banner, player.game) == ("Daily deal won!", start.play(DRAW))
    player.push("Close")
    assert player.game.position == WON.positions[1]


def test_a_released_backup_restores_whole(open_library, capsys):
    folder = DATA / "version-4"
    assert cli(["restore", "--settings", str(folder / "all.links-backup")]) == 0
    capsys.readouterr()
    assert cli(["history", "--game", "all"]) == cli(["rating", "--json"]) == 0
    *rows, rating = capsys.readouterr().out.splitlines()
    *expected, rating_then = (folder / "all.txt").read_text().splitlines()
    assert (history("\n".join(rows)), rating) == (history("\n".join(expected)), rating_then)
    assert "look=dark" in settings_file().read_text()


def test_two_copies_of_a_released_library_merge_into_what_it_held(open_library, capsys):
    install(4, library_file())
    open_library().database.close()
    rows = on_file("SELECT * FROM attempts"), on_file("SELECT * FROM first_tries")
    assert cli(["restore", str(DATA / "version-4" / "games.sqlite3")]) == 0
    assert (on_file("SELECT * FROM attempts"), on_file("SELECT * FROM first_tries")) == rows


def test_the_checksum_is_that_of_todays_schema():
    with closing(connections.in_memory()) as library:
        found = schema.checksum(schema.definitions(library))
    assert (schema.latest_version(), found) == schema.LATEST_CHECKSUM


def test_what_a_first_release_wrote_into_a_migrated_library_is_kept(open_library):
    install(3, library_file())
    now, columns = time.time(), "uid, game, deal, level, origin, moves, cursor, milliseconds, aids"
    for deal, lost_at, won_at in ((3, now + 1, "NULL"), (4, "NULL", now + 2)):
        on_file(
            f"INSERT INTO attempts ({columns}, played, place, impossible, started_at, updated_at,"
            " lost_at, won_at, won_moves, won_seconds, won_assisted) VALUES"
            f" ('v{deal}', 'links', {deal}, 'any', 'deal', 'draw', 1, 9, '', 1, 'history', 0,"
            f" {now}, {now + deal - 2}, {lost_at}, {won_at}, 1, 9, nullif({deal} = 3, 1))"
        )
    statistics = Statistics(open_library().database, LINKS)
    assert [entry.result for entry in statistics.entries()][-2:] == ["lost", "won"]
    assert statistics.first_tries() == [*FIRST_TRIES[3], "lost", "won"]
