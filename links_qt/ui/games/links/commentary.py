"""What a review of Links says and marks at the position on the table."""

from functools import partial

from links_qt.control.review import Review
from links_qt.core.advice import Loss
from links_qt.core.moves import Move, Outcome
from links_qt.games.game import Game
from links_qt.games.links.advice import Finding
from links_qt.games.links.grades import Grade, grade
from links_qt.games.links.report import Report, Ungraded
from links_qt.games.links.rules import Position
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.links import marking, reviewing
from links_qt.ui.games.links.chance_curve import ChanceCurve
from links_qt.ui.games.links.coaching import loss_text
from links_qt.ui.games.links.reasons import gain_text
from links_qt.ui.panels.panel import Choice, Tone
from links_qt.ui.review.comment import Comment, Option
from links_qt.ui.review.commentary import Commentary
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.words.names import move_name, percent, sentence


class LinksCommentary(Commentary):
    timeline = ChanceCurve

    def summary(self, report: Report) -> str:
        return reviewing.account_text(report.account())

    def note(self) -> str:
        return self.tr(
            "Chances cover every order that the stock might have had, not just this one."
        )

    def _on_line(self, review: Review, cursor: int, marks: Highlights) -> Comment:
        report = _report(review)
        finding = report.findings.get(cursor)
        if cursor == report.length:
            comment = self._on_ending(report, finding)
        elif finding is None:
            marks.move(report.move(cursor), Mark.NAMED)
            comment = Comment(
                self._heading(cursor), [sentence(move_name(report.move(cursor))) + "."]
            )
        else:
            comment = self._on_move(review, finding, marks)

        if report.luck_before(cursor):
            comment = comment._replace(luck=reviewing.luck_text(report, cursor))
            marking.last_draw(marks, report.game.positions[cursor])
        lock, cause = finding.lock if finding else None, []
        if lock:
            marking.lock(marks, lock)
            cause = [reviewing.lock_text(lock)]
        if cursor == 0 and report.is_after_loss(0):
            cause = [loss_text(Loss(None, lock))]
        return comment._replace(paragraphs=[*cause, *comment.paragraphs])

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
        report, cursor = _report(review), finding.cursor
        move, graded = report.move(cursor), report.grade(cursor)
        if isinstance(graded, Grade) and graded.is_error:
            comment = self._on_error(review, finding, graded, marks)
        elif isinstance(graded, Grade):
            comment = self._on_good_move(report, finding, graded, marks)
        else:
            assert graded
            marks.move(move, Mark.SELECTED)
            options = _options(finding) if graded is Ungraded.INDIFFERENT else ()
            text = reviewing.ungraded_text(graded, move)
            comment = Comment(self._heading(cursor), [text], options=options)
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
            marking.risks(marks, finding.contrasts[rival].risks[:1])
        verdict = self.tr("The only good move") if praised else reviewing.grade_name(graded)
        tone = Tone.PRAISE if praised else Tone.GOOD
        return Comment(self._heading(cursor, verdict), said, tone, options=_options(finding))

    def _on_error(
        self, review: Review, finding: Finding, graded: Grade, marks: Highlights
    ) -> Comment:
        report, cursor = _report(review), finding.cursor
        move, size = report.move(cursor), len(report.game.positions[cursor].stock)
        heading = self._heading(cursor, reviewing.grade_name(graded))
        said = [reviewing.choice_text(graded, move, finding, size)]
        marks.move(move, Mark.BLAMED)
        marking.risks(marks, finding.contrasts[move].risks)
        if review.hides_answer(cursor):
            return Comment(heading, said, Tone.ERROR, self._find_or_show())
        marks.move(finding.odds.moves[0].move, Mark.ADVISED)
        marking.gain(marks, finding.contrasts[move].gain)
        said.append(reviewing.better_text(move, finding))
        return Comment(heading, said, Tone.ERROR, options=_options(finding))

    def _on_losing(self, review: Review, finding: Finding, marks: Highlights) -> str:
        report, cursor = _report(review), finding.cursor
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

    def _on_trial(self, review: Review, game: Game[Position], marks: Highlights) -> Comment | None:
        report, cursor = _report(review), game.cursor - 1
        finding, move = report.findings.get(cursor), game.moves[cursor]
        if finding is None or not finding.odds.chance:
            return None
        graded, size = grade(finding.odds, move), len(game.positions[cursor].stock)
        said = [reviewing.choice_text(graded, move, finding, size)]
        heading = self.tr("Trial · {grade}").format(grade=reviewing.grade_name(graded))
        if graded.is_error:
            marking.risks(marks, finding.contrasts[move].risks)
            if review.hides_answer(cursor):
                return Comment(heading, said, Tone.ERROR, self._find_or_show(again=True))
        elif report.is_error(cursor):
            heading = self.tr("You found it")
            said += self._found_gain(report.move(cursor), move, finding, marks)
        tone = Tone.ERROR if graded.is_error else Tone.GOOD
        played = report.move(cursor) if cursor < review.length else None
        return Comment(heading, said, tone, [self._back()], _options(finding), played)

    def _found_gain(
        self, played: Move, move: Move, finding: Finding, marks: Highlights
    ) -> list[str]:
        gain = finding.contrasts[played].gain if move == finding.odds.moves[0].move else None
        marking.gain(marks, gain)
        return [gain_text(gain)] if gain else []


def _report(review: Review) -> Report:
    assert isinstance(review.report, Report)
    return review.report


def _options(finding: Finding) -> list[Option]:
    return [Option(odds.move, odds.chance, percent(odds.chance)) for odds in finding.odds.moves]
