"""The history as CSV. No cell holds a player's or a file's text."""

import csv
import io
from datetime import UTC, datetime

from links_qt.games.links.rules import GAME_NAME
from links_qt.storage.statistics import Statistics

HEADER = ("finished", "game", "deal", "level", "result", "moves", "seconds", "assisted")


def history_csv(statistics: Statistics) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADER)
    for entry in statistics.entries:
        finished = datetime.fromtimestamp(entry.finished, UTC).astimezone()
        writer.writerow(
            (
                finished.isoformat(timespec="seconds"),
                GAME_NAME,
                entry.deal if isinstance(entry.deal, int) else "",
                entry.level,
                entry.result,
                entry.moves,
                entry.seconds,
                "true" if entry.assisted else "false",
            )
        )
    return text.getvalue()
