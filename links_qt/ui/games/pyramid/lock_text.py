"""Puts a lock of a pyramid into words."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.pyramid.coach.lock import Lock
from links_qt.ui.text.signs import card_list

translate = QCoreApplication.translate


def lock_clause(lock: Lock, *, overlap: bool) -> str:
    text = _pattern(lock)
    if overlap and lock.barred:
        text = translate("Locks", "{lock} (an overlap reaches only one row)").format(lock=text)
    return text.format(
        cards=card_list(lock.stuck),
        partners=card_list(lock.barred),
        others=card_list(lock.others),
    )


def _pattern(lock: Lock) -> str:
    if lock.crossed:
        return translate("Locks", "{cards} each lie on what the other needs")
    if lock.stuck[1:]:
        if lock.underneath:
            return translate("Locks", "{cards} lie on {partners}, and have only {others} to share")
        return translate(
            "Locks", "{cards} lie on or under {partners}, and have only {others} to share"
        )
    if not (lock.underneath or lock.barred[1:]):
        return translate("Locks", "{cards} lies under its last partner, {partners}")
    if not lock.underneath:
        return translate(
            "Locks",
            "{cards} lies on or under all its partners, {partners}",
        )
    count = len(lock.barred)
    return translate("Locks", "{cards} lies on its last partner(s), {partners}", None, count)
