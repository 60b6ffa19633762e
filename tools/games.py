"""The game that most tools work on."""

from links_qt.games.registry import GAMES

LINKS = GAMES["links"]
