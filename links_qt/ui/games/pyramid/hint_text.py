"""The coach's sentences about a pyramid. Each also marks the cards that it names."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import Loss
from links_qt.core.cards import PAIR_SUM
from links_qt.core.moves import REDEAL, Move
from links_qt.games.pyramid.coach.answers import Hint, Lock, Merit, Reason, Trap
from links_qt.games.pyramid.rules import Position
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.hint_text import lost_text, removal_text
from links_qt.ui.text.names import card_list, move_name, pair_list, rank_name, sentence

translate = QCoreApplication.translate

_MOST_NAMED = 4


def hint(hint: Hint, position: Position, marks: Highlights) -> str:
    marks.move(hint.move, Mark.ADVISED)
    in_sight = (*position.pyramid, *position.free_cards())
    marks.cards((card for card in hint.reason.cards if card in in_sight), Mark.NAMED)
    order = (
        translate("Pyramid", "Redeal.") if hint.move == REDEAL else translate("Pyramid", "Draw.")
    )
    said = [removal_text(hint.move) if hint.move.cards else order, _reason(hint.reason)]
    return " ".join([*said, _trap(hint.trap, marks)] if hint.trap else said)


def loss(loss: Loss, marks: Highlights) -> str:
    return lost_text(loss, lock_clause(loss.lock, marks) if isinstance(loss.lock, Lock) else "")


def losing_move(move: Move, lock: Lock | None, marks: Highlights) -> str:
    marks.move(move, Mark.BLAMED)
    if lock:
        text = translate("Pyramid", "{move} loses the game: after it, {lock}.")
        return sentence(text.format(move=move_name(move), lock=lock_clause(lock, marks)))
    text = translate(
        "Pyramid",
        "{move} loses the game, though nothing in the pyramid says so: it is the stock’s order.",
    )
    if not move.cards:
        text = translate(
            "Pyramid",
            "{move} loses the game: with the stock in this order, a free card had to leave first.",
        )
    return sentence(text.format(move=move_name(move)))


def lock_clause(lock: Lock, marks: Highlights) -> str:
    marks.cards(lock.cards, Mark.LOCKED)
    marks.point(lock.waits)
    return _lock_pattern(lock).format(
        cards=card_list(lock.stuck or lock.cards),
        partners=card_list(lock.barred),
        others=card_list(lock.others),
        pairs=pair_list(lock.cards),
        ranks=rank_name(PAIR_SUM - lock.cards[0].rank).plural,
    )


def _lock_pattern(lock: Lock) -> str:
    if not lock.stuck:
        if len(lock.cards) > _MOST_NAMED:
            return translate("Locks", "the marked cards of {pairs} block each other")
        return translate("Locks", "{cards} block each other")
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


def _reason(reason: Reason) -> str:
    match reason.merit:
        case Merit.WINS:
            return translate("Pyramid", "That wins the game.")
        case Merit.OPENS_PAIR:
            text = translate("Reasons", "That frees {card}, which can pair with {other}.")
        case Merit.FREES:
            text = translate("Reasons", "That frees {cards}.")
        case Merit.LOOSENS:
            text = translate("Pyramid", "Then only {other} covers {card}.")
        case _:
            text = _bringing(reason)
    cards = reason.cards
    return text.format(
        card=card_list(cards[:1]), other=card_list(cards[1:]), cards=card_list(cards)
    )


def _bringing(reason: Reason) -> str:
    if reason.cards[1:]:
        if reason.turns:
            return translate(
                "Pyramid",
                "Then turn the stock %n time(s), and {card} can pair with {other}.",
                None,
                reason.turns,
            )
        return translate("Pyramid", "Then {card} can pair with {other}.")
    if reason.turns:
        return translate(
            "Pyramid", "Then turn the stock %n time(s), and {card} can go.", None, reason.turns
        )
    return translate("Pyramid", "Then {card} can go.")


def _trap(trap: Trap, marks: Highlights) -> str:
    marks.move(trap.move, Mark.BLAMED)
    lock = ""
    if trap.repeated:
        text = translate("Pyramid", "{move} would still lose.")
    elif trap.lock:
        text, lock = (
            translate("HintText", "{move} is a dead end: {lock}."),
            lock_clause(trap.lock, marks),
        )
    else:
        text = translate("Pyramid", "{move} would lose, with the stock in this order.")
    return sentence(text.format(move=move_name(trap.move), lock=lock))
