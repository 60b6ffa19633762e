"""What the player has stored, opened once for a window."""

from links_qt.control.claims import Claims
from links_qt.control.settings import Settings
from links_qt.games.registry import MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.attempt import Saved
from links_qt.record.folders import data_folder, library_file, settings_file
from links_qt.record.library import Library


class Stores:
    def __init__(self) -> None:
        self.settings = Settings(settings_file())
        self.library = Library(library_file())
        self.claims = Claims(data_folder())

    def last_played(self) -> Ruleset:
        last = next(self.library.on_tables(), None)
        return last.game.rules if last else MAIN_GAME

    def waiting(self, rules: Ruleset) -> Saved | None:
        """Claims the deal last left on this game's table, unless another window has it."""
        tables = self.library.on_tables(rules)
        return next((saved for saved in tables if self.claims.claim(saved.attempt.uid)), None)
