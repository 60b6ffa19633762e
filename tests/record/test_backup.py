"""Backing up and restoring, through `links-cli`. Each computer is a folder of its own."""

import errno
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from links_qt import Game
from links_qt.cli import main
from links_qt.core.level import Level
from links_qt.record import events
from links_qt.record.backup import reading, soundness
from links_qt.record.days import today
from links_qt.record.deal_record import Attempt, new_uid
from links_qt.record.folders import library_file, settings_file
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.sqlite import connections
from links_qt.record.statistics import Statistics
from links_qt.record.training import Decision, TrainingStore
from tests.family import LINKS
from tests.games import DATA, DEAD_END, WON, greedy_game
from tests.record.computers import Computer, finish
from tests.record.libraries import install, on_file, rate


@pytest.fixture
def use(tmp_path, monkeypatch):
    def computer(name):
        for variable in (
            "HOME",
            "XDG_DATA_HOME",
            "XDG_CONFIG_HOME",
            "WIN_PD_OVERRIDE_LOCAL_APPDATA",
        ):
            monkeypatch.setenv(variable, str(tmp_path / name))

    return computer


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        output, errors = capsys.readouterr()
        assert errors.count("\n") == bool(status)
        return errors or output

    return run


@pytest.fixture
def file(tmp_path, run, use):
    """A backup of the last release's library. The test goes on at an empty computer."""
    install(3, library_file())
    run("backup", path := tmp_path / "all.links-backup")
    use("new")
    return path


def play(game, attempt=None):
    """Plays these moves, at a new attempt or on from one, and returns it."""
    library, key = Library(library_file()), DealKey.of(game)
    if attempt is None:
        opened = events.Opened(Attempt(new_uid(), Game(game.deal), Level.EASY))
        attempt = library.apply(key, opened).latest
    attempt = library.apply(key, events.Moved(attempt, game, events.How.PLAYED, new_uid())).latest
    library.database.close()
    return attempt


def won(number):
    deal = LINKS.numbered(number)
    return Game(deal, LINKS.solve(deal.start()).moves)


def everything():
    return {table: on_file(f"SELECT * FROM {table}") for table in soundness.COLUMNS}


def first_tries():
    with closing(Library(library_file()).database) as database:
        return Statistics(database, LINKS).first_tries()


def tampered(tmp_path, *statements):
    install(5, path := tmp_path / "stick" / "games.sqlite3")
    with closing(sqlite3.connect(path, isolation_level=None)) as library:
        for statement in statements:
            library.execute(statement)
    return path


def test_every_table_and_column_that_is_still_read_is_restored():
    with closing(connections.in_memory()) as library:
        tables = library.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        found = {
            table: {row["name"] for row in library.execute(f"PRAGMA table_info({table})")}
            for (table,) in tables
        }
    del found["resets"]
    restored = {table: set(columns) for table, columns in soundness.COLUMNS.items()}
    assert {table: columns - {"id"} for table, columns in found.items()} == restored


def test_everything_moves_while_a_window_is_open_and_twice_is_once(tmp_path, run, use, qapp):
    install(4, library_file())
    library = Library(library_file())
    training = TrainingStore(library.database, "links")
    training.note_answer("17:20", right=True)
    training.add(Decision(DEAD_END.undo(), "last-partner", DEAD_END.moves[-1]), today())
    rate(library, "casual", 3)
    on_file("UPDATE attempts SET undos = 1")  # or each rating would first catch up on them
    told = run("history", "--game", "all"), run("rating"), first_tries()
    file = tmp_path / "a b%20é#.links-backup"
    assert "1 lesson, 1 puzzle" in run("backup", file)
    sizes = {table: len(rows) for table, rows in everything().items()}
    assert all(sizes.values())
    library.database.close()
    use("new")
    run("restore", file)
    assert (run("history", "--game", "all"), run("rating"), first_tries()) == told
    once = everything()
    assert {table: len(rows) for table, rows in once.items()} == sizes
    assert "Added: 0 games, 0 lessons, 0 puzzles." in run("restore", file)
    assert everything() == once


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_library_of_any_release_restores_and_is_left_as_it_was(version, tmp_path, run, use):
    install(version, library_file())
    history = run("history")
    install(version, path := tmp_path / "stick" / "games.sqlite3")
    use("new")
    run("restore", path)
    assert run("history") == history
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == (DATA / f"version-{version}" / path.name).read_bytes()


