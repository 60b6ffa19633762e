"""A long history of simulated games."""

import random
import time
from pathlib import Path

from links_qt import Deal, Game
from links_qt.analysis.levels import GRADED_LEVELS, pick_deal
from links_qt.core.level import Level
from links_qt.games.links.solver import solve
from links_qt.storage.attempt import Attempt, Place, Win, to_row
from links_qt.storage.library import Library

GAMES = 50_000


def fill_history(path: Path) -> None:
    """Mostly distinct deals, which is the slow case. One real game's moves stand in for all,
    as the statistics never replay them."""
    rng, start = random.Random(1), Game(Deal.numbered(11486))
    row = to_row(Attempt(Game(start.deal, solve(start.position).moves), Level.ANY, played=True))
    insert = f"INSERT INTO attempts ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    database = Library(path, print).database
    database.write("BEGIN", {})
    for game in range(GAMES):
        when, won = time.time() - 600 * (GAMES - game), rng.random() < 0.6
        win = Win(when, 47, rng.randrange(60, 600), rng.random() < 0.2)
        row |= {f"won_{name}": value if won else None for name, value in win._asdict().items()}
        level = rng.choice(GRADED_LEVELS) if rng.random() < 0.1 else Level.ANY
        row |= {"uid": str(game), "deal": pick_deal(level, ()), "level": level}
        row |= {"place": Place.HISTORY, "lost_at": None if won else when}
        database.write(insert, row)
    database.write("COMMIT", {})
    database.close()
