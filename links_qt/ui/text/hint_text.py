"""The coach's sentences that hold in every game."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import Loss
from links_qt.core.moves import Move
from links_qt.ui.text.names import card_name

translate = QCoreApplication.translate


def removal_text(move: Move) -> str:
    """The sentence that tells the player to remove this pair or king."""
    first, *second = (card_name(card, the=True) for card in move.cards)
    if second:
        text = translate("HintText", "Pair {first} with {second}.")
        return text.format(first=first, second=second[0])
    return translate("HintText", "Remove {king}.").format(king=first)


def lost_text(loss: Loss, lock: str) -> str:
    """Says that the game is lost, and why. `lock` is a clause, or empty if the table shows none."""
    cause = lock or translate("HintText", "the stock’s order is against it")
    if loss.last_winnable is None:
        return translate("HintText", "This deal cannot be won: {lock}.").format(lock=cause)
    return translate("HintText", "This game can no longer be won: {lock}.").format(lock=cause)
