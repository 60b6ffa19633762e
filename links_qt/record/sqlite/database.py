"""An SQLite library that outlives damage, deletion, a newer release and a disk that refuses."""

import sqlite3
import time
from collections.abc import Hashable, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from links_qt.record.sqlite import connections, schema
from links_qt.record.sqlite.connections import ERRORS, is_damage, is_refusal
from links_qt.record.sqlite.salvage import Salvage, merge, salvage, set_aside

Statement = tuple[str, Mapping[str, object]]

_WRITES_PER_CHECKPOINT = 300
_LAUNCH_PATIENCE_SECONDS = 3.0
# Trying a file that refuses may take at most a twentieth of the player's time.
_REST_PER_TRY = 20


class Database:
    """Never raises, and lists each kind of trouble once.

    While the file cannot be written, a stand-in in memory takes its place, and the writes wait to
    be made again on the file. With `read_only`, the file is left as it is for good.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.troubles: list[Trouble] = []
        self._path = path
        self._read_only = read_only
        self._told: set[TroubleKind] = set()
        self._inode: int | None = None  # of the open file; None on the stand-in
        self._waiting: dict[Hashable, Statement] = {}
        self._only_copy = False  # the stand-in holds rows that no sound file does
        self._next_try = 0.0
        self._writes = 0
        self._connection = connections.in_memory(version=0)
        try:
            if read_only:
                self._use(connections.copy_in_memory(path))
            else:
                self._open_file(_LAUNCH_PATIENCE_SECONDS)
        except ERRORS as error:
            self._leave_file(error)
            if self._only_copy:
                self.catch_up()

    @property
    def behind(self) -> bool:
        """Whether the file lacks something that `catch_up` may yet give it."""
        return not self._read_only and bool(self._waiting or self._only_copy)

    def read(self, sql: str, **values: object) -> list[Any]:
        if self._notice_deletion():
            self.catch_up()
        for _ in range(2):
            try:
                return self._connection.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                if not self._recover(error):
                    break
        return []

    def write(self, sql: str, values: Mapping[str, object], *, replaces: Hashable = None) -> None:
        """Commits without waiting for the disk. Of the writes that have to wait, only the latest
        with the same `replaces` is kept."""
        self._writes += 1
        self._notice_deletion()
        for _ in range(2):
            try:
                self._connection.execute(sql, values)
                break
            except sqlite3.Error as error:
                if not self._recover(error):
                    return
        if self._inode is None and not self._read_only:
            self._waiting[replaces or object()] = (sql, values)
            if time.monotonic() >= self._next_try:
                self.catch_up()

    def write_now(self, statements: Iterable[Statement]) -> bool:
        """All of them reach the file, or else nothing changes."""
        self.catch_up()
        if self._inode is None:
            return False
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._connection.execute(*statement)
        except sqlite3.Error as error:
            self._recover(error)
            return False
        return True

    def catch_up(self) -> None:
        """Goes back from the stand-in to the file, if it can now be written."""
        self._notice_deletion()
        if not self.behind:
            return
        start = time.monotonic()
        try:
            self._open_file(patience=0)
        except ERRORS as error:
            if is_damage(error):
                self._leave_file(error)
            else:
                self._tell(error)
            self._next_try = start + _REST_PER_TRY * (time.monotonic() - start)

    def checkpoint(self) -> None:
        """Folds the log into the file when it has grown. That syncs, and so does the next write."""
        if self._writes >= _WRITES_PER_CHECKPOINT:
            self._writes = 0
            self.read("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self.catch_up()
        self._read_only, self._inode = True, None
        self._connection.close()

    def _use(self, connection: sqlite3.Connection, inode: int | None = None) -> None:
        self._connection.close()
        self._connection, self._inode = connection, inode

    def _open_file(self, patience: float) -> None:
        self._only_copy |= bool(self._waiting) and not self._path.exists()
        with ExitStack() as on_failure:
            file = on_failure.enter_context(closing(connections.connect(self._path, patience)))
            if self.behind:
                with file:
                    file.execute("BEGIN IMMEDIATE")
                    if self._only_copy:
                        merge(self._connection, file)
                    for statement in self._waiting.values():
                        file.execute(*statement)
            self._use(file, self._path.stat().st_ino)
            on_failure.pop_all()
        self._waiting, self._only_copy = {}, False
        self._told.discard(TroubleKind.CANNOT_SAVE)
        self.troubles = [t for t in self.troubles if t.kind is not TroubleKind.CANNOT_SAVE]

    def _notice_deletion(self) -> bool:
        """A file that is deleted or replaced still takes writes, which nobody would read again."""
        if self._inode is None:
            return False
        with suppress(OSError):
            if self._path.stat().st_ino == self._inode:
                return False
        self._stand_in(salvage(self._connection).library)
        self._only_copy = True
        return True

    def _recover(self, error: sqlite3.Error) -> bool:
        """Whether the statement that failed is worth another try."""
        if is_damage(error) and not self._read_only:
            # Another window may have put a sound file in its place already.
            if not self._notice_deletion():
                self._leave_file(error)
            self.catch_up()
        elif is_refusal(error) and self._inode is not None:
            self._leave_file(error)
        else:
            self._tell(error)
            return False
        return True

    def _leave_file(self, error: Exception) -> None:
        if is_damage(error) and not self._read_only:
            self._replace_damaged_file()
            return
        self._tell(error)
        try:
            self._stand_in(connections.copy_in_memory(self._path))
        except ERRORS:
            self._stand_in(connections.in_memory())

    def _replace_damaged_file(self) -> None:
        try:
            with closing(connections.reader(self._path)) as damaged:
                found = salvage(damaged)
        except ERRORS:
            found = Salvage(connections.in_memory(), whole=False)
        games = found.games
        self._stand_in(found.library)
        try:
            aside = set_aside(self._path)
        except OSError as error:
            self._tell(error)
        else:
            self._only_copy = True
            self.troubles.append(
                Trouble(TroubleKind.DAMAGED, aside, salvaged=games, whole=found.whole)
            )

    def _stand_in(self, memory: sqlite3.Connection) -> None:
        self._use(memory)
        for statement in self._waiting.values():
            memory.execute(*statement)

    def _tell(self, error: Exception) -> None:
        kind = TroubleKind.CANNOT_SAVE if is_refusal(error) else TroubleKind.SQL_ERROR
        if isinstance(error, schema.NewerLibraryError):
            kind, self._read_only = TroubleKind.NEWER, True
        elif is_damage(error):
            kind = TroubleKind.DAMAGED
        if kind not in self._told:
            self._told.add(kind)
            self.troubles.append(Trouble(kind, self._path, str(error)))


class TroubleKind(Enum):
    DAMAGED = auto()
    NEWER = auto()
    CANNOT_SAVE = auto()  # the disk is full, read-only or busy
    SQL_ERROR = auto()  # the file is sound, but a statement or a migration failed on it


class Trouble(NamedTuple):
    """After damage, `path` is where the damaged file now is, `salvaged` is how many games were
    read from it, and `whole` says that those were all."""

    kind: TroubleKind
    path: Path
    cause: str = ""
    salvaged: int = 0
    whole: bool = False
