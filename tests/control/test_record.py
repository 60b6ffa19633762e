"""Each rule of the record and the statistics, played out through the controllers."""

import csv
import time
from datetime import datetime

import pytest

from links_qt import Deal, Game, read_game
from links_qt.control.context import Context
from links_qt.control.settings import LostNotice
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.links.solver.solve import solve
from links_qt.record.deal_record import Help
from links_qt.record.export import history_csv
from links_qt.record.statistics import Statistics
from tests.family import LINKS
from tests.games import WON, WON_TEXT, greedy_game
from tests.record.libraries import lines_at, record_of

IMPOSSIBLE, MEDIUM = 1, (72, 819, 878, 2863)


class Record:
    def __init__(self, controllers, qtbot):
        self.controllers, self.dealer, self.qtbot = controllers, controllers.dealer, qtbot

    def deal(self, number, moves=()):
        self.dealer.open(Game(Deal.numbered(number)))
        self.play(moves)

    def play(self, moves):
        for move in moves:
            self.controllers.controller.play(move)

    def finish(self):
        self.play(solve(self.controllers.controller.position).moves)

    def win(self, number):
        self.deal(number)
        self.finish()

    def lose(self, number):
        self.deal(number, greedy_game(number).moves)

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.controllers.worker.busy, timeout=30_000)

    @property
    def statistics(self):
        self.wait()
        return Statistics(self.controllers.library.database, LINKS)

    @property
    def results(self):
        return [entry.result for entry in list(self.statistics.entries())]

    @property
    def first_tries(self):
        return self.statistics.first_tries()

    def lines(self, number):
        return lines_at(self.controllers.library, number)

    def stray(self, number):
        """Into a position that is lost, but not stuck."""
        self.deal(number, greedy_game(number).moves[:-3])
        self.wait()

    @property
    def totals(self):
        return self.statistics.totals()


@pytest.fixture
def record(controllers, qtbot):
    return Record(controllers, qtbot)


def test_one_deal_is_one_entry_however_it_is_won_again(record):
    record.win(11486)
    (first,) = list(record.statistics.entries())
    controller = record.controllers.controller
    controller.undo()
    controller.redo()
    controller.undo()
    record.finish()
    record.dealer.restart()
    record.finish()
    record.dealer.open(Game(WON.deal, WON.moves[:40]))
    record.finish()
    record.lose(11486)
    record.dealer.new_deal()
    assert list(record.statistics.entries()) == [first]
    assert record.totals == (1, 0, 0, 0, 0, first.seconds, 1, 1)
    assert first.seconds >= 1


def test_a_deal_with_no_move_is_no_game(record):
    record.deal(72)
    record.dealer.restart()
    record.dealer.new_deal()
    assert record.totals == (0, 0, 0, 0, 0, None, 0, 0)


def test_a_quit_leaves_the_result_open_even_when_stuck(record):
    record.lose(72)
    record.controllers.close()
    record = Record(Context(), record.qtbot)
    record.dealer.resume_last()
    assert record.controllers.controller.game == greedy_game(72)
    assert record.results == ["unfinished"]
    record.controllers.close()


def test_a_game_left_just_before_a_quit_is_judged_at_the_next_launch(record):
    record.deal(72, greedy_game(72).moves[:-3])
    record.dealer.new_deal()
    record.controllers.close()
    record = Record(Context(), record.qtbot)
    record.dealer.resume_last()
    assert (record.results, record.first_tries) == (["lost"], ["lost"])
    record.controllers.close()


def test_only_a_deal_left_stuck_or_unwinnable_is_lost_and_either_can_be_won(record):
    record.lose(72)
    record.deal(819, greedy_game(819).moves[:-2])
    record.deal(11486, WON.moves[:5])
    record.dealer.new_deal()
    assert record.results == ["lost", "lost", "unfinished"]
    record.win(72)
    record.dealer.resume(record_of(record.controllers.library, 11486).attempts[0])
    record.finish()
    assert record.results == ["lost", "won", "won"]


def test_streaks_and_the_chart_go_by_first_tries(record):
    record.win(72)
    record.win(819)
    record.lose(878)
    record.dealer.restart()
    record.finish()
    record.deal(11486, WON.moves[:1])
    record.win(2863)
    assert record.first_tries == ["won", "won", "lost", "won"]
    assert record.totals[:5] == (4, 0, 0, 1, 0)
    assert record.totals[-2:] == (1, 2)
    assert record.statistics.totals(Level.MEDIUM).played == len(MEDIUM)


def test_an_impossible_deal_counts_against_nobody(record):
    record.win(72)
    for number in (IMPOSSIBLE, 36):  # the count shows nothing wrong with deal 36
        record.lose(number)
    record.win(819)
    assert record.results == ["won", "impossible", "impossible", "won"]
    assert (record.totals.lost, record.totals.streak) == (0, 2)
    assert record.first_tries == ["won", "won"]


