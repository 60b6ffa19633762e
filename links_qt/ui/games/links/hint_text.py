"""The coach's sentences in play: hints, the lost notice and the way back."""

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import Loss
from links_qt.core.moves import DRAW, Move
from links_qt.games.links.coach.after_move import AfterMove
from links_qt.games.links.coach.answers import Gain, Hint, Lock, Rival, Slip
from links_qt.games.links.rules import View
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.links.reason_text import (
    gain_text,
    lock_clause,
    mark_gain,
    mark_risks,
    risk_text,
    stock_share,
)
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.hint_text import lost_text, removal_text
from links_qt.ui.text.names import any_rank, card_list, move_name, percent, sentence

translate = QCoreApplication.translate

_MOST_RANKS_NAMED = 3


def hint_text(hint: Hint, view: View) -> str:
    if hint.punished:
        text = translate(
            "HintText",
            "The best odds, {chance}, are with {best}, but this stock happens to punish that. "
            "It is {move} that wins.",
        )
        chance, best = percent(hint.punished.chance), move_name(hint.punished.move)
        return text.format(chance=chance, best=best, move=move_name(hint.move))
    if hint.rival and hint.chance is not None and not hint.move.cards:
        return _draw_instead(hint.rival, hint.chance, view, hint.gain)
    said = [_either(hint.move, hint.peers[0], view) if hint.peers else _order(hint.move, view)]
    if hint.gain:
        said.append(gain_text(hint.gain))
    if hint.rival and hint.chance is not None:
        said.append(_warning(hint.rival, hint.chance, view))
    return " ".join(said)


def loss_text(loss: Loss) -> str:
    if loss.last_winnable is not None and loss.slip and not loss.lock:
        text = translate(
            "HintText",
            "This game can no longer be won: move {number} took a risk that will not pay.",
        )
        return text.format(number=loss.last_winnable + 1)
    return lost_text(loss, lock_clause(loss.lock) if isinstance(loss.lock, Lock) else "")


def losing_move_text(move: Move, slip: Slip | None, stock_size: int) -> str:
    if slip is None:
        text = translate("HintText", "{move} was a sound move, but it loses with this stock.")
    elif slip.chance:
        text = translate(
            "HintText", "{move} cut your chance from {best} to {worse}, and loses with this stock."
        )
    else:
        text = translate("HintText", "{move} lost the game from here.")
    best, worse = map(percent, slip[:2] if slip else (0, 0))
    text = sentence(text.format(move=move_name(move), best=best, worse=worse))
    return f"{text} {risk_text(slip.risk, stock_size)}" if slip and slip.risk else text


def _order(move: Move, view: View) -> str:
    return removal_text(move) if move.cards else _draw_text(view)


def _either(move: Move, peer: Move, view: View) -> str:
    """The sentence that offers two equally good moves."""
    if shared := set(move.cards) & set(peer.cards):
        text = translate("HintText", "Pair {card} with {first} or with {second}: {verdict}.")
    elif move.cards and peer.cards:
        text = translate("HintText", "Pair {first}, or {second}: {verdict}.")
    elif move.cards:
        text = translate("HintText", "Pair {first}, or draw: {verdict}.")
    else:
        text = translate("HintText", "Draw, or pair {second}: {verdict}.")
    # This is the commonest hint, so its wording varies.
    verdicts = (
        translate("HintText", "it does not matter which"),
        translate("HintText", "your odds are about the same"),
        translate("HintText", "either will do"),
        translate("HintText", "there is little to choose between them"),
        translate("HintText", "one is as good as the other"),
    )
    return text.format(
        card=card_list(shared),
        first=card_list(card for card in move.cards if card not in shared),
        second=card_list(card for card in peer.cards if card not in shared),
        verdict=verdicts[(len(view.unseen) + view.sample_position().cards_left) % len(verdicts)],
    )


def _draw_text(view: View) -> str:
    """The sentence that advises a draw. It says what may come, which is seldom the same twice."""
    size, unmatched = len(view.unseen), AfterMove(view, DRAW).unmatched_draws()
    matched = sorted(view.unseen.difference(unmatched))
    if size == 1:
        text = translate("HintText", "Draw the last card, {card}.")
    elif not unmatched:
        text = translate(
            "HintText", "Draw: whichever of the {size} cards comes, it can leave at once."
        )
    elif not matched:
        text = translate("HintText", "Draw, though none of the {size} cards has a free partner.")
    elif len({card.rank for card in unmatched}) <= _MOST_RANKS_NAMED:
        text = translate("HintText", "Draw: of the {size} cards, only {bad} would have to wait.")
    elif len({card.rank for card in matched}) <= _MOST_RANKS_NAMED:
        text = translate("HintText", "Draw, and hope for {good}: {share}.")
    else:
        text = translate("HintText", "Draw: {share} can leave as soon as they come.")
    return text.format(
        card=card_list(view.unseen),
        size=size,
        good=any_rank(matched),
        bad=any_rank(unmatched),
        share=stock_share(len(matched), size),
    )


def _draw_instead(rival: Rival, chance: float, view: View, gain: Gain | None) -> str:
    cards, risk = card_list(rival.odds.move.cards), rival.risk
    if rival.repeated:
        text = translate(
            "HintText", "Still leave {cards}, and draw: %n card(s) to go.", None, len(view.unseen)
        )
        return text.format(cards=cards)
    if risk and risk.lock:
        text = translate("HintText", "Draw, and do not pair {cards}: after that, {lock}.")
        return text.format(cards=cards, lock=lock_clause(risk.lock))
    text = translate(
        "HintText", "Draw: pairing {cards} now would cut your chance from {best} to {worse}."
    ).format(cards=cards, best=percent(chance), worse=percent(rival.odds.chance))
    why = risk_text(risk, len(view.unseen)) if risk else gain_text(gain) if gain else ""
    return f"{text} {why}".strip()


def _warning(rival: Rival, chance: float, view: View) -> str:
    move, risk = move_name(rival.odds.move), rival.risk
    if risk and risk.lock:
        text = translate("HintText", "{move} is a dead end: {lock}.")
        return sentence(text.format(move=move, lock=lock_clause(risk.lock)))
    text = translate("HintText", "{move} would cut your chance from {best} to {worse}.")
    text = sentence(text.format(move=move, best=percent(chance), worse=percent(rival.odds.chance)))
    return f"{text} {risk_text(risk, len(view.unseen))}" if risk else text


def mark_hint(marks: Highlights, hint: Hint) -> None:
    marks.move(hint.move, Mark.ADVISED)
    mark_gain(marks, hint.gain)
    if hint.punished:
        marks.move(hint.punished.move, Mark.BLAMED)
    if rival := hint.rival:
        marks.move(rival.odds.move, Mark.BLAMED)
        mark_risks(marks, [rival.risk] if rival.risk and not rival.repeated else [])
    elif hint.peers:
        marks.move(hint.peers[0], Mark.NAMED)
