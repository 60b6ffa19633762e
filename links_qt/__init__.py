"""Links Solitaire. The names in `__all__` are the public API, and need no Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

from links_qt.core.cards import Card
from links_qt.core.moves import IllegalMoveError, Move, Outcome
from links_qt.core.problems import NotationError
from links_qt.games.game import Game

if TYPE_CHECKING:
    from links_qt.games.links.rules import Deal, Position
    from links_qt.games.notation import read_game, write_game
else:
    # Every launch imports this package, and one at another game needs none of these.
    def __getattr__(name: str) -> object:
        if name in ("Deal", "Position"):
            return getattr(import_module("links_qt.games.links.rules"), name)
        if name in ("read_game", "write_game"):
            return getattr(import_module("links_qt.games.notation"), name)
        raise AttributeError(f"module 'links_qt' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "1.1.0"

__all__ = [
    "Card",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "Position",
    "read_game",
    "write_game",
]
