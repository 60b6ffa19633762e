"""Finds the reason for a hint: what the first move of a winning line achieves."""

from collections.abc import Sequence

from links_qt.core.moves import Move
from links_qt.core.position import partners
from links_qt.games.pyramid.coach.answers import Merit, Reason
from links_qt.games.pyramid.rules import COVERS, Position


def reason_for(position: Position, line: Sequence[Move]) -> Reason:
    move, *rest = line
    after = position.play(move)
    if not after.cards_left:
        return Reason(Merit.WINS)
    if freed := tuple(card for card in after.uncovered() if card not in position.uncovered()):
        pairs = ((card, other) for card in freed for other in partners(after, card))
        pair = next(pairs, None)
        return Reason(Merit.OPENS_PAIR, pair) if pair else Reason(Merit.FREES, freed)
    for card, covers in zip(after.pyramid, COVERS, strict=True):
        if card and any(position.pyramid[place] in move.cards for place in covers):
            left = (other for place in covers if (other := after.pyramid[place]))
            return Reason(Merit.LOOSENS, (card, *left))
    turns, goal = next((turns, later) for turns, later in enumerate(rest) if later.cards)
    return Reason(Merit.BRINGS, tuple(sorted(goal.cards, key=after.pyramid.__contains__)), turns)
