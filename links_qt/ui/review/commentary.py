"""Chooses what a review says and marks at the position on the table."""

from functools import partial

from PySide6.QtCore import QObject

from links_qt.control.review import Review
from links_qt.control.reviewer import Reviewer
from links_qt.core.moves import Move, Outcome
from links_qt.games.links.advice import Finding, Loss
from links_qt.games.links.game import Game
from links_qt.games.links.grades import Grade, grade
from links_qt.games.links.report import Report, Ungraded
from links_qt.ui.art.marks import Mark
from links_qt.ui.panels.panel import Choice
from links_qt.ui.review.comment import Comment, Tone
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.words import reviewing
from links_qt.ui.words.coaching import loss_text
from links_qt.ui.words.names import move_name, percent, sentence
from links_qt.ui.words.reasons import gain_text


class Commentary(QObject):
    """A position of the game is shown before its move, with that move marked."""

    def __init__(self, reviewer: Reviewer) -> None:
        super().__init__()
        self._reviewer = reviewer

    def comment(self, review: Review, game: Game, marks: Highlights) -> Comment:
        """Also marks the cards that the comment names."""
        report, cursor = review.report, review.anchor(game)
        finding = report.findings.get(cursor)
        if review.is_trial(game):
            return self._on_trial(review, game, marks)
        if review.searching_at == cursor:
            return self._on_search(report, cursor)
        if cursor == report.length:
            comment = self._on_ending(report, finding)
        elif finding is None:
            marks.move(report.move(cursor), Mark.NAMED)
            comment = Comment(
                self._move_number(cursor), [sentence(move_name(report.move(cursor))) + "."]
            )
        else:
            comment = self._on_move(review, finding, marks)

        if report.luck_before(cursor):
            comment = comment._replace(luck=reviewing.luck_text(report, cursor))
            marks.last_draw()
        lock, cause = finding.lock if finding else None, []
        if lock:
            marks.lock(lock)
            cause = [reviewing.lock_text(lock)]
        if cursor == 0 and report.is_after_loss(0):
            cause = [loss_text(Loss(None, lock))]
        return comment._replace(paragraphs=[*cause, *comment.paragraphs])

    def _move_number(self, cursor: int) -> str:
        return self.tr("Move {number}").format(number=cursor + 1)

    def _on_ending(self, report: Report, finding: Finding | None) -> Comment:
        outcome = report.game.position.outcome
        if outcome is Outcome.WON:
            return Comment(self.tr("Won"), [self.tr("All 52 cards are gone.")], Tone.PRAISE)
        if outcome is Outcome.STUCK:
            return Comment(self.tr("No moves left"), [])
        text = self.tr("Your chance is {chance}.")
        if report.is_after_loss(report.length):
            text = self.tr("By the odds your chance is {chance}, but no line wins with this stock.")
        chance = (
            [text.format(chance=percent(finding.odds.chance))]
            if finding and finding.odds.chance
            else []
        )
        return Comment(self.tr("Where the game stands"), chance)

    def _on_move(self, review: Review, finding: Finding, marks: Highlights) -> Comment:
        report, cursor = review.report, finding.cursor
        move, graded = report.move(cursor), report.grade(cursor)
        if isinstance(graded, Grade) and graded.is_error:
            comment = self._on_error(review, finding, graded, marks)
        elif isinstance(graded, Grade):
            comment = self._on_good_move(report, finding, graded, marks)
        else:
            assert graded
            marks.move(move, Mark.SELECTED)
            options = finding.odds.moves if graded is Ungraded.INDIFFERENT else ()
            text = reviewing.ungraded_text(graded, move)
            comment = Comment(self._move_number(cursor), [text], options=options)
        said, choices = list(comment.paragraphs), list(comment.choices)
        if cursor == report.losing_move:
            said.append(self._on_losing(review, finding, marks))
            if not choices and (worse := report.worse_error(than=cursor)) is not None:
                text = self.tr("See Move {number}").format(number=worse + 1)
                choices.append(Choice(text, partial(self._reviewer.go_to, worse)))
        if isinstance(graded, Grade) and report.is_after_loss(cursor):
            said.insert(
                0, self.tr("With this stock the game is already lost, so this does not count.")
            )
        elif isinstance(graded, Grade) and cursor in report.prompted:
            said.append(self.tr("The coach had a hand in this move, so it does not count."))
        return comment._replace(paragraphs=said, choices=choices, played=move)

    def _heading(self, cursor: int, verdict: str) -> str:
        return f"{self._move_number(cursor)} · {verdict}"

    def _on_good_move(
        self, report: Report, finding: Finding, graded: Grade, marks: Highlights
    ) -> Comment:
        cursor, move = finding.cursor, report.move(finding.cursor)
        size, praised = len(report.game.positions[cursor].stock), report.is_praised(cursor)
        said = [reviewing.choice_text(graded, move, finding, size)]
        marks.move(move, Mark.ADVISED)
        rival = max(finding.contrasts, key=lambda other: len(other.cards))
        if move == finding.odds.moves[0].move and rival.cards:
            said.append(reviewing.avoided_text(rival, finding, size))
            marks.move(rival, Mark.BLAMED)
            marks.risks(finding.contrasts[rival].risks[:1])
        verdict = self.tr("The only good move") if praised else reviewing.grade_name(graded)
        tone = Tone.PRAISE if praised else Tone.GOOD
        return Comment(self._heading(cursor, verdict), said, tone, options=finding.odds.moves)

    def _on_error(
        self, review: Review, finding: Finding, graded: Grade, marks: Highlights
    ) -> Comment:
        report, cursor = review.report, finding.cursor
        move, size = report.move(cursor), len(report.game.positions[cursor].stock)
        heading = self._heading(cursor, reviewing.grade_name(graded))
        said = [reviewing.choice_text(graded, move, finding, size)]
        marks.move(move, Mark.BLAMED)
        marks.risks(finding.contrasts[move].risks)
        if review.hides_answer(cursor):
            search = Choice(self.tr("Find the Better Move"), self._reviewer.search)
            return Comment(heading, said, Tone.ERROR, [search, self._show_it()])
        marks.move(finding.odds.moves[0].move, Mark.ADVISED)
        marks.gain(finding.contrasts[move].gain)
        said.append(reviewing.better_text(move, finding))
        return Comment(heading, said, Tone.ERROR, options=finding.odds.moves)

    def _on_losing(self, review: Review, finding: Finding, marks: Highlights) -> str:
        report, cursor = review.report, finding.cursor
        rescue = report.ruling.rescue if report.ruling else None
        if not report.is_error(cursor):
            said = [self.tr("Bad luck: this stock punishes it, and nothing on the table said so.")]
        elif report.chance_after_choice(cursor):
            said = [self.tr("With this stock, it lost the game.")]
        else:
            said = [self.tr("This is the move that lost the game.")]
        is_advised = report.is_error(cursor) and rescue == finding.odds.moves[0].move
        if rescue and not is_advised and not review.hides_answer(cursor):
            marks.move(rescue, Mark.NAMED)
            text = self.tr("As the cards fell, {move} would have won.")
            said.append(text.format(move=move_name(rescue)))
        if (worse := report.worse_error(than=cursor)) is not None:
            said.append(self.tr("Move {number} cost you more.").format(number=worse + 1))
        return " ".join(said)

    def _on_search(self, report: Report, cursor: int) -> Comment:
        text = self.tr("Find something better than {move}, and play it on the table.")
        said = [text.format(move=move_name(report.move(cursor)))]
        return Comment(self.tr("Find the better move"), said, Tone.PRAISE, [self._show_it()])

    def _on_trial(self, review: Review, game: Game, marks: Highlights) -> Comment:
        cursor = review.anchor(game)
        finding, move = review.report.findings.get(cursor), game.moves[cursor]
        back = Choice(self.tr("Back to the Game"), self._reviewer.back_out)
        if finding is None or game.cursor > cursor + 1 or not finding.odds.chance:
            text = self.tr("These moves are only a trial: your game is unchanged.")
            return Comment(self.tr("Trying a line"), [text], choices=[back])
        graded, size = grade(finding.odds, move), len(game.positions[cursor].stock)
        said = [reviewing.choice_text(graded, move, finding, size)]
        heading = self.tr("Trial · {grade}").format(grade=reviewing.grade_name(graded))
        if graded.is_error:
            marks.risks(finding.contrasts[move].risks)
            if review.hides_answer(cursor):
                again = Choice(self.tr("Try Again"), self._reviewer.search)
                return Comment(heading, said, Tone.ERROR, [again, self._show_it()])
        elif review.report.is_error(cursor):
            heading = self.tr("You found it")
            said += self._found_gain(review.report.move(cursor), move, finding, marks)
        tone = Tone.ERROR if graded.is_error else Tone.GOOD
        played = review.report.move(cursor) if cursor < review.length else None
        return Comment(heading, said, tone, [back], finding.odds.moves, played)

    def _found_gain(
        self, played: Move, move: Move, finding: Finding, marks: Highlights
    ) -> list[str]:
        gain = finding.contrasts[played].gain if move == finding.odds.moves[0].move else None
        marks.gain(gain)
        return [gain_text(gain)] if gain else []

    def _show_it(self) -> Choice:
        return Choice(self.tr("Show It"), self._reviewer.reveal)
