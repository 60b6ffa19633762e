"""Chooses the next game to put in play."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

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
from links_qt.record.daily_result import is_at_first_try
from links_qt.record.days import daily_day, today
from links_qt.record.deal_record import Attempt, DealRecord, Origin, new_uid
from links_qt.record.library import Library
from links_qt.record.rows import DealKey
from links_qt.record.training import TrainingStore


class Dealer(QObject):
    """Beginning a deal gives up that game's deal in play. A daily or resumed one sets it aside."""

    # A restart would end a daily deal's first try. It gives the function that goes ahead.
    first_try_at_stake = Signal(object)

    def __init__(
        self, controller: GameController, recorder: Recorder, library: Library, settings: Settings
    ) -> None:
        super().__init__()
        self._controller = controller
        self._recorder = recorder
        self._library = library
        self._settings = settings
        # The rules to choose again if Undo brings back the attempt with that uid.
        self._rules_before: dict[str, Ruleset] = {}
        controller.changed.connect(self._take_back_rules)

    @property
    def next_rules(self) -> Ruleset:
        """The rules that a new deal would have."""
        return self._settings.chosen_rules(self._controller.rules)

    def resume_last(self) -> None:
        """Puts back the deal last left on this game's table, or else deals one."""
        rules = self._controller.rules
        waiting = self._recorder.waiting(rules)
        if waiting and not _was_won_before_today(waiting):
            self._controller.take_up(waiting, undoable=False)
        else:
            self.new_deal(rules, undoable=False)

    def is_first_visit(self) -> bool:
        """Whether a newcomer has just been dealt this game. It is true once a game at most."""
        game, settings = self._controller.game, self._settings
        is_fresh = self._controller.mode.recorded and not game.moves and game.deal.number
        if not (is_fresh and game.rules.new_course):
            return False
        if game.name != MAIN_GAME:
            has_played = self._library.played_before(DealKey.of(game))
            has_learnt = TrainingStore(self._library.database, game.name).lessons_taken()
            return settings.first_time(f"lesson-{game.name}") and not (has_played or has_learnt)
        if first := not settings.now.lesson_offered:
            settings.update(lesson_offered=True)
        return first

    def switch_game(self, rules: Ruleset) -> None:
        """Goes to another game's table. The deal in play waits on its own."""
        controller = self._controller
        if rules.game == controller.in_play.game.name:
            if not controller.mode.recorded:
                self.play()
        elif (waiting := self._recorder.waiting(rules)) and not waiting.game.position.is_won:
            controller.take_up(waiting, undoable=False)
        else:
            self.new_deal(rules, undoable=False)

    def play(self) -> None:
        """Goes back to the game that waits or, if that one is won, to a new deal of it."""
        if (game := self._controller.in_play.game).position.is_won:
            self.new_deal(game.rules)
        else:
            self._controller.resume_play()

    def new_deal(self, rules: Ruleset | None = None, *, undoable: bool = True) -> None:
        rules = self._settings.chosen_rules(rules or self._controller.rules)
        level = self._settings.level(rules)
        dealt = set() if level is Level.ANY else self._library.dealt(rules.game, level)
        game = Game(rules.numbered(pick_deal(rules, level, dealt)))
        self._begin(game, None if level is Level.ANY else level, undoable=undoable)

    def open_number(self, number: int, rules: Ruleset | None = None) -> None:
        self.open(Game((rules or self.next_rules).numbered(number)))

    def open(self, game: Game) -> bool:
        """Opens a number or a file. The player's own line, or a day's first try, is resumed.

        Says whether that has undone moves, as the file is from earlier in the line.
        """
        record = self._library.record(DealKey.of(game))
        if game.moves and (own := record.line_of(game)):
            self.resume(own)
            self._controller.go_to(len(game.moves))
            return own.game.cursor > len(game.moves)
        if not game.moves and is_at_first_try(record):
            self.resume(record.tries()[0][-1])
        else:
            self._begin(game)
        return False

    def change_level(self, level: Level) -> None:
        self._settings.set_level(self.next_rules, level)
        self.new_deal()

    def change_rules(self, rules: Ruleset) -> None:
        """Deals under these house rules from now on."""
        before = self._settings.chosen_rules(rules)
        self._settings.choose_rules(rules)
        self.new_deal(rules)
        if left := self._controller.last_game:
            self._rules_before.setdefault(left.uid, before)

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
            over = in_play.game.name == rules.game and not playing
            self._begin(Game(rules.numbered(daily.number(day))), giving_up=over)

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
        begin = partial(self._begin, Game(attempt.game.deal), attempt.level, giving_up=giving_up)
        at_stake = is_at_first_try(self._library.record(DealKey.of(attempt.game)))
        if at_stake and self._settings.first_time("restart-daily"):
            self.first_try_at_stake.emit(begin)
        else:
            begin()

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

    def _take_back_rules(self) -> None:
        if before := self._rules_before.pop(self._controller.in_play.uid, None):
            self._settings.choose_rules(before)
        if self._controller.mode.recorded and not self._controller.last_game:
            self._rules_before.clear()

    def _begin(
        self,
        game: Game,
        level: Level | None = None,
        *,
        giving_up: bool = True,
        undoable: bool = True,
    ) -> None:
        attempt = Attempt(new_uid(), game, level or level_of(game.rules, game.deal.number))
        self._controller.begin(attempt, giving_up=giving_up, undoable=undoable)


def _was_won_before_today(attempt: Attempt) -> bool:
    win = attempt.win
    return attempt.game.position.is_won and not (win and win.day == today())


def _can_still_win(attempt: Attempt) -> bool:
    won = attempt.win or attempt.origin is Origin.WON_FILE
    return not won and attempt.game.position.outcome is Outcome.PLAYING
