"""Finds each game's presentation, which is imported only when that game is first shown."""

from functools import cache
from importlib import import_module

from links_qt.core.ruleset import Ruleset
from links_qt.ui.games.presentation import Presentation

# The folder whose `presentation.py` has the class, by the game's name.
_CLASSES = {
    "links": ("links", "LinksPresentation"),
    "pyramid": ("pyramid", "PyramidPresentation"),
    "king-tut": ("pyramid", "PyramidPresentation"),
    "thirteens": ("thirteens", "ThirteensPresentation"),
}


@cache
def presentation_of(rules: Ruleset) -> Presentation:
    folder, name = _CLASSES[rules.name]
    found: type[Presentation] = getattr(import_module(f"{__package__}.{folder}.presentation"), name)
    return found(rules)
