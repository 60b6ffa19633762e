"""Puts the cause of an error into words, and marks the cards that they name."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from links_qt.coaching.reasons import AnyLock, Gain, Link, Obstacle, Reason
from links_qt.core.cards import Card, low_rank
from links_qt.core.moves import Move
from links_qt.core.position import face_up_cards, may_stay, stock_of
from links_qt.core.slots import WASTE
from links_qt.ui.art.marks import Mark
from links_qt.ui.games.game_ui import GameUi
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.names import move_name, sentence
from links_qt.ui.text.signs import card_list, card_sign, comma_list, pair_sign, rank_sign

translate = QCoreApplication.translate


def reason_text(reason: Reason, words: GameUi, marks: Highlights) -> str:
    """Says why a move is an error and, if that names no other card, what the better one gains."""
    said = harm_text(reason, words, marks) if reason.move.cards else draw_text(reason.run, marks)
    if not (reason.gain and reason.better):
        return said
    marks.move(reason.better, Mark.NAMED)
    if reason.run[-1:] != (reason.better,):
        said += " " + better_text([reason.better])
    return f"{said} {gain_text(reason, marks)}".strip()


def better_text(run: Sequence[Move]) -> str:
    return translate("Reasons", "Better: {move}.").format(move=run_name(run))


def with_reason(effect: str, reason: Reason, words: GameUi, marks: Highlights) -> str:
    """What an error does, and why. A broken count is said first."""
    why = reason_text(reason, words, marks)
    return f"{why} {effect}" if reason.breaks_count else f"{effect} {why}"


def gain_text(reason: Reason, marks: Highlights) -> str:
    """What the better move uncovers, and for which card. It follows a sentence that names it."""
    if (gain := reason.gain) is None or reason.better is None:
        return ""
    whole = marks.position.slots()[WASTE]
    waste = [card for card in whole if card not in reason.better.cards]
    card, partner = card_sign(gain.card), partner_name(gain, marks)
    if gain.card in waste:
        card = translate("Reasons", "{card} in the waste").format(card=card)
    if gain.partners[0] in waste[-1:] and gain.partners[0] != whole[-1]:
        text = translate("Reasons", "{card}, which is next in the waste")
        partner = text.format(card=card_sign(gain.partners[0]))
    text = translate("Reasons", "That pair digs toward {card}, for {partner}.")
    if gain.kings:
        marks.cards(gain.kings, Mark.NAMED)
        text = translate("Reasons", "That pair, and then {cards}, frees {card} for {partner}.")
    elif gain.is_freed:
        text = translate("Reasons", "That pair frees {card} for {partner}.")
    return text.format(card=card, partner=partner, cards=card_list(gain.kings))


def link_text(link: Link, marks: Highlights) -> str:
    text = translate("Reasons", "{card} was needed for {partner}.")
    if may_stay(marks.position, link.partners[0]):
        text = translate("Reasons", "{card} had to go with {partner} instead.")
    return sentence(text.format(card=card_sign(link.card), partner=partner_name(link, marks)))


def _count_text(move: Move, marks: Highlights) -> str:
    marks.stressed_pair = low_rank(move.cards[0].rank)
    text = translate("Reasons", "This pair breaks the count, which was 0 for {pair}.")
    return text.format(pair=pair_sign(move.cards[0].rank, move.cards[1].rank))


def harm_text(reason: Reason, words: GameUi, marks: Highlights) -> str:
    link, lock = reason.link, reason.short_lock
    if lock and (reason.breaks_count or not (link and link.partners[0] in lock.stuck)):
        text = translate("Reasons", "After it, {lock}.")
        said = text.format(lock=lock_clause(lock, words, marks))
        return f"{_count_text(reason.move, marks)} {said}" if reason.breaks_count else said
    if reason.gain and not _has_no_other_partner(reason):
        return ""  # its link names only the cards of the two moves
    if link:
        said, is_optional = link_text(link, marks), may_stay(marks.position, link.partners[0])
        if lock:
            text = translate("Reasons", "Without it, {lock}.")
            return f"{said} {text.format(lock=lock_clause(lock, words, marks))}"
        return said if is_optional else f"{said} {others_text(link, marks)}".strip()
    if reason.lock:
        return translate("Reasons", "After it, some cards block each other for good.")
    if reason.shifts_stock:
        return translate("Reasons", "It must wait: it changes what later passes turn up.")
    return translate("Reasons", "It is too soon to choose partners for these cards.")


def _has_no_other_partner(reason: Reason) -> bool:
    """Whether that is plain enough to tell beside a far gain, which convinces less."""
    if not (reason.link and reason.gain) or reason.gain.is_freed:
        return False
    obstacles = {why for _, why in reason.link.others}
    return len(obstacles) == 1 and obstacles.pop().value <= Obstacle.AT_THE_BOTTOM.value


def lock_clause(lock: AnyLock, words: GameUi, marks: Highlights) -> str:
    """Tells a lock that has `stuck` cards, and marks those."""
    marks.cards((*lock.cards, *lock.others), Mark.NAMED)
    marks.cards(lock.stuck, Mark.LOCKED)
    if not lock.waits:
        marks.stressed_pair = low_rank(lock.stuck[0].rank)
    return words.lock_clause(lock)


def partner_name(link: Link | Gain, marks: Highlights) -> str:
    """Names what the link's card is needed for, and draws the link."""
    partner = link.partners[0]
    marks.cards((link.card, *link.partners), Mark.NAMED)
    marks.point(link.card, partner)
    name = rank_sign(partner.rank) if link.partners[1:] else card_sign(partner)
    if link.in_stock and 0 < len(marks.position.face_down()) < len(stock_of(marks.position)):
        # The stock's top card shows, and may be of the very same rank.
        return translate("Reasons", "{card} deeper in the stock").format(card=name)
    if link.in_stock or partner in set(stock_of(marks.position)) - set(marks.position.free_cards()):
        return translate("Reasons", "{card} in the stock").format(card=name)
    if partner in marks.position.slots()[WASTE]:
        return translate("Reasons", "{card} in the waste").format(card=name)
    return name


