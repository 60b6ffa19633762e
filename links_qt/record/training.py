"""What the player has done in training, and their own decisions that come back as puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from links_qt.core.moves import Move, spell
from links_qt.games.game import Game
from links_qt.record.days import DAY, today
from links_qt.record.facts import Facts
from links_qt.record.rows import GARBLED, DealKey
from links_qt.record.sqlite.database import Database

# The days until a mistake is asked again, after each right answer but the last.
_INTERVALS = (3, 7)
RIGHTS_TO_RETIRE = len(_INTERVALS) + 1
_MISSED = "missed:"  # before the key of a puzzle. One that was solved has only its own.
_WAS_SOUND = "coalesce(played = better, 0)"
# A good choice that is missed in training loses its `played`, and so is neither of these.
_WAS_ERROR = "(better IS NULL OR played != better)"
_DUE = "FROM mistakes WHERE game = :game AND due_on <= :today"
_RECENT_DEALS = """SELECT DISTINCT deal FROM attempts INDEXED BY attempts_by_visit
    WHERE game = :game AND played AND reviewed ORDER BY visited DESC LIMIT 30"""
_FIELDS = "deal, moves, theme, played, better, cost, rights, due_on <= :today"


class Decision(NamedTuple):
    """A position from the player's games: an error, or one where they chose well."""

    game: Game
    theme: str
    played: Move | None = None  # an earlier release's may not be known
    better: Move | None = None  # the same as `played`, if that was sound
    cost: float = 0  # the share of games that the wrong choice gives up
    rights: int = 0  # how often it has been answered right
    is_due: bool = True  # if not, an answer changes nothing

    @property
    def was_sound(self) -> bool:
        return self.played is not None and self.played == self.better

    @property
    def wants_a_draw(self) -> bool:
        """Whether drawing is the answer. Most often it is, where only a wrong pair is known."""
        return not self.better.cards if self.better else bool(self.played and self.played.cards)

    def days_to_wait(self, *, right: bool) -> int | None:
        """How long until it is asked again after this answer, or None if it is done with."""
        intervals = () if self.was_sound else _INTERVALS
        return dict(enumerate(intervals)).get(self.rights) if right else 1


class ErrorCost(NamedTuple):
    theme: str
    cost: float


