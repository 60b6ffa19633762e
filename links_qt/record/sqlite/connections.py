"""Opens the library's file, or a copy of it in memory, and tells SQLite's errors apart."""

import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath

from links_qt.record.sqlite import schema

# What opening or using a library can raise.
ERRORS = (sqlite3.Error, OSError, schema.NewerLibraryError)

_BUSY_MILLISECONDS = 250
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_REFUSALS = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL),
)


def is_damage(error: Exception) -> bool:
    # The sqlite3 module itself, with no code, rejects text that is not UTF-8.
    return _code(error) in _DAMAGE or str(error).startswith("Could not decode")


def is_refusal(error: Exception) -> bool:
    """Whether the disk is full, read-only or busy, which may pass."""
    return isinstance(error, OSError) or _code(error) in _REFUSALS


def file_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a Windows share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def reader(path: Path, flags: str = "mode=ro") -> sqlite3.Connection:
    return sqlite3.connect(f"{file_uri(path.absolute())}?{flags}", uri=True)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Makes or migrates the library as needed. `patience` is the seconds to wait for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + patience
    while True:
        try:
            return _connect_once(path, patience)
        except sqlite3.OperationalError as error:
            # Two first launches can collide in a way that SQLite does not wait out.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def in_memory(version: int | None = None) -> sqlite3.Connection:
    """An empty library."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    schema.migrate(memory, version)
    return memory


def copy_in_memory(path: Path) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        memory = in_memory(version=0)
        on_failure.callback(memory.close)
        if path.exists():
            try:
                _copy(path, "mode=ro", memory)
            except sqlite3.OperationalError:
                # In a read-only folder SQLite cannot make the index of its log.
                _copy(path, "immutable=1", memory)
        schema.migrate(memory)
        on_failure.pop_all()
    return memory


def _code(error: Exception) -> int:
    return error.sqlite_errorcode & 0xFF if hasattr(error, "sqlite_errorcode") else 0


def _connect_once(path: Path, patience: float) -> sqlite3.Connection:
    if path.exists():
        # Merely closing a writable connection could change a newer release's file.
        with suppress(sqlite3.OperationalError), closing(reader(path)) as source:
            source.execute("PRAGMA busy_timeout = 0")
            schema.version(source)
    with ExitStack() as on_failure:
        connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
        on_failure.callback(connection.close)
        schema.version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        # On macOS a plain sync leaves the data in the drive's cache, where a power cut loses it.
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        schema.migrate(connection)
        connection.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        on_failure.pop_all()
    return connection


def _copy(path: Path, flags: str, target: sqlite3.Connection) -> None:
    with closing(reader(path, flags)) as source:
        # The open read keeps a writer from making the backup wait for ever.
        source.execute("BEGIN")
        schema.version(source)
        source.backup(target)
