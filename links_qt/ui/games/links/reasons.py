"""What a move gains or risks, as a sentence about "it"."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.links.advice import Danger, Gain, Merit, Risk
from links_qt.games.links.chances import Lock
from links_qt.ui.games.links.locks import lock_clause
from links_qt.ui.words.names import any_rank, card_list, card_name, rank_list, sentence

translate = QCoreApplication.translate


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
