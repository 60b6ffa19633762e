"""Turns a deal's record into rows of the library, and back. It holds no rule."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.notation import read_game, write_rows
from links_qt.games.registry import GAMES
from links_qt.record.deal_record import (
    Attempt,
    DealRecord,
    FirstTry,
    Help,
    Origin,
    SettledTry,
    Unjudged,
    Win,
)

# What reading a garbled row raises. Such a row stays where it is, and hides no other.
GARBLED = (ValueError, TypeError, LookupError, AttributeError, OverflowError)

_WIN = [f"won_{n}" for n in ("sequence", "at", "moves", "seconds", "assisted", "on", "flawless")]
_OF_DEAL = "WHERE game = :game AND deal = :deal"
_LINES_KEPT = 300
_replayed: dict[tuple["DealKey", str], Game] = {}


class DealKey(NamedTuple):
    game: str
    deal: int | str  # the number or, with none, the cards as text

    @staticmethod
    def of(game: Game) -> "DealKey":
        return DealKey(game.name, game.deal.number or write_rows(game))

    def replay(self, moves: str) -> Game:
        """The deal after these stored moves, which raises if they are not a legal game."""
        if (game := _replayed.get((self, moves))) is None:
            if isinstance(self.deal, int):
                game = Game(GAMES[self.game].numbered(self.deal))
            else:
                game = read_game(f"game: {self.game}\n{self.deal}")
            for word in moves.split():
                game = game.play(Move.parse(word.removeprefix("*")), join=word.startswith("*"))
        return self._remember(moves, game)

    def spell(self, game: Game) -> str:
        """The game's moves as they are stored."""
        moves = " ".join("*" * (i in game.joined) + str(m) for i, m in enumerate(game.moves))
        self._remember(moves, game.at_end())
        return moves

    def _remember(self, moves: str, game: Game) -> Game:
        # Each event reads all the lines of its deal, which must not be replayed every time.
        if len(_replayed) > _LINES_KEPT:
            _replayed.clear()
        return _replayed.setdefault((self, moves), game)


def load(read: Callable[..., list[Any]], key: DealKey, today: date) -> DealRecord:
    """`read` runs a query, given its values by name."""
    deal = key._asdict()
    rows = read(f"SELECT * FROM attempts {_OF_DEAL} ORDER BY id", **deal)
    attempts, first_try = [], None
    words = {word for row in read(f"SELECT help FROM helped {_OF_DEAL}", **deal) for word in row}
    for row in rows:
        with suppress(*GARBLED):
            attempts.append(_attempt(key, row))
            # Releases up to version 3 kept help with the attempt.
            words.update(row["aids"].split())
            if row["file_moves"] or row["origin"] == Origin.FILE_MOVES:
                words.add(Help.FILE)
    for row in read(f"SELECT * FROM first_tries {_OF_DEAL}", **deal):
        with suppress(*GARBLED):
            result, level = FirstTry(row["result"]), Level(row["level"])
            first_try = SettledTry(result, level, row["sequence"], row["settled_at"])
    daily = GAMES[key.game].daily
    return DealRecord(
        tuple(attempts),
        first_try,
        frozenset(help for help in Help if help in words),
        impossible=any(row["impossible"] for row in rows),
        day=daily.day_of(key.deal, today) if daily and isinstance(key.deal, int) else None,
    )


def store(connection: sqlite3.Connection, key: DealKey, old: DealRecord, new: DealRecord) -> None:
    """Writes whatever the new record has that the old one had not."""
    if new.first_try and new.first_try != old.first_try:
        columns = "game, deal, result, level, sequence, settled_at"
        sql = f"INSERT OR IGNORE INTO first_tries ({columns}) VALUES (?, ?, ?, ?, ?, ?)"
        connection.execute(sql, (*key, *new.first_try))
    for help in new.help - old.help:
        sql = "INSERT OR IGNORE INTO helped (game, deal, help) VALUES (?, ?, ?)"
        connection.execute(sql, (*key, help))
    for attempt in new.attempts:
        if attempt not in old.attempts or new.impossible != old.impossible:
            row = _row(key, attempt) | {"impossible": new.impossible}
            connection.execute(
                f"INSERT INTO attempts (aids, {', '.join(row)}) VALUES ('', :{', :'.join(row)})"
                f" ON CONFLICT (uid) DO UPDATE SET {', '.join(f'{n} = :{n}' for n in row)}",
                row,
            )


def stored_score(game: str, deal: int | str, moves: str, cursor: int) -> int | None:
    """The score of a row from before scores were kept, with no replay of its moves."""
    with suppress(*GARBLED):
        if score := GAMES[game].score:
            played = [Move.parse(word.removeprefix("*")) for word in moves.split()[:cursor]]
            return score.points(DealKey(game, deal).replay("").position, played)
    return None


def _row(key: DealKey, attempt: Attempt) -> dict[str, object]:
    row: dict[str, Any] = attempt._asdict() | key._asdict()
    win = [part.isoformat() if isinstance(part, date) else part for part in row.pop("win") or ()]
    return {
        "moves": key.spell(attempt.game),
        "cursor": attempt.game.cursor,
        "place": "table" if row.pop("on_table") else "history",
        "sequence": row.pop("order"),
        "score": attempt.score,  # only so that the best one can be looked up
        **row,
        "prompted": " ".join(map(str, sorted(attempt.prompted))),
        **dict(zip(_WIN, win or [None] * len(_WIN), strict=True)),
    }


def _attempt(key: DealKey, row: Mapping[str, Any]) -> Attempt:
    order, at, moves, seconds, assisted, day, flawless = (row[column] for column in _WIN)
    win = None
    if at is not None:
        day = day and date.fromisoformat(day)
        # Earlier releases also cleared this column for a restart, which costs no star.
        no_undo = None if flawless is None else bool(flawless) or not row["undos"]
        win = Win(int(order), at, int(moves), int(seconds), bool(assisted), day, no_undo)
    return Attempt(
        row["uid"],
        key.replay(row["moves"]).at(row["cursor"]),
        Level(row["level"]),
        Origin(row["origin"]),
        milliseconds=int(row["milliseconds"]),
        prompted=frozenset(map(int, row["prompted"].split())),
        file_moves=int(row["file_moves"]),
        undos=int(row["undos"]),
        hints=int(row["hints"]),
        played=bool(row["played"]),
        on_table=row["place"] == "table",
        shown_lost=bool(row["shown_lost"]),
        unjudged=Unjudged(row["unjudged"]),
        accuracy=row["accuracy"],
        order=int(row["sequence"]),
        started_at=min(max(float(row["started_at"]), 0), 32e9),
        updated_at=row["updated_at"],
        lost_at=row["lost_at"],
        win=win,
    )
