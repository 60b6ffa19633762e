"""Every kind of reason, checked by code that shares nothing with the code that finds it."""

import re
from collections import Counter
from functools import cache
from itertools import islice, permutations

import pytest

from links_qt import Move
from links_qt.control.settings import Language
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.levels import catalogue
from links_qt.games.links.coach.answers import Danger, LockKind, Merit
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.coach.reasons import contrast
from links_qt.games.links.count import breaks_count, tally
from links_qt.games.links.rules import View
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.games.registry import MAIN_GAME
from links_qt.ui.games.links.reason_text import (
    gain_text,
    lock_clause,
    mark_gain,
    mark_lock,
    mark_risks,
    risk_text,
)
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.language import use_language
from links_qt.ui.text.names import card_name, rank_name
from tests.games import learners_game, position
from tests.links.exhaustive import made_up_positions


@pytest.fixture(params=[25, pytest.param(50, marks=pytest.mark.slow)])
def deals(request):
    return request.param


@cache
def positions(deals):
    games = map(learners_game, catalogue(MAIN_GAME, Level.MEDIUM)[:deals])
    return [now for game in games for now in game.positions]


@cache
def cases(deals):
    """Any move may be called the better one: a reason must be true whatever the odds say."""
    found = []
    for now in filter(wins_in_some_order, positions(deals)):
        for better, worse in permutations(now.legal_moves(), 2):
            if len(worse.cards) != 1 and wins_in_some_order(foreseen(now, better)):
                found.append((now, better, worse, contrast(View.of(now), better, worse)))
    return found


def foreseen(now, move):
    now = now.play(move) if move.cards else now
    while kings := [card for card in now.free_cards() if card.rank == 13]:
        now = now.play(Move(kings[0]))
    return now


def in_piles(now):
    return [card for pile in now.piles for card in pile]


def tops(now):
    return [pile[-1] for pile in now.piles if pile]


def around(now, card):
    """The cards under it and over it, kings aside."""
    (pile,) = [[c for c in pile if c.rank != 13] for pile in now.piles if card in pile]
    return pile[: pile.index(card)], pile[pile.index(card) + 1 :]


def depth(now, card):
    return next(len(pile) - 1 - pile.index(card) for pile in now.piles if card in pile)


def height(now, card):
    return next(pile.index(card) for pile in now.piles if card in pile)


def fitting(card, others):
    return [other for other in others if card.rank + other.rank == 13]


def could_pair(now, card):
    elsewhere = [c for pile in now.piles if card not in pile for c in pile]
    inside = elsewhere if tally(now, card.rank).spare > 0 else []
    return set(fitting(card, [*now.stock, *now.waste, *inside]))


def dig(now, card):
    """How many cards lie on a waste card's nearest partner."""
    return min(len(around(now, partner)[1]) for partner in fitting(card, in_piles(now)))


def check_gain(now, better, worse, gain):
    good = foreseen(now, better)
    bad = now if len(better.cards) == 1 else foreseen(now, worse)
    card, other = gain.cards[0], gain.cards[-1]
    if gain.merit in (Merit.SERVES_WASTE, Merit.OPENS_PAIR, Merit.SERVES_STOCK, Merit.UNCOVERS):
        assert card in tops(good)
        assert card not in tops(now) + tops(bad)
        assert gain.after_king != set(gain.cards).issubset(now.play(better).free_cards())
    match gain.merit:
        case Merit.SERVES_WASTE:
            assert other == good.waste[-1]
            assert Move(card, other) in good.legal_moves()
        case Merit.OPENS_PAIR:
            assert Move(card, other) in good.legal_moves()
            assert not breaks_count(good, Move(card, other))
        case Merit.SERVES_STOCK:
            assert set(gain.stock) == set(fitting(card, now.stock)) != set()
        case Merit.CLEARS_PARTNER:
            assert card in better.cards
            assert other in fitting(card, around(foreseen(now, worse), card)[0])
        case Merit.TAKES_WASTE:
            assert (card, worse) == (now.waste[-1], DRAW)
            assert card in better.cards
        case Merit.UNCOVERS:
            assert set(gain.cards) <= set(tops(good)) - set(tops(bad))
        case Merit.KEEPS_PAIR | Merit.KEEPS_CARD:
            assert better == DRAW
            assert set(gain.cards) == set(worse.cards) - set(now.waste) <= set(tops(now))
            assert all(c in now.stock and fitting(c, gain.cards) for c in gain.stock)


