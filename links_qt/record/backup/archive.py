"""The backup file: a zip of a library and the settings. A bare library is read as one too.

Each job is a generator that yields the share that it has done, so that progress can be shown.
"""

import io
import sqlite3
import zipfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from links_qt.core.problems import NotationError, Problem
from links_qt.record.backup import settings, soundness
from links_qt.record.files import explaining_errors, size_of_file, write_atomically
from links_qt.record.folders import library_file, settings_file
from links_qt.record.sqlite import connections, schema
from links_qt.record.sqlite.database import Database

SUFFIX = ".links-backup"
MOST_MEGABYTES = 250  # unpacked, which is over 300,000 games
_MOST_SETTINGS_BYTES = 100_000
_LIBRARY, _SETTINGS = "games.sqlite3", "settings.ini"
_ZIP_START, _SQLITE_START = b"PK\3\4", b"SQLite format 3\0"
# zipfile has no one error for a file that it cannot read.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_CONTENTS = """SELECT
    (SELECT count(*) FROM (SELECT DISTINCT game, deal FROM attempts WHERE played)),
    (SELECT count(*) FROM practised WHERE key GLOB 'lesson:*'),
    (SELECT count(*) FROM practised WHERE key GLOB '[0-9]*')"""

Row = dict[str, Any]


class Contents(NamedTuple):
    games: int
    lessons: int
    puzzles: int

    @staticmethod
    def of(library: sqlite3.Connection) -> "Contents":
        return Contents(*library.execute(_CONTENTS).fetchone())


class Backup(NamedTuple):
    """A backup that has been read and found sound."""

    tables: dict[str, list[Row]]
    contents: Contents
    choices: settings.Choices | None  # a bare library has none

    @property
    def last_played(self) -> float | None:
        played = (row["updated_at"] for row in self.tables["attempts"] if row["played"])
        return max(played, default=None)


def write_backup(path: Path, database: Database) -> Generator[float, None, Contents]:
    """Raises only `NotationError`. The file is written whole or not at all."""
    with explaining_errors(), TemporaryDirectory() as scratch:
        in_use = (library_file(), settings_file(), Path(f"{library_file()}-wal"))
        if path.exists() and any(own.exists() and own.samefile(path) for own in in_use):
            raise NotationError(Problem.FILE_IN_USE)
        try:
            with closing(database.snapshot()) as library:
                for done, table in enumerate(soundness.COLUMNS, 1):
                    yield done / 20
                    soundness.drop_unsound_rows(library, table)
                contents = Contents.of(library)
                yield 0.4
                library.execute("VACUUM INTO ?", (str(copy := Path(scratch, _LIBRARY)),))
        except sqlite3.Error:
            raise NotationError(Problem.LIBRARY_REFUSES) from None
        _refuse_over_the_limit(size := copy.stat().st_size)
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            choices = settings.choices_in(settings.text_of(settings_file()))
            archive.writestr(_SETTINGS, settings.as_text(choices))
            with copy.open("rb") as source, archive.open(_LIBRARY, "w") as member:
                while member.write(source.read(1 << 20)):
                    yield 0.5 + 0.45 * source.tell() / size
        write_atomically(path, packed.getvalue())
    return contents


def read_backup(path: Path) -> Generator[float, None, Backup]:
    """Raises only `NotationError`. It changes nothing, and runs nothing that the file holds."""
    with explaining_errors(), TemporaryDirectory() as scratch, ExitStack() as stack:
        _refuse_over_the_limit(size_of_file(path))
        with path.open("rb") as file:
            start, choices = file.read(len(_SQLITE_START)), None
        if start.startswith(_ZIP_START):
            choices = _unpack(path, scratch)
            path = Path(scratch, _LIBRARY)
        elif start != _SQLITE_START:
            raise NotationError(Problem.NOT_A_BACKUP)
        yield 0.1
        stack.enter_context(_as_damage(*connections.ERRORS, ArithmeticError, MemoryError))
        library = stack.enter_context(closing(_copy_in_memory(path)))
        _require_a_library(library)
        yield 0.3
        schema.migrate(library)
        tables: dict[str, list[Row]] = {}
        for table, columns in soundness.COLUMNS.items():
            yield 0.9 if tables else 0.5
            if soundness.drop_unsound_rows(library, table):
                raise NotationError(Problem.DAMAGED_BACKUP)
            rows = library.execute(f"SELECT {', '.join(columns)} FROM {table} ORDER BY id")
            tables[table] = [dict(zip(columns, row, strict=True)) for row in rows]
        if soundness.has_an_endless_deal(library):
            raise NotationError(Problem.DAMAGED_BACKUP)
        return Backup(tables, Contents.of(library), choices)


def _refuse_over_the_limit(size: int) -> None:
    if size > MOST_MEGABYTES * 1_000_000:
        raise NotationError(Problem.BACKUP_TOO_LARGE, size=MOST_MEGABYTES)


@contextmanager
def _as_damage(*errors: type[Exception]) -> Iterator[None]:
    try:
        yield
    except NotationError:
        raise
    except schema.NewerLibraryError:
        raise NotationError(Problem.NEWER_BACKUP) from None
    except errors:
        raise NotationError(Problem.DAMAGED_BACKUP) from None


def _unpack(path: Path, folder: str) -> settings.Choices:
    """Puts the library into the folder. zipfile reads no more of a member than it declares."""
    with _as_damage(*_ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        if not {_LIBRARY, _SETTINGS} <= set(archive.namelist()):
            raise NotationError(Problem.NOT_A_BACKUP)
        members = archive.getinfo(_LIBRARY), archive.getinfo(_SETTINGS)
        _refuse_over_the_limit(members[0].file_size)
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise NotationError(Problem.NOT_A_BACKUP)
        archive.extract(_LIBRARY, folder)
        with archive.open(_SETTINGS) as member:
            return settings.choices_in(member.read(_MOST_SETTINGS_BYTES).decode())


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    # A library that was in use has its last moves in a log. With none, SQLite must make none.
    flags = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(connections.reader(path, flags)) as file:
        return connections.copy_of(file)


def _require_a_library(library: sqlite3.Connection) -> None:
    """Its schema must be ours to the letter, so that it holds no trigger, view or formula."""
    names = {name for (name,) in library.execute("SELECT name FROM sqlite_master")}
    if not {"attempts", "attempts_by_deal"} <= names:
        raise NotationError(Problem.NOT_A_BACKUP)
    schema.check(library, nothing_more=True)
    if library.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise NotationError(Problem.DAMAGED_BACKUP)
