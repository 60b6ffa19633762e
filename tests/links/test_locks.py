"""Checks what `LockKind` promises against the position, with none of the code that finds it."""

from collections import Counter
from itertools import islice

import pytest

from links_qt import Deal, Game, Move, Position
from links_qt.core.cards import KING, PAIR_SUM
from links_qt.core.moves import DRAW
from links_qt.games.links.coach.lock_shapes import LockKind
from links_qt.games.links.coach.locks import cards_at_fault, find_lock
from links_qt.games.links.rules import View
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.ui.games.links.lock_text import lock_clause
from tests.games import cards, moves, position
from tests.links.exhaustive import can_be_won, every_order, made_up_positions, start
from tests.sentences import named
from tools.coach.locks import dead_ends


class Table:
    def __init__(self, here):
        self.here = here
        self.rows = (*here.piles, here.waste)
        self.inside = {card for pile in here.piles for card in pile}
        self.outside = {*here.waste, *here.stock}

    def row(self, card):
        return next(row for row in self.rows if card in row)

    def under(self, card):
        return set(self.row(card)[: self.row(card).index(card)])

    def wanted(self, card):
        return {other for other in self.inside | self.outside if other.rank + card.rank == PAIR_SUM}

    def could_pair(self, card):
        wanted = self.wanted(card) - set(self.row(card))
        if card in self.outside:
            return wanted & self.inside
        alike_outside = [other for other in self.outside if other.rank == card.rank]
        count = len(self.wanted(card) & self.inside) - len(alike_outside)
        return wanted if count else wanted & self.outside


def one_rank(group):
    return len({card.rank for card in group}) == 1


def shortage(table, lock):
    assert set(lock.stuck) == {card for card in table.outside if card.rank == lock.stuck[0].rank}
    assert set(lock.partners) == table.wanted(lock.stuck[0]) & table.inside
    assert len(lock.partners) < len(lock.stuck)


def on_its_partners(table, lock):
    (card,) = lock.stuck
    assert card in table.inside
    assert set(lock.partners) == table.wanted(card) <= table.under(card)


def among_its_partners(table, lock):
    (card,) = lock.stuck
    assert card in table.inside
    assert set(lock.partners) == table.wanted(card) <= set(table.row(card))
    assert 0 < len(table.wanted(card) & table.under(card)) < len(lock.partners)


def all_buried(table, lock):
    assert one_rank(lock.stuck)
    assert min(len(lock.stuck), len(lock.partners)) >= 2
    assert set(lock.partners) == table.wanted(lock.stuck[0])
    assert set(lock.partners) <= set().union(*map(table.under, lock.stuck))


def too_few_left(table, lock):
    assert one_rank(lock.stuck)
    assert table.inside >= set(lock.stuck)
    assert lock.partners
    assert all(set(lock.partners) <= table.under(card) for card in lock.stuck)
    assert sorted(lock.partners + lock.others) == sorted(table.wanted(lock.stuck[0]))
    assert 1 <= len(lock.others) < len(lock.stuck)


def crossed(table, lock):
    first, second = lock.stuck
    assert table.row(first) != table.row(second)
    assert set() < table.could_pair(first) <= table.under(second)
    assert set() < table.could_pair(second) <= table.under(first)
    assert set(lock.partners) == table.could_pair(first) | table.could_pair(second)


def needed_first(table, lock):
    first, *group = lock.stuck
    assert one_rank(group)
    assert len(lock.others) < len(group) >= 2
    for card in group:
        assert table.row(card) != table.row(first)
        assert set() < table.could_pair(first) <= table.under(card)
        covered = table.could_pair(card) & table.under(first)
        assert covered
        assert set(lock.others) == table.could_pair(card) - covered
        assert set(lock.partners) == table.could_pair(first) | covered


def ring(table, lock):
    assert len(lock.stuck) in (3, 4)
    assert all(map(table.could_pair, lock.stuck))
    assert set(lock.partners) == set().union(*map(table.could_pair, lock.stuck))
    assert set(lock.partners) <= set().union(*map(table.under, lock.stuck))


def tangle(table, lock):
    assert not lock.stuck + lock.partners + lock.others
    waste, *piles = (
        tuple(card for card in row if card in lock.cards)
        for row in (table.here.waste, *table.here.piles)
    )
    loose = [(card,) for card in table.inside - set(lock.cards)]
    stock = tuple(table.outside - set(waste))
    assert not wins_in_some_order(Position((*piles, *loose), stock, waste))


PROMISES = {kind: globals()[kind.name.lower()] for kind in LockKind}


