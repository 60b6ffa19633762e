"""Chooses what a review says and marks at the position on the table, in any game."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from links_qt.coaching.graded_report import GradedReport
from links_qt.coaching.grades import Grade
from links_qt.coaching.reasons import Loss, Reason
from links_qt.coaching.report import Finding, Report
from links_qt.control.context import Context
from links_qt.control.review_mode import ReviewMode
from links_qt.core.moves import Move, Outcome
from links_qt.core.slots import WASTE
from links_qt.games.game import Game
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import chance_text, grade_name, outcome_text
from links_qt.ui.coach.hint_text import bad_luck_text, rescue_text, story_text
from links_qt.ui.coach.reason_text import (
    better_text,
    lock_clause,
    reason_text,
    with_reason,
)
from links_qt.ui.games.registry import text_of, ui_of
from links_qt.ui.panels.panel import Choice, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name, percent, sentence
from links_qt.ui.text.signs import card_sign


class Option(NamedTuple):
    move: Move
    chance: float
    verdict: str  # that chance, as it is shown
    after_kings: bool  # free kings must go before it can be played


class Comment(NamedTuple):
    """A review's words on one position. `options` are its legal moves, `played` the game's own."""

    heading: str
    paragraphs: Sequence[str]
    tone: Tone = Tone.PLAIN
    choices: Sequence[Choice] = ()
    options: Sequence[Option] = ()
    played: Move | None = None
    note: str = ""  # in small print: the lesson that bears on an error
    is_warning: bool = False  # against playing on, which its choices answer

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (f"{self.heading}.", *self.paragraphs, self.note)))


class ReviewComments(QObject):
    """Writes a review's comments. Each position is shown before its move, with that move marked."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def comment(self, review: ReviewMode, game: Game, marks: Highlights) -> Comment:
        """The comment on the position on the table. It also marks the cards that it names."""
        report, cursor = review.report, review.anchor(game)
        finding = report.findings.get(cursor)
        if loss := review.warning_at(game):
            return self._warning(game, loss)
        if review.is_searching(game):
            text = self.tr("Find something better than {move}, and play it on the table.")
            said = [text.format(move=move_name(report.move(cursor)))]
            return Comment(self.tr("Find the better move"), said, Tone.PRAISE, [self._answer()])
        if review.is_trial(game):
            return self._on_trial(review, game, marks)
        if finding and not finding.odds.chance:
            return self._on_lost_position(review, finding, marks)
        if cursor == report.length:
            return self._on_ending(report, finding)
        comment = self._on_move(review, cursor, marks)
        if report.is_lost_at(cursor) and isinstance(report, GradedReport):
            text = self.tr("The game was already lost. This is judged on what you could see.")
            tone = comment.tone if report.is_error(cursor) else Tone.PLAIN
            return comment._replace(paragraphs=[text, *comment.paragraphs], tone=tone)
        return comment

    def _on_move(self, review: ReviewMode, cursor: int, marks: Highlights) -> Comment:
        report, finding = review.report, review.report.findings.get(cursor)
        if finding and finding.reason and (report.is_error(cursor) or cursor == report.losing_move):
            return self._on_error(review, finding, finding.reason, marks)
        marks.move(move := report.move(cursor), Mark.NAMED)
        if finding is None:
            return Comment(self._heading(cursor), [sentence(move_name(move)) + "."])
        if report.loss and cursor == report.losing_move:
            return self._on_bad_luck(review, finding, report.loss)
        if isinstance(report, GradedReport):
            return self._on_sound_move(review, report, finding, marks)
        return Comment(self._heading(cursor), [outcome_text(move, wins=True)])

    def _warning(self, game: Game, loss: Loss) -> Comment:
        play_from = self._context.reviews.play_from
        choices = [Choice(self.tr("Play On Anyway"), partial(play_from, game, loss))]
        said = [story_text(loss)]
        if (last := loss.last_winnable) is not None:
            text = self.tr("Play from Move {number}").format(number=last + 1)
            choices.insert(0, Choice(text, partial(play_from, game.at(last))))
            said.append(self.tr("Just before that move, it can still be won."))
        heading = self.tr("Nothing can win from here")
        return Comment(heading, said, Tone.ERROR, choices, is_warning=True)

    def _on_bad_luck(self, review: ReviewMode, finding: Finding, loss: Loss) -> Comment:
        report, cursor = review.report, finding.cursor
        move, options = report.move(cursor), list[Option]()
        said = [bad_luck_text(move), *([rescue_text(loss.rescue)] if loss.rescue else [])]
        if isinstance(report, GradedReport):
            options = self._options(report, finding)
        choices = self._show(review, review.at(cursor), move, None)
        if (worst := report.costliest_error()) is not None:
            text = self.tr("Go to Move {number}").format(number=worst + 1)
            choices.append(Choice(text, partial(self._context.reviews.go_to, worst)))
        heading = self._heading(cursor, self.tr("Bad luck"))
        return Comment(heading, said, Tone.PLAIN, choices, options, move)

    def _on_ending(self, report: Report, finding: Finding | None) -> Comment:
        if report.game.position.is_won:
            return Comment(self.tr("Won"), [], Tone.PRAISE)
        said = [self.tr("It can still be won.")] if finding else []
        if report.loss:
            said = [self.tr("Nothing can win: the stock’s order is against it.")]
        elif finding and isinstance(report, GradedReport):
            text = self.tr("Your chance is {chance}.")
            said = [text.format(chance=percent(finding.odds.chance))]
        return Comment(self.tr("Where the game stands"), said)

    def _on_lost_position(self, review: ReviewMode, finding: Finding, marks: Highlights) -> Comment:
        game, lock = review.at(finding.cursor), finding.lock
        heading = self._heading(finding.cursor, self.tr("Already lost"))
        stuck = game.position.outcome is Outcome.STUCK
        if finding.cursor == review.length:
            heading = self.tr("No moves left") if stuck else self.tr("Where the game stands")
        if lock and lock.is_simple:
            clause = lock_clause(lock, ui_of(game.rules), marks)
            return Comment(heading, [self.tr("Nothing can win: {lock}.").format(lock=clause)])
        if lock is None:
            return Comment(heading, [self.tr("Nothing can win: the stock’s order is against it.")])
        said = [self.tr("Nothing can win: some cards block each other.")]
        return Comment(
            heading, said, choices=[self._show_lock(game)] if lock.stuck or not stuck else []
        )

    def _on_sound_move(
        self, review: ReviewMode, report: GradedReport, finding: Finding, marks: Highlights
    ) -> Comment:
        cursor, game = finding.cursor, review.at(finding.cursor)
        move, grade = report.move(cursor), report.grade(cursor)
        luck, show = self._luck(review, report, cursor) if report.luck(cursor) else ([], [])
        if grade is None:
            text = self.tr("{move} was as good as any move.")
            if cursor in report.prompted:
                text = self.tr("{move} was the coach’s move.")
            elif len(game.position.legal_moves()) == 1:
                text = self.tr("{move} was the only move.")
            said = [sentence(text.format(move=move_name(move))), *luck]
            return Comment(self._heading(cursor), said, choices=show)
        heading, tone = self._heading(cursor, grade_name(grade)), Tone.GOOD
        said = [chance_text(finding, move), *luck]
        if trap := report.avoided_trap(cursor):
            heading, tone = self._heading(cursor, self.tr("Well found")), Tone.PRAISE
            marks.move(trap, Mark.BLAMED)
            text = self.tr("{move} was a trap.").format(move=move_name(trap))
            if (reason := self._context.reasons.reason(game, trap)) and not luck:
                text += " " + reason_text(reason, ui_of(game.rules), marks)
            said.insert(1, text)
        return Comment(heading, said, tone, show, self._options(report, finding), move)

    def _on_error(
        self, review: ReviewMode, finding: Finding, reason: Reason, marks: Highlights
    ) -> Comment:
        report, cursor, move = review.report, finding.cursor, reason.move
        game, verdict = review.at(cursor), grade_name(report.grade(cursor) or Grade.MISTAKE)
        marks.move(move, Mark.BLAMED)
        effect = _effect(report, finding, move, loses=cursor == report.losing_move)
        said = [with_reason(effect, reason, ui_of(game.rules), marks)]
        comment = Comment(self._heading(cursor, verdict), said, Tone.ERROR)
        show = self._show(review, game, move, reason)
        if self._keeps_answer(review, finding):
            search = Choice(self.tr("Find the Better Move"), self._context.reviews.search)
            return comment._replace(choices=[*show, search])
        advised, course, note = finding.better(reason), game.rules.course, ""
        if course and (theme := course.theme_of(game.position, reason)):
            note = text_of(course).advice(theme, game.position, move)
        better = [advised] if advised in game.position.legal_moves() else [*finding.kings, advised]
        marks.move(better[0], Mark.ADVISED)
        is_told = better == list(reason.run)[: len(better)]
        if not (is_told or (reason.gain and advised == reason.better)):
            said.append(better_text(better))
        options = self._options(report, finding)
        return comment._replace(choices=show, options=options, played=move, note=note)

    def _on_trial(self, review: ReviewMode, game: Game, marks: Highlights) -> Comment:
        report, cursor, tried = review.report, review.anchor(game), review.tried(game)
        finding = report.findings.get(cursor)
        back = Choice(self.tr("Back to the Game"), self._context.reviews.back_out)
        grade = finding.grade(tried[0]) if finding and len(tried) == 1 else None
        if finding is None or grade is None or not finding.odds.chance:
            text = self.tr("These moves are only a trial: your game is unchanged.")
            return Comment(self.tr("Trying a line"), [text], choices=[back])
        move, options = tried[0], self._options(report, finding)
        played = report.move(cursor) if cursor < review.length else None
        if not isinstance(report, GradedReport):
            grade = min(grade, Grade.MISTAKE)
        heading = self.tr("Trial · {grade}").format(grade=grade_name(grade))
        if not grade.is_error:
            heading = self.tr("You found it") if report.is_error(cursor) else heading
            said = [_effect(report, finding, move)]
            return Comment(heading, said, Tone.GOOD, [back], options, played)
        before, keeps_answer = review.at(cursor), self._keeps_answer(review, finding)
        said, reason = [_effect(report, finding, move)], self._context.reasons.reason(before, move)
        if reason and not (keeps_answer and finding.is_given_away_by(reason)):
            # The move's cards have left the table, so the words go by the position before it.
            then = Highlights(before.position)
            said = [with_reason(said[0], reason, ui_of(game.rules), then)]
            marks.carry_over(then)
        if keeps_answer:
            again = Choice(self.tr("Try Again"), self._context.reviews.search)
            return Comment(heading, said, Tone.ERROR, [again, self._answer()])
        choices = [*self._show(review, before, move, reason), back]
        return Comment(heading, said, Tone.ERROR, choices, options, played)

    def _keeps_answer(self, review: ReviewMode, finding: Finding) -> bool:
        """Whether the better move is left to be found. It is not if the error's reason names it."""
        is_given_away = finding.reason and finding.is_given_away_by(finding.reason)
        return review.hides_answer(finding.cursor) and not is_given_away

    def _luck(
        self, review: ReviewMode, report: GradedReport, cursor: int
    ) -> tuple[list[str], list[Choice]]:
        """Says what the card drawn here did, and tells or offers any lock that it made."""
        text = self.tr("Then {card} came, and your chance fell to {chance}.")
        if report.luck(cursor) > 0:
            text = self.tr("Then {card} came, and your chance rose to {chance}.")
        game, finding = review.at(cursor + 1), report.findings[cursor + 1]
        card, lock = game.position.slots()[WASTE][-1], finding.lock
        text = text.format(card=card_sign(card), chance=percent(finding.odds.chance))
        if lock and lock.is_simple:
            return [f"{text} {sentence(ui_of(game.rules).lock_clause(lock))}."], []
        return [text], [self._show_lock(game)] if lock else []

    def _options(self, report: Report, finding: Finding) -> list[Option]:
        def verdict(chance: float) -> str:
            if isinstance(report, GradedReport):
                return percent(chance)
            return self.tr("wins") if chance else self.tr("loses")

        legal = report.game.positions[finding.cursor].legal_moves()
        played = {move: move for move in report.game.moves}  # with its cards in the player's order
        return [
            Option(played.get(move, move), chance, verdict(chance), after_kings=move not in legal)
            for move, chance, _ in finding.odds.moves
        ]

    def _heading(self, cursor: int, verdict: str = "") -> str:
        number = self.tr("Move {number}").format(number=cursor + 1)
        return f"{number} · {verdict}" if verdict else number

    def _show(
        self, review: ReviewMode, game: Game, error: Move, reason: Reason | None
    ) -> list[Choice]:
        def show() -> None:
            review.steered = True
            review.reveal(game.cursor)
            self._context.show_me.start(game, error)

        return [] if reason and not reason.can_show else [Choice(self.tr("Show Me"), show)]

    def _show_lock(self, game: Game) -> Choice:
        return Choice(self.tr("Show Me"), lambda: self._context.show_me.start(game, None))

    def _answer(self) -> Choice:
        return Choice(self.tr("Show the Answer"), self._context.reviews.reveal)


def _effect(report: Report, finding: Finding, move: Move, *, loses: bool = False) -> str:
    if isinstance(report, GradedReport):
        return chance_text(finding, move, loses=loses)
    return outcome_text(move, wins=finding.is_sound(move))