def test_two_computers_merge_in_the_order_of_play_and_the_earlier_first_try_stands(
    tmp_path, run, use, travel
):
    lost = greedy_game(72)
    for day, (computer, game) in enumerate(
        [("a", WON), ("b", lost), ("a", won(72)), ("a", won(878)), ("b", won(819))], 1
    ):
        use(computer)
        travel(f"2027-03-0{day}T12:00")
        play(game)
        run("backup", tmp_path / f"{computer}.links-backup")
    histories = []
    for computer, other in ("ab", "ba"):
        use(computer)
        run("restore", tmp_path / f"{other}.links-backup")
        assert first_tries() == ["won", "lost", "won", "won"]
        histories.append(run("history"))
    assert histories[0] == histories[1]
    assert histories[0].count(",won,") == 4


def test_a_game_that_was_finished_elsewhere_comes_back_won(tmp_path, run, use, travel):
    travel("2027-03-01T12:00")
    begun = play(Game(WON.deal, WON.moves[:5]))
    run("backup", there := tmp_path / "there")
    use("laptop")
    run("restore", there)
    assert on_file("SELECT place FROM attempts") == [("table",)]
    travel("2027-03-02T12:00")
    play(WON, begun)
    run("restore", there)
    assert len(on_file("SELECT * FROM attempts")) == 1
    run("backup", back := tmp_path / "back")
    use("desk")
    for file in (there, back, back):
        run("restore", file)
    assert ",won," in run("history")
    assert len(on_file("SELECT * FROM attempts")) == 1


def test_settings_come_only_when_asked_for_and_only_as_plain_words(tmp_path, run, use):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(
        "[preferences]\nlook=dark\nnonsense\nfelt=@Variant(\\0)\n[window]\ngeometry=there\n"
        "[stops]\n77=10 2 KH draw\n"
    )
    run("backup", file := tmp_path / "file")
    use("new")
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(own := "[preferences]\nsound=true\n[window]\ngeometry=here\n")
    run("restore", file)
    assert settings_file().read_text() == own
    run("restore", "--settings", file)
    assert set(settings_file().read_text().split("\n")) - {""} == {
        *("[General]", "[preferences]", "look=dark", "[window]", "geometry=here"),
        *("[stops]", "77=10 2 kh draw"),
    }


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 99", "needs a newer"),
        ("DROP TABLE attempts", "not a backup"),
        ("DROP TABLE helped", "damaged"),
        ("CREATE TRIGGER t AFTER DELETE ON helped BEGIN DELETE FROM attempts; END", "damaged"),
        ("CREATE VIEW v AS SELECT 1", "damaged"),
        ("UPDATE attempts SET uid = '../' || uid", "damaged"),
        ("UPDATE attempts SET sequence = 9223372036854775807", "damaged"),
        ("UPDATE attempts SET won_on = '2027-02-31'", "damaged"),
        ("UPDATE attempts SET moves = 'draw' || char(0) || '!'", "damaged"),
        ("UPDATE attempts SET won_moves = NULL", "damaged"),
        ("UPDATE first_tries SET settled_at = 9e999", "damaged"),
    ],
)
def test_a_library_that_is_not_ours_is_refused_in_one_line(tmp_path, run, statement, cause):
    assert cause in run("restore", tampered(tmp_path, statement), status=2)
    assert not library_file().exists()


def test_no_column_lets_a_strange_value_in(tmp_path, run):
    for table in ("attempts", "first_tries", "helped", "practised"):
        for column in soundness.COLUMNS[table]:
            for value in ("x'ff'", "-1.5e300", "'<b>é'")[: 1 + 2 * (table == "first_tries")]:
                path = tampered(tmp_path, f"UPDATE {table} SET {column} = {value} WHERE id = 1")
                assert "damaged" in run("restore", path, status=2), (table, column, value)


def test_a_garbled_row_of_ones_own_does_not_spoil_the_backup(tmp_path, run):
    install(4, library_file())
    on_file("UPDATE attempts SET level = 'nonsense' WHERE id = 1")
    run("backup", tmp_path / "file")
    assert "holds 3 games" in run("restore", tmp_path / "file")


def test_a_file_that_is_cut_or_garbled_changes_nothing_or_restores_whole(file, run, use, capsys):
    data, chance = file.read_bytes(), random.Random(1)
    run("restore", file)
    history, refused = run("history"), 0
    for trial in range(40):
        use(f"trial-{trial}")
        at = chance.randrange(len(data)) if trial % 2 else len(data) - chance.randrange(1, 150)
        file.write_bytes(data[:at] + (bytes([data[at] ^ 0xFF]) + data[at + 1 :]) * (trial % 4 < 3))
        status = main(["restore", str(file)])
        if capsys.readouterr().err:
            refused += status == 2
            assert not library_file().exists()
        else:
            assert history in run("history")
    assert refused > 20


