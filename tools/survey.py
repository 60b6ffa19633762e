"""Solves the first deals, and prints the share that can be won with its 95% interval."""

import argparse
import sys
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

from tqdm import tqdm

from links_qt.core.shuffle import LAST_DEAL
from links_qt.core.solving import Verdict
from links_qt.games.links.rules import Deal, Position
from links_qt.games.links.solver.solve import solve
from tools.parallel import all_cores

_BATCH = 200


def wilson_interval(wins: int, total: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays between 0 and 1 on small samples too."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (total + z * z)
    reach = z * sqrt(wins * (total - wins) / total + z * z / 4) / (total + z * z)
    return max(middle - reach, 0.0), min(middle + reach, 1.0)


def share(wins: int, total: int) -> str:
    low, high = wilson_interval(wins, total)
    return f"{wins / total:.2%} (95% interval {low:.2%} to {high:.2%})"


def last_deal(module: str, about: str | None, default: int, arguments: Sequence[str] | None) -> int:
    """Reads the command line of a script that goes through the deals from 1."""
    parser = argparse.ArgumentParser(prog=f"python -m {module}", description=about)
    parser.add_argument("last", type=int, nargs="?", default=default, help="the last deal")
    last: int = parser.parse_args(arguments).last
    if not 1 <= last <= LAST_DEAL:
        parser.error(f"deals go from 1 to {LAST_DEAL:,}")
    return last


def _winnable(numbers: range) -> list[bool]:
    starts = (Position(deal.piles, deal.stock) for deal in map(Deal.numbered, numbers))
    return [solve(start).verdict is Verdict.WINNABLE for start in starts]


def main(arguments: Sequence[str] | None = None) -> None:
    last = last_deal("tools.survey", __doc__, 100_000, arguments)
    numbers = range(1, last + 1)
    batches = (numbers[start : start + _BATCH] for start in range(0, last, _BATCH))
    wins = 0
    with all_cores() as pool, tqdm(total=last, unit="deal", disable=None) as bar:
        for results in pool.imap_unordered(_winnable, batches):
            wins += sum(results)
            bar.update(len(results))
    print(f"{wins:,} of deals 1 to {last:,} can be won: {share(wins, last)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
