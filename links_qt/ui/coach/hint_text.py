"""The coach's sentences in play: hints, the lost notice and the way back. Each marks its cards."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import Hint, Loss, Reason
from links_qt.core.moves import REDEAL, Move
from links_qt.core.position import may_stay
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.reason_text import (
    buried_card,
    lock_clause,
    others_text,
    partner_name,
    reason_text,
    run_name,
    simple_lock,
)
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import card_list, move_name, sentence, the_card

translate = QCoreApplication.translate


def hint_text(hint: Hint, words: GameUi, marks: Highlights) -> str:
    marks.move(hint.move, Mark.ADVISED)
    order, warning = _order(hint), hint.warning
    if hint.punished:
        marks.cards(hint.punished.cards, Mark.NAMED)
        text = translate("HintText", "The odds favour {move}, but this stock punishes it.")
        return f"{order} {text.format(move=move_name(hint.punished))}"
    if hint.free_choice:
        return f"{order} " + translate("HintText", "The choice hardly matters here.")
    if warning is None:
        return order
    if not warning.move.cards:
        return f"{order} {_against_drawing(warning, marks)}".strip()
    marks.move(warning.move, Mark.BLAMED)
    if hint.repeated:
        text = translate("HintText", "Still avoid {move}.")
        return f"{order} {text.format(move=move_name(warning.move))}"
    if (link := warning.link) and link.pair == hint.move:
        text = translate("HintText", "Pair {card} with {partner}, not {other}.")
        other_card = card_list(card for card in warning.move.cards if card != link.card)
        text = text.format(
            card=the_card(link.card), partner=the_card(link.partners[0]), other=other_card
        )
        if may_stay(marks.position, link.partners[0]):
            return text
        need = translate("HintText", "{partner} needs it more.")
        need = sentence(need.format(partner=the_card(link.partners[0])))
        return f"{text} {need} {others_text(link, marks)}"
    if hint.move.cards and not (warning.link or warning.lock or warning.shifts_stock):
        text = translate("HintText", "That wins more often than {move}.")
        return f"{order} {text.format(move=move_name(warning.move))}"
    return f"{order} {warning_text(warning, words, marks)}"


def warning_text(reason: Reason, words: GameUi, marks: Highlights) -> str:
    """Says why a pair that has not been made would be an error."""
    move, link = move_name(reason.move), reason.link
    if link:
        text = translate("HintText", "Avoid {move}: {card} is needed for {partner}.")
        if is_optional := may_stay(marks.position, link.partners[0]):
            text = translate("HintText", "Avoid {move}: {card} must go with {partner}.")
        text = text.format(move=move, card=the_card(link.card), partner=partner_name(link, marks))
        # Three different obstacles are too much to read beside a move and a warning.
        is_short = len({why for _, why in link.others}) < 3
        return f"{text} {others_text(link, marks)}" if is_short and not is_optional else text
    if lock := simple_lock(reason):
        text = translate("HintText", "Avoid {move}: after it, {lock}.")
        return text.format(move=move, lock=lock_clause(lock, words, marks))
    if reason.shifts_stock:
        text = translate("HintText", "Avoid {move} for now: it changes what later passes turn up.")
        return text.format(move=move)
    if reason.lock:
        return translate("HintText", "Avoid {move}: it loses the game.").format(move=move)
    return translate("HintText", "Avoid {move} for now: it chooses too soon.").format(move=move)


def loss_text(loss: Loss, words: GameUi, marks: Highlights) -> str:
    if loss.lock and loss.lock.is_simple:
        cause = lock_clause(loss.lock, words, marks)
    elif loss.lock:
        cause = translate("HintText", "some cards block each other")
    elif loss.reason and loss.last_winnable is not None:
        cause = translate("HintText", "it went wrong at move {number}")
        cause = cause.format(number=loss.last_winnable + 1)
    else:
        cause = translate("HintText", "the stock’s order is against it")
    if loss.last_winnable is None:
        return translate("HintText", "This deal cannot be won: {lock}.").format(lock=cause)
    return translate("HintText", "This game can no longer be won: {lock}.").format(lock=cause)


def losing_move_text(move: Move, reason: Reason | None, words: GameUi, marks: Highlights) -> str:
    """Explains the move that lost the game, once the player has gone back before it."""
    marks.move(move, Mark.BLAMED)
    text = translate("HintText", "{move} lost the game.")
    if reason is None:
        text = translate("HintText", "{move} was a fair try, but it loses with this stock.")
    text = sentence(text.format(move=move_name(move)))
    return f"{text} {reason_text(reason, words, marks)}" if reason else text


def _order(hint: Hint) -> str:
    cards = [the_card(card) for card in hint.move.cards]
    if cards[1:]:
        text = translate("HintText", "Pair {first} with {second}.")
        return text.format(first=cards[0], second=cards[1])
    if cards:
        return translate("HintText", "Remove {king}.").format(king=cards[0])
    if hint.goal:
        text = translate("HintText", "Draw until you can play {move}.")
        if hint.move == REDEAL:
            text = translate("HintText", "Redeal, and go on until you can play {move}.")
        return text.format(move=move_name(hint.goal))
    return (
        translate("HintText", "Redeal.") if hint.move == REDEAL else translate("HintText", "Draw.")
    )


def _against_drawing(reason: Reason, marks: Highlights) -> str:
    if (buried := buried_card(reason.run, marks)) is None:
        return ""
    text = translate("HintText", "A draw would bury {card}.")
    if reason.run[1:]:
        text = translate("HintText", "A draw would bury {card}, which can go: {run}.")
    return text.format(card=the_card(buried), run=run_name(reason.run))