@pytest.mark.parametrize("aid", [Help.HINT, Help.SOLUTION, Help.REVIEW, Help.LOST_NOTICE])
@pytest.mark.slow
def test_help_on_any_attempt_marks_the_win_and_sets_no_record(record, aid):
    controllers = record.controllers
    record.deal(72, greedy_game(72).moves[:-3] if aid is Help.LOST_NOTICE else [DRAW])
    record.wait()
    {
        Help.HINT: controllers.controller.hint,
        Help.SOLUTION: controllers.controller.show_solution,
        Help.REVIEW: controllers.reviews.start,
        Help.LOST_NOTICE: controllers.controller.undo,
    }[aid]()
    record.wait()
    assert record_of(controllers.library, 72).help == {aid}
    record.dealer.restart()
    record.finish()
    assert next(record.statistics.entries()).assisted
    assert (record.totals.won, record.totals.best_seconds) == (1, None)


def test_the_count_a_plain_undo_and_help_after_the_win_are_no_assistance(record):
    record.controllers.settings.update(lost_notice=LostNotice.NEVER)
    record.deal(11486, [DRAW] * 19)
    record.wait()
    for _ in range(19):
        record.controllers.controller.undo()
    record.finish()
    record.controllers.reviews.start()
    assert not next(record.statistics.entries()).assisted


def test_files(record):
    record.dealer.open(WON)
    record.controllers.controller.undo()
    record.finish()
    assert record.results == []
    record.dealer.open(Game(WON.deal, WON.moves[:46]))
    record.finish()
    assert record.totals == (0, 1, 0, 0, 0, None, 0, 0)
    assert next(record.statistics.entries()).assisted


def test_reset_does_not_bring_the_win_on_the_table_back(record):
    record.win(11486)
    record.controllers.controller.reset_history(LINKS)
    record.controllers.controller.undo()
    record.finish()
    assert record.results == []


def test_csv(record):
    record.dealer.open(read_game(WON_TEXT.replace("deal: 11486", "").partition("moves")[0]))
    record.play(WON.moves)
    record.lose(72)
    record.dealer.new_deal()
    header, *rows = csv.reader(history_csv(record.statistics))
    assert ",".join(header) == "finished,game,deal,level,result,moves,seconds,assisted,score,rules"
    assert [(*row[1:6], row[7]) for row in rows] == [
        ("links", "", "any", "won", "47", "false"),
        ("links", "72", "medium", "lost", str(greedy_game(72).cursor), "false"),
    ]
    assert all(datetime.fromisoformat(row[0]).tzinfo for row in rows)


def test_a_first_try_that_was_lost_stays_lost(record):
    for number in (72, 819):
        record.win(number)
    record.lose(878)
    for number in (2863, 11486):
        record.win(number)
    record.dealer.resume(record_of(record.controllers.library, 878).attempts[0])
    while not solve(record.controllers.controller.position).moves:
        record.controllers.controller.undo()
    record.finish()
    assert (record.totals.won, record.totals.streak, record.totals.best_streak) == (5, 2, 2)


@pytest.mark.parametrize("number", [878, 11486], ids=["of a level", "that needs a verdict"])
def test_being_stuck_loses_the_first_try_at_once_and_keeps_the_line(record, number):
    stuck = Game(Deal.numbered(number), [DRAW] * 19)
    while legal := stuck.position.legal_moves():
        stuck = stuck.play(legal[0])
    record.deal(number, stuck.moves)
    for _ in stuck.moves:
        record.controllers.controller.undo()
    record.finish()
    assert (record.results, record.first_tries) == (["won"], ["lost"])
    assert record.lines(number) == [stuck.moves, record.controllers.controller.game.moves]


def give_up_by_review(record):
    record.controllers.reviews.start()
    record.wait()
    record.controllers.reviews.play_on()


@pytest.mark.parametrize(
    "give_up",
    [
        lambda record: record.dealer.new_deal(),
        lambda record: record.dealer.restart(),
        lambda record: record.dealer.open_number(5),
        lambda record: record.controllers.controller.go_back(),
        lambda record: record.controllers.controller.show_solution(),
        give_up_by_review,
    ],
    ids=["new deal", "restart", "chosen deal", "way back", "solution", "review"],
)
@pytest.mark.slow
def test_giving_up_a_lost_line_loses_the_first_try(record, give_up):
    record.stray(72)
    assert record.first_tries == []
    give_up(record)
    assert record.first_tries == ["lost"]
    record.win(72)
    assert (record.results, record.first_tries) == (["won"], ["lost"])
    assert greedy_game(72).moves[:-3] in record.lines(72)


@pytest.mark.slow
def test_asking_for_the_solution_loses_the_first_try_unless_the_deal_is_impossible(record):
    for number in (36, 11486):
        record.deal(number)
        record.controllers.controller.show_solution()
        record.wait()
    assert record.first_tries == ["lost"]


