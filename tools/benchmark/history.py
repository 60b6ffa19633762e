"""A long history of simulated games."""

import random
import sqlite3
import time
from pathlib import Path

from links_qt import Game
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.games.levels import pick_deal
from links_qt.games.registry import MAIN_GAME
from links_qt.record import rows
from links_qt.record.deal_record import Attempt, DealRecord, FirstTry, SettledTry, Win, new_uid
from links_qt.record.sqlite.database import Database

GAMES = 50_000


def fill_history(path: Path, games: int = GAMES) -> None:
    """Stores mostly distinct deals, which is the slow case.

    One real game's moves stand in for all, as the statistics never replay them.
    """
    rng, deal = random.Random(1), MAIN_GAME.numbered(11486)
    line = Game(deal, MAIN_GAME.solve(deal.start()).moves)

    def fill(connection: sqlite3.Connection) -> None:
        for order in range(1, games + 1):
            when, assisted = time.time() - 600 * (games - order), rng.random() < 0.2
            level = rng.choice(GRADED_LEVELS) if rng.random() < 0.1 else Level.ANY
            attempt = Attempt(new_uid(), line, level, played=True, on_table=False, order=order)
            attempt = attempt._replace(updated_at=when, accuracy=rng.uniform(0.6, 1))
            if rng.random() < 0.6:
                win = Win(order, when, line.cursor, rng.randrange(60, 600), assisted)
                attempt = attempt._replace(win=win)
                result = FirstTry.ASSISTED if assisted else FirstTry.WON
            else:
                attempt, result = attempt._replace(lost_at=when), FirstTry.LOST
            record = DealRecord((attempt,), SettledTry(result, level, order, when))
            key = rows.DealKey(MAIN_GAME.name, pick_deal(MAIN_GAME, level, ()))
            rows.store(connection, key, DealRecord(), record)

    database = Database(path)
    database.change(fill)
    database.close()
