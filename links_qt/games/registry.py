"""Every game, in the order of the menu. Each is loaded only when it is first asked for."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from itertools import chain, product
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
    # The options that a player may add: at most one from each group.
    house_rules: tuple[tuple[str, ...], ...] = ()


# Each key names its game in files, commands, the settings and the library. Never change one.
LISTINGS = {
    "links": Listing("Links", "links", house_rules=(("open-stock",),)),
    "pyramid": Listing(
        QT_TRANSLATE_NOOP("Games", "Pyramid"),
        "pyramid",
        other_names=("pyramide",),
        house_rules=(("one-pass", "two-passes", "endless"), ("all-cards",), ("overlap",)),
    ),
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


def keys_of(game: str) -> list[str]:
    """The game's name, and then a key for each set of its house rules, as `pyramid+one-pass`."""
    sets = product(*(("", *group) for group in LISTINGS[game].house_rules))
    return ["+".join(filter(None, (game, *chosen))) for chosen in sets]


# Every key that the library may hold.
KEYS = tuple(key for game in LISTINGS for key in keys_of(game))
RULES_HELP = "house rules, with commas between: " + "; ".join(
    f"{', '.join(chain(*each.house_rules))} in {game}"
    for game, each in LISTINGS.items()
    if each.house_rules
)


@cache
def _load(key: str) -> Ruleset:
    if key not in KEYS:
        raise KeyError(key)
    game, *house_rules = key.split("+")
    title, family, options, *_ = LISTINGS[game]
    module = import_module(f"links_qt.games.{family}.ruleset")
    rules: Ruleset = module.Rules(key, title, options.union(house_rules))
    return rules


class _Games(Mapping[str, Ruleset]):
    """Lists the games under their standard rules, and gives the rules of any of the `KEYS`."""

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
