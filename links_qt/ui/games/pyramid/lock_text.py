"""Puts a lock of a pyramid into words."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.cards import PAIR_SUM
from links_qt.games.pyramid.coach.lock import Lock
from links_qt.ui.text.names import card_list, rank_name

translate = QCoreApplication.translate


def lock_clause(lock: Lock) -> str:
    return _pattern(lock).format(
        cards=card_list(lock.stuck),
        partners=card_list(lock.barred),
        others=card_list(lock.others),
        ranks=rank_name(PAIR_SUM - lock.stuck[0].rank).plural,
    )


def _pattern(lock: Lock) -> str:
    if lock.others:
        if lock.underneath:
            return translate("Locks", "{cards} lie on {partners}, and have only {others} to share")
        return translate(
            "Locks", "{cards} cannot be free along with {partners}, and have only {others} to share"
        )
    if not lock.underneath:
        return translate(
            "Locks", "{cards} can never be free along with any of the remaining {ranks}"
        )
    if lock.barred[1:]:
        return translate("Locks", "{cards} lies on all the remaining {ranks}")
    return translate("Locks", "{cards} lies on its last partner, {partners}")
