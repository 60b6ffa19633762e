"""Two computers, one record: a merge is the union of what happened."""

import random
from datetime import date, datetime, timedelta
from itertools import count, permutations

import pytest

from links_qt.record.daily_result import daily_result
from links_qt.record.statistics import Statistics
from links_qt.record.training import Decision
from tests.family import LINKS, PYRAMID
from tests.games import WON
from tests.record.computers import Computer
from tests.record.libraries import days_won

DAY = date(2027, 3, 1)
DAILY = LINKS.daily.number(DAY)


@pytest.fixture
def computer(tmp_path, travel):
    travel(f"{DAY}T08:00")
    made, numbers = [], count()

    def new():
        made.append(Computer(tmp_path / str(next(numbers))))
        return made[-1]

    yield new
    for each in made:
        assert not each.library.database.troubles
        each.library.database.close()


def exchange(*computers):
    backups = [each.back_up() for each in computers]
    return [each.restore(backup) for each in computers for backup in backups]


def copy(source, target):
    gain = target.restore(source.back_up())
    target.relaunch()
    return gain


def first_tries(computer):
    return Statistics(computer.library.database, LINKS).first_tries()


def act_at_random(chance, one, backups):
    roll = chance.random()
    if one.seen is None or roll < 0.1:
        rules, number = chance.choice([(LINKS, 72), (LINKS, 11486), (LINKS, 36), (PYRAMID, 2)])
        return one.deal(rules, number)
    acts = [
        one.daily,
        one.restart,
        one.relaunch,
        *[lambda: one.play_well(chance.randint(1, 12))] * 3,
        one.play_well,
        lambda: one.play_badly(chance.randint(1, 8)),
        one.play_badly,
        lambda: one.undo(chance.randint(1, 9)),
        chance.choice([one.hint, one.review]),
        one.notice,
        one.work,
        lambda: one.resume(chance.choice(one.lines())),
        lambda: one.resume(one.seen, in_a_second_window=True),
        lambda: one.training.note_answer(f"{chance.randrange(9)}:1", right=roll < 0.6),
        lambda: [one.training.answer(due, right=roll < 0.6) for due in one.training.due()],
        lambda: backups.append(one.back_up()),
        *[lambda: backups and one.restore(chance.choice(backups[-3:])) and one.relaunch()] * 2,
    ]
    return chance.choice(acts)()


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.slow
def test_libraries_that_play_and_merge_at_random_end_with_one_record(computer, travel, seed):
    chance, now = random.Random(seed), datetime.fromisoformat(f"{DAY}T08:00")
    computers, backups = [computer() for _ in range(2 + seed % 2)], []
    for _ in range(30):
        one = chance.choice(computers)
        # The clock may stand still, pass midnight, or be set back.
        now += timedelta(minutes=chance.choice([0, 1, 60, 540, 540, -120]))
        for _ in range(6):
            now += timedelta(seconds=chance.choice([0, 5]) if seed % 4 else 0)
            travel(now.isoformat())
            act_at_random(chance, one, backups)
    played = [line for each in computers for line in each.lines()]
    days = set().union(*(days_won(each.library) for each in computers))
    backups = [each.back_up() for each in computers]

    exchange(*computers)
    figures, kept = computers[0].figures(), computers[0].lines()
    for each in computers:
        assert each.figures() == figures
    assert figures["days"] == days
    for line in played:
        longer = [
            other
            for other in kept
            if other.game.deal == line.game.deal
            and other.game.moves[: len(line.game.moves)] == line.game.moves
        ]
        assert longer
        assert not line.win or line.win.at in {other.win.at for other in longer if other.win}

    rows = [each.rows() for each in computers]
    assert all(gain.is_nothing for gain in exchange(*computers))
    assert [each.rows() for each in computers] == rows

    for order in permutations(backups):
        fresh = computer()
        for backup in order:
            fresh.restore(backup)
        assert fresh.figures() == figures

    for each in computers:
        each.work()
    figures = computers[0].figures()
    for each in computers:
        assert each.figures() == figures
    assert {times for game in figures["rating"] for times in game.pulls[:-1]} == {0, 1}


@pytest.mark.parametrize("was_ahead", [False, True])
def test_the_earlier_win_of_a_daily_deal_stands(computer, travel, was_ahead):
    a, b = computer(), computer()
    if was_ahead:
        travel("2031-01-01T12:00")
        a.deal(LINKS, 72)
        travel(f"{DAY}T08:00")
    a.daily()
    a.play_well(3)
    copy(a, b)
    travel(f"{DAY}T20:00")
    for _ in range(9):
        b.play_well(1)
    b.play_well()
    travel("2027-03-02T20:00")
    a.hint()
    a.play_well()
    assert copy(b, a).continued == 1
    result = daily_result(a.record(DAILY))
    assert (result.won.win.stars, result.winning_try, result.is_late) == (3, 1, False)
    assert (days_won(a.library), first_tries(a)) == ({DAY}, ["won"])


def test_the_longer_line_arrives_on_the_table_whichever_window_was_opened_last(computer, travel):
    a, b = computer(), computer()
    a.daily()
    a.play_well(3)
    copy(a, b)
    b.play_well(20)
    travel(f"{DAY}T20:00")
    a.relaunch()
    uid = a.seen.uid
    assert copy(b, a).continued == 1
    assert (a.lines(), a.seen.uid, a.seen.game) == ([a.seen], uid, b.seen.game)


