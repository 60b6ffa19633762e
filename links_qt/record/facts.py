"""Things that the player has done, each under a key. They only add up: no reset takes one away."""

from links_qt.games.registry import MAIN_GAME
from links_qt.record.sqlite.database import Database
from links_qt.record.stamps import next_stamp

_ADD = """INSERT OR IGNORE INTO practised (game, key, sequence) SELECT :game, :key,
    max(:now, coalesce(CAST(max(sequence) AS INTEGER), 0) + 1) FROM practised"""
_BETWEEN = """SELECT key FROM practised WHERE game = :game AND key > :first AND key < :last
    ORDER BY sequence, key"""


class Facts:
    """The facts of one kind. Those that are about no one game are kept with the main game's."""

    def __init__(self, database: Database, kind: str, game: str = MAIN_GAME) -> None:
        self._database, self._game = database, game
        self._prefix = f"{kind}:" if kind else ""

    def read(self) -> list[str]:
        """Their names, from the earliest."""
        prefix = self._prefix
        rows = self._database.read(_BETWEEN, game=self._game, first=prefix, last=f"{prefix}~")
        return [key.removeprefix(prefix) for (key,) in rows]

    def add(self, *names: str) -> None:
        now = next_stamp(0)
        rows = [{"game": self._game, "key": self._prefix + name, "now": now} for name in names]
        if rows:
            self._database.change(lambda connection: connection.executemany(_ADD, rows))
