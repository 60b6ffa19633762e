"""Finds what a better move gains and what a worse one risks, from the visible cards alone.

Every reason tells the two moves apart: it is true of one and false of the other. The odds say which
move is better; these only say why, and the weights put the likeliest cause first.
"""

from collections.abc import Iterator
from itertools import chain

from links_qt.core.cards import KING, Card, add_up
from links_qt.core.moves import DRAW, Move
from links_qt.games.links.coach.after_move import AfterMove
from links_qt.games.links.coach.answers import Contrast, Danger, Gain, Merit, Risk
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.count import breaks_count, is_pile_pair
from links_qt.games.links.rules import Position, View
from links_qt.games.links.solver.any_order import wins_in_some_order

_MOST_RISKS = 2
_FREEING = (Merit.SERVES_WASTE, Merit.OPENS_PAIR, Merit.SERVES_STOCK, Merit.UNCOVERS)

_Weighed = Iterator[tuple[float, Risk]]


def contrast(view: View, better: Move, worse: Move) -> Contrast:
    good, bad = AfterMove(view, better), AfterMove(view, worse)
    gained = gain(view, better, worse)
    if worse.cards and (lock := find_lock(View.of(view.sample_position().play(worse)))):
        return Contrast(gained, (Risk(Danger.DEAD_END, lock.cards, lock=lock),))
    finders = (_buried_pair, _fatal_draws, _starved_waste, _unmatched_draws, _cards_left_in_the_way)
    weighed = [found for finder in finders for found in finder(good, bad)]
    risks: dict[Danger, Risk] = {}
    for _, risk in sorted(weighed, key=lambda found: -found[0]):
        # Each risk names other cards than those before it.
        if not any(set(risk.cards + risk.stock) & set(r.cards + r.stock) for r in risks.values()):
            risks.setdefault(risk.danger, risk)
    told = tuple(risks.values())[:_MOST_RISKS]
    if (
        gained
        and gained.merit is Merit.KEEPS_PAIR
        and any(set(r.stock) & set(gained.stock) for r in told)
    ):
        gained = gained._replace(stock=())  # a risk has named them already
    return Contrast(gained, told)


def gain(view: View, move: Move, rival: Move = DRAW) -> Gain | None:
    """The best thing that this move does and the rival does not."""
    found = next(_gains(view, AfterMove(view, move), AfterMove(view, rival)), None)
    if found and found.merit in _FREEING:
        free = view.sample_position().play(move).free_cards()
        return found._replace(after_king=not set(found.cards) <= set(free))
    return found


def _gains(view: View, good: AfterMove, bad: AfterMove) -> Iterator[Gain]:
    if not good.move.cards:
        kept = tuple(card for card in bad.move.cards if card not in view.waste)
        waiting = tuple(sorted(chain(*(_stock_partners(good.position, card) for card in kept))))
        if len(bad.move.cards) == 2 and (
            waiting or not breaks_count(view.sample_position(), bad.move)
        ):
            yield Gain(Merit.KEEPS_PAIR if kept[1:] else Merit.KEEPS_CARD, kept, waiting)
        return
    # A king's rival would have that king removed too, so it is compared with the table as it is.
    elsewise = bad.free if len(good.move.cards) == 2 else [p[-1] for p in view.piles if p]
    already = AfterMove(view, DRAW).free if len(good.move.cards) == 2 else elsewise
    freed = [card for card in good.free if card not in (*already, *elsewise)]
    new_ranks = [card for card in freed if all(card.rank != other.rank for other in elsewise)]
    for top in good.position.waste[-1:]:
        for card in new_ranks:
            if add_up(card, top):
                yield Gain(Merit.SERVES_WASTE, (card, top))
    for card in good.move.cards:
        if card in bad.free and (below := bad.partners_under(card)):
            yield Gain(Merit.CLEARS_PARTNER, (card, below[-1]))
    for card in new_ranks:
        for pair in _pile_pairs(good.position):
            if card in pair.cards:
                yield Gain(Merit.OPENS_PAIR, (card, *(c for c in pair.cards if c != card)))
    served = {card: _stock_partners(good.position, card) for card in new_ranks}
    for card in sorted(served, key=lambda card: -len(served[card])):
        if served[card] and [free.rank for free in good.free].count(card.rank) == 1:
            yield Gain(Merit.SERVES_STOCK, (card,), served[card])
    from_waste = len(good.move.cards) == 2 and not is_pile_pair(view.sample_position(), good.move)
    if from_waste and view.unseen and not bad.move.cards:
        yield Gain(Merit.TAKES_WASTE, view.waste[-1:])
    if freed:
        yield Gain(Merit.UNCOVERS, tuple(freed))


