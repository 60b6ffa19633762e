"""Prints the student's win rate as each rule is added, and without each of the first five."""

import sys
from collections.abc import Sequence

from tqdm import tqdm

from links_qt.games.links.course.themes import Theme
from links_qt.games.links.rules import Deal
from tools.simulated.student import FIRST_COURSE, rules_up_to, wins
from tools.survey import last_deal, share

DEALS = 50_000


def _rules_but(theme: Theme) -> tuple[Theme, ...]:
    return tuple(rule for rule in FIRST_COURSE if rule is not theme)


def main(arguments: Sequence[str] | None = None) -> None:
    last = last_deal("tools.lessons", __doc__, DEALS, arguments)
    rows = {f"up to {theme}": rules_up_to(theme) for theme in Theme}
    rows |= {f"all but {theme}": _rules_but(theme) for theme in FIRST_COURSE}
    won = dict.fromkeys(rows.values(), 0)
    for number in tqdm(range(1, last + 1), unit="deal", disable=None):
        start = Deal.numbered(number).start()
        for rules in won:
            won[rules] += wins(start, rules)
    for name, rules in rows.items():
        print(f"{name}: {share(won[rules], last)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
