"""The cause of an error, checked by searches that share nothing with the one that finds it."""

import csv
import random
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from links_qt import Move
from links_qt.coaching.example import StepKind
from links_qt.coaching.example_search import find_example
from links_qt.coaching.reasons import Gain, Obstacle, Reason
from links_qt.core.level import Level
from links_qt.core.playthrough import Playthrough
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.coach.lock_shapes import LockKind
from links_qt.games.links.coach.locks import find_lock
from links_qt.games.links.count import tally
from links_qt.games.links.rules import View
from links_qt.games.links.solver.any_order import wins_in_some_order
from links_qt.games.links.solver.solve import solve
from links_qt.ui.coach.reason_text import lock_clause, reason_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.table.highlights import Highlights
from tests.family import LINKS
from tests.games import (
    DATA,
    DEAD_END,
    WRONG_DRAW,
    WRONG_PARTNER,
    cards,
    learners_game,
    moves,
    played,
    position,
    small_game,
    split_last,
)
from tests.links.exhaustive import can_be_won_with_link, made_up_positions
from tests.sentences import as_seen, assert_fairly_marked, assert_plain, named
from tools.simulated.choosers import PLAYERS, play

WORDS = ui_of(LINKS)
FOR_THE_STOCK = played(
    2246,
    "draw 3S+TD draw 4C+9C QC+AC draw 8C+5S KH draw 5C+8H draw QS+AD 6C+7C 6D+7D 2H+JD "
    "draw draw 9S+4D",
)
analysis = cache(LinksAnalysis)


@pytest.fixture(params=[10, pytest.param(40, marks=pytest.mark.slow)])
def errors(request):
    """Pairs that give up ten points or more, each with the game before it."""
    rows = csv.DictReader((DATA / "errors.csv").read_text(encoding="ascii").splitlines())
    return [split_last(played(int(r["deal"]), r["moves"])) for r in islice(rows, request.param)]


def can_win(here):
    return not here.cards_left or bool(solve(here).moves)


def thrown_away(here, move):
    shuffle = random.Random(1).sample
    orders = (here._replace(stock=tuple(shuffle(here.stock, len(here.stock)))) for _ in range(400))
    return list(islice((o for o in orders if not can_win(o.play(move)) and can_win(o)), 15))


def test_forcing_the_named_link_wins_most_of_the_orders_thrown_away(errors):
    explained = 0
    for game, move in errors:
        if link := analysis().reason(game, move).link:
            assert link.card in move.cards
            lost = thrown_away(game.position, move)
            won = sum(can_be_won_with_link(here, link.card, link.partners) for here in lost)
            explained += won >= 0.6 * len(lost) > 0
    assert explained >= 0.9 * len(errors)


def test_what_is_said_of_the_partners_other_matches_is_true(errors):
    for game, move in errors:
        link, after = analysis().reason(game, move).link, game.position.play(move)
        for other, why in link.others if link else ():
            pile = next((pile for pile in after.piles if other in pile), ())
            over = pile[pile.index(other) + 1 :] if pile else ()
            assert other.rank == link.card.rank
            assert {
                Obstacle.UNDER_IT: link.partners[0] in over,
                Obstacle.ON_IT: link.partners[0] in set(pile) - set(over),
                Obstacle.KEPT_BY_COUNT: tally(after, other.rank).spare <= 0,
                Obstacle.AT_THE_BOTTOM: pile[:1] == (other,),
                Obstacle.BURIED: bool(over),
                Obstacle.IN_WASTE: other in after.waste,
                Obstacle.IN_STOCK: other in after.stock,
                Obstacle.NEEDED_ELSEWHERE: pile and all(card.rank == 13 for card in over),
            }[why]


def test_a_reason_is_short_and_draws_one_link(language, errors):
    for game, move in errors:
        reason, marks = analysis().reason(game, move), Highlights(game.position)
        text = reason_text(reason, WORDS, marks)
        assert_plain(text, 35)
        assert_fairly_marked(marks)
        for start, end in marks.arrows:
            told = reason.gain or reason.link
            assert start == told.card in named(text)
            assert end in (*told.partners, *game.position.stock[:1])
        assert len(marks.arrows) <= 1
        assert marks.arrows or reason.lock or not reason.link


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (
            WRONG_PARTNER,
            "7♠ was needed for 6♣. 7♣, 7♦, and 7♥ are at the bottom of their piles. "
            "Better: 7♠ + 6♣. That pair digs toward 7♥, for 6 in the stock.",
        ),
        (FOR_THE_STOCK, "9♠ was needed for 4♥ in the stock."),
        (
            WRONG_DRAW,
            "A draw buries 9♥, which can go: 5♥ + 8♣, 6♦ + 7♥, K♠, then 4♦ + 9♥.",
        ),
        (DEAD_END, "10♥ was needed for 3♠. Without it, 3♠ lies on its last partners, "),
    ],
    ids=["a link", "the stock", "a draw", "a lock"],
)
def test_a_reason_in_words(qapp, game, text):
    before, move = split_last(game)
    said = reason_text(analysis().reason(before, move), WORDS, Highlights(before.position))
    assert as_seen(said).startswith(text)


def test_show_me_wins_with_the_link_that_the_reason_names(errors):
    shown = []
    # In these two, the order that is easiest to follow is won without the link.
    hard = [split_last(learners_game(deal).at(move)) for deal, move in ((44, 21), (200, 12))]
    for game, move in (*errors, *hard):
        example = find_example(analysis(), game, move)
        if example and (link := example.reason.link):
            shown.append(any(Move(link.card, other) in example.right for other in link.partners))
    assert shown
    assert all(shown)


