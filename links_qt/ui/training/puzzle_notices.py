"""Chooses what is said and marked as a puzzle is asked and answered."""

from functools import partial

from PySide6.QtCore import QObject

from links_qt.coaching.course import EXCEPTION
from links_qt.coaching.partner_question import PartnerQuestion
from links_qt.coaching.puzzles import Goal, themes_to_train
from links_qt.coaching.report import Finding
from links_qt.control.controller import GameController
from links_qt.control.reason_finder import ReasonFinder
from links_qt.control.show_me import ShowMeController
from links_qt.control.training import TrainingController
from links_qt.control.training_modes import PuzzleMode, PuzzleState
from links_qt.core.cards import PAIR_SUM
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import answer_text, exception_text
from links_qt.ui.coach.reason_text import reason_text
from links_qt.ui.games.registry import text_of, ui_of
from links_qt.ui.panels.panel import Choice, Message, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import card_name, move_name, rank_name, sentence, the_card


class PuzzleNotices(QObject):
    def __init__(
        self,
        controller: GameController,
        training: TrainingController,
        reasons: ReasonFinder,
        show_me: ShowMeController,
    ) -> None:
        super().__init__()
        self._controller = controller
        self._training = training
        self._reasons = reasons
        self._show_me = show_me

    def notice(self, mode: PuzzleMode, marks: Highlights) -> Message:
        finding, title = mode.finding, self._title(mode)
        if mode.failed:
            text = self.tr("The coach could not work this one out.")
            return Message(text, [self._next(), self._close()], title)
        if finding is None or mode.state is PuzzleState.ASKED:
            choices = [*self._lesson(mode), self._reveal(), self._close()]
            return Message(self._task(mode), choices, title)
        if mode.state is PuzzleState.FOUND:
            return self._explanation(mode, marks)
        if mode.state is PuzzleState.WHICH_PARTNER and mode.reason and mode.partner_question:
            return self._which_partner(mode.reason.move, mode.partner_question, marks)
        if mode.state is PuzzleState.REVEALED:
            marks.move(finding.best, Mark.ADVISED)
            text = self.tr("The best move is {move}: play it.").format(move=move_name(finding.best))
            return Message(text, [self._next(), self._close()], title)
        assert mode.tried
        return self._correction(mode, finding, mode.tried, marks)

    def _close(self) -> Choice:
        return Choice(self.tr("Close"), self._controller.resume_play)

    def _next(self) -> Choice:
        return Choice(self.tr("Next"), self._training.go_on)

    def _reveal(self) -> Choice:
        return Choice(self.tr("Show the Answer"), self._training.reveal)

    def _show(self, game: Game, error: Move) -> Choice:
        return Choice(self.tr("Show Me"), partial(self._show_me.start, game, error))

    def _lesson(self, mode: PuzzleMode) -> list[Choice]:
        """The way to the lesson of a theme that the player has chosen."""
        sitting, theme = mode.sitting, mode.sitting.theme
        if theme is None or theme not in sitting.course.lessons:
            return []
        start = partial(self._training.start_lesson, sitting.course, theme)
        return [Choice(self.tr("Lesson"), start)]

    def _title(self, mode: PuzzleMode) -> str:
        kind = self.tr("From your own game") if mode.question.mistake else self.tr("Puzzle")
        if theme := mode.sitting.theme:
            kind = text_of(mode.sitting.course).title(theme)
        text = self.tr("{kind} · {number} of {total}")
        return text.format(kind=kind, number=mode.sitting.asked, total=mode.sitting.size)

    def _task(self, mode: PuzzleMode) -> str:
        if mode.question.mistake:
            return self.tr("You went wrong here. Find a better move.")
        task = {
            Goal.BEST_MOVE: self.tr("One move is clearly best: find it."),
            Goal.SAFE_PAIR: self.tr("Make the one safe pair. If every pair loses the game, draw."),
            Goal.CLEAR_WASTE: self.tr(
                "Clear the waste with no draw, and spoil nothing on the way."
            ),
            Goal.FINISH: self.tr("Finish the game, in a way that wins in any order of the stock."),
        }[mode.question.goal]
        return task if mode.game == mode.question.game else self.tr("Good. Go on.") + " " + task

    def _correction(
        self, mode: PuzzleMode, finding: Finding, move: Move, marks: Highlights
    ) -> Message:
        game = mode.game
        choices, title = [self._reveal(), self._close()], self.tr("Not that one: try again")
        text = self.tr("A draw only puts the choice off. One of the pairs is safe.")
        if not finding.is_sound(move):
            marks.move(move, Mark.BLAMED)
            text = answer_text(game, finding, move)
            if reason := self._reasons.reason(game, move):
                text += " " + reason_text(reason, ui_of(game.rules), marks)
                if finding.is_given_away_by(reason):
                    choices[0], title = self._next(), self.tr("Not that one")
            if mode.broken_rule == EXCEPTION:
                text += "\n" + exception_text()
            if reason is None or reason.can_show:
                choices.insert(0, self._show(game, move))
        return Message(text, choices, title, tone=Tone.ERROR)

    def _which_partner(self, played: Move, asked: PartnerQuestion, marks: Highlights) -> Message:
        said = [self.tr("In your game you paired {move}.").format(move=move_name(played))]
        if asked.card:
            shown = [card for answer in asked.answers for card in answer.cards]
            marks.cards([asked.card], Mark.SELECTED)
            marks.cards(shown, Mark.NAMED)
            text = self.tr("Which partner was {card} needed for?")
            said.append(text.format(card=the_card(asked.card)))
            names = [
                sentence(card_name(*answer.cards)) if answer.cards else self.tr("One in the Stock")
                for answer in asked.answers
            ]
        else:
            marks.cards(played.cards, Mark.NAMED)
            said.append(self.tr("Which of their partners are still in the stock?"))
            ranks = (rank_name(PAIR_SUM - card.rank).plural for card in played.cards)
            names = [*map(sentence, ranks), self.tr("Both")]
        choices = [
            Choice(name, partial(self._training.name_partner, answer))
            for name, answer in zip(names, asked.answers, strict=True)
        ]
        title = self.tr("Drawing is right. But why?")
        # Three cards' names leave no room for Close, which Escape does too.
        closing = [] if asked.card and len(choices) >= 3 else [self._close()]
        return Message(" ".join(said), [*choices, *closing], title)

    def _explanation(self, mode: PuzzleMode, marks: Highlights) -> Message:
        """What the answer did, why the trap was one, and only now the theme."""
        question, finding = mode.question, mode.first_finding
        assert finding
        assert mode.tried
        game, words = question.game, ui_of(question.game.rules)
        # Marks belong to the position of the question, which a pair or a draw has left.
        has_moved = self._controller.game != game
        marks = Highlights(game.position) if has_moved else marks
        brief = has_moved or bool(mode.is_right)
        said = [
            {
                Goal.CLEAR_WASTE: self.tr("The waste is clear."),
                Goal.FINISH: self.tr("No order of the stock could have stopped that."),
            }.get(question.goal)
            or answer_text(game, finding, mode.tried)
        ]
        if reason := mode.reason:
            marks.move(reason.move, Mark.BLAMED)
            text = self.tr("Your move in the game was {move}.").format(move=move_name(reason.move))
            said += [text, reason_text(reason, words, marks, brief=brief)]
        elif (trap := _trap(mode, finding)) and (reason := self._reasons.reason(game, trap)):
            text = self.tr("{move} was the trap.").format(move=move_name(trap))
            said += [sentence(text), reason_text(reason, words, marks, brief=brief)]
        title = self.tr("Solved!") if mode.is_right else self.tr("That is the move")
        if not has_moved and not mode.is_right:
            title = self.tr("Not that partner")
        rule = ""  # of the theme, which the link alone may not bring to mind
        if question.theme in themes_to_train(mode.sitting.course):
            course_text = text_of(mode.sitting.course)
            theme, rule = course_text.title(question.theme), course_text.rule(question.theme)
            title = self.tr("{verdict} · Theme: {theme}").format(verdict=title, theme=theme)
        lines = filter(None, (" ".join(said), self._coming_back(mode) or rule))
        tone = Tone.GOOD if mode.is_right else Tone.PLAIN
        choices = [self._next(), self._close()]
        if reason and reason.can_show:
            choices.insert(0, self._show(game, reason.move))
        return Message("\n".join(lines), choices, title, tone=tone, main=len(choices) - 2)

    def _coming_back(self, mode: PuzzleMode) -> str:
        if (mistake := mode.question.mistake) is None:
            return ""
        days = mistake.days_to_wait(right=bool(mode.is_right))
        if days is None:
            return self.tr("Right three times: this position will not come back.")
        if days == 1:
            return self.tr("This position will come back tomorrow.")
        return self.tr("This position will come back in %n day(s).", None, days)


def _trap(mode: PuzzleMode, finding: Finding) -> Move | None:
    """The first move's most tempting error: one of the theme, and a pair rather than the draw."""
    question, course = mode.question, mode.sitting.course

    def temptation(move: Move) -> tuple[bool, int]:
        return course.theme_of(question.game, finding, move) == question.theme, len(move.cards)

    errors = (option.move for option in finding.odds.moves if not finding.is_sound(option.move))
    return max(errors, key=temptation, default=None)
