"""A long history of simulated games."""

import random
import time
from pathlib import Path

from links_qt import Deal, Game
from links_qt.core.level import GRADED_LEVELS, Level
from links_qt.games.levels import pick_deal
from links_qt.games.links.solver.solve import solve
from links_qt.games.registry import MAIN_GAME
from links_qt.record.attempt import Attempt, FirstTry, Saved, Whereabouts, Win
from links_qt.record.library import Library

GAMES = 50_000


def fill_history(path: Path) -> None:
    """Mostly distinct deals, which is the slow case. One real game's moves stand in for all,
    as the statistics never replay them."""
    rng, start = random.Random(1), Game(Deal.numbered(11486))
    line = Game(start.deal, solve(start.position).moves)
    library = Library(path)
    library.database.write("BEGIN", {})
    for game in range(GAMES):
        when, assisted = time.time() - 600 * (GAMES - game), rng.random() < 0.2
        level = rng.choice(GRADED_LEVELS) if rng.random() < 0.1 else Level.ANY
        attempt = Attempt(level, played=True, whereabouts=Whereabouts.HISTORY)
        if rng.random() < 0.6:
            attempt.win = Win(when, 47, rng.randrange(60, 600), assisted)
            first_try = FirstTry.ASSISTED if assisted else FirstTry.WON
        else:
            attempt.lost_at, first_try = when, FirstTry.LOST
        attempt.accuracy = rng.uniform(0.6, 1)
        library.save(Saved(attempt, line))
        library.database.write(
            "UPDATE attempts SET deal = :deal, updated_at = :when WHERE uid = :uid",
            {"deal": pick_deal(MAIN_GAME, level, ()), "when": when, "uid": attempt.uid},
        )
        library.settle(attempt, first_try)
    library.database.write("COMMIT", {})
    library.database.close()
