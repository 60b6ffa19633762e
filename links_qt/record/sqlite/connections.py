"""Opens the library's file, or a copy of it in memory, and tells SQLite's errors apart."""

import errno
import mmap
import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryFile
from urllib.parse import quote

from links_qt.record.sqlite import schema


class OlderWindowError(OSError):
    """The library must be migrated, but another process has it open."""


# What using a library can raise. Damage that reaches SQLite's message fails to decode.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, schema.NewerLibraryError)

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_REFUSALS = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL),
)


def is_damage(error: Exception) -> bool:
    garbled = isinstance(error, UnicodeDecodeError | schema.DamagedSchemaError)
    # The sqlite3 module itself, with no code, rejects a value that is not UTF-8.
    return garbled or _code(error) in _DAMAGE or str(error).startswith("Could not decode")


def is_refusal(error: Exception) -> bool:
    """Whether the disk is full, read-only or busy, which may pass."""
    return isinstance(error, OSError) or _code(error) in _REFUSALS


def file_uri(path: PurePath) -> str:
    """The path as a URI with no host, which SQLite refuses: a Windows share goes into the path."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{text}" if text.startswith("/") else f"file:///{text}"


def reader(path: Path, flags: str = "mode=ro") -> sqlite3.Connection:
    return _open(f"{file_uri(path.absolute())}?{flags}")


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Opens the library, made or migrated as needed. It waits `patience` seconds for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    while True:
        try:
            return _connect_once(path, patience)
        except OlderWindowError:
            # Another window of this release may only be looking, on its way to the same migration.
            if time.monotonic() > start + patience / 10:
                raise
        except sqlite3.OperationalError as error:
            # Two first launches can collide in a way that SQLite does not wait out.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > start + patience:
                raise
        time.sleep(0.02)


def checkpoint(path: Path) -> None:
    """Folds the log into the file. Any trouble is left for the next change to meet and to tell."""
    with suppress(*ERRORS), closing(_open(f"{file_uri(path.absolute())}?mode=rw", 0)) as library:
        library.execute("PRAGMA synchronous = NORMAL")
        # On macOS a plain sync leaves the data in the drive's cache, where a power cut loses it.
        library.execute("PRAGMA checkpoint_fullfsync = ON")
        library.execute("PRAGMA wal_checkpoint(PASSIVE)")
        # The first write to the emptied log syncs too, so it is made here and not by a move.
        library.execute("PRAGMA application_id = 0")


def in_memory(version: int | None = None) -> sqlite3.Connection:
    """An empty library."""
    schema.migrate(memory := _open(":memory:"), version)
    return memory


def copy_of(source: sqlite3.Connection, into: str = ":memory:") -> sqlite3.Connection:
    """A copy of the library in memory or, with `into=""`, in a temporary file."""
    with ExitStack() as on_failure, source:
        copy = on_failure.enter_context(closing(_open(into)))
        # The open read keeps a writer from making the backup wait for ever.
        source.execute("BEGIN")
        source.execute("SELECT 1 FROM sqlite_master").fetchall()
        source.backup(copy)
        on_failure.pop_all()
    return copy


def read_only(path: Path, *, detached: bool) -> sqlite3.Connection:
    """The library at today's version, with its file left as it is. `detached` asks for a copy."""
    if not path.exists():
        return in_memory()
    with ExitStack() as on_failure:
        try:
            schema.check(library := on_failure.enter_context(closing(reader(path))))
        except sqlite3.OperationalError as error:
            if not is_refusal(error):
                raise
            # In a read-only folder SQLite cannot make the index of its log.
            library.close()
            schema.check(library := on_failure.enter_context(closing(reader(path, "immutable=1"))))
        if detached or schema.version(library) < schema.latest_version():
            with closing(library) as file:
                library = copy_of(file, ":memory:" if detached else "")
            schema.migrate(on_failure.enter_context(closing(library)))
        on_failure.pop_all()
    return library


def _open(uri: str, patience: float = 5) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    return connection


def _code(error: Exception) -> int:
    return error.sqlite_errorcode & 0xFF if hasattr(error, "sqlite_errorcode") else 0


def _connect_once(path: Path, patience: float) -> sqlite3.Connection:
    if _is_outdated(path):
        _migrate_alone(path)
    with ExitStack() as on_failure:
        library = on_failure.enter_context(closing(_open(file_uri(path.absolute()), patience)))
        shared = can_share_memory(path.parent)
        # Held alone, a log that was left in such a folder can be read with no shared memory.
        library.execute(f"PRAGMA locking_mode = {'NORMAL' if shared else 'EXCLUSIVE'}")
        schema.check(library)
        library.execute(f"PRAGMA journal_mode = {'WAL' if shared else 'TRUNCATE'}")
        library.execute("PRAGMA locking_mode = NORMAL")
        library.execute("PRAGMA synchronous = NORMAL")
        library.execute("PRAGMA checkpoint_fullfsync = ON")
        library.execute("PRAGMA wal_autocheckpoint = 0")
        schema.migrate(library)
        on_failure.pop_all()
    return library


def _is_outdated(path: Path) -> bool:
    """It only reads, as merely closing a writable connection could change a newer one's file."""
    with suppress(sqlite3.OperationalError), closing(reader(path)) as source:
        source.execute("PRAGMA busy_timeout = 0")
        return 0 < schema.version(source) < schema.latest_version()
    return False


def _migrate_alone(path: Path) -> None:
    """Migrates an earlier release's library, which a window of that release could not go on in."""
    with closing(_open(file_uri(path.absolute()), patience=0)) as library:
        library.execute("PRAGMA locking_mode = EXCLUSIVE")
        try:
            library.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise OlderWindowError from None
            raise
        library.execute("COMMIT")
        schema.check(library)
        schema.migrate(library)


def can_share_memory(folder: Path) -> bool:
    """Whether a file here can be mapped, as SQLite's write-ahead log needs. Some mounts refuse."""
    try:
        with TemporaryFile(dir=folder) as file:
            file.truncate(mmap.PAGESIZE)
            mmap.mmap(file.fileno(), mmap.PAGESIZE).close()
    except OSError as error:
        # A full or read-only disk says nothing about that.
        return error.errno not in (errno.ENODEV, errno.EINVAL, errno.ENOSYS, errno.EOPNOTSUPP)
    return True
