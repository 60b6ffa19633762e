"""Every game, in the order of the menu. Each is loaded only when it is first asked for."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple

from links_qt.core.problems import QT_TRANSLATE_NOOP, NotationError, Problem
from links_qt.games.ruleset import Ruleset


class Listing(NamedTuple):
    """A game: a family, whose code is in `games/FAMILY` and `ui/games/FAMILY`, and its options."""

    title: str  # in English, which the window translates
    family: str
    options: frozenset[str] = frozenset()
    other_names: tuple[str, ...] = ()  # that a file may use
    own_table: tuple[str, str] | None = None  # its first felt and back, if not those of the others


# Each key names its game in files, commands, the settings and the library. Never change one.
LISTINGS = {
    "links": Listing("Links", "links"),
    "pyramid": Listing(QT_TRANSLATE_NOOP("Games", "Pyramid"), "pyramid", other_names=("pyramide",)),
    "king-tut": Listing(
        QT_TRANSLATE_NOOP("Games", "King Tut"),
        "pyramid",
        frozenset({"draw-three", "hidden-stock", "endless"}),
        own_table=("sand", "scarab"),
    ),
    "thirteens": Listing(
        QT_TRANSLATE_NOOP("Games", "Thirteens"), "thirteens", other_names=("treize",)
    ),
}
# The game that a number or a command means if it names none, and that a newcomer meets first.
MAIN_GAME = "links"


@cache
def _load(name: str) -> Ruleset:
    title, family, options, *_ = LISTINGS[name]
    rules: Ruleset = import_module(f"links_qt.games.{family}.ruleset").Rules(name, title, options)
    return rules


class _Games(Mapping[str, Ruleset]):
    def __getitem__(self, name: str) -> Ruleset:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(LISTINGS)

    def __len__(self) -> int:
        return len(LISTINGS)


GAMES = _Games()


def find_game(text: str) -> Ruleset:
    """Finds a game by a name such as `king-tut`, `King Tut` or `Pyramide`."""
    wanted = re.sub(r"[\s_‐–-]", "", text.strip().lower().removesuffix(" solitaire"))
    for name, listing in LISTINGS.items():
        if wanted in (name.replace("-", ""), *listing.other_names):
            return GAMES[name]
    raise NotationError(Problem.UNKNOWN_GAME, text=text, known=", ".join(GAMES))
