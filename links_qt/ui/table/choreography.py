"""The journeys that show a deal, some moves, or a step back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from links_qt.core.cards import Card
from links_qt.core.moves import Move
from links_qt.games.links.places import STOCK
from links_qt.games.links.rules import Position
from links_qt.ui.art.faces import Side
from links_qt.ui.table.layout import TableLayout
from links_qt.ui.table.pose import IN_THE_AIR, Leg, Pose, fly, glide, toss

Plan = dict[Card, list[Leg]]

SETTLE = 240
_MEET, _LEAVE = 140, 140
_DEAL_FLIGHT, _DEAL_INTERVAL = 200, 18
_APPEAR_INTERVAL = 7
_CHAIN_STEP, _LONGEST_CHAIN = 170, 2400


def deal(layout: TableLayout, position: Position) -> Plan:
    """Row by row from the top of the stock, as the shuffle deals."""
    poses = layout.poses(position)
    source = layout.top(position, STOCK)
    dealt = sorted((card for pile in position.piles for card in pile), key=lambda c: poses[c].z)
    return {
        card: [Leg(order * _DEAL_INTERVAL, _DEAL_FLIGHT, poses[card], toss, jump_to=source)]
        for order, card in enumerate(dealt)
    }


def play(
    layout: TableLayout,
    positions: Sequence[Position],
    moves: Sequence[Move],
    standing: Mapping[Card, Pose],
) -> Plan:
    """One move after another; `positions` has one more item than `moves`."""
    plan: Plan = defaultdict(list)
    step = min(_CHAIN_STEP, _LONGEST_CHAIN / len(moves))
    before = layout.poses(positions[0])
    for index, move in enumerate(moves):
        start = index * step
        after = layout.poses(positions[index + 1])
        leaving = [before[card] if index else standing[card] for card in move.cards]
        for card, legs in zip(move.cards, _leave(layout, leaving, start), strict=True):
            plan[card] += legs
        for card, pose in after.items():
            if pose != before[card]:
                route = fly if pose.turn != before[card].turn else glide
                plan[card].append(Leg(start, SETTLE if len(moves) == 1 else step, pose, route))
        before = after
    return plan


def appear(pose: Pose, order: int = 0) -> Leg:
    """Many cards come back one just after another, which also spreads the work of drawing them."""
    return Leg(order * _APPEAR_INTERVAL, _LEAVE, pose, jump_to=pose._replace(opacity=0))


def home(standing: Pose, pose: Pose) -> Leg:
    """The way back to its place. A removed card retraces its way out, if it had one."""
    if standing.opacity <= 0:
        return appear(pose) if standing.scale == 1 else Leg(0, SETTLE, pose, fly, jump_to=standing)
    lifted = standing.z >= IN_THE_AIR or standing.turn != pose.turn
    return Leg(0, SETTLE, pose, fly if lifted else glide)


def vanish(standing: Pose) -> Leg:
    return Leg(0, _LEAVE, standing._replace(opacity=0))


def _leave(layout: TableLayout, poses: list[Pose], start: float) -> list[list[Leg]]:
    """A pair meets, leaning together, and shrinks away; a king rises alone."""
    width = layout.card_width
    if len(poses) < 2:
        return [
            [Leg(start, SETTLE, Pose(p.x, p.y - width * 0.45, scale=1.16, opacity=0), fly)]
            for p in poses
        ]
    x, y = (poses[0].x + poses[1].x) / 2, (poses[0].y + poses[1].y) / 2
    first = -1 if poses[0].x <= poses[1].x else 1
    journeys = []
    for side in (first, -first):
        z = 2 * IN_THE_AIR + side
        met = Pose(x + side * width * 0.27, y, z, Side.FREE, scale=1.04, angle=side * 7)
        gone = met._replace(x=x + side * width * 0.1, y=y - width * 0.3, scale=0.6, opacity=0)
        journeys.append([Leg(start, _MEET, met), Leg(start + _MEET, _LEAVE, gone)])
    return journeys
