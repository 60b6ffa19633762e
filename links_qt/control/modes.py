"""What the table is being used for. A mode says which moves it allows, and what comes of them."""

from typing import ClassVar

from links_qt.control.settings import Settings
from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.record.deal_record import Attempt


class Mode:
    # Whether its moves are those of the game in play. Any other mode sets that game aside.
    recorded: ClassVar[bool] = False
    # Whether a win or a stuck position is an event.
    can_end: ClassVar[bool] = True
    # Whether it is a lesson or a puzzle, which has large words and shows the count.
    teaches: ClassVar[bool] = False
    shows_stock = False
    attempt: Attempt | None = None  # the stored one that it looks at, if any
    parent: "Mode | None" = None  # the mode that waits for this one to end

    def is_done(self, game: Game) -> bool:
        """Whether all that remains is to choose what comes next."""
        return not game.position.cards_left

    def takes_pick(self, card: Card) -> bool:
        """Called as the player picks a card. If it returns True, nothing is selected or played."""
        return False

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

    def leave(self) -> None:
        """Called as the table passes to another mode."""


class PlayMode(Mode):
    recorded = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def play(self, game: Game, move: Move) -> Game:
        """Plays the move, and the automatic ones that follow it."""
        game, rules, preferences = game.play(move), game.rules, self._settings.now
        while preferences.auto_kings and (king := rules.harmless_king(game.position)):
            game = game.play(king, join=True)
        for finishing in rules.sure_finish(game.position) if preferences.auto_finish else ():
            game = game.play(finishing, join=True)
        return game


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

    def is_done(self, game: Game) -> bool:
        return True

    def allows(self, game: Game, move: Move) -> bool:
        return False
