"""What the player has practised, and the mistakes that are to come back as puzzles."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from links_qt.core.moves import spell
from links_qt.games.game import Game
from links_qt.record.days import DAY, today
from links_qt.record.rows import GARBLED, DealKey
from links_qt.record.sqlite.database import Database

_ONE_MISTAKE = "game = :game AND deal = :deal AND moves = :moves"
# A habit that the player has mended should not be held against them for ever.
_RECENT_MISTAKES = 100


class Mistake(NamedTuple):
    game: Game  # at the position in which it was made
    theme: str


class PracticeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def practised(self, game: str) -> set[str]:
        """The keys of the lessons taken and the puzzles solved."""
        sql = "SELECT key FROM practised WHERE game = :game"
        return {key for (key,) in self._database.read(sql, game=game)}

    def note_practised(self, game: str, key: str) -> None:
        sql = "INSERT OR IGNORE INTO practised (game, key) VALUES (:game, :key)"
        self._write(sql, {"game": game, "key": key})

    def add(self, mistake: Mistake) -> None:
        """Stores a mistake, due from tomorrow, unless it is known already."""
        self._write(
            "INSERT OR IGNORE INTO mistakes (game, deal, moves, theme, due_on)"
            " VALUES (:game, :deal, :moves, :theme, :due_on)",
            _row(mistake, solved=False),
        )

    def answer(self, mistake: Mistake, *, solved: bool) -> None:
        """Notes the player's answer. A mistake that is not solved comes back tomorrow."""
        sql = f"UPDATE mistakes SET due_on = :due_on WHERE {_ONE_MISTAKE}"
        self._write(sql, _row(mistake, solved=solved))

    def due(self, game: str) -> Iterator[Mistake]:
        """The mistakes to ask today, the latest first, as those are the best remembered."""
        rows = self._database.read(
            "SELECT deal, moves, theme FROM mistakes"
            " WHERE game = :game AND due_on <= :today ORDER BY due_on DESC, id",
            game=game,
            today=today().isoformat(),
        )
        for deal, moves, theme in rows:
            with suppress(*GARBLED):
                yield Mistake(DealKey(game, deal).replay(moves), theme)

    def tally(self, game: str) -> tuple[int, int, int]:
        """How many mistakes are due, due later, and solved."""
        rows = self._database.read(
            "SELECT total(due_on <= :today), total(due_on > :today), total(due_on IS NULL)"
            " FROM mistakes WHERE game = :game",
            game=game,
            today=today().isoformat(),
        )
        due, later, solved = map(int, rows[0] if rows else (0, 0, 0))
        return due, later, solved

    def recent_themes(self, game: str) -> Counter[str]:
        sql = "SELECT theme FROM mistakes WHERE game = :game ORDER BY id DESC LIMIT :most"
        rows = self._database.read(sql, game=game, most=_RECENT_MISTAKES)
        return Counter(theme for (theme,) in rows)

    def _write(self, sql: str, values: dict[str, object]) -> None:
        self._database.change(lambda connection: connection.execute(sql, values))


def _row(mistake: Mistake, *, solved: bool) -> dict[str, object]:
    game = mistake.game
    return {
        **DealKey.of(game)._asdict(),
        "moves": spell(game.moves[: game.cursor]),
        "theme": mistake.theme,
        "due_on": None if solved else (today() + DAY).isoformat(),
    }
