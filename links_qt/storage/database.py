"""An SQLite connection that outlives a damaged file, a newer one and a disk that refuses."""

import os
import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from links_qt.storage import schema

_WRITES_PER_CHECKPOINT = 300
_PATIENCE_SECONDS = 3.0
_BUSY_MILLISECONDS = 250
# SQLITE_ERROR is a missing table or column.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Mishap(Enum):
    DAMAGED = auto()
    NEWER = auto()
    CANNOT_SAVE = auto()


class Trouble(NamedTuple):
    """For `DAMAGED`, the path is where the damaged file now is."""

    mishap: Mishap
    path: Path


class Database:
    """Never raises: each kind of trouble is reported once, and play goes on, in memory at worst.
    With `read_only`, it works on a copy and leaves the file as it is."""

    def __init__(
        self, path: Path, report: Callable[[Trouble], None], *, read_only: bool = False
    ) -> None:
        self._path = path
        self._report = report
        self._read_only = read_only
        self._reported: set[Mishap] = set()
        self._inode: int | None = None
        self._writes = 0
        self._connection = self._open()

    def read(self, sql: str, **values: object) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            self._recover(error)
            return []

    def write(self, sql: str, values: Mapping[str, object]) -> bool:
        """Commits without waiting for the disk, and says whether it could."""
        self._writes += 1
        for _ in range(2):
            try:
                self._connection.execute(sql, values)
            except sqlite3.Error as error:
                if not self._recover(error):
                    break
            else:
                return True
        return False

    def tidy(self) -> None:
        """Folds the log into the file when it has grown. That syncs, and so does the next write."""
        if self._writes >= _WRITES_PER_CHECKPOINT:
            self._writes = 0
            self.read("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self._connection.close()

    def _open(self, *, may_set_aside: bool = True) -> sqlite3.Connection:
        try:
            if self._path.exists():
                self._inode = self._path.stat().st_ino
            if self._read_only:
                return _copy_in_memory(self._path)
            return _connect(self._path)
        except schema.NewerLibraryError:
            self._tell(Mishap.NEWER, self._path)
        except (sqlite3.Error, OSError) as error:
            if _is_damage(error) and may_set_aside and self._set_aside():
                return self._open(may_set_aside=False)
            damaged = self._read_only and _is_damage(error)
            self._tell(Mishap.DAMAGED if damaged else Mishap.CANNOT_SAVE, self._path)
            with suppress(sqlite3.Error, OSError, schema.NewerLibraryError):
                return _copy_in_memory(self._path)
        return _copy_in_memory(None)

    def _recover(self, error: sqlite3.Error) -> bool:
        if not _is_damage(error):
            self._tell(Mishap.CANNOT_SAVE, self._path)
            return False
        self._connection.close()
        if self._set_aside():
            self._connection = self._open(may_set_aside=False)
        else:
            self._tell(Mishap.DAMAGED if self._read_only else Mishap.CANNOT_SAVE, self._path)
            self._connection = _copy_in_memory(None)
        return True

    def _set_aside(self) -> bool:
        if self._read_only:
            return False
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self._path.with_stem(f"{self._path.stem}-damaged-{stamp}")
        try:
            # Another window may have replaced the file with a sound one already.
            if self._inode in (None, self._path.stat().st_ino):
                self._path.rename(aside)
                for suffix in ("-wal", "-shm"):
                    with suppress(FileNotFoundError):
                        Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
                self._tell(Mishap.DAMAGED, aside)
        except OSError:
            return False
        return True

    def _tell(self, mishap: Mishap, path: Path) -> None:
        if mishap not in self._reported:
            self._reported.add(mishap)
            self._report(Trouble(mishap, path))


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: Exception) -> bool:
    # The sqlite3 module itself, with no code, rejects text that is not UTF-8.
    return _code(error) in _DAMAGE or "decode" in str(error)


def _reader(path: Path, flags: str = "mode=ro") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{flags}", uri=True)


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return _connect_once(path)
        except sqlite3.OperationalError as error:
            # Two first launches can collide in a way that SQLite does not wait out.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _connect_once(path: Path) -> sqlite3.Connection:
    if path.exists():
        # Merely closing a writable connection could change a newer release's file.
        with closing(_reader(path)) as reader, suppress(sqlite3.OperationalError):
            schema.version(reader)
    with ExitStack() as on_failure:
        connection = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)
        on_failure.callback(connection.close)
        schema.version(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        schema.migrate(connection)
        connection.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        on_failure.pop_all()
    return connection


def _copy_in_memory(path: Path | None) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        memory = sqlite3.connect(":memory:", isolation_level=None)
        on_failure.callback(memory.close)
        if path and path.exists():
            try:
                _copy(path, "mode=ro", memory)
            except sqlite3.OperationalError:
                # In a read-only folder SQLite cannot make the index of its log.
                _copy(path, "immutable=1", memory)
        schema.migrate(memory)
        on_failure.pop_all()
    return memory


def _copy(path: Path, flags: str, target: sqlite3.Connection) -> None:
    with closing(_reader(path, flags)) as source:
        # The open read keeps a writer from making the backup wait for ever.
        source.execute("BEGIN")
        schema.version(source)
        source.backup(target)
