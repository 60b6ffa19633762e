"""What a move does to the chance, in words."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.graded_report import GradedReport
from links_qt.coaching.grades import Grade
from links_qt.coaching.report import Finding
from links_qt.core.moves import Move
from links_qt.games.game import Game
from links_qt.ui.text.names import move_name, percent, sentence
from links_qt.ui.text.signs import comma_list

translate = QCoreApplication.translate


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Grades", "Best"),
        Grade.GOOD: translate("Grades", "Good"),
        Grade.INACCURACY: translate("Grades", "Inaccuracy"),
        Grade.MISTAKE: translate("Grades", "Mistake"),
        Grade.BLUNDER: translate("Grades", "Blunder"),
    }[grade]


def chance_text(finding: Finding, move: Move, *, loses: bool = False) -> str:
    """`loses` is for the point of no return, where a chance that is left seems to deny the loss."""
    text = translate("Grades", "{move} cuts your chance from {best} to {chance}.")
    if loses and finding.chance(move):
        text = translate(
            "Grades", "{move} cuts your chance from {best} to {chance}, and loses with this stock."
        )
    elif finding.grade(move) is Grade.BEST:
        text = translate("Grades", "{move} keeps your chance at {chance}.")
    elif finding.is_sound(move):
        text = translate("Grades", "{move} gives {chance}, close to the best, {best}.")
    chance, best = percent(finding.chance(move)), percent(finding.odds.chance)
    return sentence(text.format(move=move_name(move), chance=chance, best=best))


def outcome_text(move: Move, *, wins: bool) -> str:
    """As `chance_text`, for a game whose moves either win or lose."""
    text = translate("Grades", "{move} loses the game.")
    if wins:
        text = translate("Grades", "{move} keeps the game winnable.")
    return sentence(text.format(move=move_name(move)))


def answer_text(game: Game, finding: Finding, move: Move) -> str:
    """What the answer to a puzzle does. With no odds, a right one is only known to do no harm."""
    if game.rules.new_report and isinstance(game.rules.new_report(game, ()), GradedReport):
        return chance_text(finding, move)
    if finding.is_sound(move):
        text = translate("Grades", "{move} leaves every card a partner.")
        return sentence(text.format(move=move_name(move)))
    return outcome_text(move, wins=False)


def tally_text(tally: Counter[Grade | None]) -> str:
    """Counts a game's errors, the worst first."""
    blunders, mistakes, slips = (tally[g] for g in (Grade.BLUNDER, Grade.MISTAKE, Grade.INACCURACY))
    counts = (
        blunders and translate("Grades", "%n blunder(s)", None, blunders),
        mistakes and translate("Grades", "%n mistake(s)", None, mistakes),
        slips and translate("Grades", "%n inaccuracy(s)", None, slips),
    )
    return comma_list(count for count in counts if count)
