import random
from collections import Counter

import pytest

from links_qt import Deal, Game, Move, Outcome
from links_qt.analysis.levels import GRADED_LEVELS, catalogue
from links_qt.core.moves import DRAW
from links_qt.games.links.advice import Blame, Loss, Reason
from links_qt.games.links.analyst import Analyst
from links_qt.games.links.count import tallies, tally
from links_qt.games.links.foresight import wins_in_some_order
from links_qt.games.links.hints import find_hint
from links_qt.games.links.review import clearly_wins_more, judge
from links_qt.ui.words.coaching import hint_text
from tests.games import WON, greedy_game, position, random_game


def test_the_count_is_the_number_of_pile_pairs_in_a_win():
    made = Counter(
        min(move.cards).rank
        for move, before in zip(WON.moves, WON.positions, strict=False)
        if len(move.cards) == 2 and not set(move.cards) & set(before.waste)
    )
    assert [pair.spare for pair in tallies(WON.positions[0])] == [made[low] for low in range(1, 7)]


def check_reason(now, hint, winnable):
    legal, after = now.legal_moves(), now.play(hint.move)
    ranks = {card.rank for card in hint.move.cards}
    from_waste = bool(set(hint.move.cards) & set(now.waste))
    match hint.reason:
        case Reason.KING:
            assert ranks == {13}
        case Reason.NO_PAIR | Reason.ONLY_MOVE:
            assert legal == (hint.move,)
            assert (hint.move == DRAW) == (hint.reason is Reason.NO_PAIR)
        case Reason.LAST_PAIR:
            assert tally(after, min(ranks)).finished
        case Reason.NEEDED_OUTSIDE:
            assert hint.tally.high_in_piles == hint.tally.low_outside in (1, 2, 3)
            assert tally(now.play(hint.rival), hint.tally.low).spare == -1
            assert from_waste or hint.move == DRAW
        case Reason.WASTE_PAIR:
            assert from_waste
            assert hint.uncovers in (None, *after.free_cards())
        case Reason.SPARE_PAIR:
            assert tally(after, min(ranks)).spare == hint.tally.spare - 1 >= 0
        case Reason.DEAD_END | Reason.STOCK_ORDER:
            assert not winnable(now.play(hint.rival))
            hidden = wins_in_some_order(now.play(hint.rival))
            assert hidden == (hint.reason is Reason.STOCK_ORDER)


def test_following_hints_wins_and_every_reason_is_true(qapp):
    winnable, seen = Analyst().winnable, set()
    for number in [number for level in GRADED_LEVELS for number in catalogue(level)[:10]]:
        now = Game(Deal.numbered(number)).position
        while now.outcome is not Outcome.WON:
            hint = find_hint(now, winnable)
            check_reason(now, hint, winnable)
            assert "{" not in hint_text(hint, now)
            seen.add(hint.reason)
            now = now.play(hint.move)
    assert seen == set(Reason)


def test_a_hint_names_the_cards_that_the_stock_needs(qapp):
    now = position("4C | 9C | 4D | 9D", "4H 9H 4S 9S")
    assert hint_text(find_hint(now, Analyst().winnable), now) == (
        "Draw. Both 9s left in the piles are needed for the 4s in the stock."
    )


def test_a_hint_names_the_waste_card_that_needs_a_partner(qapp):
    now = position("4C | 9C", "4H", waste="9H")
    assert hint_text(find_hint(now, Analyst().winnable), now) == (
        "Use the waste card. In the piles, the 4 is needed for the 9 in the waste."
    )


def test_the_review_finds_the_one_move_that_lost():
    for number in catalogue(GRADED_LEVELS[2])[:6]:
        game, analyst = random_game(number), Analyst()
        loss, judgement = analyst.review(game)
        turn = loss.last_winnable
        verdicts = [Analyst().winnable(now) for now in game.positions[turn : turn + 2]]
        assert verdicts == [True, False]
        assert analyst.winnable(game.positions[turn].play(judgement.better))
    assert list(Analyst().review(WON)) == [None]
    assert list(Analyst().review(random_game(1))) == [Loss(None)]


def test_a_move_is_judged_the_same_whatever_the_hidden_order():
    game = greedy_game(878)
    now, played = game.positions[10], game.moves[10]
    stock = random.Random(1).sample(now.stock, len(now.stock))
    first, second = (
        judge(p, played, lambda _: True) for p in (now, now._replace(stock=tuple(stock)))
    )
    assert first == second
    assert (first.blame, first.safer) == (Blame.RISKY, Move.parse("QC+AS"))


@pytest.mark.parametrize(
    ("first", "second", "clear"),
    [(500, 400, True), (490, 400, False), (4, 0, False), (12, 2, True)],
)
def test_risky_needs_a_quarter_more_and_more_than_chance(first, second, clear):
    wins = ([trial < count for trial in range(1000)] for count in (first, second))
    assert clearly_wins_more(*wins) == clear


def test_a_cancelled_search_gives_no_verdict():
    with pytest.raises(StopIteration):
        Analyst(iter(()).__next__).loss(Game(Deal.numbered(78983)))
