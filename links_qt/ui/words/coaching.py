"""The coach's sentences: the count, hints, lost games and reviews."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.links.advice import Blame, Hint, Judgement, Loss, Reason
from links_qt.games.links.count import Tally, shortage, tally
from links_qt.games.links.game import Game
from links_qt.games.links.rules import Position
from links_qt.ui.words.names import card_name, move_name, pair_name, percent, rank_name, sentence

translate = QCoreApplication.translate


def count_explanation() -> str:
    return translate(
        "Coaching",
        "Every card in the stock or waste needs a partner from the piles. The count is how many "
        "of each pair must still be made inside the piles: no more and no fewer.",
    )


def tally_text(pair: Tally) -> str:
    if pair.spare < 0:
        return shortage_text(pair)
    if pair.finished:
        text = translate("Coaching", "{pair}: all four pairs are made.")
    elif pair.spare == 0:
        text = translate(
            "Coaching", "{pair}: make none inside the piles. The stock and waste need them all."
        )
    else:
        text = translate(
            "Coaching", "{pair}: make %n more pair(s) inside the piles.", None, pair.spare
        )
    return text.format(pair=pair_name(pair.low, pair.high))


def shortage_text(pair: Tally) -> str:
    return sentence(
        translate(
            "Coaching",
            "{card} in the stock or waste has no partner: the piles are short of {ranks}.",
        ).format(card=rank_name(pair.high).a, ranks=rank_name(pair.low).plural)
    )


def hint_text(hint: Hint, position: Position) -> str:
    if hint.reason is Reason.NEEDED_OUTSIDE and hint.tally:
        advice = (
            translate("Coaching", "Use the waste card.")
            if hint.move.cards
            else translate("Coaching", "Draw.")
        )
        return f"{advice} {_needed_outside(hint.tally, position)}"
    if hint.reason is Reason.SPARE_PAIR and hint.tally:
        return translate(
            "Coaching",
            "The count allows it: {pair} must still be made %n time(s) inside the piles.",
            None,
            hint.tally.spare,
        ).format(pair=pair_name(hint.tally.low, hint.tally.high))
    waste_pair = (
        translate("Coaching", "Taking the waste card costs the count nothing, and frees {card}.")
        if hint.uncovers
        else translate("Coaching", "Taking the waste card costs the count nothing.")
    )
    text = {
        Reason.KING: translate("Coaching", "A king needs no partner, and removing it never hurts."),
        Reason.NO_PAIR: translate("Coaching", "Draw: no two free cards add up to 13."),
        Reason.ONLY_MOVE: translate("Coaching", "This pair is the only move."),
        Reason.LAST_PAIR: translate(
            "Coaching", "These two are the last of their ranks, so they need each other."
        ),
        Reason.WASTE_PAIR: waste_pair,
        Reason.DEAD_END: translate(
            "Coaching", "{rival} would lead to a dead end, whatever the stock holds next."
        ),
        Reason.STOCK_ORDER: translate(
            "Coaching", "You could not see this: with the stock in its order, {rival} would lose."
        ),
    }[hint.reason]
    text = sentence(
        text.format(
            card=card_name(hint.uncovers, the=True) if hint.uncovers else "",
            rival=move_name(hint.rival) if hint.rival else "",
        )
    )
    return (
        f"{translate('Coaching', 'Draw.')} {text}" if hint.rival and not hint.move.cards else text
    )


def _needed_outside(pair: Tally, position: Position) -> str:
    """Speaks of the waste's free card when it is one of this pair."""
    outside, needed, count = pair.low, pair.high, pair.high_in_piles
    if position.waste and position.waste[-1].rank == pair.high:
        outside, needed, count = pair.high, pair.low, pair.low_in_piles
    if any(card.rank == outside for card in position.waste):
        texts = (
            translate(
                "Coaching", "In the piles, {the_rank} is needed for {the_other} in the waste."
            ),
            translate(
                "Coaching",
                "Both {ranks} left in the piles are needed for the {others} in the stock or waste.",
            ),
            translate(
                "Coaching",
                "All three {ranks} in the piles are needed for the {others} in the stock or waste.",
            ),
        )
    else:
        texts = (
            translate(
                "Coaching", "In the piles, {the_rank} is needed for {the_other} in the stock."
            ),
            translate(
                "Coaching",
                "Both {ranks} left in the piles are needed for the {others} in the stock.",
            ),
            translate(
                "Coaching",
                "All three {ranks} in the piles are needed for the {others} in the stock.",
            ),
        )
    rank, other = rank_name(needed), rank_name(outside)
    return texts[count - 1].format(
        the_rank=rank.the, the_other=other.the, ranks=rank.plural, others=other.plural
    )


def loss_text(loss: Loss, game: Game) -> str:
    if loss.last_winnable is None:
        text = translate("Coaching", "This deal cannot be won, however it is played.")
        pair = shortage(game.positions[0])
    else:
        text = translate("Coaching", "This game can no longer be won.")
        # Above the banner of a stuck game there is room for one line only.
        pair = shortage(game.position) if game.position.legal_moves() else None
    return f"{text} {shortage_text(pair)}" if pair else text


def judgement_text(judgement: Judgement, game: Game, turn: int) -> str:
    played = game.moves[turn]
    text = {
        Blame.BROKE_COUNT: translate(
            "Coaching", "Avoidable: move {number} took the count below zero."
        ),
        Blame.DEAD_END: translate(
            "Coaching", "Avoidable: move {number} loses whatever the stock’s order."
        ),
        Blame.RISKY: translate(
            "Coaching",
            "Risky: from what you could see, move {number} wins about {rate} of the time, "
            "and {safer} about {safer_rate}.",
        ),
        Blame.UNLUCKY: translate(
            "Coaching",
            "Unlucky: move {number} lost to the stock’s order, and no other looked clearly better.",
        ),
    }[judgement.blame].format(
        number=turn + 1,
        rate=percent(judgement.rate),
        safer=move_name(judgement.safer or judgement.better),
        safer_rate=percent(judgement.safer_rate),
    )
    parts = [text]
    if judgement.blame is Blame.BROKE_COUNT:
        position = game.positions[turn]
        parts.append(_needed_outside(tally(position, played.cards[0].rank), position))
    if judgement.safer != judgement.better:
        better = translate("Coaching", "{move} would have kept the game winnable.")
        parts.append(sentence(better.format(move=move_name(judgement.better))))
    return " ".join(parts)
