"""Rates the simulated players at Medium and at Expert, and says how well the rating tells them."""

import sys
from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from statistics import mean

from tqdm import tqdm

from links_qt.coaching.rating import Evidence, ratings, total
from links_qt.core.level import Level
from links_qt.record.ratings import stretches_of
from tools.games import LINKS
from tools.parallel import all_cores
from tools.simulated.choosers import PLAYERS, play
from tools.survey import last_deal

GAMES = 80  # for each player, at each level
LEVELS = (Level.MEDIUM, Level.EXPERT)
IN_ORDER = ("casual", "counting", "student", "coach")
_TRIAL_GAMES, _TRIALS = 30, 1000


def _weigh(task: tuple[str, int]) -> Evidence:
    player, number = task
    return total(stretch.weigh() for stretch in stretches_of([play(PLAYERS[player], number)]))


def _settled(games: Sequence[Evidence]) -> float:
    """The rating that a player has on average, once all these games have been played twice."""
    return mean(
        ratings(Random(seed).sample([*games] * 2, 2 * len(games)))[-1].rating for seed in range(50)
    )


def main(arguments: Sequence[str] | None = None) -> None:
    count = last_deal("tools.rating", __doc__, GAMES, arguments)
    games: dict[tuple[str, Level], list[Evidence]] = {}
    with all_cores() as pool:
        for player, level in tqdm(list(product(PLAYERS, LEVELS)), disable=None):
            numbers = LINKS.catalogue(level)[:count]
            games[player, level] = pool.map(_weigh, [(player, number) for number in numbers])
    for player in PLAYERS:
        both = [game for level in LEVELS for game in games[player, level]]
        by_level = ", ".join(f"{level} {_settled(games[player, level]):.0f}" for level in LEVELS)
        print(f"{player}: {_settled(both):.0f} ({by_level})")
    chance = Random(1)
    for level in LEVELS:
        trials = (
            [ratings(chance.choices(games[p, level], k=_TRIAL_GAMES))[-1].rating for p in IN_ORDER]
            for _ in range(_TRIALS)
        )
        right = sum(all(a < b for a, b in pairwise(trial)) for trial in trials)
        print(f"in order from {_TRIAL_GAMES} games at {level}: {right / _TRIALS:.1%}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
