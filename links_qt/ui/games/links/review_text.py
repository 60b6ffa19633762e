"""What a review of Links says and marks at the position on the table."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.graded_report import Account, Ungraded
from links_qt.coaching.grades import Grade, grade, odds_of
from links_qt.coaching.reasons import Loss
from links_qt.control.review_mode import ReviewMode
from links_qt.core.moves import DRAW, Move, Outcome
from links_qt.games.game import Game
from links_qt.games.links.coach.after_move import AfterMove
from links_qt.games.links.coach.answers import Finding, Lock
from links_qt.games.links.coach.report import LinksReport
from links_qt.games.links.rules import Position, View
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.links.chance_curve import ChanceCurve
from links_qt.ui.games.links.hint_text import loss_text
from links_qt.ui.games.links.reason_text import (
    gain_text,
    lock_clause,
    mark_gain,
    mark_lock,
    mark_risks,
    risk_text,
)
from links_qt.ui.panels.panel import Choice, Tone
from links_qt.ui.review.comments import Comment, Option, ReviewComments
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import card_name, move_name, percent, sentence, whole_percent


class LinksReviewComments(ReviewComments[LinksReport]):
    timeline = ChanceCurve

    def summary(self, report: LinksReport) -> str:
        return account_text(report.account())

    def note(self) -> str:
        return self.tr(
            "Chances cover every order that the stock might have had, not just this one."
        )

    def _on_line(self, review: ReviewMode, cursor: int, marks: Highlights) -> Comment:
        report = self._report(review)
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
            comment = comment._replace(luck=luck_text(report, cursor))
            mark_last_draw(marks, report.game.positions[cursor])
        lock, cause = finding.lock if finding else None, []
        if lock:
            mark_lock(marks, lock)
            cause = [lock_text(lock)]
        if cursor == 0 and report.is_after_loss(0):
            cause = [loss_text(Loss(None, lock))]
        return comment._replace(paragraphs=[*cause, *comment.paragraphs])

    def _on_ending(self, report: LinksReport, finding: Finding | None) -> Comment:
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

    def _on_move(self, review: ReviewMode, finding: Finding, marks: Highlights) -> Comment:
        report, cursor = self._report(review), finding.cursor
        move, graded = report.move(cursor), report.grade(cursor)
        if isinstance(graded, Grade) and graded.is_error:
            comment = self._on_error(review, finding, graded, marks)
        elif isinstance(graded, Grade):
            comment = self._on_good_move(report, finding, graded, marks)
        else:
            assert graded
            marks.move(move, Mark.SELECTED)
            options = _options(finding) if graded is Ungraded.INDIFFERENT else ()
            text = ungraded_text(graded, move)
            comment = Comment(self._heading(cursor), [text], options=options)
        said, choices = list(comment.paragraphs), list(comment.choices)
        if cursor == report.losing_move:
            said.append(self._on_losing(review, finding, marks))
            if not choices and (worse := report.worse_error(than=cursor)) is not None:
                text = self.tr("See Move {number}").format(number=worse + 1)
                choices.append(Choice(text, partial(self._reviews.go_to, worse)))
        if isinstance(graded, Grade) and report.is_after_loss(cursor):
            said.insert(
                0, self.tr("With this stock the game is already lost, so this does not count.")
            )
        elif isinstance(graded, Grade) and cursor in report.prompted:
            said.append(self.tr("The coach had a hand in this move, so it does not count."))
        return comment._replace(paragraphs=said, choices=choices, played=move)

    def _on_good_move(
        self, report: LinksReport, finding: Finding, graded: Grade, marks: Highlights
    ) -> Comment:
        cursor, move = finding.cursor, report.move(finding.cursor)
        size, praised = len(report.game.positions[cursor].stock), report.is_praised(cursor)
        said = [choice_text(graded, move, finding, size)]
        marks.move(move, Mark.ADVISED)
        rival = max(finding.contrasts, key=lambda other: len(other.cards))
        if move == finding.odds.moves[0].move and rival.cards:
            said.append(avoided_text(rival, finding, size))
            marks.move(rival, Mark.BLAMED)
            mark_risks(marks, finding.contrasts[rival].risks[:1])
        verdict = self.tr("The only good move") if praised else grade_name(graded)
        tone = Tone.PRAISE if praised else Tone.GOOD
        return Comment(self._heading(cursor, verdict), said, tone, options=_options(finding))

    def _on_error(
        self, review: ReviewMode, finding: Finding, graded: Grade, marks: Highlights
    ) -> Comment:
        report, cursor = self._report(review), finding.cursor
        move, size = report.move(cursor), len(report.game.positions[cursor].stock)
        heading = self._heading(cursor, grade_name(graded))
        said = [choice_text(graded, move, finding, size)]
        marks.move(move, Mark.BLAMED)
        mark_risks(marks, finding.contrasts[move].risks)
        if review.hides_answer(cursor):
            return Comment(heading, said, Tone.ERROR, self._find_or_show())
        marks.move(finding.odds.moves[0].move, Mark.ADVISED)
        mark_gain(marks, finding.contrasts[move].gain)
        said.append(better_text(move, finding))
        return Comment(heading, said, Tone.ERROR, options=_options(finding))

    def _on_losing(self, review: ReviewMode, finding: Finding, marks: Highlights) -> str:
        report, cursor = self._report(review), finding.cursor
        rescue = report.verdict.rescue if report.verdict else None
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

    def _on_trial(self, review: ReviewMode, game: Game, marks: Highlights) -> Comment | None:
        report, cursor = self._report(review), game.cursor - 1
        finding, move = report.findings.get(cursor), game.moves[cursor]
        if finding is None or not finding.odds.chance:
            return None
        graded, size = grade(finding.odds, move), len(report.game.positions[cursor].stock)
        said = [choice_text(graded, move, finding, size)]
        heading = self.tr("Trial · {grade}").format(grade=grade_name(graded))
        if graded.is_error:
            mark_risks(marks, finding.contrasts[move].risks)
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
        mark_gain(marks, gain)
        return [gain_text(gain)] if gain else []


def _options(finding: Finding) -> list[Option]:
    return [Option(odds.move, odds.chance, percent(odds.chance)) for odds in finding.odds.moves]


translate = QCoreApplication.translate


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("ReviewText", "Best"),
        Grade.GOOD: translate("ReviewText", "Good"),
        Grade.INACCURACY: translate("ReviewText", "Inaccuracy"),
        Grade.MISTAKE: translate("ReviewText", "Mistake"),
        Grade.BLUNDER: translate("ReviewText", "Blunder"),
    }[grade]


def ungraded_text(why: Ungraded, move: Move) -> str:
    text = {
        Ungraded.AUTOMATIC: translate("ReviewText", "{move} was automatic."),
        Ungraded.KING: translate("ReviewText", "{move} can never hurt."),
        Ungraded.FORCED: translate("ReviewText", "{move} was the only move."),
        Ungraded.HOPELESS: translate("ReviewText", "{move} could change nothing by now."),
        Ungraded.INDIFFERENT: translate("ReviewText", "{move} was about as good as any move."),
    }[why]
    return sentence(text.format(move=move_name(move)))


def lock_text(lock: Lock) -> str:
    text = translate("ReviewText", "No order of the stock can win: {lock}.")
    return text.format(lock=lock_clause(lock))


def choice_text(grade: Grade, move: Move, finding: Finding, stock_size: int, risks: int = 2) -> str:
    """Says what the move does to the chance and, if it is an error, what it risks."""
    if grade is Grade.BEST:
        text = translate("ReviewText", "{move} keeps your chance at {chance}.")
    elif grade is Grade.GOOD:
        text = translate("ReviewText", "{move} gives {chance}, close to the best, {best}.")
    else:
        text = translate("ReviewText", "{move} cuts your chance from {best} to {chance}.")
    text = text.format(
        move=move_name(move),
        chance=percent(odds_of(finding.odds, move).chance),
        best=percent(finding.odds.chance),
    )
    told = finding.contrasts[move].risks[:risks] if move in finding.contrasts else ()
    return " ".join([sentence(text), *(risk_text(risk, stock_size) for risk in told)])


def better_text(worse: Move, finding: Finding) -> str:
    text = translate("ReviewText", "Better: {move}.")
    text = text.format(move=move_name(finding.odds.moves[0].move))
    gain = finding.contrasts[worse].gain
    return f"{text} {gain_text(gain)}" if gain else text


def avoided_text(rival: Move, finding: Finding, stock_size: int) -> str:
    """Says what the rival move, which the player avoided, would have cost."""
    chance = odds_of(finding.odds, rival).chance
    text = translate("ReviewText", "{move} would have lost for certain.")
    if chance:
        text = translate("ReviewText", "{move} would have left {chance}.")
    text = text.format(move=move_name(rival), chance=percent(chance))
    risks = finding.contrasts[rival].risks[:1]
    return " ".join([sentence(text), *(risk_text(risk, stock_size) for risk in risks)])


def luck_text(report: LinksReport, cursor: int) -> str:
    """Says how the draw that led to this position changed the chance."""
    position, finding = report.game.positions[cursor], report.findings[cursor]
    card = position.waste[-1]
    if report.luck_before(cursor) > 0:
        text = translate("ReviewText", "Lucky draw: {card} raised your chance from {was} to {now}.")
    else:
        text = translate("ReviewText", "Unlucky draw: {card} cut your chance from {was} to {now}.")
    text = text.format(
        card=card_name(card, the=True),
        was=percent(report.chance_after_choice(cursor - 1)),
        now=percent(finding.odds.chance),
    )
    table = AfterMove(View.of(position), DRAW)
    partner = table.nearest_partner(card)
    if finding.lock or partner is None or report.luck_before(cursor) > 0 or not table.over(partner):
        return text
    why = translate(
        "ReviewText",
        "Its nearest partner, {card}, is under %n card(s).",
        None,
        table.depth(partner),
    )
    return f"{text} {why.format(card=card_name(partner, the=True))}"


def account_text(account: Account) -> str:
    # Luck is worked out from the rounded figures, so that those shown add up.
    given_up = round(100 * account.given_up)
    luck = whole_percent(account.ending) - whole_percent(account.opening) + given_up
    play = translate("ReviewText", "Your play gave nothing away")
    if given_up:
        play = translate("ReviewText", "Errors cost you %n point(s) along the way", None, given_up)
    draws = translate("ReviewText", "luck was even")
    if 0 < luck <= given_up:
        draws = translate("ReviewText", "luck gave %n back", None, luck)
    elif luck > 0:
        draws = translate("ReviewText", "luck added %n point(s)", None, luck)
    elif luck < 0:
        draws = translate("ReviewText", "luck took %n point(s)", None, -luck)
    text = translate("ReviewText", "You began with a chance of {opening}. {play}, and {luck}.")
    return text.format(opening=percent(account.opening), play=play, luck=draws)


def mark_last_draw(marks: Highlights, position: Position) -> None:
    """Marks the card just drawn, and its nearest partner."""
    card = position.waste[-1]
    partner = AfterMove(View.of(position), DRAW).nearest_partner(card)
    marks.cards([card, partner or card], Mark.NAMED)
