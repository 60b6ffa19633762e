"""Prints how often each simulated player wins the first deals, at 40 games a deal."""

import sys
from collections.abc import Sequence
from functools import partial
from itertools import islice

from links_qt import Deal, Game
from tools.parallel import all_cores
from tools.simulated.links import Player, games
from tools.survey import last_deal

_GAMES = 40


def _wins(player: Player, number: int) -> int:
    return sum(islice(games(Game(Deal.numbered(number)).position, player, number), _GAMES))


def main(arguments: Sequence[str] | None = None) -> None:
    last = last_deal("tools.players", __doc__, 50_000, arguments)
    with all_cores() as pool:
        for player in Player:
            wins = sum(pool.imap_unordered(partial(_wins, player), range(1, last + 1), 200))
            print(f"{player.name.lower()}: {wins / last / _GAMES:.2%}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