class TrainingStore:
    def __init__(self, database: Database, game: str) -> None:
        self._database = database
        self._game = game

    def lessons_taken(self) -> set[str]:
        return set(self._facts("lesson").read())

    def note_lesson(self, theme: str) -> None:
        self._facts("lesson").add(theme)

    def sitting_days(self) -> set[str]:
        """The ISO dates on which a sitting was finished."""
        return set(self._facts("sitting").read())

    def note_sitting(self) -> None:
        self._facts("sitting").add(today().isoformat())

    def answered_today(self) -> int:
        """How far today's first sitting has come, or 0 once it is finished."""
        if (day := today().isoformat()) in self.sitting_days():
            return 0
        return len(self._facts(f"answered:{day}").read())

    def note_answered(self, number: int) -> None:
        if (day := today().isoformat()) not in self.sitting_days():
            self._facts(f"answered:{day}").add(str(number))

    def answers(self) -> list[tuple[str, bool]]:
        """Each puzzle's key and whether it was solved, in the order of the answers."""
        return [
            (key.removeprefix(_MISSED), not key.startswith(_MISSED))
            for key in self._facts("").read()
            if key.removeprefix(_MISSED)[:1].isdigit()
        ]

    def note_answer(self, puzzle_key: str, *, right: bool) -> None:
        self._facts("").add(puzzle_key if right else _MISSED + puzzle_key)

    def add(self, decision: Decision, seen_on: date) -> None:
        """Stores a decision, to be asked from the day after it was last seen if it `is_due`.

        One that is known already stays as it is, unless that was sound and this is an error.
        """
        self._write(
            "INSERT INTO mistakes (game, deal, moves, theme, played, better, cost, due_on)"
            " VALUES (:game, :deal, :moves, :theme, :played, :better, :cost, :due_on)"
            " ON CONFLICT (game, deal, moves) DO UPDATE SET theme = :theme, played = :played,"
            " better = :better, cost = :cost, due_on = :due_on, rights = 0"
            f" WHERE {_WAS_SOUND} AND :played IS NOT :better",
            **_row(decision, seen_on + DAY if decision.is_due else None),
        )

    def answer(self, decision: Decision, *, right: bool) -> None:
        if decision.is_due:
            days = decision.days_to_wait(right=right)
            if decision.was_sound and not right:
                decision = decision._replace(played=None)
            self._write(
                "UPDATE mistakes SET due_on = :due_on, rights = :rights, played = :played"
                " WHERE game = :game AND deal = :deal AND moves = :moves",
                **_row(decision, today() + days * DAY if days else None),
                rights=decision.rights + right,
            )

    def due(self) -> Iterator[Decision]:
        """The mistakes to ask today: those least often put right first, and then the costliest."""
        return self._decisions(f"{_DUE} AND NOT {_WAS_SOUND}", "rights, cost DESC")

    def good_choices(self) -> Iterator[Decision]:
        """The sound decisions that may be mixed in with those."""
        return self._decisions(f"{_DUE} AND {_WAS_SOUND}")

    def recent_errors(self, theme: str) -> Iterator[Decision]:
        where = f"game = :game AND theme = :theme AND deal IN ({_RECENT_DEALS})"
        return self._decisions(f"FROM mistakes WHERE {where} AND {_WAS_ERROR}", theme=theme)

    def errors_by_game(self) -> list[list[ErrorCost]]:
        """The errors in each of the latest deals that were reviewed, from the oldest."""
        deals = self._database.read(_RECENT_DEALS, game=self._game)
        games: dict[object, list[ErrorCost]] = {deal: [] for (deal,) in reversed(deals)}
        sql = f"""SELECT deal, CAST(theme AS TEXT), CAST(cost AS REAL) FROM mistakes
            WHERE game = :game AND deal IN ({_RECENT_DEALS}) AND {_WAS_ERROR}"""
        for deal, theme, cost in self._database.read(sql, game=self._game):
            games.get(deal, []).append(ErrorCost(theme, cost))
        return list(games.values())

    def is_any_due(self) -> bool:
        sql = f"SELECT 1 {_DUE} AND NOT {_WAS_SOUND} LIMIT 1"
        return bool(self._database.read(sql, game=self._game, today=today().isoformat()))

    def _decisions(
        self, rows: str, order: str = "cost DESC", **values: object
    ) -> Iterator[Decision]:
        sql = f"SELECT {_FIELDS} {rows} ORDER BY {order}, due_on DESC, deal, length(moves), moves"
        found = self._database.read(sql, game=self._game, today=today().isoformat(), **values)
        for deal, moves, theme, played, better, cost, rights, is_due in found:
            with suppress(*GARBLED):
                game = DealKey(self._game, deal).replay(moves)
                played, better = (Move.parse(move) if move else None for move in (played, better))
                yield Decision(game, theme, played, better, float(cost), int(rights), bool(is_due))

    def _facts(self, kind: str) -> Facts:
        return Facts(self._database, kind, self._game)

    def _write(self, sql: str, **values: object) -> None:
        self._database.change(lambda connection: connection.execute(sql, values))


def _row(decision: Decision, due_on: date | None) -> dict[str, object]:
    game = decision.game
    return {
        **DealKey.of(game)._asdict(),
        "moves": spell(game.moves[: game.cursor]),
        "theme": decision.theme,
        "played": decision.played and str(decision.played),
        "better": decision.better and str(decision.better),
        "cost": round(decision.cost, 3),
        "due_on": due_on and due_on.isoformat(),
    }
