"""Finds the files of `resources/`."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a frozen build holds the folder inside the package; a checkout, beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent


def resource(*parts: str) -> Path:
    return _ROOT.joinpath("resources", *parts)


@cache
def deal_list(game: str, name: str) -> tuple[int, ...]:
    """The deal numbers in `resources/deals/GAME/NAME.txt`."""
    return tuple(map(int, resource("deals", game, f"{name}.txt").read_text("ascii").split()))


@cache
def has_puzzles(game: str) -> bool:
    return resource("puzzles", game).is_dir()


def has_journey(game: str) -> bool:
    return resource("journey", f"{game}.txt").is_file()
