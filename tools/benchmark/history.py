"""A long history of simulated games."""

import random
import sqlite3
import time
from pathlib import Path

from links_qt import Game
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.games.levels import pick_deal
from links_qt.record import rows
from links_qt.record.deal_record import Attempt, DealRecord, FirstTry, SettledTry, Win, new_uid
from links_qt.record.sqlite.database import Database
from tools.games import LINKS

GAMES = 50_000


def fill_history(path: Path, games: int = GAMES) -> None:
    """Stores mostly distinct deals, which is the slow case.

    One real game's moves stand in for all, as the statistics never replay them.
    """
    rng, deal = random.Random(1), LINKS.numbered(11486)
    line = Game(deal, LINKS.solve(deal.start()).moves)

    def fill(connection: sqlite3.Connection) -> None:
        for ago in range(games, 0, -1):
            when, assisted = time.time() - 600 * ago, rng.random() < 0.2
            order = int(1e6 * when)
            level = rng.choice(GRADED_LEVELS) if rng.random() < 0.1 else Level.ANY
            attempt = Attempt(new_uid(), line, level, played=True, on_table=False, order=order)
            attempt = attempt._replace(begun=order, first_move=order, visited=order)
            attempt = attempt._replace(updated_at=when, reviewed=True, accuracy=rng.uniform(0.6, 1))
            if rng.random() < 0.6:
                win = Win(order, when, line.cursor, rng.randrange(60, 600), assisted)
                attempt = attempt._replace(win=win)
                result = FirstTry.ASSISTED if assisted else FirstTry.WON
            else:
                attempt, result = attempt._replace(lost_at=when), FirstTry.LOST
            record = DealRecord((attempt,), SettledTry(result, level, order, when))
            key = rows.DealKey(LINKS.name, pick_deal(LINKS, level, ()))
            rows.store(connection, key, DealRecord(), record, order)

    database = Database(path)
    database.change(fill)
    database.close()
