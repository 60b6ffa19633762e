"""Times the coach's hints under each set of house rules, in simulated games on listed deals."""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from links_qt.coaching.coach import CannotTellError
from links_qt.core.moves import Outcome
from links_qt.games.game import Game
from links_qt.games.registry import GAMES, KEYS
from links_qt.games.ruleset import Ruleset
from tools.parallel import all_cores

_ASKED_A_GAME, _DRAWS_ANYWAY = 4, 0.1


def positions(rules: Ruleset, games: int) -> Iterator[Game]:
    """From games in which a player mostly takes any pair that there is, and else draws."""
    for number in rules.catalogue(rules.levels[-2])[:games]:
        rng, game = Random(number), Game(rules.numbered(number))
        while game.position.outcome is Outcome.PLAYING:
            legal = game.position.legal_moves()
            removals = [move for move in legal if move.cards and rng.random() > _DRAWS_ANYWAY]
            game = game.play(rng.choice(removals or legal))
        yield from map(game.at, rng.sample(range(game.cursor), min(game.cursor, _ASKED_A_GAME)))


def _peak_megabytes() -> float:
    if sys.platform != "linux":
        raise OSError("Peak memory is read only on Linux.")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def measure(key: str, games: int) -> str:
    rules, times, unsure = GAMES[key], list[float](), 0
    assert rules.coach
    for game in positions(rules, games):
        before = time.process_time()
        try:
            rules.coach.new_analysis(lambda: None).advise(game)  # which remembers nothing
        except CannotTellError:
            unsure += 1
        times.append(time.process_time() - before)
    times.sort()
    return (
        f"{key}: 95% within {times[len(times) * 95 // 100]:.2f} s, all within {times[-1]:.2f} s;"
        f" cannot tell {unsure} of {len(times)}; process so far {_peak_megabytes():.0f} MB"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.coach.house_rules", description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=25, help="for each set")
    games = parser.parse_args(arguments).games
    if games < 1:
        parser.error("there must be at least one game")
    with all_cores() as pool:
        for line in pool.imap(partial(measure, games=games), [k for k in KEYS if "+" in k]):
            print(line, flush=True)


if __name__ == "__main__":
    main()
