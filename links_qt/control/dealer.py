"""Chooses the next game to put in play."""

from datetime import date

from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.modes import ResultMode
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings
from links_qt.core.level import Level
from links_qt.core.moves import Outcome
from links_qt.games.game import Game
from links_qt.games.levels import level_of, pick_deal
from links_qt.games.registry import MAIN_GAME
from links_qt.games.ruleset import Ruleset
from links_qt.record.days import daily_day, today
from links_qt.record.deal_record import Attempt, DealRecord, Origin, new_uid
from links_qt.record.library import Library
from links_qt.record.rows import DealKey


class Dealer:
    """Beginning a deal gives up that game's deal in play. A daily or resumed one sets it aside."""

    def __init__(
        self, controller: GameController, recorder: Recorder, library: Library, settings: Settings
    ) -> None:
        self._controller = controller
        self._recorder = recorder
        self._library = library
        self._settings = settings

    def resume_last(self, rules: Ruleset | None = None) -> None:
        """Puts back the deal last left on this game's table, or on any, or else deals one."""
        rules = rules or next((left.game.rules for left in self._library.on_tables()), MAIN_GAME)
        waiting = self._recorder.waiting(rules)
        if waiting and not _was_won_before_today(waiting):
            self._controller.take_up(waiting, undoable=False)
        else:
            self.new_deal(rules, undoable=False)

    def switch_game(self, rules: Ruleset) -> None:
        """Goes to another game's table. The deal in play waits on its own."""
        controller = self._controller
        if rules is controller.in_play.game.rules:
            if not controller.mode.recorded:
                controller.resume_play()
        elif (waiting := self._recorder.waiting(rules)) and waiting.game.position.cards_left:
            controller.take_up(waiting, undoable=False)
        else:
            self.new_deal(rules, undoable=False)

    def new_deal(self, rules: Ruleset | None = None, *, undoable: bool = True) -> None:
        rules = rules or self._controller.rules
        level = self._settings.level(rules)
        dealt = set() if level is Level.ANY else self._library.dealt(rules.name, level)
        game = Game(rules.numbered(pick_deal(rules, level, dealt)))
        self.open(game, None if level is Level.ANY else level, undoable=undoable)

    def open_number(self, number: int, rules: Ruleset | None = None) -> None:
        self.open(Game((rules or self._controller.rules).numbered(number)))

    def open(
        self,
        game: Game,
        level: Level | None = None,
        *,
        giving_up: bool = True,
        undoable: bool = True,
    ) -> None:
        attempt = Attempt(new_uid(), game, level or level_of(game.rules, game.deal.number))
        self._controller.begin(attempt, giving_up=giving_up, undoable=undoable)

    def change_level(self, level: Level) -> None:
        self._settings.set_level(self._controller.rules, level)
        self.new_deal()

    def daily_record(self, day: date, rules: Ruleset | None = None) -> DealRecord:
        daily = (rules or self._controller.rules).daily
        return (
            self._library.record(DealKey(daily.game, daily.number(day))) if daily else DealRecord()
        )

    def open_daily(self, day: date, rules: Ruleset | None = None) -> None:
        """Shows that day's result if it is won, and goes on with its game if that is under way."""
        rules = rules or self._controller.rules
        if (daily := rules.daily) is None:
            return
        record = self.daily_record(day, rules)
        won, in_play = record.daily_win, self._controller.in_play
        if won and (won.uid, won.game.at_end()) == (in_play.uid, in_play.game):
            self._controller.resume_play()
        elif won:
            self._controller.enter(ResultMode(won), won.game.at_end(), Cause.LOAD)
        elif record.attempts and _can_still_win(record.latest):
            self.resume(record.latest)
        else:
            playing = in_play.game.position.outcome is Outcome.PLAYING
            over = in_play.game.rules is rules and not playing
            self.open(Game(rules.numbered(daily.number(day))), giving_up=over)

    def set_aside(self) -> Attempt | None:
        """The game in progress that waits while a daily deal is on the table, if any does."""
        game = self._controller.game
        if not (self._controller.mode.recorded and daily_day(game)):
            return None
        before = self._library.played_before(DealKey.of(game))
        return before if before and before.game.moves and _can_still_win(before) else None

    def leave_daily(self) -> None:
        if attempt := self.set_aside():
            self._controller.take_up(attempt, undoable=False)

    def replay(self, attempt: Attempt, *, giving_up: bool = True) -> None:
        self.open(Game(attempt.game.deal), attempt.level, giving_up=giving_up)

    def restart(self) -> None:
        """Begins the deal on the table again. A game that a review has set aside only waits."""
        shown = self._controller.on_table
        in_play = shown.game.deal == self._controller.in_play.game.deal
        self.replay(shown, giving_up=in_play or isinstance(self._controller.mode, ResultMode))

    def resume(self, attempt: Attempt, at: Game | None = None) -> None:
        """Goes on with an attempt as it stands, or `at` a position from its review."""
        if attempt.uid != self._controller.in_play.uid:
            self._controller.take_up(attempt, at)
        else:
            self._controller.resume_play(at)


def _was_won_before_today(attempt: Attempt) -> bool:
    win = attempt.win
    return not attempt.game.position.cards_left and not (win and win.day == today())


def _can_still_win(attempt: Attempt) -> bool:
    won = attempt.win or attempt.origin is Origin.WON_FILE
    return not won and attempt.game.position.outcome is Outcome.PLAYING
