"""Chooses the Journey's stops, and writes a file for each game. Every run gives the same files."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tools.journey.search import find
from tools.journey.students import CLASSES
from tools.parallel import all_cores


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.journey", description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write, such as resources/journey")
    folder, texts = parser.parse_args(arguments).folder, defaultdict[str, str](str)
    with all_cores() as pool:
        for (game, _), lines in zip(CLASSES, pool.starmap(find, CLASSES, 1), strict=True):
            texts[game] += "".join(f"{line}\n" for line in lines)
    folder.mkdir(parents=True, exist_ok=True)
    for game, text in texts.items():
        (folder / f"{game}.txt").write_text(text, newline="\n")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
