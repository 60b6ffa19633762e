"""Every game, in the order of the menu."""

import re

from links_qt.core.problems import QT_TRANSLATE_NOOP, NotationError, Problem
from links_qt.core.ruleset import Ruleset
from links_qt.games.links.ruleset import LinksRules
from links_qt.games.pyramid.rules import KING_TUT, PYRAMID
from links_qt.games.pyramid.ruleset import PyramidRules
from links_qt.games.thirteens.ruleset import ThirteensRules

GAMES: dict[str, Ruleset] = {
    rules.name: rules
    for rules in (
        LinksRules(),
        PyramidRules(PYRAMID, QT_TRANSLATE_NOOP("Games", "Pyramid"), "pyramide"),
        PyramidRules(KING_TUT, QT_TRANSLATE_NOOP("Games", "King Tut")),
        ThirteensRules(),
    )
}
# What is meant where no game is named, and the game of the daily deal.
MAIN_GAME = GAMES["links"]


def find_game(text: str) -> Ruleset:
    """Reads `king-tut`, and also `King Tut` or `Pyramide`."""
    wanted = re.sub(r"[\s_‐–-]", "", text.strip().lower().removesuffix(" solitaire"))
    for name, rules in GAMES.items():
        if wanted in (name.replace("-", ""), *rules.other_names):
            return rules
    raise NotationError(Problem.UNKNOWN_GAME, text=text, known=", ".join(GAMES))
