"""Each rule of the statistics, played out through the controllers."""

import csv
import io
from datetime import datetime

import pytest

from links_qt import Deal, Game, read_game
from links_qt.control.parts import Parts
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.links.solver import solve
from links_qt.storage.attempt import Aid
from links_qt.storage.export import history_csv
from links_qt.storage.statistics import Statistics
from tests.games import WON, WON_TEXT, greedy_game

IMPOSSIBLE, MEDIUM = 1, (72, 819, 878, 2863)


class Record:
    def __init__(self, parts, qtbot):
        self.parts, self.session, self.qtbot = parts, parts.session, qtbot

    def deal(self, number, moves=()):
        self.session.open(Game(Deal.numbered(number)))
        self.play(moves)

    def play(self, moves):
        for move in moves:
            self.parts.controller.play(move)

    def finish(self):
        self.play(solve(self.parts.controller.position).moves)

    def win(self, number):
        self.deal(number)
        self.finish()

    def lose(self, number):
        self.deal(number, greedy_game(number).moves)

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.parts.solver.busy, timeout=30_000)

    @property
    def statistics(self):
        self.wait()
        return Statistics(self.session.library)

    @property
    def results(self):
        return [entry.result for entry in self.statistics]

    @property
    def totals(self):
        return self.statistics.totals()[None]


@pytest.fixture
def record(parts, qtbot):
    return Record(parts, qtbot)


def test_one_deal_is_one_entry_however_it_is_won_again(record):
    record.win(11486)
    (first,) = record.statistics
    controller = record.parts.controller
    controller.undo()
    controller.redo()
    controller.undo()
    record.finish()
    record.session.restart()
    record.finish()
    record.session.open(WON.at(40))
    record.finish()
    record.lose(11486)
    record.session.new_deal()
    assert list(record.statistics) == [first]
    assert record.totals == (1, 1, 0, first.seconds, 1, 1)
    assert first.seconds >= 1


def test_a_deal_with_no_move_is_no_game(record):
    record.deal(72)
    record.session.restart()
    record.session.new_deal()
    assert record.totals == (0, 0, 0, None, 0, 0)
    assert record.totals.rate is None


def test_a_quit_is_no_loss_even_when_stuck(record):
    record.lose(72)
    record.parts.close()
    record = Record(Parts(), record.qtbot)
    assert record.session.take_up_last()
    assert record.results == ["unfinished"]
    record.parts.close()


def test_a_game_left_just_before_a_quit_is_judged_at_the_next_launch(record):
    record.lose(72)
    record.session.new_deal()
    record.parts.close()
    record = Record(Parts(), record.qtbot)
    record.session.take_up_last()
    assert record.results == ["lost"]
    record.parts.close()


def test_only_a_deal_left_stuck_or_unwinnable_is_lost_and_either_can_be_won(record):
    record.lose(72)
    record.deal(819, greedy_game(819).moves[:-2])
    record.deal(11486, WON.moves[:5])
    record.session.new_deal()
    assert record.results == ["lost", "lost", "unfinished"]
    assert record.totals.rate == 0
    record.win(72)
    record.session.resume(record.session.library.attempts_at(11486)[0])
    record.finish()
    assert record.results == ["lost", "won", "won"]


def test_streaks_and_the_chart_go_by_first_attempts(record):
    record.win(72)
    record.win(819)
    record.lose(878)
    record.session.restart()
    record.finish()
    record.deal(11486, WON.moves[:1])
    record.win(2863)
    assert record.statistics.first_attempts()[1] == "wwlw"
    assert record.totals[:3] == (5, 4, 0)
    assert record.totals[-2:] == (1, 2)
    assert record.statistics.totals()[Level.MEDIUM].played == len(MEDIUM)


def test_an_impossible_deal_counts_against_nobody(record):
    record.win(72)
    for number in (IMPOSSIBLE, 36):  # the count shows nothing wrong with deal 36
        record.lose(number)
    record.win(819)
    assert record.results == ["won", "impossible", "impossible", "won"]
    assert (record.totals.rate, record.totals.streak) == (1, 2)


@pytest.mark.parametrize("aid", list(Aid))
def test_help_on_any_attempt_marks_the_win_and_sets_no_record(record, aid):
    parts = record.parts
    record.deal(72, greedy_game(72).moves[:-3] if aid is Aid.LOST_NOTICE else [DRAW])
    record.wait()
    {
        Aid.HINT: parts.coach.hint,
        Aid.SOLUTION: parts.coach.show_solution,
        Aid.REVIEW: parts.reviewer.start,
        Aid.LOST_NOTICE: parts.controller.undo,
    }[aid]()
    record.wait()
    assert record.session.attempt.aids == {aid}
    record.session.restart()
    record.finish()
    assert record.statistics[0].assisted
    assert (record.totals.won, record.totals.best_seconds) == (1, None)


def test_the_count_a_plain_undo_and_help_after_the_win_are_no_assistance(record):
    record.deal(11486, [DRAW] * 19)
    record.wait()
    for _ in range(19):
        record.parts.controller.undo()
    record.finish()
    record.parts.reviewer.start()
    assert not record.statistics[0].assisted


def test_files(record):
    record.session.open(WON)
    record.parts.controller.undo()
    record.finish()
    assert record.results == []
    record.session.open(WON.at(46))
    record.finish()
    assert (record.totals.won, record.totals.best_seconds) == (1, None)


def test_reset_does_not_bring_the_win_on_the_table_back(record):
    record.win(11486)
    record.session.reset_history()
    record.parts.controller.undo()
    record.finish()
    assert record.results == []


def test_csv(record):
    record.session.open(read_game(WON_TEXT.replace("deal: 11486", "").partition("moves")[0]))
    record.play(WON.moves)
    record.lose(72)
    record.session.new_deal()
    header, *rows = csv.reader(io.StringIO(history_csv(record.statistics)))
    assert ",".join(header) == "finished,game,deal,level,result,moves,seconds,assisted"
    assert [(*row[1:6], row[7]) for row in rows] == [
        ("links", "", "any", "won", "47", "false"),
        ("links", "72", "medium", "lost", str(greedy_game(72).cursor), "false"),
    ]
    assert all(datetime.fromisoformat(row[0]).tzinfo for row in rows)
