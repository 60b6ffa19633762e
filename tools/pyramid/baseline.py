"""Times the solver of Pyramid and King Tut beside one in C++, and checks that they agree.

The other is built with `g++ -O2`. Its arguments are a game's name and any house rules. It must read
a deal number from each line, and answer with a line whose first word is 1 if the deal can be won,
0 if it cannot, or ? if it has given up.
"""

import argparse
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from links_qt.core.shuffle import shuffled
from links_qt.core.solving import Verdict
from links_qt.games.house_rules import read_house_rules
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID, Position, Variant, start
from links_qt.games.pyramid.solver.solve import solve
from links_qt.games.registry import GAMES
from tools.timing import run_timed

_MOVES_TO_MID_GAME = 20


def compare(program: Path, variant: Variant, numbers: range) -> None:
    feed = "".join(f"{number}\n" for number in numbers)
    lines, theirs = run_timed([str(program), *variant.name.split("+")], feed)
    deals = [start(variant, shuffled(number)) for number in numbers]
    verdicts, times = zip(*map(_timed, deals), strict=True)
    said = [line.partition(" ")[0] for line in lines]
    agree = (word in ("?", str(int(won))) for word, won in zip(said, verdicts, strict=False))
    if len(said) != len(verdicts) or not all(agree):
        sys.exit(f"The verdicts of {variant.name} differ.")
    slowest = times.index(max(times))
    later = sorted(_timed(_mid_game(deal, seed))[1] for seed, deal in enumerate(deals))
    print(
        f"{variant.name}: {len(numbers) - said.count('?')} deals agree:",
        f"baseline {theirs:.1f} s, solver {sum(times):.1f} s of CPU time\n",
        f" slowest: deal {numbers[slowest]}, {times[slowest]:.2f} s,",
        f"{_peak_bytes(deals[slowest]) / 1e6:.0f} MB allocated\n",
        f" mid-game: 95% within {later[len(later) * 95 // 100] * 1000:.0f} ms,",
        f"all within {later[-1] * 1000:.0f} ms",
    )


def _timed(position: Position) -> tuple[bool, float]:
    before = time.process_time()
    return solve(position).verdict is Verdict.WINNABLE, time.process_time() - before


def _peak_bytes(position: Position) -> int:
    tracemalloc.start()
    solve(position)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def _mid_game(position: Position, seed: int) -> Position:
    choose = Random(seed).choice
    for _ in range(_MOVES_TO_MID_GAME):
        if moves := position.legal_moves():
            position = position.play(choose(moves))
    return position


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pyramid.baseline", description=__doc__)
    parser.add_argument("source", type=Path, help="the other solver's C++ file")
    parser.add_argument("last", type=int, nargs="?", default=1000, help="the last deal to solve")
    parser.add_argument("--rules", nargs="+", default=[], help="sets such as one-pass,overlap")
    options = parser.parse_args(arguments)
    sets = [read_house_rules(GAMES["pyramid"], text) for text in options.rules]
    if options.last < 1:
        parser.error("the last deal must be at least 1")
    if not options.source.is_file():
        parser.error(f"{options.source} is not a file")
    with TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        try:
            subprocess.run(["g++", "-O2", "-o", program, options.source.absolute()], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"The baseline could not be built: {error}")
        for variant in [Variant.of(s.name, s.options) for s in sets] or (PYRAMID, KING_TUT):
            compare(program, variant, range(1, options.last + 1))


if __name__ == "__main__":
    main()
