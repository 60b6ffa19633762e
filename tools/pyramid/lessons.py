"""Prints the win rate of Pyramid's simulated student as each lesson is added."""

import sys
from collections.abc import Sequence
from functools import partial

from links_qt.core.shuffle import shuffled
from links_qt.games.pyramid.course.themes import Theme
from links_qt.games.pyramid.rules import PYRAMID, start
from tools.parallel import all_cores
from tools.simulated.pyramid_student import EVERY_RULE, wins
from tools.survey import last_deal, share

DEALS = 20_000


def wins_deal(rules: Sequence[Theme], number: int) -> bool:
    return wins(start(PYRAMID, shuffled(number)), rules, number)


def main(arguments: Sequence[str] | None = None) -> None:
    last = last_deal("tools.pyramid.lessons", __doc__, DEALS, arguments)
    with all_cores() as pool:
        for known in range(len(EVERY_RULE) + 1):
            rules = EVERY_RULE[:known]
            won = sum(pool.imap_unordered(partial(wins_deal, rules), range(1, last + 1), 200))
            print(f"{rules[-1] if rules else 'no lesson'}: {share(won, last)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
