"""The history as CSV. No cell holds a player's or a file's text."""

import csv
import heapq
import io
from datetime import UTC, datetime

from links_qt.record.statistics import Statistics

HEADER = ("finished", "game", "deal", "level", "result", "moves", "seconds", "assisted")


def history_csv(*histories: Statistics, separator: str = ",") -> str:
    """Each game's deals keep their order of play, and those of several are merged by time."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerow(HEADER)
    rows = ([(history.rules.name, entry) for entry in history.entries] for history in histories)
    for game, entry in heapq.merge(*rows, key=lambda row: row[1].finished):
        finished = datetime.fromtimestamp(entry.finished, UTC).astimezone()
        writer.writerow(
            (
                finished.isoformat(timespec="seconds"),
                game,
                entry.deal if isinstance(entry.deal, int) else "",
                entry.level,
                entry.result,
                entry.moves,
                entry.seconds,
                "true" if entry.assisted else "false",
            )
        )
    return text.getvalue()