def test_a_line_shown_lost_is_kept_and_is_a_loss_once_another_replaces_it(record):
    record.stray(72)
    lost = record.controllers.controller.game.moves
    while not solve(record.controllers.controller.position).moves:
        record.controllers.controller.undo()
    assert record.first_tries == []
    record.finish()
    assert record.first_tries == ["lost"]
    assert record.lines(72) == [lost, record.controllers.controller.game.moves]


def test_a_lost_line_that_nobody_was_shown_is_undone_without_trace(record):
    record.controllers.settings.update(lost_notice=LostNotice.NEVER)
    record.stray(72)
    while not solve(record.controllers.controller.position).moves:
        record.controllers.controller.undo()
    record.finish()
    assert (record.first_tries, len(record.lines(72))) == (["won"], 1)


def test_the_same_move_as_in_a_finished_line_opens_no_attempt(record):
    record.deal(11486, WON.moves)
    for _ in range(5):
        record.controllers.controller.undo()
    record.play(WON.moves[-5:-3])
    assert record.lines(11486) == [WON.moves]


def test_leaving_a_winnable_line_settles_nothing(record):
    record.deal(11486, [DRAW])
    record.dealer.restart()
    record.wait()
    record.finish()
    assert record.totals.streak == 1


def test_a_quit_a_switch_and_a_verdict_that_never_came_settle_nothing(record, monkeypatch):
    record.controllers.settings.update(lost_notice=LostNotice.NEVER)
    record.deal(11486, [DRAW])
    record.stray(72)
    record.dealer.resume(record_of(record.controllers.library, 11486).attempts[0])
    record.stray(819)
    record.controllers.close()
    monkeypatch.setattr("sys.executable", "absent")
    record = Record(Context(), record.qtbot)
    record.dealer.resume_last()
    record.dealer.new_deal()
    assert (record.results, record.first_tries) == (["unfinished"] * 3, [])
    record.controllers.close()


def test_an_assisted_win_neither_extends_nor_breaks_a_streak(record):
    record.win(72)
    record.deal(819)
    record.controllers.controller.hint()
    record.wait()
    record.finish()
    record.win(878)
    assert record.first_tries == ["won", "assisted", "won"]
    assert (record.totals.streak, record.totals.best_streak) == (2, 2)


def test_somebody_elses_lost_game_is_never_a_loss(record):
    game = greedy_game(72)
    record.dealer.open(Game(game.deal, game.moves[: game.moves.index(DRAW, 30)]))
    record.play([DRAW])
    record.controllers.controller.undo()
    record.dealer.new_deal()
    assert (record.results, record.first_tries) == ([], [])
    record.dealer.open(Game(game.deal, game.moves[:-3]))
    record.play(game.moves[-3:])
    record.dealer.new_deal()
    assert (record.results, record.first_tries) == (["unfinished"], [])


def test_a_layout_with_no_number_sets_no_record(record):
    record.dealer.open(Game(WON.deal._replace(number=None)))
    record.finish()
    assert (record.totals.won, record.totals.best_seconds) == (1, None)


def test_the_order_of_play_decides_whatever_the_system_clock_says(record, monkeypatch):
    record.lose(72)
    record.dealer.new_deal()
    monkeypatch.setattr(time, "time", lambda real=time.time: real() - 86_400)
    record.win(819)
    assert (record.results, record.totals.streak) == (["lost", "won"], 1)


def test_a_late_verdict_keeps_its_place_in_the_order_of_play(record):
    record.deal(72, greedy_game(72).moves[:-3])
    record.win(819)
    assert (record.first_tries, record.totals.streak) == (["lost", "won"], 1)


def test_making_an_undone_move_again_drops_the_later_ones(record):
    record.deal(11486, [DRAW] * 3)
    for _ in range(3):
        record.controllers.controller.undo()
    record.play([DRAW])
    assert record.lines(11486) == [(DRAW,)]


def test_giving_up_an_old_game_from_its_review_leaves_past_streaks_alone(record):
    record.deal(11486, [DRAW])
    record.win(72)
    record.stray(878)
    record.dealer.resume(record_of(record.controllers.library, 11486).attempts[0])
    record.win(819)
    record.controllers.reviews.start_on(record_of(record.controllers.library, 878).attempts[0])
    record.wait()
    record.controllers.reviews.go_to(0)
    record.controllers.reviews.play_on()
    assert (record.first_tries, record.totals.best_streak) == (["won", "won", "lost"], 2)


def test_restarting_a_reviewed_deal_does_not_give_up_the_game_set_aside(record):
    record.win(72)
    record.stray(878)
    record.controllers.reviews.start_on(record_of(record.controllers.library, 72).attempts[0])
    record.dealer.restart()
    assert (record.controllers.controller.game.deal.number, record.first_tries) == (72, ["won"])


def test_switching_the_lost_notice_off_does_not_take_back_its_help(record):
    record.stray(72)
    record.controllers.settings.update(lost_notice=LostNotice.NEVER)
    while not solve(record.controllers.controller.position).moves:
        record.controllers.controller.undo()
    record.finish()
    assert next(record.statistics.entries()).assisted