@pytest.mark.parametrize(
    ("deal", "words", "text"),
    [
        (5270, "9D+4S 8S+5C draw KH draw 9C+4H draw KC draw draw draw", "which can go: J♦ + 2♥."),
        (
            5419,
            "draw draw KS draw JC+2D 8S+5D draw QD+AS 3D+TH 2S+JD 9D+4D 5S+8D KC 4S+9C",
            "9♣ was needed for 4♥ in the stock.",
        ),
    ],
)
def test_a_reason_never_recommends_another_error(qapp, deal, words, text):
    game, error = split_last(played(deal, words))
    reason = analysis().reason(game, error)
    assert text in as_seen(reason_text(reason, WORDS, Highlights(game.position)))


def test_a_draw_with_no_win_to_learn_from_gives_up_the_better_move():
    game = played(5277, "KD draw KC draw")
    assert analysis().reason_from(game, Move.parse("draw"), {}).run == moves("9D+4C")


def test_an_error_whose_losses_are_slow_to_prove_has_a_reason_and_an_example():
    game, error = split_last(play(PLAYERS["counting"], 266).at(2))
    assert analysis().reason(game, error).teaches
    assert find_example(analysis(), game, error).right


def test_a_king_that_still_lies_on_a_freed_card_is_named(qapp):
    game = small_game("4D KH 7S | 6C | 9D | 7H | 6D")
    gain = Gain(*cards("4D"), cards("9D"), in_stock=False, is_freed=True, kings=cards("KH"))
    reason = Reason(Move.parse("7H+6C"), 1, better=Move.parse("7S+6C"), gain=gain)
    said = reason_text(reason, WORDS, Highlights(game.position))
    assert as_seen(said) == "Better: 7♠ + 6♣. That pair, and then K♥, frees 4♦ for 9♦."


def test_a_gain_lies_under_the_better_move_and_most_wins_make_its_pair(errors):
    gains = 0
    for game, move in errors:
        reason, here = analysis().reason(game, move), game.without_kings().position
        if gain := reason.gain:
            rows = [
                row for row in (*here.piles, here.waste) if row and row[-1] in reason.better.cards
            ]
            (row,) = [row for row in rows if gain.card in row[:-1]]
            between = row[row.index(gain.card) + 1 : -1]
            assert gain.is_freed == all(card.rank == 13 for card in between)
            assert set(gain.kings) == set(between if gain.is_freed else ())
            lost = thrown_away(game.position, move)
            won = sum(can_be_won_with_link(each, gain.card, gain.partners) for each in lost)
            assert won >= len(lost) / 2
            gains += 1
    assert gains


def test_an_error_that_breaks_the_count_says_so_first_and_lights_its_chip(qapp):
    game, move = small_game("4S 2C | 9H JD", "9C 4D", "2C+JD"), moves("4S+9H")[0]
    text = reason_text(analysis().reason(game, move), WORDS, marks := Highlights(game.position))
    assert as_seen(text).startswith("This pair breaks the count, which was 0 for 4 + 9.")
    assert marks.stressed_pair == 4


def test_an_example_is_lost_after_the_error_and_won_without_it(errors):
    for game, move in (*errors, *map(split_last, (WRONG_DRAW, WRONG_PARTNER))):
        example = find_example(analysis(), game, move)
        supposed = game.position._replace(stock=example.order)
        assert sorted(example.order) == sorted(game.position.stock)
        assert not can_win(supposed.play(move))
        assert example.lost[0] == move not in example.right[:1]
        assert not wins_in_some_order(Playthrough(supposed, example.lost).position)
        assert can_win(Playthrough(supposed, example.right).position)
        steps = example.steps()
        kinds = [step.kind for step in steps]
        assert (kinds[0], kinds[-1]) == (StepKind.WRONG_MOVE, StepKind.SAFE)
        assert kinds[kinds.index(StepKind.DEAD_END) + 1] is StepKind.BETTER_MOVE
        for step in steps:
            Playthrough(supposed, step.played + step.coming)  # raises if a move is illegal


def test_every_lock_that_can_be_told_names_and_marks_its_cards(language):
    games = map(learners_game, LINKS.catalogue(Level.MEDIUM)[:25])
    made_up = islice(made_up_positions(5, most_pairs=10, most_stock=3), 1200)
    seen = Counter()
    for now in (*(now for game in games for now in game.positions), *made_up):
        if (lock := find_lock(View.of(now))) and lock.stuck:
            text = lock_clause(lock, WORDS, marks := Highlights(now))
            assert_plain(text)
            assert_fairly_marked(marks)
            assert named(text) >= {
                *(lock.partners if lock.kind is LockKind.ALL_BURIED else lock.stuck)
            }
            assert set(lock.cards) - set(now.stock) <= marks.marks.keys()
            assert not lock.is_simple or len(set(lock.stuck) - set(now.stock)) <= 2
            seen[lock.kind] += 1
    assert seen.keys() == set(LockKind) - {LockKind.TANGLE}


@pytest.mark.parametrize(
    ("piles", "stock", "waste", "clause"),
    [
        ("TD TC 3S | 3H", "", "", "3♠ lies on its last partners, 10♦ and 10♣"),
        ("TD 3S", "", "", "3♠ lies on its last partner, 10♦"),
        ("", "9C", "4D", "the piles have no partner left for 4♦"),
        ("TD 2C | JC 3S", "", "", "2♣ and 3♠ each lie on what the other needs"),
    ],
)
def test_a_lock_in_words(qapp, piles, stock, waste, clause):
    assert WORDS.lock_clause(find_lock(View.of(position(piles, stock, waste)))) == clause
