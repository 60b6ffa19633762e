"""Times `links-cli solve` beside a plain depth-first search, and checks that they agree."""

import argparse
import json
import sys
import time
from collections.abc import Sequence

from links_qt.core.cards import KING, PAIR_SUM
from links_qt.games.links.rules import Deal
from tools.timing import run_timed

# Among the plain search's slowest deals below 50,000.
HARD = (
    *(36, 184, 1875, 2531, 6306, 14674, 15835, 17801, 18611, 22302),
    *(23737, 26998, 29338, 29442, 35455, 38077, 39622, 39959, 41573, 49981),
)


def winnable(deal: Deal) -> bool:
    """Knows three things: kings never matter, the count caps the pairs made inside the piles, and
    a draw can wait until the drawn card is paired."""
    piles = [[0, *(card.rank for card in pile if card.rank != KING)] for pile in deal.piles]
    stock = [card.rank for card in deal.stock if card.rank != KING]
    spare = [sum(p.count(low) for p in piles) - stock.count(PAIR_SUM - low) for low in range(7)]
    columns = range(len(piles))
    height = [len(pile) - 1 for pile in piles]
    top = [pile[-1] for pile in piles]
    # A position's key is a bit for each stock or waste card, then three for each pile's height.
    unit = [1 << (20 + 3 * column) for column in columns]
    partners = [[i for i, r in enumerate(stock) if r + rank == PAIR_SUM] for rank in range(KING)]
    seen: set[int] = set()

    def search(key: int, drawn: int) -> bool:
        if not key:
            return True
        if key in seen:
            return False
        seen.add(key)
        waste_top = (key & ((1 << drawn) - 1)).bit_length() - 1
        for i, c in sorted(
            [(i, p) for p in columns for i in partners[top[p]] if i == waste_top or i >= drawn]
        ):
            was = top[c]
            height[c] -= 1
            top[c] = piles[c][height[c]]
            if search(key - unit[c] - (1 << i), max(drawn, i + 1)):
                return True
            height[c] += 1
            top[c] = was
        for c in columns:
            low = top[c]
            if 0 < low < 7 and spare[low]:
                for d in columns:
                    if top[d] == PAIR_SUM - low:
                        spare[low] -= 1
                        height[c] -= 1
                        height[d] -= 1
                        top[c], top[d] = piles[c][height[c]], piles[d][height[d]]
                        if search(key - unit[c] - unit[d], drawn):
                            return True
                        spare[low] += 1
                        height[c] += 1
                        height[d] += 1
                        top[c], top[d] = low, PAIR_SUM - low
        return False

    whole = sum(h * u for h, u in zip(height, unit, strict=True)) + (1 << len(stock)) - 1
    return min(spare[1:]) >= 0 and search(whole, 0)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.baseline", description=__doc__)
    parser.add_argument("last", type=int, nargs="?", default=2000, help="the last deal to solve")
    parser.add_argument("--hard", action="store_true", help="twenty hard deals instead")
    options = parser.parse_args(arguments)
    if options.last < 1:
        parser.error("the last deal must be at least 1")
    numbers = HARD if options.hard else range(1, options.last + 1)

    start = time.process_time()
    expected = [winnable(Deal.numbered(number)) for number in numbers]
    plain = time.process_time() - start

    command = [sys.executable, "-m", "links_qt.cli", "solve", "--json", *map(str, numbers)]
    lines, ours = run_timed(command)

    if [json.loads(line)["verdict"] == "winnable" for line in lines] != expected:
        sys.exit("The verdicts differ.")
    print(f"{len(numbers)} deals agree: baseline {plain:.1f} s, links-cli {ours:.2f} s of CPU time")


if __name__ == "__main__":
    main()
