"""Links Solitaire. The names in `__all__` are the public API, and need no Qt."""

from links_qt.core.cards import Card
from links_qt.core.moves import IllegalMoveError, Move, Outcome
from links_qt.core.problems import NotationError
from links_qt.games.game import Game
from links_qt.games.links.rules import Deal, Position
from links_qt.games.notation import read_game, write_game

__version__ = "1.0.0"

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
