"""Chooses the notice under the cards."""

from functools import partial

from PySide6.QtCore import QObject

from links_qt.coaching.reasons import Hint, Loss
from links_qt.control.change import Change
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.hints import Activity, HintController, LosingMove, SolutionPlayback
from links_qt.control.recorder import Recorder
from links_qt.control.reviews import ReviewController
from links_qt.control.settings import Settings
from links_qt.control.show_me import ShowMeController
from links_qt.core.moves import Outcome
from links_qt.record.days import daily_day
from links_qt.ui.coach.hint_text import hint_text, losing_move_text, loss_text
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.error_text import trouble_text
from links_qt.ui.text.names import level_name
from links_qt.ui.text.win_text import daily_name


class HintNotices(QObject):
    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        dealer: Dealer,
        reviews: ReviewController,
        show_me: ShowMeController,
        recorder: Recorder,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._hints = hints
        self._dealer = dealer
        self._reviews = reviews
        self._show_me = show_me
        self._recorder = recorder
        self._settings = settings
        controller.changed.connect(self._follow)

    def advice(self, marks: Highlights) -> Message | None:
        """The notice for the game in play, if there is one. Named cards go into `marks`."""
        controller = self._controller
        game, advice = controller.game, self._hints.advice
        if isinstance(advice, Hint):
            return Message(hint_text(advice, self._words, marks))
        if isinstance(advice, Loss):
            return self._lost_notice(advice, marks)
        if isinstance(advice, LosingMove):
            text = losing_move_text(*advice, self._words, marks)
            show = Choice(self.tr("Show Me"), partial(self._show_me.start, game, advice.move))
            return Message(text, [show] if advice.reason and advice.reason.can_show else [])
        if isinstance(advice, SolutionPlayback):
            return self._solution_notice(advice, marks)
        if advice is Activity.THINKING:
            return Message(self.tr("Thinking…"))
        if advice is Activity.FAILED:
            return Message(self.tr("The coach could not work this out. Please try again."))
        if advice is Activity.UNSURE:
            return Message(
                self.tr(
                    "The coach cannot tell from here, and will not guess. Try a few moves later."
                )
            )
        return self._way_back() or self._standing_notice()

    def trouble(self) -> Message | None:
        if (trouble := self._recorder.trouble) is None:
            return None
        dismiss = Choice(self.tr("OK"), self._recorder.dismiss_trouble)
        return Message(trouble_text(trouble), [dismiss])

    @property
    def _words(self) -> GameUi:
        return ui_of(self._controller.game.rules)

    def _way_back(self) -> Message | None:
        """Tells of the game that has just left the table, if the player may miss it."""
        game, last = self._controller.game, self._controller.last_game
        if (last or not game.moves) and self._dealer.set_aside():
            back = Choice(self.tr("Back to Your Game"), self._dealer.leave_daily)
            return Message(self.tr("This is a daily deal. Your other game waits for you."), [back])
        if last and last.game.moves and last.game.position.cards_left:
            return Message(self.tr("Changed your mind? Undo brings back your last game."))
        return None

    def _standing_notice(self) -> Message | None:
        game, preferences = self._controller.game, self._settings.now
        if standing := self._words.standing_notice(game, preferences):
            return Message(standing)
        if not game.moves and (day := daily_day(game)):
            return Message(f"{daily_name(day)} · {level_name(self._controller.in_play.level)}")
        if not preferences.aids_explained and (text := self._words.aids_text(preferences)):
            return Message(text, [Choice(self.tr("Got It"), self._stop_explaining_aids)])
        return None

    def _follow(self, change: Change) -> None:
        """A whole game, or the lesson, is time enough to learn of the aids."""
        before, after = change.before, change.after
        is_over = before.position.outcome is not Outcome.PLAYING
        if change.is_new_game and is_over and before.rules is after.rules:
            self._stop_explaining_aids()

    def _stop_explaining_aids(self) -> None:
        preferences = self._settings.now
        if not preferences.aids_explained and self._words.aids_text(preferences):
            self._settings.update(aids_explained=True)

    def _lost_notice(self, loss: Loss, marks: Highlights) -> Message:
        choices = [Choice(self.tr("New Deal"), self._dealer.new_deal)]
        if loss.last_winnable is not None:
            choices.append(Choice(self.tr("Review"), self._reviews.start))
            choices.append(Choice(self.tr("Go Back"), self._controller.go_back))
        elif loss.lock and not loss.lock.is_simple:
            show = partial(self._show_me.start, self._controller.game, None)
            choices.append(Choice(self.tr("Show Me"), show))
        choices.append(Choice(self.tr("Keep Playing"), self._controller.dismiss_advice))
        return Message(loss_text(loss, self._words, marks), choices, main=0)

    def _solution_notice(self, solution: SolutionPlayback, marks: Highlights) -> Message:
        stop = Choice(self.tr("Stop"), self._controller.dismiss_advice)
        if not (solution.next and solution.is_decision):
            return Message(self.tr("Playing a winning line."), [stop])
        text = hint_text(solution.next, self._words, marks)
        return Message(text, [stop, Choice(self.tr("Next"), self._hints.step)])
