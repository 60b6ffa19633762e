"""Every game, in the order of the menu."""

import re
from typing import cast

from links_qt.core.problems import QT_TRANSLATE_NOOP, NotationError, Problem
from links_qt.games.links.ruleset import LinksRules
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID
from links_qt.games.pyramid.ruleset import PyramidRules
from links_qt.games.ruleset import Ruleset
from links_qt.games.thirteens.ruleset import ThirteensRules

# Shared code hands each game only its own positions, which no type can say: hence the cast.
GAMES = {
    rules.name: cast(Ruleset, rules)
    for rules in (
        LinksRules(),
        PyramidRules(PYRAMID, QT_TRANSLATE_NOOP("Games", "Pyramid"), "pyramide"),
        PyramidRules(KING_TUT, QT_TRANSLATE_NOOP("Games", "King Tut")),
        ThirteensRules(),
    )
}
# The default game, used where none is named.
MAIN_GAME = GAMES["links"]


def find_game(text: str) -> Ruleset:
    """Finds a game by a name such as `king-tut`, `King Tut` or `Pyramide`."""
    wanted = re.sub(r"[\s_‐–-]", "", text.strip().lower().removesuffix(" solitaire"))
    for name, rules in GAMES.items():
        if wanted in (name.replace("-", ""), *rules.other_names):
            return rules
    raise NotationError(Problem.UNKNOWN_GAME, text=text, known=", ".join(GAMES))
