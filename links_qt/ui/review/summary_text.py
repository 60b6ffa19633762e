"""The one line that says what decided a game."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.report import Decider, Report
from links_qt.core.slots import WASTE
from links_qt.ui.text.names import card_list, move_name

translate = QCoreApplication.translate


def summary_text(report: Report) -> str:
    """Sums up a complete report."""
    decider, cursor = report.summary()
    won = not report.game.position.cards_left
    if decider is Decider.DEAL:
        return translate("Summary", "This deal could not be won, whatever you played.")
    if cursor is None:
        if won:
            return translate("Summary", "You won, with no error.")
        return translate("Summary", "You have made no error so far.")
    text = {
        Decider.MOVE: translate("Summary", "Move {number} decided the game: {move}."),
        Decider.DRAW: translate("Summary", "One draw decided the game: {card}, at move {number}."),
        Decider.SLIPS: translate(
            "Summary", "Several slips decided the game. Look first at move {number}."
        ),
        Decider.UNSEEN_CARDS: translate(
            "Summary", "Cards that you could not see decided the game, at move {number}."
        ),
        Decider.NOT_LOST: translate("Summary", "You won, though move {number} put that at risk.")
        if won
        else translate("Summary", "Move {number} has cost you most so far: {move}."),
    }[decider]
    drawn = report.game.positions[cursor + 1].slots()[WASTE][-1:]
    return text.format(
        number=cursor + 1, move=move_name(report.move(cursor)), card=card_list(drawn)
    )
