"""Turns a deal's record into rows of the library, and back. It holds no rule."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from links_qt.core.level import Level
from links_qt.core.moves import Move
from links_qt.games.game import Game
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
        return DealKey(game.rules.name, game.deal.number or game.written_rows())

    def replay(self, moves: str) -> Game:
        """The deal after these stored moves, which raises if they are not a legal game."""
        if (game := _replayed.get((self, moves))) is None:
            if isinstance(self.deal, int):
                game = Game(GAMES[self.game].numbered(self.deal))
            else:
                from links_qt.games.notation import read_game

                game = read_game(f"{GAMES[self.game].heading}\n{self.deal}")
            game = with_stored_moves(game, moves)
        return self._remember(moves, game)

    def spell(self, game: Game) -> str:
        """The game's moves as they are stored."""
        moves = stored_moves(game)
        self._remember(moves, game.at_end())
        return moves

    def _remember(self, moves: str, game: Game) -> Game:
        # Each event reads all the lines of its deal, which must not be replayed every time.
        if len(_replayed) > _LINES_KEPT:
            _replayed.clear()
        return _replayed.setdefault((self, moves), game)


def stored_moves(game: Game) -> str:
    """All its moves as text, with a `*` before each that is undone with the one before."""
    return " ".join("*" * (i in game.joined) + str(m) for i, m in enumerate(game.moves))


def with_stored_moves(game: Game, moves: str) -> Game:
    for word in moves.split():
        game = game.play(Move.parse(word.removeprefix("*")), join=word.startswith("*"))
    return game


def load(read: Callable[..., list[Any]], key: DealKey, today: date) -> DealRecord:
    """`read` runs a query, given its values by name."""
    deal = key._asdict()
    rows = read(f"SELECT * FROM attempts {_OF_DEAL} ORDER BY begun, sequence, moves", **deal)
    words = {word for (word,) in read(f"SELECT help FROM helped {_OF_DEAL}", **deal)}
    first_try = None
    for row in read(f"SELECT * FROM first_tries {_OF_DEAL}", **deal):
        with suppress(*GARBLED):
            result, level = FirstTry(row["result"]), Level(row["level"])
            first_try = SettledTry(result, level, int(row["sequence"]), row["settled_at"])
    daily = GAMES[key.game].daily
    return DealRecord(
        tuple(attempts_in(key, rows)),
        first_try,
        frozenset(help for help in Help if help in words),
        impossible=any(row["impossible"] for row in rows),
        day=daily.day_of(key.deal, today) if daily and isinstance(key.deal, int) else None,
    )


def store(
    connection: sqlite3.Connection, key: DealKey, old: DealRecord, new: DealRecord, stamp: int
) -> None:
    """Writes whatever the new record has that the old one had not. New help gets this stamp."""
    if new.first_try and new.first_try != old.first_try:
        columns = "game, deal, result, level, sequence, settled_at"
        sql = f"REPLACE INTO first_tries ({columns}) VALUES (?, ?, ?, ?, ?, ?)"
        connection.execute(sql, (*key, *new.first_try))
    for help in new.help - old.help:
        sql = "INSERT OR IGNORE INTO helped (game, deal, help, sequence) VALUES (?, ?, ?, ?)"
        connection.execute(sql, (*key, help, stamp))
    for attempt in new.attempts:
        if attempt not in old.attempts or new.impossible != old.impossible:
            row = _row(key, attempt) | {"impossible": new.impossible}
            connection.execute(
                f"INSERT INTO attempts ({', '.join(row)}) VALUES (:{', :'.join(row)})"
                f" ON CONFLICT (uid) DO UPDATE SET {', '.join(f'{n} = :{n}' for n in row)}",
                row,
            )


def attempts_in(key: DealKey, rows: Iterable[Mapping[str, Any]]) -> Iterator[Attempt]:
    """Leaves out any row that is garbled."""
    for row in rows:
        with suppress(*GARBLED):
            yield _attempt(key, row)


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
        no_undo = None if flawless is None else bool(flawless)
        win = Win(int(order), float(at), int(moves), int(seconds), bool(assisted), day, no_undo)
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
        unjudged=Unjudged(row["unjudged"]),
        reviewed=bool(row["reviewed"]),
        accuracy=None if row["accuracy"] is None else float(row["accuracy"]),
        begun=int(row["begun"]),
        first_move=int(row["first_move"]),
        order=int(row["sequence"]),
        visited=int(row["visited"]),
        shown_lost=int(row["shown_lost"]),
        given_up=int(row["given_up"]),
        started_at=_time(row["started_at"]),
        updated_at=_time(row["updated_at"]),
        lost_at=row["lost_at"],
        win=win,
    )


def _time(value: Any) -> float:
    return min(max(float(value), 0.0), 32e9)
