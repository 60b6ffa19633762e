"""The journeys that show a deal, some moves, or a step back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from links_qt.core.cards import DECK, Card
from links_qt.core.moves import Move
from links_qt.core.position import AnyPosition
from links_qt.core.slots import Slot
from links_qt.ui.art.faces import Side
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, fly, glide, land, toss

Journeys = dict[Card, list[Leg]]

SETTLE = 240
_MEET, _LEAVE, _TO_DISCARDS = 150, 140, 280
_DEAL_FLIGHT, _DEAL_INTERVAL = 130, 24
_APPEAR_INTERVAL = 7
_TURN_INTERVAL, _LONGEST_TURN = 70, 320
_REFILL_DELAY = 110
_SWEEP_INTERVAL = 45
_CHAIN_STEP, _LONGEST_CHAIN = 170, 2400


def deal(layout: TableLayout, position: AnyPosition) -> Journeys:
    """Plans the animation of a deal: row by row from the top of the stock, as the shuffle deals."""
    poses = layout.poses(position)
    source = layout.source(position)
    dealt = sorted((card for card in poses if poses[card].face_up), key=lambda c: poses[c].z)
    return {
        card: [Leg(order * _DEAL_INTERVAL, _DEAL_FLIGHT, poses[card], toss, jump_to=source)]
        for order, card in enumerate(dealt)
    }


def play(
    layout: TableLayout,
    positions: Sequence[AnyPosition],
    moves: Sequence[Move],
    standing: Mapping[Card, Pose],
) -> Journeys:
    """Plans the animation of these moves in turn. `positions` has one more item than `moves`."""
    journeys: Journeys = defaultdict(list)
    step = _step(moves)
    before = layout.poses(positions[0])
    for index, move in enumerate(moves):
        start = index * step
        after = layout.poses(positions[index + 1])
        leaving = [before[card] if index else standing[card] for card in move.cards]
        pile = layout.discard(len(DECK) - sum(map(len, positions[index + 1].slots().values())))
        for card, legs in zip(move.cards, _leave(layout, leaving, pile, start), strict=True):
            journeys[card] += legs
        duration = SETTLE if len(moves) == 1 else step
        travellers = _travellers(*positions[index : index + 2])
        # A space is refilled once its card is out of the way.
        delay = _REFILL_DELAY if move.cards and len(moves) == 1 else 0
        interval = min(_TURN_INTERVAL, _LONGEST_TURN / (len(travellers) or 1)) * (len(moves) == 1)
        for card, pose in after.items():
            if card in travellers:
                leg = Leg(start + delay + travellers.index(card) * interval, duration, pose, fly)
                journeys[card].append(leg._replace(jump_to=_unburied(before[card])))
            elif pose != before[card]:
                journeys[card].append(Leg(start, duration, pose))
        left_behind = {c: p for c, p in before.items() if c not in after and c not in move.cards}
        for card, leg in _sweep(layout, left_behind, start + SETTLE).items():
            journeys[card].append(leg)
        before = after
    return journeys


def landings(moves: Sequence[Move]) -> list[tuple[float, int]]:
    """When each removal of these moves lands on the discards, and how many cards it has."""
    step, sizes = _step(moves), (len(move.cards) for move in moves)
    return [(at * step + _MEET + _TO_DISCARDS, size) for at, size in enumerate(sizes) if size]


def appear(pose: Pose, order: int = 0) -> Leg:
    """A leg that fades a card in. `order` staggers many cards, to spread the work of drawing."""
    return Leg(order * _APPEAR_INTERVAL, _LEAVE, pose, jump_to=pose._replace(opacity=0))


def home(standing: Pose, pose: Pose) -> Leg:
    """The leg that takes a card back to its place. A removed card retraces its way out, if any."""
    if standing.opacity <= 0:
        return appear(pose) if standing.scale == 1 else Leg(0, SETTLE, pose, fly, jump_to=standing)
    lifted = standing.z >= IN_THE_AIR or standing.turn != pose.turn
    return Leg(0, SETTLE, pose, fly if lifted else glide)


def vanish(standing: Pose) -> Leg:
    return Leg(0, _LEAVE, standing._replace(opacity=0))


def _step(moves: Sequence[Move]) -> float:
    return min(_CHAIN_STEP, _LONGEST_CHAIN / len(moves))


def _travellers(before: AnyPosition, after: AnyPosition) -> list[Card]:
    """The cards that go to another slot, in the order in which they land."""
    was: dict[Card, Slot] = {c: slot for slot, cards in before.slots().items() for c in cards}
    return [card for slot, cards in after.slots().items() for card in cards if was[card] != slot]


def _unburied(pose: Pose) -> Pose | None:
    return pose._replace(side=Side.COVERED) if pose.side is Side.BURIED else None


def _sweep(layout: TableLayout, poses: Mapping[Card, Pose], start: float) -> dict[Card, Leg]:
    """The legs that lift off what a win leaves in the stock and the waste, from the top down."""
    legs, interval = {}, min(_SWEEP_INTERVAL, _LONGEST_TURN * 2 / (len(poses) or 1))
    for order, card in enumerate(sorted(poses, key=lambda card: -poses[card].z)):
        pose = _unburied(poses[card]) or poses[card]
        gone = pose._replace(y=pose.y - layout.card_width * 0.8, opacity=0)
        legs[card] = Leg(start + order * interval, SETTLE, gone, jump_to=pose)
    return legs


def _leave(layout: TableLayout, poses: list[Pose], pile: Pose, start: float) -> list[list[Leg]]:
    """The legs of a removal: a pair meets, leaning together, or a king rises. Then to the pile."""
    if not poses:
        return []
    x, y = (poses[0].x + poses[-1].x) / 2, (poses[0].y + poses[-1].y) / 2
    first = -1 if poses[0].x <= poses[-1].x else 1
    journeys = []
    for order, side in enumerate((first, -first) if poses[1:] else (0,)):
        z, width = 2 * IN_THE_AIR + order, layout.card_width
        met = Pose(x + side * width * 0.27, y - width * 0.15 * (not side), z, angle=side * 7)
        gone = Leg(start + _MEET, _TO_DISCARDS, pile._replace(z=z, opacity=0), land)
        journeys.append([Leg(start, _MEET, met), gone])
    return journeys
