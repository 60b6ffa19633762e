"""Prints how often each kind of lock ends the counting player's games."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from links_qt import Position
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.rules import View
from links_qt.games.links.solver.any_order import wins_in_some_order
from tools.coach.positions import counting_game

_GAMES = 2000


def dead_ends() -> Iterator[Position]:
    """From each game that began with a chance, the first position that no order wins."""
    for game in map(counting_game, count(1)):
        if game and game[-1].cards_left and wins_in_some_order(game[0]):
            yield from islice((here for here in game if not wins_in_some_order(here)), 1)


if __name__ == "__main__":
    locks = (find_lock(View.of(position)) for position in islice(dead_ends(), _GAMES))
    for kind, games in Counter(lock.kind for lock in locks if lock).most_common():
        print(f"{kind.name}: {games / _GAMES:.1%}")
