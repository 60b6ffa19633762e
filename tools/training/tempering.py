"""Fits `SLIPS`, by which the coach's own chance becomes that of the simulated sampling player."""

import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

from tqdm import tqdm

from links_qt.games.links.odds.endgame import CERTAIN
from links_qt.games.links.odds.lookahead import EXACT_STOCK, Lookahead
from links_qt.games.links.odds.outline import Outline
from links_qt.games.links.odds.tempering import tempered
from links_qt.games.links.rules import View
from tools.coach.positions import counting_game
from tools.training.sampler import sampling_wins

_FIRST_DEAL = 200_001
_POSITIONS = 800
_GAMES = 12


def _trials() -> Iterator[tuple[float, int, float]]:
    """The coach's chance, the stock's size and the sampling player's rate, once a deal."""
    lookahead = Lookahead(lambda: None)
    for number in count(_FIRST_DEAL):
        outlines = (Outline.of(View.of(position)) for position in counting_game(number))
        if early := [outline for outline in outlines if len(outline.stock) > EXACT_STOCK]:
            outline = early[int(Random(number + _FIRST_DEAL).random() * len(early))]
            wins, exact = lookahead.value(outline)
            if not exact:
                rate = sampling_wins(outline, _GAMES, number) / _GAMES
                yield wins / CERTAIN, len(outline.stock), rate


def main() -> None:
    trials = list(tqdm(islice(_trials(), _POSITIONS), total=_POSITIONS, disable=None))

    def squared_error(slips: float) -> float:
        return fmean((tempered(chance, stock, slips) - rate) ** 2 for chance, stock, rate in trials)

    print(f"SLIPS = {min((step / 1000 for step in range(100)), key=squared_error)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
