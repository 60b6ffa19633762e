"""What the table is being used for. A mode says which moves it allows, and what comes of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from links_qt.control.change import Change
from links_qt.control.settings import Preferences, Settings
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.deal_record import Attempt

if TYPE_CHECKING:
    from links_qt.games.journey import Place


class Mode:
    # Whether its moves are those of the game in play. Any other mode sets that game aside.
    recorded: ClassVar[bool] = False
    # Whether a win or a stuck position is an event.
    can_end: ClassVar[bool] = True
    attempt: Attempt | None = None  # the stored one that it looks at, if any
    parent: "Mode | None" = None  # the mode that waits for this one to end

    def allows(self, game: Game, move: Move) -> bool:
        """Whether this move, which is legal, may be played in this mode."""
        return True

    def notice(self, game: Game, move: Move, *, allowed: bool) -> None:
        """Called for each legal move that the player tries, before the table hears of it."""

    def play(self, game: Game, move: Move) -> Game:
        return game.play(move)

    def undo(self, game: Game) -> Game:
        return game.undo()

    def redo(self, game: Game) -> Game:
        return game.redo()

    def follow(self, change: Change) -> None:
        """Called after each change of the table in this mode, before the window hears of it."""

    def leave(self) -> None:
        """Called as the table passes to another mode."""


def with_automatic_moves(game: Game, preferences: Preferences) -> Game:
    rules = game.rules
    while preferences.auto_kings and (king := rules.harmless_king(game.position)):
        game = game.play(king, join=True)
    for finishing in rules.sure_finish(game.position) if preferences.auto_finish else ():
        game = game.play(finishing, join=True)
    return game


class PlayMode(Mode):
    recorded = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, game: Game, move: Move) -> Game:
        return with_automatic_moves(game.play(move), self._settings.now)


class FixedMode(Mode):
    """A mode that shows one position, with no undo and no redo."""

    def undo(self, game: Game) -> Game:
        return game

    def redo(self, game: Game) -> Game:
        return game


class ResultMode(FixedMode):
    """Shows a daily deal's result. The first release may have stored it with cards left."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def allows(self, game: Game, move: Move) -> bool:
        return False


class ScreenMode(FixedMode):
    """A screen of its own covers the table. `back` leaves it for where the player came from."""

    def __init__(self, back: Callable[[], None], came_from: "Place | None") -> None:
        self.back, self.came_from = back, came_from

    def allows(self, game: Game, move: Move) -> bool:
        return False


class HomeMode(ScreenMode):
    pass


class MapMode(ScreenMode):
    pass
