"""Compares the chances that the coach gives with how its own games then end."""

import sys
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from links_qt import Deal
from links_qt.games.links.coach.autoplay import play_on
from links_qt.games.links.odds.move_odds import odds
from links_qt.games.links.rules import View
from tools.parallel import all_cores
from tools.survey import last_deal

FIFTHS = 5


class Fifth(NamedTuple):
    positions: int
    said: float
    won: float


def forecasts(number: int) -> list[tuple[float, bool]]:
    """The chance at the start and after each draw, unless certain, and whether the coach won."""
    start = Deal.numbered(number).start()
    steps = list(play_on(start))
    won = bool(steps) and not steps[-1][1].cards_left
    positions = [start, *(position for move, position in steps if not move.cards)]
    chances = (odds(View.of(position)).chance for position in positions)
    return [(chance, won) for chance in chances if 0 < chance < 1]


def by_fifths(games: Iterable[list[tuple[float, bool]]]) -> list[Fifth]:
    groups: list[list[tuple[float, bool]]] = [[] for _ in range(FIFTHS)]
    for game in games:
        for chance, won in game:
            groups[int(chance * FIFTHS)].append((chance, won))
    return [Fifth(len(group), *map(fmean, zip(*group, strict=True))) for group in groups if group]


def main(arguments: Sequence[str] | None = None) -> None:
    last = last_deal("tools.coach.calibration", __doc__, 8000, arguments)
    with all_cores() as pool:
        games = pool.imap_unordered(forecasts, range(1, last + 1))
        for positions, said, won in by_fifths(tqdm(games, total=last, unit="deal", disable=None)):
            print(f"{positions:,} positions: it said {said:.1%}, and won {won:.1%}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
