"""Lock files that mark an attempt as one window's, so that a second window takes another."""

from pathlib import Path

from PySide6.QtCore import QLockFile

# A lock whose owner cannot be looked up expires at this age. That of a running window never
# does, as the system's own lock on the file keeps Qt from removing it.
_STALE_MILLISECONDS = 100


class Claims:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[str, QLockFile] = {}

    def claim(self, uid: str) -> bool:
        """Marks the attempt as this window's, or returns False if another window has it."""
        path = self._folder / f"{uid}.lock"
        if uid in self._locks and path.exists():
            return True
        self._release(uid)
        if not self._folder.is_dir():
            # On Windows, Qt would print a warning at each try.
            return True
        lock = QLockFile(str(path))
        lock.setStaleLockTime(_STALE_MILLISECONDS)
        if lock.tryLock(0):
            self._locks[uid] = lock
        # A folder that takes no lock takes no move either, so there is nothing to guard.
        return lock.error() is not QLockFile.LockError.LockFailedError

    def keep_only(self, uid: str | None) -> None:
        for other in self._locks.keys() - {uid}:
            self._release(other)
        if uid:
            self.claim(uid)

    def _release(self, uid: str) -> None:
        if lock := self._locks.pop(uid, None):
            lock.unlock()
