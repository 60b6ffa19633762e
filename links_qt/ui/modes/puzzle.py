"""The presenter of a puzzle, and of the end of its sitting."""

from collections import Counter
from functools import partial

from links_qt.coaching.course import Goal
from links_qt.coaching.puzzles import themes_to_train
from links_qt.coaching.reasons import Reason
from links_qt.coaching.report import Finding
from links_qt.control.sitting import Answer, Sitting
from links_qt.control.training_modes import PuzzleMode, PuzzleState
from links_qt.core.moves import DRAW, Move
from links_qt.games.game import Game
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import answer_text
from links_qt.ui.coach.hint_text import failure_text
from links_qt.ui.coach.reason_text import (
    better_text,
    gain_text,
    link_text,
    reason_text,
    with_reason,
)
from links_qt.ui.games.registry import text_of, ui_of
from links_qt.ui.modes.presenter import SHARING, Presenter
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.table.options import TableOptions
from links_qt.ui.text.names import move_name, sentence


class PuzzlePresenter(Presenter[PuzzleMode]):
    refused = SHARING

    def name(self) -> str:
        return self.tr("Training")

    def restart(self) -> None:
        self._context.training.restart()

    def options(self) -> TableOptions:
        mode = self.mode
        is_told = mode.state is PuzzleState.REVEALED and not mode.question.goal.takes_several_moves
        is_done = is_told or mode.state is PuzzleState.FOUND or mode.sitting.is_over
        return TableOptions(teaches=True, has_own_cards=True, shows_stock=True, is_done=is_done)

    def banner(self, marks: Highlights) -> Message | None:
        return self._summary(self.mode.sitting) if self.mode.sitting.is_over else None

    def notice(self, marks: Highlights) -> Message:
        return self._question(self.mode, marks)._replace(urgent=True, steady=True)

    def escape(self, *, remark_shows: bool) -> None:
        if not remark_shows:
            self._context.training.end()

    def _summary(self, sitting: Sitting) -> Message:
        own = [answer.is_right for answer in sitting.answers if answer.question.own]
        new = [answer.is_right for answer in sitting.answers if not answer.question.own]
        solved = sum(dict(sitting.store.answers()).values())
        scores = (
            (own, self.tr("From your own games: {right} of {total} right.")),
            (new, self.tr("Puzzles: {right} of {total} solved.")),
        )
        lines = [" ".join(text.format(right=sum(r), total=len(r)) for r, text in scores if r)]
        if new and solved > sum(new):
            lines[0] += " " + self.tr("You have solved %Ln in all.", None, solved)
        missed = (self._missed_theme(answer) for answer in sitting.answers if not answer.is_right)
        themes = Counter(filter(None, missed))
        # One miss among several of other themes is nothing to remember.
        for theme, count in themes.most_common(1):
            if count > 1 or len(themes) == 1:
                lines.append(text_of(sitting.course).rule(theme))
        choices = [Choice(self.tr("Play"), self._context.dealer.play)]
        if new or sitting.store.is_any_due():
            again = partial(self._context.training.start, sitting.course, sitting.theme)
            choices.append(Choice(self.tr("Train More"), again))
        choices.append(Choice(self.tr("Home"), self._context.journey.show_home))
        return Message("\n".join(lines), choices, self.tr("Training done"))

    def _missed_theme(self, answer: Answer) -> str | None:
        if answer.error and (reason := self._context.reasons.known(*answer.error)):
            return self._theme(answer.error[0], reason)
        theme = answer.question.theme
        return theme if theme in themes_to_train(self.mode.sitting.course) else None

    def _theme(self, game: Game, reason: Reason) -> str | None:
        return self.mode.sitting.course.theme_of(game.position, reason)

    def _question(self, mode: PuzzleMode, marks: Highlights) -> Message:
        finding, title = mode.finding, self._title(mode)
        if mode.failed:
            return Message(failure_text(), [self._next(), self._close()], title)
        if finding is None or mode.state is PuzzleState.ASKED:
            choices = [*self._lesson(mode), self._reveal(), self._close()]
            return Message(self._task(mode, marks), choices, title)
        if mode.state is PuzzleState.FOUND:
            return self._explanation(mode, marks)
        if mode.state is PuzzleState.REVEALED:
            reason = self._reason(mode.game, finding)
            best = finding.better(reason) if reason and reason.gain else finding.best
            marks.move(best, Mark.ADVISED)
            text = self.tr("The best move is {move}.").format(move=move_name(best))
            said = [text, self._why(mode.game, best, reason, marks)]
            if mode.question.goal.takes_several_moves:
                text = " ".join(said).strip() + "\n" + self.tr("Play it, and go on.")
                return Message(text, [self._next(), self._close()], title)
            return self._closing(self.tr("The answer"), said, mode.game, reason)
        assert mode.tried
        return self._correction(mode, finding, mode.tried, marks)

    def _close(self) -> Choice:
        return Choice(self.tr("Close"), self._context.training.end)

    def _next(self) -> Choice:
        return Choice(self.tr("Next"), self._context.training.go_on)

    def _reveal(self) -> Choice:
        return Choice(self.tr("Show the Answer"), self._context.training.reveal)

    def _show(self, game: Game, error: Move) -> Choice:
        return Choice(self.tr("Show Me"), partial(self._context.show_me.start, game, error))

    def _lesson(self, mode: PuzzleMode) -> list[Choice]:
        """The way to the lesson of a theme that the player has chosen."""
        sitting, theme = mode.sitting, mode.sitting.theme
        if theme is None or theme not in sitting.course.lessons:
            return []
        start = partial(
            self._context.journey.start_lesson, sitting.course, theme, knows_the_game=True
        )
        return [Choice(self.tr("Lesson"), start)]

    def _title(self, mode: PuzzleMode) -> str:
        sitting = mode.sitting
        kind = self.tr("From your own game") if mode.question.own else self.tr("Puzzle")
        if sitting.theme and not mode.question.own:
            kind = text_of(sitting.course).title(sitting.theme)
        text = self.tr("{kind} · {number} of {total}")
        number = sitting.earlier + len(sitting.asked)
        return text.format(kind=kind, number=number, total=sitting.total)

    def _task(self, mode: PuzzleMode, marks: Highlights) -> str:
        game, goal = mode.question.game, mode.question.goal
        task = {
            Goal.BEST_MOVE: self.tr("One move is clearly best: find it."),
            Goal.SAFE_PAIR: self.tr("Make a safe pair. If every pair loses the game, draw."),
            Goal.CLEAR_WASTE: self.tr("Clear the waste, with no draw and no error."),
            Goal.FINISH: self.tr("Play to a sure win, whatever the stock’s order."),
        }[goal]
        if mode.question.own and goal is Goal.BEST_MOVE and DRAW in game.position.legal_moves():
            task = self.tr("Pair, or draw? Find the best move.")
        # Asked for early, so that it is ready with the answer.
        reason = mode.first_finding and self._reason(game, mode.first_finding)
        if len(mode.found) == 1 and reason:
            first = self.tr("{move} is right.").format(move=move_name(mode.found[0]))
            why = self._why(game, mode.found[0], reason, marks)
            return f"{sentence(first)} {why}\n{task}"
        return self.tr("Good. Go on.") + " " + task if mode.found else task

    def _reason(self, game: Game, finding: Finding) -> Reason | None:
        """Against the error that the player made here, today or in their game, or else the trap."""
        mode, reasons = self.mode, self._context.reasons
        if mode.error and mode.error[0] == game:
            return reasons.reason(*mode.error)
        played = mode.question.own.played if mode.question.own else None
        if played and finding.grade(played) and not finding.is_sound(played):
            return reasons.reason(game, played)
        return reasons.trap(game, mode.question.theme)

    def _why(self, game: Game, answer: Move, reason: Reason | None, marks: Highlights) -> str:
        """What the answer gains or saves. The words go by its position, which may have gone."""
        if reason is None:
            return ""
        mode, then = self.mode, Highlights(game.position)
        has_moved, is_own = game != self._context.controller.game, True
        # One pair is named in one order.
        reason = reason._replace(run=tuple(answer if m == answer else m for m in reason.run))
        if answer not in (reason.better, reason.move):
            reason = reason._replace(gain=None)  # which is that of another right move
        error = self.tr("The trap was {move}.")
        if mode.error == (game, reason.move):
            error = self.tr("You tried {move}.")
        elif mode.question.own and mode.question.own.played == reason.move:
            error = self.tr("Your move in the game was {move}.")
        else:
            is_own = False
        error = sentence(error.format(move=move_name(reason.move)))
        if reason.gain and reason.better == answer:
            said = f"{gain_text(reason, then)} {error}"
        elif has_moved:
            # Its marks, and what it says of a link's other partners, may now be wrong.
            link = None if reason.short_lock or reason.gain else reason.link
            why = link_text(link, then) if link else reason_text(reason, ui_of(game.rules), then)
            return f"{error} {why}"
        else:
            said = f"{error} {reason_text(reason, ui_of(game.rules), then)}"
        if not has_moved:
            then.move(reason.move, Mark.BLAMED if is_own else Mark.NAMED)
        marks.carry_over(then)
        return said

    def _correction(
        self, mode: PuzzleMode, finding: Finding, move: Move, marks: Highlights
    ) -> Message:
        game = mode.game
        choices, title = [self._reveal(), self._close()], self.tr("Not that one: try again")
        text = self.tr("One of the pairs is safe.")
        if not finding.is_sound(move):
            marks.move(move, Mark.BLAMED)
            text = answer_text(game, finding, move)
            if reason := self._context.reasons.reason(game, move):
                text = with_reason(text, reason, ui_of(game.rules), marks)
                if finding.is_given_away_by(reason):
                    choices[0], title = self._next(), self.tr("Not that one")
                    marks.move(better := finding.better(reason), Mark.ADVISED)
                    if not (reason.gain or reason.run):
                        text += " " + better_text([better])
            if reason is None or reason.can_show:
                choices.insert(0, self._show(game, move))
        return Message(text, choices, title, tone=Tone.ERROR)

    def _explanation(self, mode: PuzzleMode, marks: Highlights) -> Message:
        """What the answer did, why the error was one, and only now the theme."""
        question, finding = mode.question, mode.first_finding
        assert finding
        game = mode.error[0] if mode.error else question.game
        reason, answer = self._reason(game, finding), mode.found[0]
        if not question.goal.takes_several_moves:
            marks.move(answer, Mark.ADVISED)
            said = [answer_text(game, finding, answer), self._why(game, answer, reason, marks)]
        else:
            said = [self.tr("No order of the stock could have stopped that.")]
            if question.goal is Goal.CLEAR_WASTE:
                said = [self.tr("The waste is clear.")]
            if reason and mode.error:
                # With itself as the answer, the error is told whole.
                said.append(self._why(game, reason.move, reason, Highlights(game.position)))
        verdict = self.tr("Solved!") if mode.is_right else self.tr("That is the move")
        return self._closing(verdict, said, game, reason)

    def _closing(self, title: str, said: list[str], game: Game, reason: Reason | None) -> Message:
        """The last word on a question, with its theme and the way on."""
        mode, rule = self.mode, ""
        if theme := reason and self._theme(game, reason):
            words = text_of(mode.sitting.course)
            text, rule = self.tr("{verdict} · Theme: {theme}"), words.rule(theme)
            title = text.format(verdict=title, theme=words.title(theme))
        lines = filter(None, (" ".join(said).strip(), self._coming_back(mode) or rule))
        tone = Tone.GOOD if mode.is_right else Tone.PLAIN
        choices = [self._next(), self._close()]
        if reason and reason.can_show:
            choices.insert(0, self._show(game, reason.move))
        return Message("\n".join(lines), choices, title, tone=tone, main=len(choices) - 2)

    def _coming_back(self, mode: PuzzleMode) -> str:
        if (own := mode.question.own) is None or not own.is_due:
            return ""
        days = own.days_to_wait(right=bool(mode.is_right))
        if days is None and own.was_sound:
            return self.tr("You found this in your game, too.")
        if days is None:
            return self.tr("Right three times: this position will not come back.")
        if days == 1:
            return self.tr("This position is due again tomorrow.")
        return self.tr("This position is due again in %n day(s).", None, days)
