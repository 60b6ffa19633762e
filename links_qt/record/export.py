"""The history as CSV. No cell holds a player's or a file's text, so none needs quoting."""

import heapq
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import repeat

from links_qt.record.statistics import Statistics

HEADER = (
    "finished",
    "game",
    "deal",
    "level",
    "result",
    "moves",
    "seconds",
    "assisted",
    "score",
    "rules",
)


def history_csv(*histories: Statistics, separator: str = ",") -> Iterator[str]:
    """Yields the lines. Each game's deals keep their order, and several games merge by time."""
    yield separator.join(HEADER) + "\n"
    rows = (zip(repeat(history.rules), history.entries()) for history in histories)
    for rules, entry in heapq.merge(*rows, key=lambda row: row[1].finished):
        finished = datetime.fromtimestamp(entry.finished, UTC).astimezone()
        deal = entry.deal if isinstance(entry.deal, int) else ""
        cells = [
            finished.isoformat(timespec="seconds"),
            rules.game,
            deal,
            entry.level,
            entry.result,
        ]
        cells += [entry.moves, entry.seconds, str(entry.assisted).lower()]
        cells.append("" if entry.score is None else entry.score)
        cells.append(" ".join(rules.house_rules))
        yield separator.join(map(str, cells)) + "\n"
