"""An SQLite library that outlives damage, deletion, a newer release and a disk that refuses."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from enum import Enum, auto
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from links_qt.record.sqlite import connections, schema
from links_qt.record.sqlite.connections import ERRORS, is_damage, is_refusal
from links_qt.record.sqlite.salvage import Salvage, merge, salvage, set_aside

# Runs statements, inside one transaction.
Transaction = Callable[[sqlite3.Connection], object]

_CHANGES_PER_CHECKPOINT = 300
_LAUNCH_PATIENCE_SECONDS = 3.0
_BUSY_MILLISECONDS = 250
# Trying a file that refuses may take at most a twentieth of the player's time.
_REST_PER_TRY = 20


class TroubleKind(Enum):
    DAMAGED = auto()
    NEWER = auto()
    OLDER_WINDOW = auto()  # it cannot be migrated until that one is closed
    CANNOT_SAVE = auto()  # the disk is full, read-only or busy
    SQL_ERROR = auto()  # the file is sound, but a statement or a migration failed on it


class Trouble(NamedTuple):
    """Something that the player must be told about the library."""

    kind: TroubleKind
    path: Path  # after damage, where the damaged file now is
    cause: str = ""
    salvaged: int = 0  # how many games were read from a damaged file
    whole: bool = False  # whether those were all


class Database:
    """Never raises, and lists each kind of trouble once. With `read_only`, the file is left alone.

    A change that the file refuses waits in memory, and is made once it can be. If the file cannot
    even be opened, a copy in memory is read in its place.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.troubles: list[Trouble] = []
        self.waiting: deque[Transaction] = deque()
        self._path = path
        self._read_only = self._streams = read_only
        self._told: set[TroubleKind] = set()
        self._inode: int | None = None  # of the file that is open for writing
        self._only_copy = False  # the copy in memory holds rows that no sound file does
        self._preview: sqlite3.Connection | None = None  # with the waiting changes made
        self._next_try = 0.0
        self._changes = 0
        self._checkpoint: Thread | None = None
        self._connection = connections.in_memory(version=0)
        try:
            if read_only:
                self._use(connections.read_only(path, detached=False))
            else:
                self._open_file(_LAUNCH_PATIENCE_SECONDS)
        except ERRORS as error:
            self._leave_file(error)
            self.catch_up()

    @property
    def behind(self) -> bool:
        """Whether the file lacks something that `catch_up` may yet give it."""
        lacks = self.waiting or self._only_copy or TroubleKind.OLDER_WINDOW in self._told
        return not self._read_only and bool(lacks)

    def read_saved(self, sql: str, **values: object) -> list[Any]:
        """Runs a query that does not see the waiting changes, and so is always cheap."""
        return self._query(lambda: self._connection, sql, values)

    def read(self, sql: str, **values: object) -> list[Any]:
        """Runs a query that sees the waiting changes too, in a copy if there are any."""
        return self._query(self._with_waiting_changes, sql, values)

    def stream(self, sql: str, **values: object) -> Iterator[Any]:
        """Yields a query's rows: one by one if read-only, as no repair can then interrupt it."""
        try:
            yield from (
                self._connection.execute(sql, values) if self._streams else self.read(sql, **values)
            )
        except ERRORS as error:
            self._tell(error)

    def snapshot(self) -> sqlite3.Connection:
        """A copy in memory of the library as it is now, with the waiting changes. It may raise."""
        return connections.copy_of(self._with_waiting_changes())

    def change(self, transaction: Transaction) -> None:
        """Commits it without waiting for the disk or, if the file refuses, later."""
        self._changes += 1
        self.waiting.append(transaction)
        self._drop_preview()
        if time.monotonic() >= self._next_try:
            self.catch_up()

    def change_now(self, transaction: Transaction) -> bool:
        """Commits it now or never, and says which."""
        self.catch_up()
        try:
            if self._inode is not None and not self.waiting:
                self._commit(transaction)
                return True
        except ERRORS as error:
            self._recover(error)
        return False

    def catch_up(self) -> None:
        """Offers the file whatever it lacks."""
        self._notice_deletion()
        start = time.monotonic()
        for _ in range(2):
            try:
                if self.behind:
                    self._write_waiting_changes()
                return
            except ERRORS as error:
                if not self._recover(error):
                    break
        self._next_try = start + _REST_PER_TRY * (time.monotonic() - start)

    def checkpoint(self, *, now: bool = False) -> None:
        """Folds the log into the file, if it has grown or `now`. A thread waits for the disk."""
        is_due = now or self._changes >= _CHANGES_PER_CHECKPOINT
        if is_due and self._inode is not None and not self._read_only:
            self._changes = 0
            self._wait_for_checkpoint()
            self._checkpoint = Thread(target=connections.checkpoint, args=(self._path,))
            self._checkpoint.start()

    def close(self) -> None:
        self.catch_up()
        # Closing does this too, but not while another window has the library open.
        self.checkpoint(now=True)
        self._read_only = True
        self._use(self._connection)

    def _wait_for_checkpoint(self) -> None:
        if self._checkpoint:
            self._checkpoint.join()

    def _query(
        self, source: Callable[[], sqlite3.Connection], sql: str, values: dict[str, object]
    ) -> list[Any]:
        if self._notice_deletion():
            self.catch_up()
        for _ in range(2):
            try:
                return source().execute(sql, values).fetchall()
            except ERRORS as error:
                if not self._recover(error):
                    break
                self.catch_up()
        return []

    def _with_waiting_changes(self) -> sqlite3.Connection:
        if self.waiting and self._preview is None:
            self._preview = connections.copy_of(self._connection)
            for transaction in self.waiting:
                transaction(self._preview)
        return self._preview or self._connection

    def _drop_preview(self) -> None:
        if self._preview:
            self._preview.close()
        self._preview = None

    def _write_waiting_changes(self) -> None:
        if self._inode is None:
            self._open_file(patience=0)
        while self.waiting:
            transaction = self.waiting.popleft()
            try:
                self._commit(transaction)
            except ERRORS as error:
                if is_refusal(error) or is_damage(error):
                    self.waiting.appendleft(transaction)
                    raise
                self._tell(error)
        self._drop_preview()
        self._withdraw(TroubleKind.CANNOT_SAVE)

    def _withdraw(self, kind: TroubleKind) -> None:
        self._told.discard(kind)
        self.troubles = [trouble for trouble in self.troubles if trouble.kind is not kind]

    def _commit(self, transaction: Transaction) -> None:
        # A file that has refused once is not waited for again.
        patience = 0 if TroubleKind.CANNOT_SAVE in self._told else _BUSY_MILLISECONDS
        with self._connection as file:
            file.execute(f"PRAGMA busy_timeout = {patience}")
            file.execute("BEGIN IMMEDIATE")
            transaction(file)

    def _use(self, connection: sqlite3.Connection, inode: int | None = None) -> None:
        self._wait_for_checkpoint()
        self._drop_preview()
        self._connection.close()
        self._connection, self._inode = connection, inode

    def _open_file(self, patience: float) -> None:
        self._only_copy |= bool(self.waiting) and not self._path.exists()
        with ExitStack() as on_failure:
            file = on_failure.enter_context(closing(connections.connect(self._path, patience)))
            if self._only_copy:
                with file:
                    file.execute("BEGIN IMMEDIATE")
                    merge(self._connection, file)
            self._use(file, self._path.stat().st_ino)
            on_failure.pop_all()
        self._only_copy = False
        self._withdraw(TroubleKind.OLDER_WINDOW)

    def _notice_deletion(self) -> bool:
        """Leaves a file that is deleted or replaced, whose writes nobody would read again."""
        if self._inode is None:
            return False
        with suppress(OSError):
            if self._path.stat().st_ino == self._inode:
                return False
        self._use(salvage(self._connection).library)
        self._only_copy = True
        return True

    def _recover(self, error: Exception) -> bool:
        """Deals with a failure, and says whether what failed is worth another try."""
        if not is_damage(error) or self._read_only:
            self._tell(error)
            return False
        # Another window may have put a sound file in its place already.
        if not self._notice_deletion():
            self._replace_damaged_file()
        return True

    def _leave_file(self, error: Exception) -> None:
        if not self._recover(error):
            try:
                self._use(connections.read_only(self._path, detached=True))
            except ERRORS:
                self._use(connections.in_memory())

    def _replace_damaged_file(self) -> None:
        try:
            with closing(connections.reader(self._path)) as damaged:
                found = salvage(damaged)
        except ERRORS:
            found = Salvage(connections.in_memory(), whole=False)
        self._use(found.library)
        try:
            aside = set_aside(self._path)
        except OSError as error:
            self._tell(error)
        else:
            self._only_copy = True
            self.troubles.append(Trouble(TroubleKind.DAMAGED, aside, "", found.games, found.whole))

    def _tell(self, error: Exception) -> None:
        kind = TroubleKind.CANNOT_SAVE if is_refusal(error) else TroubleKind.SQL_ERROR
        if isinstance(error, schema.NewerLibraryError):
            kind, self._read_only = TroubleKind.NEWER, True
        elif isinstance(error, connections.OlderWindowError):
            kind = TroubleKind.OLDER_WINDOW
        elif is_damage(error):
            kind = TroubleKind.DAMAGED
        if kind not in (TroubleKind.OLDER_WINDOW, TroubleKind.CANNOT_SAVE):
            self._withdraw(TroubleKind.OLDER_WINDOW)  # closing it would no longer help
        if kind not in self._told:
            self._told.add(kind)
            self.troubles.append(Trouble(kind, self._path, str(error)))
