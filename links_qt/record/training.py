"""What the player has done in training, and the mistakes that are to come back as puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from links_qt.core.moves import Move, spell
from links_qt.games.game import Game
from links_qt.record.days import DAY, today
from links_qt.record.rows import GARBLED, DealKey
from links_qt.record.sqlite.database import Database

# The days until a mistake is asked again, after each right answer but the last.
_INTERVALS = (3, 7)
# What a key of the table `practised` begins with. A puzzle that was solved has only its own key.
_LESSON, _MISSED, _SITTING = "lesson:", "missed:", "sitting:"
_DUE = "FROM mistakes WHERE game = :game AND due_on <= :today"


class Mistake(NamedTuple):
    game: Game  # at the position in which it was made
    theme: str
    played: Move | None = None  # an earlier release's may not be known
    rights: int = 0  # how often it has been answered right

    def days_to_wait(self, *, right: bool) -> int | None:
        """How long until it is asked again after this answer, or None if it is done with."""
        return dict(enumerate(_INTERVALS)).get(self.rights) if right else 1


class TrainingStore:
    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

    def lessons_taken(self) -> set[str]:
        return self._keys_after(_LESSON)

    def note_lesson(self, theme: str) -> None:
        self._note(_LESSON + theme)

    def sitting_days(self) -> set[str]:
        """The ISO dates on which a sitting was finished."""
        return self._keys_after(_SITTING)

    def note_sitting(self) -> None:
        self._note(_SITTING + today().isoformat())

    def answers(self) -> list[tuple[str, bool]]:
        """Each puzzle's key and whether it was solved, in the order of the answers."""
        sql = "SELECT CAST(key AS TEXT) FROM practised WHERE game = :game ORDER BY id"
        return [
            (key.removeprefix(_MISSED), not key.startswith(_MISSED))
            for (key,) in self._database.read(sql, game=self._game)
            if not key.startswith((_LESSON, _SITTING))
        ]

    def note_answer(self, puzzle_key: str, *, right: bool) -> None:
        self._note(puzzle_key if right else _MISSED + puzzle_key)

    def add(self, mistake: Mistake) -> None:
        """Stores a mistake, due from tomorrow, unless it is known already."""
        self._write(
            "INSERT OR IGNORE INTO mistakes (game, deal, moves, theme, played, due_on)"
            " VALUES (:game, :deal, :moves, :theme, :played, :due_on)",
            **_row(mistake, days=1),
        )

    def answer(self, mistake: Mistake, *, right: bool) -> None:
        self._write(
            "UPDATE mistakes SET due_on = :due_on, rights = :rights"
            " WHERE game = :game AND deal = :deal AND moves = :moves",
            **_row(mistake, mistake.days_to_wait(right=right)),
            rights=mistake.rights + right,
        )

    def due(self) -> Iterator[Mistake]:
        """The mistakes to ask today: those nearly learned, then the latest, as best remembered."""
        rows = self._database.read(
            f"SELECT deal, moves, theme, played, rights {_DUE}"
            " ORDER BY rights DESC, due_on DESC, id",
            game=self._game,
            today=today().isoformat(),
        )
        for deal, moves, theme, played, rights in rows:
            with suppress(*GARBLED):
                game = DealKey(self._game, deal).replay(moves)
                yield Mistake(game, theme, Move.parse(played) if played else None, int(rights))

    def is_any_due(self) -> bool:
        sql = f"SELECT 1 {_DUE} LIMIT 1"
        return bool(self._database.read(sql, game=self._game, today=today().isoformat()))

    def _keys_after(self, prefix: str) -> set[str]:
        sql = "SELECT key FROM practised WHERE game = :game AND key > :first AND key < :last"
        rows = self._database.read(sql, game=self._game, first=prefix, last=f"{prefix}~")
        return {key.removeprefix(prefix) for (key,) in rows}

    def _note(self, key: str) -> None:
        sql = "INSERT OR IGNORE INTO practised (game, key) VALUES (:game, :key)"
        self._write(sql, game=self._game, key=key)

    def _write(self, sql: str, **values: object) -> None:
        self._database.change(lambda connection: connection.execute(sql, values))


def _row(mistake: Mistake, days: int | None) -> dict[str, object]:
    game = mistake.game
    return {
        **DealKey.of(game)._asdict(),
        "moves": spell(game.moves[: game.cursor]),
        "theme": mistake.theme,
        "played": mistake.played and str(mistake.played),
        "due_on": days and (today() + days * DAY).isoformat(),
    }
