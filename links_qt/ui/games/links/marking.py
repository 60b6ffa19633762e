"""Marks the cards that the coach's sentences about Links name."""

from collections.abc import Iterable

from links_qt.core.cards import DECK, add_up, low_rank
from links_qt.core.moves import DRAW
from links_qt.games.links.advice import Gain, Hint, Risk
from links_qt.games.links.chances import Lock, LockKind
from links_qt.games.links.prospect import Prospect
from links_qt.games.links.rules import Position, View
from links_qt.ui.art.marks import Mark
from links_qt.ui.table.highlights import Highlights


def pair(marks: Highlights, low: int) -> None:
    """Every card of one pair of ranks."""
    marks.stressed_pair = low
    marks.cards((card for card in DECK if low_rank(card.rank) == low), Mark.NAMED)


def lock(marks: Highlights, lock: Lock) -> None:
    """An arrow goes from a card to a partner that it waits for or, in a tangle, to a card that it
    holds down."""
    marks.cards(lock.cards, Mark.LOCKED)
    marks.point([(a, b) for a in lock.stuck for b in lock.partners if add_up(a, b)] or lock.waits)
    if lock.kind is LockKind.SHORTAGE:
        marks.stressed_pair = low_rank(lock.stuck[0].rank)


def gain(marks: Highlights, gain: Gain | None) -> None:
    if gain:
        marks.cards(gain.cards + gain.stock, Mark.NAMED)


def risks(marks: Highlights, risks: Iterable[Risk]) -> None:
    for risk in risks:
        if risk.lock:
            lock(marks, risk.lock)
        else:
            marks.cards(risk.cards + risk.stock, Mark.NAMED)


def hint(marks: Highlights, hint: Hint) -> None:
    marks.move(hint.move, Mark.ADVISED)
    gain(marks, hint.gain)
    if hint.punished:
        marks.move(hint.punished.move, Mark.BLAMED)
    if rival := hint.rival:
        marks.move(rival.odds.move, Mark.BLAMED)
        risks(marks, [rival.risk] if rival.risk and not rival.repeated else [])
    elif hint.peers:
        marks.move(hint.peers[0], Mark.NAMED)


def last_draw(marks: Highlights, position: Position) -> None:
    """The card, and its nearest partner."""
    card = position.waste[-1]
    partner = Prospect(View.of(position), DRAW).nearest_partner(card)
    marks.cards([card, partner or card], Mark.NAMED)
