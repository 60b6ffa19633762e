"""Chooses the next game to put in play."""

from dataclasses import replace
from datetime import date

from links_qt.analysis.levels import daily_deal, level_of, pick_deal
from links_qt.control.claims import Claims
from links_qt.control.controller import GameController
from links_qt.control.settings import Settings
from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.links.count import shortage
from links_qt.games.links.deal import Deal
from links_qt.games.links.game import Game
from links_qt.storage.attempt import Attempt, Origin, Saved, new_uid
from links_qt.storage.library import Library


class Dealer:
    """Beginning a game gives up the one in play. Resuming one only switches to it."""

    def __init__(
        self, controller: GameController, library: Library, claims: Claims, settings: Settings
    ) -> None:
        self._controller = controller
        self._library = library
        self._claims = claims
        self._settings = settings

    def resume_last(self) -> bool:
        """Puts back the game of the last window that closed, if there is one."""
        for saved in self._library.on_tables():
            if self._claims.claim(saved.attempt.uid):
                self._controller.take_up(saved, giving_up=False)
                return True
        return False

    def new_deal(self) -> None:
        level = self._settings.now.level
        dealt = set() if level is Level.ANY else self._library.dealt(level)
        self.open_number(pick_deal(level, dealt))

    def open_number(self, number: int) -> None:
        self.open(Game(Deal.numbered(number)))

    def open(self, game: Game) -> None:
        self._controller.take_up(_new(game, level_of(game.deal.number)), giving_up=True)

    def open_daily(self, day: date) -> None:
        """Goes on with that day's game if it is under way."""
        number, level = daily_deal(day)
        for last in self._library.attempts_at(number)[-1:]:
            if last.attempt.daily == day and last.game.position.outcome is Outcome.PLAYING:
                self.resume(last)
                return
        self._controller.take_up(_new(Game(Deal.numbered(number)), level, day), giving_up=True)

    def replay(self, saved: Saved, *, giving_up: bool = True) -> None:
        attempt, game = saved
        again = _new(Game(game.deal), attempt.level, attempt.daily)
        self._controller.take_up(again, giving_up=giving_up)

    def restart(self) -> None:
        """The deal on the table. If a review has set another game aside, that one only waits."""
        shown = self._controller.on_table
        self.replay(shown, giving_up=shown.game.deal == self._controller.in_play.game.deal)

    def resume(self, saved: Saved, at: Game | None = None) -> None:
        """As it stands, or `at` a position from its review."""
        uid = saved.attempt.uid
        if uid == self._controller.in_play.attempt.uid:
            if at is None:
                self._controller.resume_play()
            else:
                self._controller.play_from(at)
            return
        # A reset in another window may have deleted it since it was listed.
        attempt, game = self._library.find(uid) or _new(saved.game, saved.attempt.level)
        if not self._claims.claim(attempt.uid):
            # Another window has it, so this one goes on with a copy.
            attempt = replace(attempt, uid=new_uid())
        self._controller.take_up(Saved(attempt, game), giving_up=False, at=at)


def _new(game: Game, level: Level, daily: date | None = None) -> Saved:
    origin = Origin.FILE_MOVES if game.moves else Origin.DEAL
    if game.positions[-1].outcome is Outcome.WON:
        origin = Origin.WON_FILE
    attempt = Attempt(
        level,
        daily,
        origin,
        file_moves=len(game.moves),
        impossible=shortage(game.positions[0]) is not None,
    )
    return Saved(attempt, game)