def others_text(link: Link, marks: Highlights) -> str:
    """Says why the link's partner has no other good match, as far as the table shows it."""
    if not link.others:
        text = translate("Reasons", "{card} has no other partner.")
        return sentence(text.format(card=card_sign(link.partners[0])))
    if any(why is Obstacle.COMES_AGAIN for _, why in link.others):
        return ""
    plain = [(card, why) for card, why in link.others if why.value <= Obstacle.IN_WASTE.value]
    groups: dict[Obstacle, list[Card]] = {}
    all_at_the_bottom = all(why is Obstacle.AT_THE_BOTTOM for _, why in plain)
    for card, why in sorted(plain, key=lambda other: other[1].value):
        merged = why is Obstacle.AT_THE_BOTTOM and not all_at_the_bottom
        groups.setdefault(Obstacle.BURIED if merged else why, []).append(card)
    shown, partner = face_up_cards(marks.position), card_sign(link.partners[0])
    marks.cards((card for card, _ in plain if card in shown), Mark.NAMED)
    return " ".join(
        _obstacle_text(why, len(cards)).format(cards=card_list(cards), partner=partner)
        for why, cards in groups.items()
    )


def _obstacle_text(why: Obstacle, count: int) -> str:
    return {
        Obstacle.UNDER_IT: translate("Reasons", "{partner} lies on {cards}."),
        Obstacle.ON_IT: translate("Reasons", "{cards} lie(s) on {partner}.", None, count),
        Obstacle.KEPT_BY_COUNT: kept_text(),
        Obstacle.AT_THE_BOTTOM: translate(
            "Reasons", "{cards} lie(s) at the bottom of a pile.", None, count
        ),
        Obstacle.BURIED: translate("Reasons", "{cards} lie(s) buried.", None, count),
        Obstacle.IN_WASTE: translate("Reasons", "{cards} lie(s) buried in the waste.", None, count),
    }[why]


def kept_text() -> str:
    return translate("Reasons", "The count keeps {cards} for the stock or the waste.")


def buried_card(run: Sequence[Move], marks: Highlights) -> Card | None:
    """The waste's card that a run of removals ends with, if any. It marks the run."""
    marks.cards((card for move in run for card in move.cards), Mark.NAMED)
    waste = marks.position.slots()[WASTE]
    buried = next((card for move in run[-1:] for card in move.cards if card in waste), None)
    if buried and run[-1].cards[1:]:
        marks.point(buried, next(card for card in run[-1].cards if card != buried))
    return buried


def run_name(run: Sequence[Move]) -> str:
    then = translate("Reasons", "{first}, then {last}")
    names = [card_sign(*move.cards) if len(move.cards) == 1 else move_name(move) for move in run]
    return then.format(first=comma_list(names[:-1]), last=names[-1]) if names[1:] else names[0]


def draw_text(run: Sequence[Move], marks: Highlights, *, is_named: bool = False) -> str:
    """What a draw gives up. A run that `is_named` already is not spelled out again."""
    if not run:
        return translate("Reasons", "A free card had to leave first.")
    if buried := buried_card(run, marks):
        text = translate("Reasons", "A draw buries {card}, which can go: {run}.")
        if is_named or run[0].cards == (buried,):
            text = translate("Reasons", "A draw buries {card}.")
        return text.format(card=card_sign(buried), run=run_name(run))
    return given_up_text(run)


def given_up_text(run: Sequence[Move]) -> str:
    return translate("Reasons", "That gave up {run}.").format(run=run_name(run))
