"""What the table is being used for. A mode says which moves it allows, and what comes of them."""

from typing import ClassVar

from links_qt.control.settings import Settings
from links_qt.core.cards import KING
from links_qt.core.moves import Move
from links_qt.games.links import lesson
from links_qt.games.links.game import Game
from links_qt.storage.attempt import Saved


class Mode:
    # Whether its moves are those of the game in play. Any other mode sets that game aside.
    recorded: ClassVar[bool] = False
    # Whether a win or a stuck position is an event.
    can_end: ClassVar[bool] = True
    # The stored game that it looks at, if any.
    saved: Saved | None = None

    def allows(self, game: Game, move: Move) -> bool:
        """Of a move that the rules allow."""
        return True

    def play(self, game: Game, move: Move) -> Game:
        return game.play(move)

    def undo(self, game: Game) -> Game:
        return game.undo()

    def redo(self, game: Game) -> Game:
        return game.redo()

    def leave(self) -> None:
        """Called as the table passes to another mode."""


class Play(Mode):
    recorded = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, game: Game, move: Move) -> Game:
        """With the automatic moves that follow."""
        from links_qt.games.links.foresight import sure_to_win  # here, to keep the launch short

        game, preferences = game.play(move), self._settings.now
        # Kings come first among the legal moves, and the draw last.
        while preferences.auto_kings and any(c.rank == KING for c in game.position.free_cards()):
            game = game.play(game.position.legal_moves()[0], join=True)
        if preferences.auto_finish and sure_to_win(game.position):
            while legal := game.position.legal_moves():
                game = game.play(legal[0], join=True)
        return game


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