def test_other_files_are_named_for_what_they_are(file, run, tmp_path, monkeypatch):
    with zipfile.ZipFile(other := tmp_path / "other.zip", "w") as photos:
        photos.writestr("cat.jpg", "")
    (empty := tmp_path / "empty").touch()
    for path in (other, empty, DATA / "won-11486.links"):
        assert "not a backup" in run("restore", path, status=2)
    assert "no such file" in run("restore", tmp_path / "missing", status=2)
    assert "a folder" in run("restore", tmp_path, status=2)
    assert "no such file" in run("backup", tmp_path / "missing" / "file", status=2)
    run("restore", file)
    assert "its own data" in run("backup", library_file(), status=2)
    monkeypatch.setattr(reading, "MOST_MEGABYTES", 0.05)
    assert file.stat().st_size < 50_000
    assert "at most 0.05 MB" in run("restore", file, status=2)


def test_a_restore_that_is_killed_half_way_changes_nothing(file):
    play(greedy_game(5))
    before = everything()
    script = """if True:
        import os, sys
        from links_qt.cli import main
        from links_qt.record.backup import merge
        merge._fill_empty_tables = lambda *_: os._exit(9)
        main(["restore", sys.argv[1]])"""
    assert subprocess.run([sys.executable, "-c", script, file], capture_output=True).returncode == 9
    assert everything() == before


def test_a_backup_replaces_only_one_that_it_has_outgrown(file, run, use, tmp_path):
    good = file.read_bytes()
    assert "this computer lacks. To replace it all the same, add --force" in run(
        "backup", file, status=2
    )
    install(4, library := tmp_path / "stick" / "games.sqlite3")
    (letter := tmp_path / "letter").write_text("Dear all")
    for other in (library, letter):
        assert "not a backup" in run("backup", other, status=2)
    assert (file.read_bytes(), letter.read_text()) == (good, "Dear all")
    (empty := tmp_path / "empty").touch()
    run("backup", empty)
    run("backup", "--force", letter)
    assert "holds 0 games" in run("restore", letter)
    run("restore", file)
    play(won(2863))
    run("backup", file)
    use("third")
    run("restore", file)
    assert ",2863," in run("history")


def test_a_backup_with_more_play_in_a_known_game_is_not_replaced(tmp_path, run, use):
    begun = play(WON.at(3).play(WON.moves[3]))
    run("backup", file := tmp_path / "file")
    use("laptop")
    run("restore", file)
    play(WON.at(20).play(WON.moves[20]), begun)
    run("backup", file)
    use("desk")
    run("restore", file)
    play(WON, begun)
    run("backup", file)
    use("laptop")
    assert "lacks" in run("backup", file, status=2)
    assert "Brought up to date: 1 game." in run("restore", file)


def test_moves_undone_since_the_last_backup_do_not_stop_the_next(tmp_path, run):
    with closing((computer := Computer(library_file().parent)).library.database):
        computer.deal(LINKS, 11486)
        computer.play_well(4)
        run("backup", file := tmp_path / "file")
        computer.undo(3)
        computer.play_badly(2)
        run("backup", file)
    assert len(finish(reading.read_backup(file)).tables["attempts"]) == 2


def test_a_copy_of_an_open_library_is_read_with_its_log_and_left_alone(tmp_path, run, use):
    with closing((computer := Computer(library_file().parent)).library.database):
        computer.deal(LINKS, 11486)
        computer.play_well()
        (stick := tmp_path / "stick").mkdir()
        copies = [Path(shutil.copy(f"{library_file()}{end}", stick)) for end in ("", "-wal")]
    before = {path: path.read_bytes() for path in copies}
    use("new")
    assert "Added: 1 game" in run("restore", copies[0])
    assert {path: path.read_bytes() for path in stick.iterdir()} == before


def test_restoring_over_a_damaged_library_says_so(file, run):
    library_file().parent.mkdir(parents=True)
    library_file().write_bytes(b"nonsense" * 999)
    said = run("restore", file)
    (aside,) = library_file().parent.glob("*damaged*")
    assert f"were damaged. Games rescued: 0. The old file is kept as {aside}." in said


def test_a_full_temporary_folder_is_named_and_stops_no_backup(file, run, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert f"folder, {tempfile.gettempdir()}, is full" in run("restore", file, status=2)
    run("backup", tmp_path / "another")


def test_a_clock_in_1970_stops_no_backup(tmp_path, run, use, travel):
    travel("1970-01-01T00:10+00:00")
    play(WON)
    run("backup", tmp_path / "file")
    use("new")
    assert "Added: 1 game" in run("restore", tmp_path / "file")
