"""What a review of Pyramid or King Tut says and marks at the position on the table."""

from links_qt.coaching.reasons import Loss
from links_qt.control.review_mode import ReviewMode
from links_qt.core.moves import Outcome
from links_qt.games.game import Game
from links_qt.games.pyramid.coach.answers import PyramidReport
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.pyramid import hint_text
from links_qt.ui.games.pyramid.cleared_curve import ClearedCurve
from links_qt.ui.panels.panel import Tone
from links_qt.ui.review.comments import Comment, Option, ReviewComments
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name, sentence


class PyramidReviewComments(ReviewComments[PyramidReport]):
    timeline = ClearedCurve

    def summary(self, report: PyramidReport) -> str:
        if report.is_after_loss(0):
            return self.tr("This deal could not be won, whatever you played.")
        if (cursor := report.losing_move) is None:
            return self.tr("Every move kept the game winnable.")
        text = self.tr("The game was lost at move {number}, to the stock’s order.")
        if report.is_mistake(cursor):
            text = self.tr("The game was lost at move {number}, and the pyramid showed why.")
        elif not report.move(cursor).cards:
            text = self.tr("The game was lost at move {number}, by turning the stock too soon.")
        return text.format(number=cursor + 1)

    def note(self) -> str:
        return self.tr("These verdicts are exact, for the stock in the order that it had.")

    def _on_line(self, review: ReviewMode, cursor: int, marks: Highlights) -> Comment:
        report = self._report(review)
        if cursor == report.losing_move:
            return self._on_losing(review, cursor, marks)
        said = [self._why_lost(report, cursor, marks)] if report.is_after_loss(cursor) else []
        if cursor == report.length:
            return self._on_ending(report, said)
        marks.move(move := report.move(cursor), Mark.SELECTED)
        text = self.tr("{move} keeps the game winnable.")
        if said or report.verdict is None:
            text = self.tr("{move} was played here.")
        return Comment(self._heading(cursor), [*said, sentence(text.format(move=move_name(move)))])

    def _why_lost(self, report: PyramidReport, cursor: int, marks: Highlights) -> str:
        return hint_text.loss(Loss(report.losing_move, report.lock(cursor)), marks)

    def _on_ending(self, report: PyramidReport, said: list[str]) -> Comment:
        outcome = report.game.position.outcome
        if outcome is Outcome.WON:
            return Comment(self.tr("Won"), [self.tr("The pyramid is gone.")], Tone.PRAISE)
        if outcome is Outcome.STUCK:
            return Comment(self.tr("No moves left"), said)
        if report.verdict and not said:
            said = [self.tr("It can still be won.")]
        return Comment(self.tr("Where the game stands"), said)

    def _on_losing(self, review: ReviewMode, cursor: int, marks: Highlights) -> Comment:
        report = self._report(review)
        move, mistaken = report.move(cursor), report.is_mistake(cursor)
        said = [hint_text.losing_move(move, report.trial(cursor, move).lock, marks)]
        verdict = self.tr("Mistake") if mistaken else self.tr("The turning point")
        heading, tone = self._heading(cursor, verdict), Tone.ERROR if mistaken else Tone.PLAIN
        if review.hides_answer(cursor):
            return Comment(heading, said, tone, self._find_or_show())
        if report.verdict and (rescue := report.verdict.rescue):
            marks.move(rescue, Mark.ADVISED)
            text = self.tr("As the cards fell, {move} would have won.")
            said.append(text.format(move=move_name(rescue)))
        return Comment(heading, said, tone, options=self._options(report, cursor), played=move)

    def _on_trial(self, review: ReviewMode, game: Game, marks: Highlights) -> Comment | None:
        report, cursor = self._report(review), game.cursor - 1
        move = game.moves[cursor]
        wins, lock = report.trial(cursor, move)
        if wins is None:
            return None
        heading, tone = self.tr("You found it"), Tone.GOOD
        said = sentence(self.tr("{move} keeps the game winnable.").format(move=move_name(move)))
        if not wins:
            heading, tone = self.tr("That loses too"), Tone.ERROR
            said = hint_text.losing_move(move, lock, marks)
            if review.hides_answer(cursor):
                return Comment(heading, [said], tone, self._find_or_show(again=True))
        options = self._options(report, cursor)
        return Comment(heading, [said], tone, [self._back()], options, report.move(cursor))

    def _options(self, report: PyramidReport, cursor: int) -> list[Option]:
        words = {True: self.tr("wins"), False: self.tr("loses"), None: self.tr("cannot tell")}
        trials = report.findings[cursor].trials.items()
        options = (Option(move, bool(trial.wins), words[trial.wins]) for move, trial in trials)
        return sorted(options, key=lambda option: -option.chance)
