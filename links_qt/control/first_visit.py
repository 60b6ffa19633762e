"""Whether to offer a game's lesson."""

from links_qt.control.settings import Settings
from links_qt.games.game import Game
from links_qt.games.registry import MAIN_GAME
from links_qt.record.library import Library
from links_qt.record.rows import DealKey


def is_first_visit(game: Game, library: Library, settings: Settings) -> bool:
    """Whether a newcomer has just been dealt this game. It is true at most once for each game."""
    if game.moves or game.deal.number is None or not game.rules.course:
        return False
    if game.rules is not MAIN_GAME:
        return settings.first_time(f"lesson-{game.name}") and not library.played_before(
            DealKey.of(game)
        )
    if first := not settings.now.lesson_offered:
        settings.update(lesson_offered=True)
    return first
