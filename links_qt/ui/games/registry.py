"""Finds each game's look and words, which are imported only when that game is first shown."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from links_qt.core.ruleset import Ruleset
from links_qt.ui.table.layout import TableLayout

if TYPE_CHECKING:
    from links_qt.ui.games.presentation import Presentation

# By the game's name. The folder `links` has `LinksLayout` and `LinksPresentation`, and so on.
_FOLDERS = {"links": "links", "pyramid": "pyramid", "king-tut": "pyramid", "thirteens": "thirteens"}


def layout_of(rules: Ruleset) -> type[TableLayout]:
    """Without the rest of its presentation, which the first cards do not need."""
    found: type[TableLayout] = _find(rules, "layout")
    return found


@cache
def presentation_of(rules: Ruleset) -> "Presentation":
    found: Presentation = _find(rules, "presentation")(rules)
    return found


def _find(rules: Ruleset, module: str) -> Any:
    folder = _FOLDERS[rules.name]
    return getattr(
        import_module(f"{__package__}.{folder}.{module}"), folder.title() + module.title()
    )
