"""Which questions Train asks of a simulated player, day after day."""

from collections import Counter
from datetime import date, timedelta
from itertools import chain, pairwise

import pytest

from links_qt import Game
from links_qt.coaching.puzzles import puzzle_themes
from links_qt.coaching.weakness import causes, weakness
from links_qt.control.sitting import Answer, Sitting
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.record.days import today
from links_qt.record.training import Decision, TrainingStore
from tests.family import LINKS, PYRAMID
from tests.games import COURSE, DEAD_END, WON, review_and_keep
from tools.simulated.choosers import PLAYERS, play


def questions(sitting):
    return [sitting.next_question() for _ in range(sitting.size)]


@pytest.mark.slow
def test_always_drawing_gets_under_half_of_a_month_and_half_is_on_the_weakness(controllers, travel):
    store, coach = TrainingStore(controllers.library.database, LINKS.name), LinksAnalysis()
    right, own, on_the_weakness = [], [], []
    for day, number in enumerate(LINKS.catalogue(Level.HARD)[:30]):
        travel(f"{date(2027, 3, 1) + timedelta(day)}T12:00")
        named = weakness(store.errors_by_game(), puzzle_themes(LINKS.name))
        sitting = Sitting.of_today(COURSE, store)
        for question in questions(sitting):
            right.append(coach.finding(question.game).is_sound(DRAW))
            sitting.keep(Answer(question, right[-1], None))
            own += [right[-1]] if question.own else []
            on_the_weakness += [question.theme == named.theme] if named else []
        costs = [question.own.cost for question in sitting.asked if question.own]
        assert costs == sorted(costs, reverse=True)
        review_and_keep(controllers, play(PLAYERS["counting"], number))
    assert (len(right), len(own) > 60) == (240, True)
    assert max(sum(right) / len(right), sum(own) / len(own)) < 0.5
    assert 0.4 <= sum(on_the_weakness) / len(on_the_weakness) <= 0.6


def test_no_two_positions_that_come_back_are_nearly_the_same(controllers, travel):
    travel("2027-03-01T12:00")
    review_and_keep(controllers, play(PLAYERS["counting"], LINKS.catalogue(Level.HARD)[0]))
    travel("2027-03-02T12:00")
    store = TrainingStore(controllers.library.database, LINKS.name)
    cursors = sorted(each.game.cursor for each in chain(store.due(), store.good_choices()))
    assert min(later - earlier for earlier, later in pairwise(cursors)) >= 4


def test_mistakes_come_the_costliest_first_mixed_with_the_opposite_choice(controllers, travel):
    store, pair = TrainingStore(controllers.library.database, LINKS.name), WON.moves[1]
    games = [play(PLAYERS["casual"], number).at(2) for number in range(1, 10)]
    wrong = [Decision(game, "keeping", pair, DRAW, at / 10) for at, game in enumerate(games[:5], 1)]
    good = [
        Decision(game, "other", move, move, cost)
        for game, move, cost in zip(
            games[5:], (DRAW, pair, pair, pair), (0.9, 0.45, 0.2, 0.1), strict=True
        )
    ]
    for decision in chain(wrong, good):
        store.add(decision, today() - timedelta(1))
    asked = [question.own for question in questions(Sitting.of_today(COURSE, store))]
    assert [own and own.cost for own in asked] == [0.5, 0.45, 0.4, 0.3, 0.2, None, None, None]
    store.answer(asked[1], right=True)
    travel("2040-01-01T12:00")
    assert [each.cost for each in store.good_choices()] == [0.9, 0.2, 0.1]


def test_with_one_game_its_own_good_choices_are_mixed_in(controllers):
    store, pair = TrainingStore(controllers.library.database, LINKS.name), WON.moves[1]
    for decision in (
        Decision(WON.at(3), "keeping", pair, DRAW, 0.3),
        Decision(WON.at(20), "other", pair, pair, 0.2),
    ):
        store.add(decision, today() - timedelta(1))
    asked = [question.own for question in questions(Sitting.of_today(COURSE, store))]
    assert [own.wants_a_draw for own in asked if own] == [True, False]


def test_a_mistake_never_put_right_does_not_wait_behind_costlier_ones_that_were(
    controllers, travel
):
    store, pair = TrainingStore(controllers.library.database, LINKS.name), WON.moves[1]
    for number in range(1, 5):
        game = play(PLAYERS["casual"], number).at(2)
        store.add(Decision(game, "keeping", pair, DRAW, number / 10), today() - timedelta(1))
    for decision in list(store.due()):
        store.answer(decision, right=decision.cost > 0.1)
    travel("2040-01-01T12:00")
    asked = [question.own for question in questions(Sitting.of_today(COURSE, store))]
    assert [own.cost for own in asked if own] == [0.4, 0.3, 0.1]


def test_a_newcomer_to_pyramid_gets_more_than_one_theme(controllers):
    store = TrainingStore(controllers.library.database, PYRAMID.name)
    themes = Counter(each.theme for each in questions(Sitting.of_today(PYRAMID.course, store)))
    assert max(themes.values()) <= 5


def test_a_good_choice_is_due_by_itself_only_once_it_has_been_missed(controllers, travel):
    store = TrainingStore(controllers.library.database, LINKS.name)
    store.add(Decision(DEAD_END.at(3), "other", DRAW, DRAW, 0.5), today() - timedelta(1))
    assert not store.is_any_due()
    assert not any(question.own for question in questions(Sitting.of_today(COURSE, store)))
    review_and_keep(controllers, Game(DEAD_END.deal, DEAD_END.moves[:1]))
    store.answer(next(store.good_choices()), right=False)
    travel("2040-01-01T12:00")
    assert [due.better for due in store.due()] == [DRAW]
    assert store.errors_by_game() == [[]]


def test_a_theme_whose_answer_is_mostly_a_draw_is_not_passed_by_drawing(controllers):
    store = TrainingStore(controllers.library.database, LINKS.name)
    asked = questions(Sitting.of_today(COURSE, store, "keeping"))
    assert sum(question.source.answer == DRAW for question in asked) == 3


def test_causes_are_ranked_by_cost_and_have_a_trend():
    games = [[("a", 0.1), ("a", 0.1)], [("a", 0.1)], [], [("other", 0.9)], [], [("b", 0.4)]]
    found = causes(games)
    assert [(each.theme, each.halves) for each in found] == [
        ("other", (0, 1)),
        ("b", (0, 1)),
        ("a", (2, 0)),
    ]
    assert (weakness(games, "ab").theme, causes(games[:5])[0].halves) == ("b", None)
