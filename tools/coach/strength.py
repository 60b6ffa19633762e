"""Has the coach play the first deals without peeking, and prints the share that it wins."""

import sys
from collections.abc import Sequence

from tqdm import tqdm

from links_qt import Deal, Game, Position
from links_qt.core.solving import Verdict
from links_qt.games.links.coach.autoplay import play_on
from links_qt.games.links.solver.solve import solve
from tools.parallel import all_cores
from tools.survey import last_deal, share


def coach_wins(number: int) -> bool:
    """The solver, which does see the stock, only stops a game that can no longer be won."""
    start = Game(Deal.numbered(number)).position
    return _winnable(start) and all(_winnable(position) for _, position in play_on(start))


def _winnable(position: Position) -> bool:
    return solve(position).verdict is Verdict.WINNABLE


def main(arguments: Sequence[str] | None = None) -> None:
    last = last_deal("tools.coach.strength", __doc__, 2000, arguments)
    with all_cores() as pool:
        results = pool.imap_unordered(coach_wins, range(1, last + 1))
        wins = sum(tqdm(results, total=last, unit="deal", disable=None))
    print(f"The coach wins {wins:,} of deals 1 to {last:,}: {share(wins, last)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