def test_lines_that_part_are_both_kept_and_are_one_try(computer):
    a, b = computer(), computer()
    a.daily()
    a.play_well(3)
    copy(a, b)
    a.play_badly(5)
    b.play_well()
    own = a.seen.game
    copy(b, a)
    assert ({line.game for line in a.lines()}, a.seen.game) == ({own, b.seen.game}, own)
    assert daily_result(a.record(DAILY)).winning_try == 1


def test_a_daily_deal_finished_in_a_second_window_is_won_at_the_first_try(computer):
    a = computer()
    a.daily()
    a.play_well(3)
    a.resume(a.seen, in_a_second_window=True)
    a.play_well()
    assert (a.record(DAILY).tries(), daily_result(a.record(DAILY)).winning_try) == ([[a.seen]], 1)


@pytest.mark.parametrize("ending", ["stuck", "shown lost", "given up just before a quit"])
def test_a_loss_on_one_computer_is_the_first_try_of_a_later_win_on_another(
    computer, travel, ending
):
    a, b = computer(), computer()
    a.daily()
    a.play_badly(200 if ending == "stuck" else 19)
    lost = a.seen.game
    if ending == "shown lost":
        a.notice()
    elif ending != "stuck":
        a.deal(LINKS, 72)
    travel(f"{DAY}T20:00")
    b.daily()
    b.play_well()
    exchange(a, b)
    for each in (a, b):
        each.work()
        result = daily_result(each.record(DAILY))
        assert (result.first_game, result.winning_try, first_tries(each)) == (lost, 2, ["lost"])


def test_a_deal_that_was_only_opened_first_is_not_the_first_try(computer, travel):
    a, b = computer(), computer()
    a.daily()
    travel(f"{DAY}T09:00")
    b.daily()
    b.play_well()
    travel(f"{DAY}T20:00")
    a.play_badly()
    copy(b, a)
    assert (daily_result(a.record(DAILY)).winning_try, first_tries(a)) == (1, ["won"])


def test_help_on_one_computer_is_help_with_a_later_win_on_another(computer, travel):
    a, b = computer(), computer()
    a.daily()
    a.hint()
    travel(f"{DAY}T20:00")
    b.daily()
    b.play_well()
    copy(a, b)
    assert (b.record(DAILY).daily_win.win.stars, first_tries(b)) == (2, ["assisted"])


def test_two_stretches_of_one_deal_rate_each_move_once(computer, travel):
    a, b, alone = computer(), computer(), computer()
    a.daily()
    a.play_well(10)
    copy(a, b)
    a.deal(LINKS, 72)
    travel(f"{DAY}T20:00")
    b.play_well()
    alone.daily()
    alone.go(b.seen.game)
    for each in (a, b, alone):
        each.work()
    copy(b, a)
    a.work()
    assert a.ratings.games() == alone.ratings.games()[:1]


def test_restoring_an_old_backup_takes_back_no_undo(computer):
    a = computer()
    a.daily()
    a.play_well(20)
    backup = a.back_up()
    a.undo(17)
    a.play_well(1)
    a.restore(backup)
    a.relaunch()
    a.play_well()
    assert a.seen.win.goals == (True, True, False)


def test_a_win_in_time_stands_before_an_earlier_late_one_from_further_east(computer, travel):
    a, b = computer(), computer()
    for each, moment in ((a, "2027-03-02T09:00+13:00"), (b, "2027-03-01T20:00-08:00")):
        travel(moment)
        each.daily(DAY)
        each.play_well()
    copy(b, a)
    assert not daily_result(a.record(DAILY)).is_late


def test_training_merges_to_the_first_answers_and_the_best_learned_mistakes(computer, travel):
    a, b = computer(), computer()
    mistake = Decision(WON.at(3).play(WON.moves[3]), "partner")
    for each, puzzles, rights in ((a, ["1:1", "2:1"], 0), (b, ["2:1", "1:1"], 1)):
        travel(f"{DAY}T1{rights}:00")
        each.training.add(mistake, DAY)
        each.training.answer(mistake, right=bool(rights))
        for key in puzzles:
            each.training.note_answer(key, right=True)
    exchange(a, b)
    travel("2027-04-01T12:00")
    for each in (a, b):
        assert each.training.answers() == [("1:1", True), ("2:1", True)]
        assert [due.rights for due in each.training.due()] == [1]


def test_an_error_stands_before_a_good_choice_in_the_same_position(computer, travel):
    a, b, here = computer(), computer(), computer()
    good = Decision(WON.at(3), "other", WON.moves[3], WON.moves[3], 0.5)
    error = good._replace(theme="partner", better=WON.moves[4], cost=0.2)
    for each, decisions in ((a, [good]), (b, [error]), (here, [good, error, good])):
        for decision in decisions:
            each.training.add(decision, DAY)
    exchange(a, b)
    travel("2027-04-01T12:00")
    for each in (a, b, here):
        assert [(due.theme, due.cost) for due in each.training.due()] == [("partner", 0.2)]
        assert list(each.training.good_choices()) == []


def test_a_hint_after_the_win_is_not_counted_against_it(computer):
    a = computer()
    a.daily()
    a.play_well()
    a.undo()
    a.hint()
    assert (a.seen.hints, a.seen.win.stars) == (0, 3)