def check_risk(now, better, worse, risk):
    good, bad = foreseen(now, better), foreseen(now, worse)
    card, other = (risk.cards[0], risk.cards[-1]) if risk.cards else (None, None)
    assert list(risk.stock) == sorted(set(risk.stock) & set(now.stock))
    match risk.danger:
        case Danger.DEAD_END:
            assert not wins_in_some_order(now.play(worse))
        case Danger.FATAL_DRAWS:
            assert worse == DRAW or all(breaks_count(bad, m) for m in bad.legal_moves()[:-1])
            for drawn in risk.stock:
                rest = [c for c in bad.stock if c != drawn]
                assert not wins_in_some_order(bad._replace(stock=(drawn, *rest)).play(DRAW))
        case Danger.BURIES_PAIR:
            assert (worse, card) == (DRAW, foreseen(now, DRAW).waste[-1])
            assert Move(card, other) in now.legal_moves()
        case Danger.STARVES_WASTE:
            assert card in bad.waste
            assert fitting(card, [other])
            assert len(around(bad, other)[1]) == dig(bad, card)
            assert depth(bad, other) == risk.depth > 0
            assert card not in good.waste or dig(good, card) < dig(bad, card)
        case Danger.UNMATCHED_DRAWS:
            assert risk.stock
            assert all(fitting(c, tops(good)) and not fitting(c, tops(bad)) for c in risk.stock)
        case Danger.WAITS_FOR_STOCK:
            assert could_pair(bad, card) == set(risk.stock)
            assert (height(bad, card), depth(bad, card)) == (risk.depth, 0)
            assert card not in in_piles(good) or could_pair(good, card) - set(now.stock)
        case Danger.SITS_ON_PARTNER:
            assert other in fitting(card, around(bad, card)[0])
            assert card in better.cards
        case Danger.FORCES_PAIR:
            assert could_pair(bad, card) == {other}
            assert depth(bad, other) == risk.depth > 0
            assert card not in in_piles(good) or len(could_pair(good, card)) > 1
        case Danger.SPENDS_PARTNER:
            assert other in set(worse.cards) & could_pair(good, card)
            assert height(bad, card) == risk.depth > 0
        case Danger.LEAVES_TALL_PILE:
            (instead,) = [c for c in worse.cards if c.rank == card.rank]
            assert card in better.cards
            assert height(bad, card) == risk.depth > height(now, instead)


def test_every_reason_is_true_and_tells_the_two_moves_apart(deals):
    seen = Counter()
    for now, better, worse, (gain, risks) in cases(deals):
        if gain:
            check_gain(now, better, worse, gain)
            seen[gain.merit] += 1
        for risk in risks:
            check_risk(now, better, worse, risk)
            seen[risk.danger] += 1
    assert seen.total() > 160 * deals
    assert min(seen[kind] for kind in (*Merit, *Danger)) >= 0.6 * deals


def assert_told(text, now, marks, cards, stock=()):
    assert not re.search(r"[{}]|%n|\(s\)|  ", text), text
    assert all(card_name(card) in text for card in cards), text
    assert all(rank_name(card.rank).bare in text for card in stock), text
    assert {*cards} - {*now.stock} <= marks.marks.keys()
    assert marks.marks.keys().isdisjoint(now.stock[1:])


@pytest.fixture(params=[Language.ENGLISH, Language.FRENCH])
def language(qapp, request):
    use_language(request.param)
    yield
    use_language(Language.ENGLISH)


def test_every_sentence_names_its_cards_and_its_figures_and_marks_them(language, deals):
    for now, _, _, (gain, risks) in cases(deals)[::3]:
        marks = Highlights(now)
        mark_gain(marks, gain)
        mark_risks(marks, risks)
        if gain:
            assert_told(gain_text(gain), now, marks, gain.cards, gain.stock)
        for risk in (risk for risk in risks if not risk.lock):
            text = risk_text(risk, len(now.stock))
            by_rank = risk.danger in (Danger.UNMATCHED_DRAWS, Danger.FATAL_DRAWS)
            assert_told(text, now, marks, () if by_rank else risk.cards, risk.stock)
            figures = re.findall(r"\d+", text.rpartition("(")[2])
            if by_rank and risk.stock != tuple(sorted(now.stock)):
                assert figures == [str(len(risk.stock)), str(len(now.stock))]
            assert risk.depth < 2 or str(risk.depth) in figures


def test_every_lock_has_a_sentence_and_marks_its_cards(language, deals):
    seen = Counter()
    for now in (
        *positions(deals),
        *islice(made_up_positions(5, most_pairs=10, most_stock=3), 1200),
    ):
        if lock := find_lock(View.of(now)):
            marks = Highlights(now)
            mark_lock(marks, lock)
            named = lock.partners if lock.kind is LockKind.ALL_BURIED else lock.stuck
            assert_told(lock_clause(lock), now, marks, named)
            assert set(lock.cards) - set(now.stock) <= marks.marks.keys()
            assert marks.arrows or lock.kind is LockKind.SHORTAGE
            seen[lock.kind] += 1
    assert seen.keys() == set(LockKind)


@pytest.mark.parametrize(
    ("piles", "stock", "waste", "clause"),
    [
        ("TD TC 3S | 3H", "", "", "the 3 of spades lies on both remaining 10s"),
        ("TD 3S", "", "", "the 3 of spades lies on its last partner, the 10 of diamonds"),
        ("", "9C", "4D", "the piles have no partner left for the 4 of diamonds"),
        (
            "TD 2C | JC 3S",
            "",
            "",
            "the 2 of clubs and the 3 of spades each lie on what the other needs",
        ),
    ],
)
def test_a_lock_in_words(qapp, piles, stock, waste, clause):
    assert lock_clause(find_lock(View.of(position(piles, stock, waste)))) == clause