def pair_of(card):
    return min(card.rank, PAIR_SUM - card.rank)


def only(here, pairs):
    stock, waste, *piles = (
        tuple(card for card in row if pair_of(card) in pairs)
        for row in (here.stock, here.waste, *here.piles)
    )
    return Position(tuple(piles), stock, waste)


def assert_fewest_pairs(at_fault, outcomes):
    def all_lost(pairs):
        return not any(wins_in_some_order(only(here, pairs)) for here in outcomes)

    pairs = set(map(pair_of, at_fault))
    assert all_lost(pairs)
    assert not any(all_lost(pairs - {pair}) for pair in pairs)


def check(here):
    lock = find_lock(View.of(here))
    assert (lock is None) == wins_in_some_order(here)
    if lock is None:
        return None
    table = Table(here)
    PROMISES[lock.kind](table, lock)
    assert len(set(lock.cards)) == len(lock.cards)
    assert_fewest_pairs(lock.cards, [here])
    assert all(lower in table.under(upper) for upper, lower in lock.waits)
    if lock.kind is not LockKind.SHORTAGE:
        assert {card for wait in lock.waits for card in wait} == set(lock.cards)
    if lock.kind is not LockKind.TANGLE:
        assert set(lock.cards) == {*lock.stuck, *lock.partners}
    reserved = set()
    if lock.kind in (LockKind.CROSSED, LockKind.NEEDED_FIRST, LockKind.RING):
        for card in table.inside.intersection(lock.stuck):
            reserved |= table.wanted(card) - set(table.row(card)) - table.could_pair(card)
    assert set(lock.reserved) == reserved
    return lock.kind


@pytest.mark.parametrize("real", [300, 1000])
@pytest.mark.slow
def test_every_kind_of_lock_keeps_its_promise(real):
    made_up = islice(made_up_positions(1, most_pairs=12, most_stock=4), 3000)
    kinds = Counter(map(check, (*made_up, *islice(dead_ends(), real), *map(start, range(1, 100)))))
    assert min(kinds[kind] for kind in LockKind) >= 10


def test_a_lock_is_found_exactly_when_every_order_loses():
    for here in islice(made_up_positions(2, most_pairs=5, most_stock=3), 500):
        assert (find_lock(View.of(here)) is None) == any(map(can_be_won, every_order(here)))


def test_a_card_is_said_to_lie_only_on_cards_under_it(qapp):
    told = 0
    for here in islice(made_up_positions(1, most_pairs=12, most_stock=4), 1500):
        if (lock := find_lock(View.of(here))) and lock.kind is LockKind.NEEDED_FIRST:
            under = named(lock_clause(lock).partition("lies on")[2])
            assert under
            assert under <= set(Table(here).under(lock.stuck[0]))
            told += 1
    assert told


def test_a_card_on_both_its_partners():
    played = moves("KC 7D+6H TS+3D 5S+8D 7S+6C KH draw 4S+9C JD+2C draw")
    before = Game(Deal.numbered(22055), played).position
    lock = find_lock(View.of(before.play(Move.parse("TH+3H"))))
    assert (lock.kind, lock.stuck) == (LockKind.ON_ITS_PARTNERS, cards("3S"))
    assert set(lock.waits) == {cards("3S TD"), cards("3S TC")}
    assert set(cards_at_fault(View.of(before), Move.parse("TH+3H"))) == set(cards("3S TD TC"))
    assert cards_at_fault(View.of(before), Move.parse("TH+3S")) == ()


@pytest.mark.parametrize(("stock", "at_fault"), [("2C", "2C 3S TH JH"), ("2C KC", "")])
def test_a_draw_that_buries_the_waste_card_for_good(stock, at_fault):
    view = View.of(position("JH TH", stock, waste="3S"))
    assert find_lock(view) is None
    assert set(cards_at_fault(view, DRAW)) == set(cards(at_fault))


def test_a_losing_draw_names_only_the_pairs_at_fault():
    spoilt = 0
    for here in islice(made_up_positions(3, most_pairs=8, most_stock=3), 2000):
        if here.stock:
            drawn = [order.play(DRAW) for order in every_order(here)]
            at_fault = cards_at_fault(View.of(here), DRAW)
            assert bool(at_fault) != any(map(wins_in_some_order, drawn))
            if at_fault:
                assert all(card.rank != KING for card in at_fault)
                assert_fewest_pairs(at_fault, drawn)
                spoilt += wins_in_some_order(here)
    assert spoilt >= 10
