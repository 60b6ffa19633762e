"""Mines the puzzles into a folder, the same on every run. A stopped run goes on where it was."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from links_qt.coaching.puzzles import Puzzle
from tools.mining.search import LINKS, PYRAMID, found_in
from tools.mining.selection import links_puzzles, pyramid_puzzles


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.mining", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write, such as resources/puzzles")
    parser.add_argument("--cache", type=Path, default=Path("build/mining"), help="for the parts")
    parser.add_argument("--deals", type=int, help="search only so many deals of each range")
    options = parser.parse_args(arguments)
    *links, pyramid = (
        found_in(deals._replace(deals=options.deals or deals.deals), options.cache)
        for deals in (*LINKS, PYRAMID)
    )
    _write(options.folder / "links", links_puzzles([each for part in links for each in part]))
    _write(options.folder / "pyramid", pyramid_puzzles(pyramid))


def _write(folder: Path, puzzles: Sequence[Puzzle]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.txt"):
        old.unlink()
    for theme in sorted({puzzle.theme for puzzle in puzzles}):
        lines = [f"{puzzle.line()}\n" for puzzle in puzzles if puzzle.theme == theme]
        (folder / f"{theme}.txt").write_text("".join(lines), encoding="ascii", newline="\n")
        print(f"{folder.name} {theme}: {len(lines)}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
