"""Chooses the notice under the cards."""

from PySide6.QtCore import QObject

from links_qt.control.coach import Activity, Coach
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.modes import Lesson
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings
from links_qt.games.links.advice import Hint, Loss
from links_qt.games.links.count import shortage
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.words import coaching, teaching
from links_qt.ui.words.errors import trouble_text


class Notices(QObject):
    def __init__(
        self,
        controller: GameController,
        coach: Coach,
        dealer: Dealer,
        recorder: Recorder,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._coach = coach
        self._dealer = dealer
        self._recorder = recorder
        self._settings = settings

    def advice(self) -> Message | None:
        controller = self._controller
        game, saying = controller.game, self._coach.saying
        if isinstance(controller.mode, Lesson):
            skip = Choice(self.tr("Skip"), controller.resume_play)
            return Message(teaching.step_text(game.cursor), [skip])
        if isinstance(saying, Hint):
            return Message(coaching.hint_text(saying, game.position))
        if isinstance(saying, Loss):
            way_out = Choice(self.tr("Back to the last winnable position"), controller.go_back)
            if saying.last_winnable is None:
                way_out = Choice(self.tr("New Deal"), self._dealer.new_deal)
            return Message(coaching.loss_text(saying, game), [way_out])
        if saying is Activity.SOLVING:
            stop = Choice(self.tr("Stop"), controller.dismiss_advice)
            return Message(self.tr("Playing a winning line."), [stop])
        if saying is Activity.THINKING:
            return Message(self.tr("Thinking…"))
        if saying is Activity.FAILED:
            return Message(self.tr("The coach could not work this out. Please try again."))
        pair = shortage(game.position) if self._settings.now.show_count else None
        return Message(coaching.shortage_text(pair)) if pair else None

    def trouble(self) -> Message | None:
        if (trouble := self._recorder.trouble) is None:
            return None
        dismiss = Choice(self.tr("OK"), self._recorder.dismiss_trouble)
        return Message(trouble_text(trouble), [dismiss])
