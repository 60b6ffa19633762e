"""The mode in which Links is taught."""

from links_qt.control.modes import Mode
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.games.links import lesson
from links_qt.games.links.count import breaks_count


class Lesson(Mode):
    """The step is the game's cursor, so undo works in the lesson too."""

    def __init__(self) -> None:
        self.start = Game(lesson.DEAL)

    def expected(self, game: Game) -> Move | None:
        return lesson.STEPS[game.cursor] if game.cursor < len(lesson.STEPS) else None

    def counted_pair(self, game: Game) -> int | None:
        """The low rank of the pair whose count this step teaches."""
        return lesson.COUNTED_PAIRS.get(game.cursor)

    def allows(self, game: Game, move: Move) -> bool:
        return move == self.expected(game)

    def breaks_count(self, game: Game, move: Move) -> bool:
        return breaks_count(Game(lesson.DEAL, lesson.STEPS).positions[game.cursor], move)
