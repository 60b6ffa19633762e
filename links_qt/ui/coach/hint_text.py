"""The coach's sentences in play: hints, the lost notice and the way back. Each marks its cards."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import Hint, Loss, Reason
from links_qt.core.cards import low_rank
from links_qt.core.moves import DRAW, REDEAL, Move
from links_qt.core.position import may_stay
from links_qt.ui.art.marks import Mark
from links_qt.ui.coach.grade_text import outcome_text
from links_qt.ui.coach.reason_text import (
    buried_card,
    draw_text,
    gain_text,
    given_up_text,
    harm_text,
    link_text,
    lock_clause,
    others_text,
    partner_name,
    run_name,
    with_reason,
)
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name, sentence
from links_qt.ui.text.signs import card_list, card_sign

translate = QCoreApplication.translate


def hint_text(hint: Hint, words: GameUi, marks: Highlights) -> str:
    marks.move(hint.move, Mark.ADVISED)
    order, warning = order_text(hint), hint.warning
    if hint.punished:
        marks.cards(hint.punished.cards, Mark.NAMED)
        text = translate("HintText", "The odds favour {move}, but this stock punishes it.")
        return f"{order} {text.format(move=move_name(hint.punished))}"
    if hint.lost_at:
        text = translate("HintText", "No move wins: the game was lost at move {number}.")
        return f"{order} {text.format(number=hint.lost_at)}"
    if hint.free_choice:
        return f"{order} " + translate("HintText", "The choice hardly matters here.")
    if warning is None:
        return order
    if not warning.move.cards:
        said = (order, _against_drawing(warning, marks), gain_text(warning, marks))
        return " ".join(filter(None, said))
    marks.move(warning.move, Mark.BLAMED)
    if hint.repeated:
        return f"{order} {_avoid_text(warning.move)}"
    if (link := warning.link) and link.pair == hint.move and not warning.breaks_count:
        text = translate("HintText", "Pair {card} with {partner}, not {other}.")
        other_card = card_list(card for card in warning.move.cards if card != link.card)
        text = text.format(
            card=card_sign(link.card), partner=card_sign(link.partners[0]), other=other_card
        )
        if warning.gain or may_stay(marks.position, link.partners[0]):
            return f"{text} {gain_text(warning, marks)}".strip()
        need = translate("HintText", "{partner} needs it more.")
        need = sentence(need.format(partner=card_sign(link.partners[0])))
        return f"{text} {need} {others_text(link, marks)}".strip()
    if hint.move.cards and not (warning.link or warning.lock or warning.shifts_stock):
        text = translate("HintText", "That wins more often than {move}.")
        return f"{order} {text.format(move=move_name(warning.move))}"
    return f"{order} {warning_text(warning, words, marks)}"


def warning_text(reason: Reason, words: GameUi, marks: Highlights) -> str:
    """Says why a pair that has not been made would be an error."""
    move, link = move_name(reason.move), reason.link
    if reason.breaks_count:
        marks.stressed_pair = low_rank(reason.move.cards[0].rank)
        text = translate(
            "HintText", "Avoid {move}: its count is 0, so the stock and the waste need them."
        )
        return text.format(move=move)
    if link:
        text = translate("HintText", "Avoid {move}: {card} is needed for {partner}.")
        if is_optional := may_stay(marks.position, link.partners[0]):
            text = translate("HintText", "Avoid {move}: {card} must go with {partner}.")
        text = text.format(move=move, card=card_sign(link.card), partner=partner_name(link, marks))
        # Three different obstacles are too much to read beside a move and a warning.
        is_short = len({why for _, why in link.others}) < 3
        others = others_text(link, marks) if is_short and not is_optional else ""
        return f"{text} {others}".strip()
    return f"{_avoid_text(reason.move)} {harm_text(reason._replace(gain=None), words, marks)}"


def failure_text() -> str:
    return translate("HintText", "The coach could not work this out.")


def bad_luck_text(move: Move) -> str:
    text = translate("HintText", "{move} was sound, but it loses with this stock.")
    return sentence(text.format(move=move_name(move)))


def rescue_text(move: Move) -> str:
    text = translate("HintText", "As the cards fell, {move} wins.")
    return text.format(move=move_name(move))


def story_text(loss: Loss) -> str:
    """Names the point of no return. Every part of the coach tells of a loss with this sentence."""
    if loss.last_winnable is None or loss.move is None:
        return translate("HintText", "This deal cannot be won, whatever you play.")
    text = translate("HintText", "The game was lost at move {number}, by {move}.")
    if loss.reason is None:
        text = translate(
            "HintText", "The game was lost at move {number} by bad luck: {move} was sound."
        )
    elif loss.move == DRAW:
        text = translate("HintText", "The game was lost at move {number}, when you drew.")
    elif loss.reason.breaks_count:
        text = translate("HintText", "{move} broke the count, and lost the game at move {number}.")
    return text.format(number=loss.last_winnable + 1, move=move_name(loss.move))


def loss_text(loss: Loss, words: GameUi, marks: Highlights) -> str:
    """The story and its cause. A lock that came later is told only where no error has a link."""
    said, lock, reason = [story_text(loss)], loss.lock, loss.reason
    if reason and reason.breaks_count:
        marks.stressed_pair = low_rank(reason.move.cards[0].rank)
        lock = lock if lock == reason.lock else None  # a later one would light another chip
    elif reason and reason.link and not (lock and lock.is_simple and lock == reason.lock):
        return f"{said[0]} {link_text(reason.link, Highlights(marks.position))}"
    elif reason and reason.run and not (lock and lock.is_simple):
        said.append(given_up_text(reason.run))
    if lock and lock.is_simple:
        text = translate("HintText", "Now {lock}.") if loss.move else "{lock}."
        said.append(sentence(text.format(lock=lock_clause(lock, words, marks))))
    return " ".join(said)


def cause_text(loss: Loss, words: GameUi, marks: Highlights) -> str:
    """Why the losing move lost, in one sentence. `marks` go by the position before that move."""
    assert loss.move
    reason, text, parts = loss.reason, translate("HintText", "{move} loses with this stock."), {}
    better = loss.rescue or (reason and reason.better)
    if reason and reason.breaks_count:
        marks.stressed_pair = low_rank(reason.move.cards[0].rank)
        text = translate(
            "HintText", "{move} broke the count: the stock or the waste needed both cards."
        )
    elif reason and (lock := reason.short_lock):
        text = translate("HintText", "After {move}, {lock}.")
        parts = {"lock": lock_clause(lock, words, marks)}
    elif reason and (link := reason.link):
        text = translate("HintText", "{move} used up {card}, which was needed for {partner}.")
        parts = {"card": card_sign(link.card), "partner": partner_name(link, marks)}
    elif reason and (buried := buried_card(reason.run, marks)):
        text = translate("HintText", "The draw buried {card}, and gave up {run}.")
        parts = {"card": card_sign(buried), "run": run_name(reason.run)}
    elif reason and reason.shifts_stock:
        text = translate("HintText", "{move} changed the cards that later passes turn up.")
    elif better:
        text = translate("HintText", "{move} loses with this stock, and {better} wins.")
        parts = {"better": move_name(better)}
    return sentence(text.format(move=move_name(loss.move), **parts))


def losing_move_text(move: Move, reason: Reason | None, words: GameUi, marks: Highlights) -> str:
    """Explains the move that lost the game, once the player has gone back before it."""
    marks.move(move, Mark.BLAMED)
    if reason is None:
        return bad_luck_text(move)
    return with_reason(outcome_text(move, wins=False), reason, words, marks)


def order_text(hint: Hint) -> str:
    cards = [card_sign(card) for card in hint.move.cards]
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


def _avoid_text(move: Move) -> str:
    return translate("HintText", "Avoid {move}.").format(move=move_name(move))


def _against_drawing(reason: Reason, marks: Highlights) -> str:
    if buried_card(reason.run, marks) is None:
        return ""
    return draw_text(reason.run, marks, is_named=not reason.run[1:])
