"""Every word of the coach about a pyramid is checked against the rules."""

from collections import Counter
from itertools import islice

import pytest

from links_qt import Game
from links_qt.coaching.coach import CannotTellError
from links_qt.control.settings import Language
from links_qt.core.cards import add_up
from links_qt.core.moves import Move
from links_qt.games.pyramid import rules as variants
from links_qt.games.pyramid.coach.analysis import PyramidAnalysis
from links_qt.games.pyramid.coach.answers import Merit
from links_qt.games.pyramid.coach.locks import find_lock
from links_qt.games.pyramid.finish import sure_finish
from links_qt.games.pyramid.rules import COVERS
from links_qt.games.pyramid.solver.solve import solve
from links_qt.ui.games.pyramid import hint_text
from links_qt.ui.table.highlights import Highlights
from links_qt.ui.text.language import use_language
from links_qt.ui.text.names import card_name
from tests.family import KING_TUT, PYRAMID, careless_game
from tests.pyramid.exhaustive import can_be_cleared, made_up_positions


@pytest.fixture(params=[Language.ENGLISH, Language.FRENCH])
def language(qapp, request):
    use_language(request.param)
    yield
    use_language(Language.ENGLISH)


def hints(rules):
    for number in range(1, 14):
        analysis, here = PyramidAnalysis(), rules.numbered(number).start()
        while here.cards_left and solve(here).moves:
            yield here, (hint := analysis.hint(here))
            here = here.play(hint.move)


def assert_true(reason, before, after):
    merit, cards, turns = reason
    if merit is Merit.WINS:
        assert not after.cards_left
    elif merit is Merit.FREES:
        assert set(cards) == set(after.uncovered()) - set(before.uncovered())
    elif merit is Merit.OPENS_PAIR:
        assert cards[0] not in before.free_cards()
        assert Move(*cards) in after.legal_moves()
    elif merit is Merit.LOOSENS:
        covers = COVERS[after.pyramid.index(cards[0])]
        assert all(before.pyramid[place] for place in covers)
        assert [after.pyramid[place] for place in covers if after.pyramid[place]] == [cards[1]]
    else:
        for _ in range(turns):
            after = after.play(after.turn())
        assert Move(*cards) in after.legal_moves()


@pytest.mark.parametrize("rules", [PYRAMID, KING_TUT], ids=["pyramid", "king-tut"])
def test_hints_win_and_their_reasons_and_warnings_are_true(qapp, rules):
    seen = Counter()
    for here, hint in hints(rules):
        after, marks = here.play(hint.move), Highlights(here)
        assert not after.cards_left or solve(after).moves
        assert_true(hint.reason, here, after)
        text = hint_text.hint(hint, here, marks)
        assert all(card_name(card) in text for card in hint.move.cards + hint.reason.cards)
        assert {*hint.move.cards} <= marks.marks.keys()
        assert marks.marks.keys().isdisjoint(here.stock[1:])
        if trap := hint.trap:
            assert not solve(here.play(trap.move)).moves
            assert trap.lock == find_lock(here.play(trap.move))
        seen.update([hint.reason.merit, bool(trap) and ("lock" if trap.lock else "order")])
    assert seen.keys() == {*Merit, False, "lock", "order"}


def test_a_lock_is_shown_exactly_when_no_order_could_win_and_its_cards_alone_make_it(language):
    sentences = set()
    real = (game.position for game in map(careless_game, [PYRAMID] * 60, range(1, 61)))
    for here in (*islice(made_up_positions(variants.PYRAMID, 3, 8), 500), *real):
        lock, spare = find_lock(here), here.stock + here.waste
        if here.cards_left < 12:
            assert (lock is None) == can_be_cleared(here.pyramid, spare)
        if lock is None:
            continue
        core = [card if card in lock.cards else None for card in here.pyramid]
        at_hand = {*spare, *filter(None, here.pyramid)} - {*lock.cards}
        ranks = {card.rank for card in lock.cards}
        assert not can_be_cleared(core, [card for card in at_hand if 13 - card.rank in ranks])
        if lock.stuck:
            partners = {c for c in (*at_hand, *lock.cards) if add_up(c, lock.stuck[0])}
            assert partners == {*lock.barred, *lock.others}
            assert bool(lock.others) == (len(lock.stuck) > 1)
        text = hint_text.lock_clause(lock, marks := Highlights(here))
        assert all(card_name(card) in text for card in lock.stuck + lock.others)
        assert marks.marks.keys() == {*lock.cards}
        assert marks.arrows
        sentences.add(hint_text._lock_pattern(lock))
    assert len(sentences) >= 6


def test_the_finish_waits_while_a_choice_can_still_lose():
    def always_wins(here):
        later = next((later for later in here.by_turning() if later.pyramid_removals()), None)
        moves = later.pyramid_removals() if later else []
        return not here.cards_left or (moves and all(always_wins(later.play(m)) for m in moves))

    seen = Counter()
    for variant in (variants.PYRAMID, variants.KING_TUT):
        for here in islice(made_up_positions(variant, 1, 6), 300):
            if here.cards_left <= 6:
                assert bool(sure_finish(here)) == bool(always_wins(here))
                seen[bool(sure_finish(here)), bool(solve(here).moves)] += 1
    assert seen.keys() == {(True, True), (False, True), (False, False)}


def test_out_of_time_it_cannot_tell():
    with pytest.raises(CannotTellError):
        PyramidAnalysis(seconds=0).advise(Game(PYRAMID.numbered(1)))
