"""Puts the locks, gains and risks of Links into words, and marks the cards that they name."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from links_qt.core.cards import PAIR_SUM, add_up, low_rank
from links_qt.games.links.coach.answers import Danger, Gain, Lock, LockKind, Merit, Risk
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import (
    any_rank,
    card_list,
    card_name,
    pair_list,
    rank_list,
    rank_name,
    sentence,
)

translate = QCoreApplication.translate

_MOST_NAMED = 4


def lock_clause(lock: Lock) -> str:
    at_fault = lock.stuck or lock.cards
    first, last = at_fault[0], at_fault[-1]
    own, needed = rank_name(first.rank), rank_name(PAIR_SUM - first.rank)
    clause = _pattern(lock).format(
        cards=card_list(at_fault),
        partners=card_list(lock.partners),
        others=card_list(lock.others),
        first=card_list([first]),
        rest=card_list(lock.stuck[1:]),
        pairs=pair_list(lock.cards),
        theirs=card_list(card for card in lock.partners if add_up(card, last)),
        a_card=own.a,
        ranks=needed.plural,
    )
    if lock.reserved:
        aside = translate("Locks", "{lock} (the count keeps {cards} for the stock and waste)")
        return aside.format(lock=clause, cards=card_list(lock.reserved))
    return clause


def _pattern(lock: Lock) -> str:
    partners = len(lock.partners)
    match lock.kind:
        case LockKind.SHORTAGE if partners:
            return translate(
                "Locks", "{cards} each need a partner from the piles, which hold only {partners}"
            )
        case LockKind.SHORTAGE if lock.face_down:
            return translate("Locks", "the piles have no partner left for {cards} in the stock")
        case LockKind.SHORTAGE:
            return translate("Locks", "the piles have no partner left for {cards}")
        case LockKind.ON_ITS_PARTNERS if partners == 1:
            return translate("Locks", "{cards} lies on its last partner, {partners}")
        case LockKind.ON_ITS_PARTNERS if partners == 2:
            return translate("Locks", "{cards} lies on both remaining {ranks}")
        case LockKind.ON_ITS_PARTNERS:
            return translate("Locks", "{cards} lies on all the remaining {ranks}")
        case LockKind.AMONG_ITS_PARTNERS:
            return translate("Locks", "{cards} is in the same pile as all the remaining {ranks}")
        case LockKind.ALL_BURIED:
            return translate("Locks", "{partners}, the last {ranks}, each lie under {a_card}")
        case LockKind.TOO_FEW_LEFT:
            return translate("Locks", "{cards} lie on {partners}, and have only {others} to share")
        case LockKind.CROSSED:
            return translate("Locks", "{cards} each lie on what the other needs")
        case LockKind.NEEDED_FIRST:
            return translate(
                "Locks",
                "{first} must wait for {rest} to leave, yet lies on {theirs}, which they need",
            )
        case LockKind.RING:
            return translate("Locks", "{cards} lie on every partner that any of them could have")
        case _ if len(lock.cards) > _MOST_NAMED:
            return translate("Locks", "the marked cards of {pairs} block each other")
        case _:
            return translate("Locks", "{cards} block each other")


def gain_text(gain: Gain) -> str:
    text = {
        Merit.SERVES_WASTE: translate("Reasons", "That frees {card} for {other} in the waste."),
        Merit.OPENS_PAIR: translate("Reasons", "That frees {card}, which can pair with {other}."),
        Merit.SERVES_STOCK: translate("Reasons", "That frees {card} for {stock} in the stock."),
        Merit.CLEARS_PARTNER: translate(
            "Reasons", "That takes {card} off {other}: a card cannot pair with one under it."
        ),
        Merit.TAKES_WASTE: translate("Reasons", "The next draw would bury {card}."),
        Merit.UNCOVERS: translate("Reasons", "That frees {cards}."),
        Merit.KEEPS_PAIR: translate(
            "Reasons", "{cards} can wait, and stay free for {stock} in the stock."
        )
        if gain.stock
        else translate("Reasons", "That keeps {cards} free, and they can still be paired later."),
        Merit.KEEPS_CARD: translate("Reasons", "That keeps {card} for {stock} in the stock.")
        if gain.stock
        else translate("Reasons", "That keeps {card} for a partner that needs it more."),
    }[gain.merit]
    text = text.format(
        card=card_name(gain.cards[0], the=True),
        other=card_name(gain.cards[-1], the=True),
        cards=card_list(gain.cards),
        stock=rank_list(gain.stock),
    )
    if gain.after_king:
        return translate("Reasons", "Then a king can go.") + " " + sentence(text)
    return sentence(text)


def dead_end_text(lock: Lock) -> str:
    return translate("Reasons", "After it, {lock}.").format(lock=lock_clause(lock))


def risk_text(risk: Risk, stock_size: int) -> str:
    if risk.lock:
        return dead_end_text(risk.lock)
    text = _risk_pattern(risk)
    names = [card_name(card, the=True) for card in risk.cards] or [""]
    return sentence(
        text.format(
            card=names[0],
            other=names[-1],
            any_stock_card=any_rank(risk.stock),
            share=stock_share(len(risk.stock), stock_size),
        )
    )


def stock_share(count: int, size: int) -> str:
    if count == size:
        return translate("Reasons", "the whole stock")
    text = translate("Reasons", "{count} of the {size} cards in the stock")
    return text.format(count=count, size=size)


def _risk_pattern(risk: Risk) -> str:
    depth = risk.depth
    match risk.danger:
        case Danger.FATAL_DRAWS:
            return translate(
                "Reasons", "If {any_stock_card} comes next ({share}), the game is lost."
            )
        case Danger.BURIES_PAIR:
            return translate("Reasons", "It buries {card}, which could pair with {other} now.")
        case Danger.STARVES_WASTE:
            return translate(
                "Reasons",
                "{card} then waits in the waste: "
                "its nearest partner, {other}, is under %n card(s).",
                None,
                depth,
            )
        case Danger.UNMATCHED_DRAWS:
            return translate(
                "Reasons", "If {any_stock_card} comes next ({share}), it finds no free partner."
            )
        case Danger.WAITS_FOR_STOCK:
            return translate(
                "Reasons",
                "{card} must then wait for {any_stock_card} from the stock, "
                "with %n card(s) shut in under it.",
                None,
                depth,
            )
        case Danger.SITS_ON_PARTNER:
            return translate(
                "Reasons", "It leaves {card} on {other}, so each needs another partner."
            )
        case Danger.SPENDS_PARTNER:
            return translate(
                "Reasons",
                "It uses up {other}, which could have removed {card} from the %n card(s) under it.",
                None,
                depth,
            )
        case Danger.FORCES_PAIR:
            return translate(
                "Reasons",
                "{card} can then only pair with {other}, which is under %n card(s).",
                None,
                depth,
            )
        case _:
            return translate(
                "Reasons", "It leaves {card} on %n card(s), in the taller pile.", None, depth
            )


def mark_lock(marks: Highlights, lock: Lock) -> None:
    """Marks a lock's cards. An arrow goes from a card to a partner that it waits for or, in a
    tangle, to a card that it holds down."""
    marks.cards(lock.cards, Mark.LOCKED)
    marks.point([(a, b) for a in lock.stuck for b in lock.partners if add_up(a, b)] or lock.waits)
    if lock.kind is LockKind.SHORTAGE:
        marks.stressed_pair = low_rank(lock.stuck[0].rank)


def mark_gain(marks: Highlights, gain: Gain | None) -> None:
    if gain:
        marks.cards(gain.cards + gain.stock, Mark.NAMED)


def mark_risks(marks: Highlights, risks: Iterable[Risk]) -> None:
    for risk in risks:
        if risk.lock:
            mark_lock(marks, risk.lock)
        else:
            marks.cards(risk.cards + risk.stock, Mark.NAMED)
