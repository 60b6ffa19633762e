"""Chooses the next game to put in play."""

from dataclasses import replace
from datetime import date

from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.modes import ResultMode
from links_qt.control.stores import Stores
from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.game import Game
from links_qt.games.levels import level_of, pick_deal
from links_qt.games.registry import MAIN_GAME, daily_deals_for
from links_qt.games.ruleset import Ruleset
from links_qt.record.attempt import Attempt, Origin, Saved, new_uid
from links_qt.record.days import today


class Dealer:
    """Beginning a deal gives up that game's deal in play. Resuming one only switches to it."""

    def __init__(self, controller: GameController, stores: Stores) -> None:
        self._controller = controller
        self._stores = stores
        self._library = stores.library
        self._settings = stores.settings

    def resume_last(self, rules: Ruleset) -> bool:
        """Puts back the deal that was last left on this game's table, if there is one."""
        if saved := self._stores.waiting(rules):
            self._controller.take_up(saved, giving_up=False)
        return saved is not None

    def switch_game(self, rules: Ruleset) -> None:
        """The deal in play waits on its own table."""
        controller = self._controller
        if rules is controller.in_play.game.rules:
            if not controller.mode.recorded:
                controller.resume_play()
            return
        saved = self._stores.waiting(rules)
        if saved and saved.game.position.cards_left:
            controller.take_up(saved, giving_up=False)
        else:
            self.new_deal(rules)

    def new_deal(self, rules: Ruleset | None = None) -> None:
        rules = rules or self._controller.rules
        level = self._settings.level(rules)
        dealt = set() if level is Level.ANY else self._library.dealt(rules, level)
        game = Game(rules.numbered(pick_deal(rules, level, dealt)))
        self.open(game, None if level is Level.ANY else level)

    def open_number(self, number: int, rules: Ruleset | None = None) -> None:
        self.open(Game((rules or self._controller.rules).numbered(number)))

    def open(self, game: Game, level: Level | None = None) -> None:
        level = level or level_of(game.rules, game.deal.number)
        is_daily = not game.moves and game.deal == MAIN_GAME.numbered(
            daily_deals_for(MAIN_GAME).number(today())
        )
        self._controller.take_up(_new(game, level, today() if is_daily else None), giving_up=True)

    def change_level(self, level: Level) -> None:
        self._settings.set_level(self._controller.rules, level)
        self.new_deal()

    def daily_win(self, day: date) -> Saved | None:
        return self._library.first_win(MAIN_GAME, daily_deals_for(MAIN_GAME).number(day))

    def open_daily(self, day: date) -> None:
        """Shows that day's result if it is won, and goes on with its game if that is under way."""
        number, level = (
            daily_deals_for(MAIN_GAME).number(day),
            daily_deals_for(MAIN_GAME).level(day),
        )
        if won := self.daily_win(day):
            result = Saved(replace(won.attempt, daily=day), won.game.at_end())
            self._controller.enter(ResultMode(result), result.game, Cause.LOAD)
            return
        for last in self._library.attempts_at(MAIN_GAME, number)[-1:]:
            if last.attempt.daily == day and last.game.position.outcome is Outcome.PLAYING:
                self.resume(last)
                return
        game = Game(MAIN_GAME.numbered(number))
        self._controller.take_up(_new(game, level, day), giving_up=True)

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
        if not self._stores.claims.claim(attempt.uid):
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
        impossible=game.rules.known_lost(game.positions[0]),
    )
    return Saved(attempt, game)
