"""Puts a lock of Links into words."""

from PySide6.QtCore import QCoreApplication

from links_qt.core.cards import PAIR_SUM
from links_qt.games.links.coach.lock_shapes import Lock, LockKind
from links_qt.ui.text.signs import card_list, rank_sign

translate = QCoreApplication.translate


def lock_clause(lock: Lock) -> str:
    first = lock.stuck[0]
    return _pattern(lock).format(
        cards=card_list(lock.stuck),
        partners=card_list(lock.partners),
        others=card_list(lock.others),
        first=card_list([first]),
        rest=card_list(lock.stuck[1:]),
        theirs=card_list(under for over, under in lock.waits if over == first),
        rank=rank_sign(first.rank),
        wanted=rank_sign(PAIR_SUM - first.rank),
    )


def _pattern(lock: Lock) -> str:
    partners = len(lock.partners)
    match lock.kind:
        case LockKind.SHORTAGE if partners:
            return translate("Locks", "the piles hold only {partners} for {cards}")
        case LockKind.SHORTAGE if lock.face_down:
            return translate("Locks", "the piles have no partner left for {cards} in the stock")
        case LockKind.SHORTAGE:
            return translate("Locks", "the piles have no partner left for {cards}")
        case LockKind.ON_ITS_PARTNERS:
            return translate(
                "Locks", "{cards} lies on its last partner(s), {partners}", None, partners
            )
        case LockKind.AMONG_ITS_PARTNERS:
            return translate(
                "Locks", "{cards} is in the same pile as its last partners, {partners}"
            )
        case LockKind.ALL_BURIED:
            return translate(
                "Locks", "every {wanted} that is left lies under some {rank}: {partners}"
            )
        case LockKind.TOO_FEW_LEFT:
            return translate("Locks", "{cards} lie on {partners}, and have only {others} to share")
        case LockKind.CROSSED:
            return translate("Locks", "{cards} each lie on what the other needs")
        case LockKind.NEEDED_FIRST:
            return translate(
                "Locks",
                "{first} must wait for {rest} to leave, yet lies on {theirs}, which they need",
            )
        case _:
            return translate("Locks", "{cards} lie on every partner that any of them could have")
