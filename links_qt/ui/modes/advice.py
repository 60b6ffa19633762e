"""The notice that tells what the coach has to say of the game in play."""

from functools import partial

from PySide6.QtCore import QObject

from links_qt.coaching.reasons import Hint, Loss, Slip
from links_qt.control.context import Context
from links_qt.control.hints import Activity, LosingMove, SolutionPlayback
from links_qt.control.settings import LostNotice
from links_qt.core.moves import Move
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import grade_name
from links_qt.ui.coach.hint_text import failure_text, hint_text, losing_move_text, loss_text
from links_qt.ui.coach.reason_text import reason_text
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.games.registry import ui_of
from links_qt.ui.panels.panel import Choice, Message
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name


class AdviceNotices(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def notice(self, marks: Highlights) -> Message:
        advice = self._context.hints.advice
        if isinstance(advice, Hint):
            return Message(hint_text(advice, self._words, marks))
        if isinstance(advice, Loss):
            return self._lost_notice(advice, marks)
        if isinstance(advice, LosingMove):
            text = losing_move_text(*advice, self._words, marks)
            can_show = advice.reason is None or advice.reason.can_show
            return Message(text, [self._show(advice.move)] if can_show else [])
        if isinstance(advice, Slip):
            return self._tutor_notice(advice, marks)
        if isinstance(advice, SolutionPlayback):
            return self._solution_notice(advice, marks)
        assert advice
        return self.activity(advice)

    def activity(self, advice: Activity) -> Message:
        if advice is Activity.THINKING:
            return Message(self.tr("Thinking…"))
        if advice is Activity.FAILED:
            return Message(failure_text())
        return Message(self.tr("The coach cannot tell yet. Try a few moves later."))

    @property
    def _words(self) -> GameUi:
        return ui_of(self._context.controller.game.rules)

    def _show(self, error: Move | None) -> Choice:
        show = partial(self._context.show_me.start, self._context.controller.game, error)
        return Choice(self.tr("Show Me"), show)

    def _tutor_notice(self, slip: Slip, marks: Highlights) -> Message:
        """The words go by the position before the mistake, which may be back on the table."""
        controller, move = self._context.controller, slip.reason.move
        before = Highlights(controller.game.positions[slip.cursor])
        title = self.tr("{grade}: {move}").format(
            grade=grade_name(slip.grade), move=move_name(move)
        )
        text = f"{title}. {reason_text(slip.reason, self._words, before)}"
        marks.carry_over(before)
        if controller.game.cursor == slip.cursor:
            marks.move(move, Mark.BLAMED)
            return Message(text, [self._show(move)] if slip.reason.can_show else [])
        take_back = Choice(self.tr("Take Back"), partial(controller.go_to, slip.cursor))
        return Message(
            text, [take_back, Choice(self.tr("Play On"), controller.dismiss_advice)], main=0
        )

    def _lost_notice(self, loss: Loss, marks: Highlights) -> Message:
        choices = [Choice(self.tr("New Deal"), self._context.dealer.new_deal)]
        if loss.last_winnable is not None:
            choices.append(Choice(self.tr("Review"), self._context.reviews.start))
            choices.append(Choice(self.tr("Go Back"), self._context.controller.go_back))
        elif loss.lock and not loss.lock.is_simple:
            choices.append(self._show(None))
        choices.append(Choice(self.tr("Keep Playing"), self._context.controller.dismiss_advice))
        # Whoever wants to hear of each mistake wants to put it right.
        is_tutored = self._context.settings.now.lost_notice is LostNotice.AT_EACH_MISTAKE
        main = 2 if is_tutored and loss.last_winnable is not None else 0
        return Message(loss_text(loss, self._words, marks), choices, main=main)

    def _solution_notice(self, solution: SolutionPlayback, marks: Highlights) -> Message:
        stop = Choice(self.tr("Stop"), self._context.controller.dismiss_advice)
        if not (solution.next and solution.is_decision):
            return Message(self.tr("Playing a winning line."), [stop])
        text = hint_text(solution.next, self._words, marks)
        return Message(text, [stop, Choice(self.tr("Next"), self._context.hints.step)])
