"""Every attempt that the player has made."""

from collections.abc import Callable, Iterator
from pathlib import Path

from links_qt.core.level import Level
from links_qt.games.links.deal import Deal
from links_qt.games.links.game import Game
from links_qt.games.links.rules import GAME_NAME
from links_qt.storage.attempt import Attempt, Place, deal_key, from_row, to_row
from links_qt.storage.database import Database, Trouble

_COLUMNS = tuple(to_row(Attempt(Game(Deal((), (), 1)), Level.ANY)))
_CHANGING = ("moves", "cursor", "milliseconds", "aids", "played", "place", "updated_at")
_WRITTEN_ONCE = ("lost_at", "won_at", "won_moves", "won_seconds", "won_assisted")
_SAVE = f"""
    INSERT INTO attempts ({", ".join(_COLUMNS)}) VALUES (:{", :".join(_COLUMNS)})
    ON CONFLICT (uid) DO UPDATE SET impossible = max(impossible, :impossible),
    {", ".join(f"{name} = :{name}" for name in _CHANGING)},
    {", ".join(f"{name} = coalesce({name}, :{name})" for name in _WRITTEN_ONCE)}"""
_JUDGE = f"""
    UPDATE attempts SET impossible = max(impossible, :impossible),
    lost_at = coalesce(lost_at, :lost_at),
    place = CASE place WHEN '{Place.UNJUDGED}' THEN '{Place.HISTORY}' ELSE place END
    WHERE uid = :uid"""


class Library:
    def __init__(
        self, path: Path, report: Callable[[Trouble], None], *, read_only: bool = False
    ) -> None:
        self.database = Database(path, report, read_only=read_only)
        self._unsaved: dict[str, Attempt] = {}

    def save(self, attempt: Attempt) -> None:
        """What a full disk refuses is offered again with each later save."""
        self._unsaved[attempt.uid] = attempt
        for uid, waiting in list(self._unsaved.items()):
            if not self.database.write(_SAVE, to_row(waiting)):
                return
            del self._unsaved[uid]

    def judge(self, attempt: Attempt, *, lost: bool, impossible: bool) -> None:
        """Touches the verdict alone: the attempt may be back on a table by now."""
        attempt.impossible |= impossible
        if lost and attempt.lost_at is None:
            attempt.lost_at = attempt.updated_at
        self.database.write(_JUDGE, to_row(attempt))

    def find(self, uid: str) -> Attempt | None:
        return next(self._attempts("uid = :uid", uid=uid), None)

    def placed(self, place: Place) -> Iterator[Attempt]:
        """The latest first."""
        return self._attempts("place = :place", place=place, order="updated_at DESC")

    def attempts_at(self, key: int | str) -> list[Attempt]:
        """The first first."""
        return list(self._attempts("deal = :deal", deal=key))

    def was_aided(self, deal: Deal) -> bool:
        return any(attempt.aids for attempt in self.attempts_at(deal_key(deal)))

    def dealt(self, level: Level) -> set[int]:
        rows = self.database.read(
            "SELECT DISTINCT deal FROM attempts WHERE game = :game AND level = :level",
            game=GAME_NAME,
            level=level,
        )
        return {deal for (deal,) in rows if isinstance(deal, int)}

    def reset(self) -> None:
        self._unsaved.clear()
        self.database.write("DELETE FROM attempts WHERE game = :game", {"game": GAME_NAME})

    def _attempts(self, where: str, order: str = "id", **values: object) -> Iterator[Attempt]:
        rows = self.database.read(
            f"SELECT {', '.join(_COLUMNS)} FROM attempts"
            f" WHERE game = :game AND {where} ORDER BY {order}",
            game=GAME_NAME,
            **values,
        )
        for row in rows:
            try:
                yield from_row(dict(zip(_COLUMNS, row, strict=True)))
            except (ValueError, TypeError, IndexError, AttributeError):
                # One garbled row stays where it is, and hides no other.
                continue
