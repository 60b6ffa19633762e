"""What a row of a library must be like to come in from outside. Nothing else is trusted."""

import sqlite3
from collections.abc import Iterable

from links_qt.core.level import Level
from links_qt.core.shuffle import LAST_DEAL
from links_qt.games.registry import KEYS
from links_qt.record.deal_record import FirstTry, Help, Origin

# Every line of a deal is replayed whenever that deal is on the table.
_MOST_LINES_OF_A_DEAL, _MOST_LETTERS_OF_A_DEAL = 2000, 400_000


def _one_of(values: Iterable[str]) -> str:
    return f"@ IN ({', '.join(repr(str(value)) for value in values)})"


def _whole(most: int) -> str:
    return f"typeof(@) = 'integer' AND @ BETWEEN 0 AND {most}"


def _text(letters: str, most: int) -> str:
    """Only ASCII is counted alike in both ways, and a null byte is not."""
    plain = f"length(@) = length(CAST(@ AS BLOB)) AND @ NOT GLOB '*[^{letters}]*'"
    return f"typeof(@) = 'text' AND length(@) <= {most} AND {plain}"


def _or_null(condition: str) -> str:
    return f"@ IS NULL OR ({condition})"


_FLAG, _COUNT, _ORDER = _whole(1), _whole(10**9), _whole(2**60)
_TIME = "typeof(@) = 'real' AND @ BETWEEN 0 AND 32e9"
_DAY = _or_null("@ = date(@, '+0 days') AND @ BETWEEN '1969' AND '3000'")
_MOVES, _WORD = _text("a-zA-Z0-9+* ", 50_000), _text("a-zA-Z0-9:-", 200)
_CURSORS = _text("0-9 ", 50_000)
_OF_A_DEAL = {
    "game": _one_of(KEYS),
    "deal": f"({_whole(LAST_DEAL)} AND @) OR ({_text('a-zA-Z0-9: ' + chr(10), 1000)})",
}
# For each table that is restored, the condition on each column, which `@` stands for.
COLUMNS = {
    "attempts": {
        **_OF_A_DEAL,
        "uid": _text("a-zA-Z0-9-", 200) + " AND @ != ''",  # it names a lock file
        "level": _one_of(Level),
        "origin": _one_of(Origin),
        "place": _one_of(["table", "history"]),
        "moves": _MOVES,
        "prompted": _CURSORS,
        "milliseconds": _whole(10**12),
        "unjudged": _whole(2),
        "accuracy": _or_null("typeof(@) = 'real' AND @ BETWEEN 0 AND 1"),
        "won_sequence": f"iif(won_at IS NULL, @ IS NULL, {_ORDER})",
        "won_moves": f"won_at IS NULL AND @ IS NULL OR ({_COUNT})",
        "won_seconds": f"won_at IS NULL AND @ IS NULL OR ({_COUNT})",
        "won_on": _DAY,
        "score": _or_null(_COUNT),
        **dict.fromkeys(("cursor", "file_moves", "undos", "hints"), _COUNT),
        **dict.fromkeys(("played", "impossible", "reviewed"), _FLAG),
        **dict.fromkeys(("begun", "first_move", "sequence", "visited"), _ORDER),
        **dict.fromkeys(("shown_lost", "given_up"), _ORDER),
        **dict.fromkeys(("won_assisted", "won_flawless"), _or_null(_FLAG)),
        **dict.fromkeys(("started_at", "updated_at"), _TIME),
        **dict.fromkeys(("lost_at", "won_at"), _or_null(_TIME)),
    },
    "first_tries": {
        **_OF_A_DEAL,
        "level": _one_of(Level),
        "result": _one_of(FirstTry),
        "sequence": _ORDER,
        "settled_at": _TIME,
    },
    "helped": {**_OF_A_DEAL, "help": _one_of(Help), "sequence": _ORDER},
    "mistakes": {
        **_OF_A_DEAL,
        "moves": _MOVES,
        "theme": _WORD,
        "played": _or_null(_MOVES),
        "better": _or_null(_MOVES),
        "cost": "typeof(@) = 'real' AND @ BETWEEN 0 AND 1",
        "due_on": _DAY,
        "rights": _COUNT,
    },
    "practised": {"game": _one_of(KEYS), "key": _WORD, "sequence": _ORDER},
    "ratings": {
        **_OF_A_DEAL,
        "start": _COUNT,
        "reach": _COUNT,
        "sequence": _ORDER,
        "moves": _MOVES,
        "cursors": _CURSORS,
        "evidence": _text(" -~", 2000),
    },
}


def drop_unsound_rows(library: sqlite3.Connection, table: str) -> int:
    """Deletes them from a copy of a library, and says how many there were."""
    conditions = (f"({each.replace('@', name)})" for name, each in COLUMNS[table].items())
    sql = f"DELETE FROM {table} WHERE ({' AND '.join(conditions)}) IS NOT TRUE"
    return library.execute(sql).rowcount


def has_an_endless_deal(library: sqlite3.Connection) -> bool:
    sql = "SELECT 1 FROM attempts GROUP BY game, deal HAVING count(*) > ? OR sum(length(moves)) > ?"
    return bool(library.execute(sql, (_MOST_LINES_OF_A_DEAL, _MOST_LETTERS_OF_A_DEAL)).fetchone())
