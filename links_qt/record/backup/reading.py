"""Reads and restores a backup: a zip of a library and the settings, or a bare library."""

import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from links_qt.core.problems import NotationError, Problem
from links_qt.record.backup import settings, soundness
from links_qt.record.backup.merge import Contents, Gain, Row, merge
from links_qt.record.files import explaining_errors, size_of_file
from links_qt.record.folders import library_file, settings_file
from links_qt.record.sqlite import connections, schema
from links_qt.record.sqlite.database import Database
from links_qt.record.sqlite.migrations import DROP_RETIRED_TRIGGERS

SUFFIX = ".links-backup"
MOST_MEGABYTES = 250  # unpacked, which is over 300,000 games
_MOST_SETTINGS_BYTES = 100_000
LIBRARY, SETTINGS = "games.sqlite3", "settings.ini"
_ZIP_START, _SQLITE_START = b"PK\3\4", b"SQLite format 3\0"
# zipfile has no one error for a file that it cannot read.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_CACHE_KIBIBYTES, _USUAL_CACHE_KIBIBYTES = 100_000, 2000


class Backup(NamedTuple):
    """A backup that has been read and found sound."""

    tables: dict[str, list[Row]]
    contents: Contents
    choices: settings.Choices | None  # a bare library has none

    @property
    def last_played(self) -> float | None:
        played = (row["updated_at"] for row in self.tables["attempts"] if row["played"])
        return max(played, default=None)


def read_backup(path: Path) -> Generator[float, None, Backup]:
    """Yields the share that is done, and raises only `NotationError`.

    It changes nothing, and runs nothing that the file holds.
    """
    with explaining_errors(), ExitStack() as stack:
        refuse_over_the_limit(size_of_file(path))
        with path.open("rb") as file:
            start, choices = file.read(len(_SQLITE_START)), None
        if start.startswith(_ZIP_START):
            data, choices = _unpack(path)
            with _in_temporary_folder():
                path = Path(stack.enter_context(tempfile.TemporaryDirectory()), LIBRARY)
                path.write_bytes(data)
        elif start != _SQLITE_START:
            raise NotationError(Problem.NOT_A_BACKUP)
        elif (log := Path(f"{path}-wal")).is_file():
            # A library that was in use has its last moves in a log, which reading may write to.
            refuse_over_the_limit(size_of_file(log))
            with _in_temporary_folder():
                scratch = stack.enter_context(tempfile.TemporaryDirectory())
                shutil.copyfile(log, Path(scratch, f"{LIBRARY}-wal"))
                path = shutil.copyfile(path, Path(scratch, LIBRARY))
        yield 0.1
        stack.enter_context(_as_damage(*connections.ERRORS, ArithmeticError, MemoryError))
        library = stack.enter_context(closing(_copy_in_memory(path)))
        _require_a_library(library)
        yield 0.3
        library.execute("PRAGMA temp_store = MEMORY")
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


def restore(
    backup: Backup, database: Database, show: Callable[[float], object] = lambda _: None
) -> Gain:
    """Merges it in, in one transaction. It raises only `NotationError`, and then changes nothing.

    `show` gets the share that is done. It is called inside the transaction, so it may only draw.
    """
    gains: list[Gain] = []
    # With room for all the indices, adding many rows takes half the time.
    database.read_saved(f"PRAGMA cache_size = -{_CACHE_KIBIBYTES}")
    is_done = database.change_now(lambda file: gains.append(merge(backup.tables, file, show)))
    database.read_saved(f"PRAGMA cache_size = -{_USUAL_CACHE_KIBIBYTES}")
    if not is_done:
        raise NotationError(Problem.LIBRARY_REFUSES)
    database.checkpoint(now=True)
    return gains[0]


def refuse_own_file(path: Path) -> None:
    """Even reading the library by another way would drop this process's locks on it."""
    in_use = (library_file(), settings_file(), Path(f"{library_file()}-wal"))
    if path.exists() and any(own.exists() and own.samefile(path) for own in in_use):
        raise NotationError(Problem.FILE_IN_USE)


def refuse_over_the_limit(size: int) -> None:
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


@contextmanager
def _in_temporary_folder() -> Iterator[None]:
    try:
        yield
    except OSError:
        folder = tempfile.tempdir or "TMPDIR"
        raise NotationError(Problem.TEMPORARY_FOLDER, folder=folder) from None


def _unpack(path: Path) -> tuple[bytes, settings.Choices]:
    """The library and the settings. zipfile reads no more of a member than it is asked for."""
    with _as_damage(*_ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        if not {LIBRARY, SETTINGS} <= set(archive.namelist()):
            raise NotationError(Problem.NOT_A_BACKUP)
        members = archive.getinfo(LIBRARY), archive.getinfo(SETTINGS)
        refuse_over_the_limit(members[0].file_size)
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise NotationError(Problem.NOT_A_BACKUP)
        with archive.open(LIBRARY) as library, archive.open(SETTINGS) as choices:
            text = choices.read(_MOST_SETTINGS_BYTES).decode()
            return library.read(members[0].file_size + 1), settings.choices_in(text)


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    # Beside a library that has no log, SQLite must make none.
    flags = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(connections.reader(path, flags)) as file:
        return connections.copy_of(file)


def _require_a_library(library: sqlite3.Connection) -> None:
    """Its schema must be ours to the letter, so that it holds no trigger, view or formula."""
    names = {name for (name,) in library.execute("SELECT name FROM sqlite_master")}
    if not {"attempts", "attempts_by_deal"} <= names:
        raise NotationError(Problem.NOT_A_BACKUP)
    library.executescript(";".join(DROP_RETIRED_TRIGGERS))
    schema.check(library, nothing_more=True)
    if library.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise NotationError(Problem.DAMAGED_BACKUP)
