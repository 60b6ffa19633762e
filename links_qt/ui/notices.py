"""Chooses the notice under the cards."""

from PySide6.QtCore import QObject

from links_qt.control.coach import Activity, Coach, Culprit
from links_qt.control.controller import GameController
from links_qt.control.dealer import Dealer
from links_qt.control.recorder import Recorder
from links_qt.control.reviewer import Reviewer
from links_qt.control.settings import Settings
from links_qt.control.solution import Solution
from links_qt.core.advice import AnyHint, Loss
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.presentation import Presentation
from links_qt.ui.games.registry import presentation_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.words.errors import trouble_text
from links_qt.ui.words.names import level_name
from links_qt.ui.words.winning import daily_name


class Notices(QObject):
    def __init__(
        self,
        controller: GameController,
        coach: Coach,
        dealer: Dealer,
        reviewer: Reviewer,
        recorder: Recorder,
        settings: Settings,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._coach = coach
        self._dealer = dealer
        self._reviewer = reviewer
        self._recorder = recorder
        self._settings = settings

    def advice(self, marks: Highlights) -> Message | None:
        """Also marks the cards that the notice names."""
        controller = self._controller
        game, saying = controller.game, self._coach.saying
        if isinstance(saying, AnyHint):
            return Message(self._words.hint(saying, game.position, marks))
        if isinstance(saying, Loss):
            return self._lost_notice(saying, marks)
        if isinstance(saying, Culprit):
            marks.move(saying.move, Mark.BLAMED)
            return Message(self._words.culprit(*saying, game.position, marks))
        if isinstance(saying, Solution):
            return self._solution_notice(saying, marks)
        if saying is Activity.THINKING:
            return Message(self.tr("Thinking…"))
        if saying is Activity.FAILED:
            return Message(self.tr("The coach could not work this out. Please try again."))
        if saying is Activity.UNSURE:
            return Message(
                self.tr(
                    "The coach cannot tell from here, and will not guess. Try a few moves later."
                )
            )
        standing = self._words.standing_notice(game, self._settings.now)
        attempt = controller.in_play.attempt
        if attempt.daily and not standing and not game.moves:
            standing = f"{daily_name(attempt.daily)} · {level_name(attempt.level)}"
        return Message(standing) if standing else None

    def trouble(self) -> Message | None:
        if (trouble := self._recorder.trouble) is None:
            return None
        dismiss = Choice(self.tr("OK"), self._recorder.dismiss_trouble)
        return Message(trouble_text(trouble), [dismiss])

    @property
    def _words(self) -> Presentation:
        return presentation_of(self._controller.game.rules)

    def _lost_notice(self, loss: Loss, marks: Highlights) -> Message:
        if loss.last_winnable is None:
            choices = [Choice(self.tr("New Deal"), self._dealer.new_deal)]
        else:
            back = Choice(self.tr("Go Back"), self._controller.go_back)
            choices = [back, Choice(self.tr("Review"), self._reviewer.start)]
        return Message(self._words.loss(loss, marks), choices)

    def _solution_notice(self, solution: Solution, marks: Highlights) -> Message:
        stop = Choice(self.tr("Stop"), self._controller.dismiss_advice)
        if not (solution.next and solution.is_decision):
            return Message(self.tr("Playing a winning line."), [stop])
        text = self._words.hint(solution.next, self._controller.position, marks)
        return Message(text, [stop, Choice(self.tr("Next"), self._coach.step)])