def _buried_pair(good: AfterMove, bad: AfterMove) -> _Weighed:
    for top in bad.position.waste[-1:]:
        if not bad.move.cards and top in good.move.cards:
            partner = next(card for card in good.move.cards if card != top)
            yield 9, Risk(Danger.BURIES_PAIR, (top, partner))


def _fatal_draws(good: AfterMove, bad: AfterMove) -> _Weighed:
    position = bad.position
    sensible = [move for move in position.legal_moves() if not breaks_count(position, move)]
    if position.stock and (not bad.move.cards or sensible == [DRAW]):
        fatal = _losing_draws(position)
        if fatal and (more := len(fatal) - len(_losing_draws(good.position))) > 0:
            yield 4 + 12 * more / len(position.stock), Risk(Danger.FATAL_DRAWS, stock=fatal)


def _starved_waste(good: AfterMove, bad: AfterMove) -> _Weighed:
    for height, card in enumerate(reversed(bad.position.waste)):
        if (partner := bad.nearest_partner(card)) is None:
            continue
        depth, instead = len(bad.over(partner)), good.nearest_partner(card)
        nearer = depth - (len(good.over(instead)) if instead else 0)
        if card not in good.position.waste:
            nearer = depth
        if nearer > 0:
            weight = (4 + nearer + 2 * (nearer == depth)) / (1 + height / 2)
            yield weight, Risk(Danger.STARVES_WASTE, (card, partner), depth=bad.depth(partner))


def _unmatched_draws(good: AfterMove, bad: AfterMove) -> _Weighed:
    with_better, with_worse = good.unmatched_draws(), bad.unmatched_draws()
    more = len(with_worse) - len(with_better)
    if more >= 0 and (stock := tuple(card for card in with_worse if card not in with_better)):
        nearest = tuple(dict.fromkeys(filter(None, map(bad.nearest_partner, stock))))
        yield (
            2.5 + 16 * more / len(bad.position.stock),
            Risk(Danger.UNMATCHED_DRAWS, nearest, stock),
        )


def _cards_left_in_the_way(good: AfterMove, bad: AfterMove) -> _Weighed:
    """Yields risks for the pile cards that the better move takes, or leaves with more partners."""
    still_there = set(good.pile_cards())
    for card in bad.pile_cards():
        partners, covered = bad.possible_partners(card), len(bad.under(card))
        taken = card in good.move.cards
        choice = good.possible_partners(card) if card in still_there else []
        on_table = [other for other in choice if other not in good.position.stock]
        if taken and (below := bad.partners_under(card)):
            yield 6, Risk(Danger.SITS_ON_PARTNER, (card, below[-1]))
        if partners and set(partners) <= set(bad.position.stock):
            if card in bad.free and covered and (taken or on_table):
                stock = tuple(partners)
                yield 3 + covered, Risk(Danger.WAITS_FOR_STOCK, (card,), stock, bad.height(card))
        elif len(partners) == 1 and (taken or len(choice) > 1):
            depth = len(bad.over(partners[0])) if partners[0] not in bad.position.waste else 0
            if depth:
                weight = 2 + (depth + covered) * 0.7
                yield (
                    weight,
                    Risk(Danger.FORCES_PAIR, (card, partners[0]), depth=bad.depth(partners[0])),
                )
        for spent in (other for other in bad.move.cards if other in choice and covered):
            yield (
                0.5 + covered * 0.6,
                Risk(Danger.SPENDS_PARTNER, (card, spent), depth=bad.height(card)),
            )
        if taken:
            instead = [c for c in bad.move.cards if c.rank == card.rank and c in still_there]
            if instead and (taller := bad.height(card) - good.height(instead[0])) > 0:
                yield 1 + taller, Risk(Danger.LEAVES_TALL_PILE, (card,), depth=bad.height(card))


def _pile_pairs(position: Position) -> list[Move]:
    pairs = (move for move in position.legal_moves() if is_pile_pair(position, move))
    return [move for move in pairs if not breaks_count(position, move)]


def _stock_partners(position: Position, card: Card) -> tuple[Card, ...]:
    return tuple(other for other in position.stock if add_up(card, other))


def _losing_draws(position: Position) -> tuple[Card, ...]:
    """The stock's cards after whose draw no order of the rest can win."""
    verdicts: dict[int, bool] = {KING: True}
    for card in position.stock:
        if card.rank not in verdicts:
            rest = tuple(other for other in position.stock if other != card)
            drawn = Position(position.piles, rest, (*position.waste, card))
            verdicts[card.rank] = wins_in_some_order(drawn)
    return tuple(card for card in position.stock if not verdicts[card.rank])
