"""The headline of a review."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.report import Report
from links_qt.ui.coach.hint_text import story_text
from links_qt.ui.text.names import move_name

translate = QCoreApplication.translate


def summary_text(report: Report) -> str:
    """Names a complete report's point of no return and, if that was no error, the worst one."""
    loss, worst, won = report.loss, report.costliest_error(), report.game.position.is_won
    if loss and (loss.reason or worst is None):
        return story_text(loss)
    if worst is None:
        if won:
            return translate("Summary", "You won, with no error.")
        return translate("Summary", "You have made no error so far.")
    text = translate("Summary", "Move {number} has cost you most so far: {move}.")
    if loss:
        text = translate("Summary", "Learn from your costliest error: {move}, at move {number}.")
    elif won:
        text = translate("Summary", "You won, though move {number} put that at risk.")
    text = text.format(number=worst + 1, move=move_name(report.move(worst)))
    return f"{story_text(loss)} {text}" if loss else text
