"""Simulated computers: each has a library, and does to it what a window would."""

import sqlite3
from contextlib import closing
from functools import cache

from links_qt import Game, Outcome
from links_qt.coaching.rating import Evidence
from links_qt.games.levels import level_of
from links_qt.record import events
from links_qt.record.backup import soundness
from links_qt.record.backup.reading import read_backup, restore
from links_qt.record.backup.writing import write_backup
from links_qt.record.daily_result import daily_result
from links_qt.record.days import today
from links_qt.record.deal_record import Attempt, Help, new_uid
from links_qt.record.events import How
from links_qt.record.export import history_csv
from links_qt.record.library import Library
from links_qt.record.ratings import RatingStore
from links_qt.record.rows import DealKey
from links_qt.record.statistics import Statistics
from links_qt.record.training import Decision, TrainingStore
from tests.family import LINKS, PYRAMID
from tests.record.libraries import days_won

GAMES = (LINKS, PYRAMID)


def finish(job):
    while True:
        try:
            next(job)
        except StopIteration as end:
            return end.value


@cache
def _solve(rules, position):
    return rules.solve(position).moves


@cache
def _loss(game):
    return game.rules.coach.new_analysis(lambda: None).loss(game)


def evidence_of(stretch):
    """In place of the coach's, one that counts its moves, and each draw by its place."""
    game, pulls = stretch.game, [0] * 32
    for at in stretch.cursors:
        pulls[len(game.positions[at].stock)] += not game.moves[at].cards
    return Evidence([*pulls, len(stretch.cursors)])


class Computer:
    def __init__(self, folder):
        self.folder = folder
        self.library = Library(folder / "games.sqlite3")
        self.training = TrainingStore(self.library.database, LINKS.name)
        self.ratings = RatingStore(self.library, LINKS)
        self.seen = None

    def tell(self, event):
        game = getattr(event, "attempt", self.seen).game
        record = self.library.apply(DealKey.of(game), event)
        if isinstance(event, events.Opened | events.Resumed | events.Moved):
            self.seen = record.latest
        elif (found := record.find(self.seen)) and found.game == self.seen.game:
            self.seen = found

    def leave(self, *, giving_up):
        if self.seen:
            if giving_up:
                self.tell(events.GaveUp(self.seen))
            self.tell(events.SetAside(self.seen))
            self.rate()

    def deal(self, rules, number):
        self.leave(giving_up=True)
        game = Game(rules.numbered(number))
        self.tell(events.Opened(Attempt(new_uid(), game, level_of(rules, number))))

    def daily(self, day=None):
        number = LINKS.daily.number(day or today())
        record = self.record(number)
        if record.attempts:
            self.resume(record.latest)
        else:
            self.deal(LINKS, number)

    def restart(self):
        self.deal(self.seen.game.rules, self.seen.game.deal.number)

    def resume(self, attempt, *, in_a_second_window=False):
        if not in_a_second_window:
            self.leave(giving_up=False)
        self.tell(events.Resumed(attempt, new_uid() if in_a_second_window else None))

    def relaunch(self):
        for attempt in self.library.on_table(self.library.last_game())[:1]:
            self.tell(events.Resumed(attempt))

    def go(self, game, how=How.PLAYED):
        if game != self.seen.game:
            if self.seen.game.shared_moves(game) < len(self.seen.game.moves):
                self.rate()
            self.seen = self.seen._replace(milliseconds=self.seen.milliseconds + 1500)
            self.tell(events.Moved(self.seen, game, how, new_uid()))
            if game.position.outcome is not Outcome.PLAYING:
                self.rate()

    def play_well(self, moves=None):
        game = self.seen.game
        for move in _solve(game.rules, game.position)[:moves]:
            game = game.play(move)
        self.go(game)

    def play_badly(self, moves=200):
        """The last legal move each time, which is a draw while there is one."""
        game = self.seen.game
        for _ in range(moves):
            if game.position.outcome is Outcome.PLAYING:
                game = game.play(game.position.legal_moves()[-1])
        self.go(game)

    def undo(self, moves=1):
        self.go(self.seen.game.at(max(0, self.seen.game.cursor - moves)), How.UNDONE)

    def hint(self):
        self.tell(events.Hinted(self.seen))

    def review(self):
        self.tell(events.Helped(Help.REVIEW))
        self.tell(events.Graded(self.seen, 1 / (1 + len(self.seen.game.moves))))
        if self.seen.game.rules is LINKS:
            self.training.add(Decision(self.seen.game.at(self.seen.game.cursor // 2), "t"), today())

    def notice(self):
        if self.seen.game.rules is LINKS and (loss := _loss(self.seen.game)):
            self.tell(events.ShownLost(self.seen, loss))

    def rate(self):
        if self.seen.game.rules is LINKS and (stretch := self.ratings.new_in(self.seen)):
            self.ratings.add(stretch, None)

    def work(self):
        """All that the worker owes."""
        for line in self.library.unjudged():
            game = line.game.at_end() if line.ending is Outcome.STUCK else line.game
            loss = _loss(game) if game.rules is LINKS else None
            self.library.apply(DealKey.of(game), events.Judged(line, loss))
        for stretch in list(self.ratings.unweighed()):
            self.ratings.add(stretch, evidence_of(stretch))

    def back_up(self):
        finish(write_backup(path := self.folder / new_uid(), self.library.database))
        return finish(read_backup(path))

    def restore(self, backup):
        return restore(backup, self.library.database)

    def record(self, number, rules=LINKS):
        return self.library.record(DealKey(rules.name, number))

    def lines(self):
        keys = self.library.database.read("SELECT DISTINCT game, deal FROM attempts")
        return [line for key in keys for line in self.library.record(DealKey(*key)).attempts]

    def rows(self):
        with closing(sqlite3.connect(self.folder / "games.sqlite3")) as file:
            return {t: file.execute(f"SELECT * FROM {t}").fetchall() for t in soundness.COLUMNS}

    def figures(self):
        """All that a player can be shown of the record."""
        found = {
            "days": days_won(self.library),
            "rating": self.ratings.games(),
            "answers": self.training.answers(),
            "mistakes": list(self.training.due()),
        }
        for rules in GAMES:
            statistics = Statistics(self.library.database, rules)
            found[rules.name] = {
                "csv": list(history_csv(statistics)),
                "entries": list(statistics.entries()),
                "first tries": (statistics.first_tries(), statistics.first_try_span()),
                "totals": [statistics.totals(level) for level in (None, *rules.levels)],
                "best score": statistics.best_score(),
            }
            for deal in statistics.deals():
                record = self.record(deal, rules)
                result = daily_result(record)
                found[rules.name, deal] = (
                    [[(a.game, a.win, record.result(a)) for a in each] for each in record.tries()],
                    record.help,
                    result and (result.first_game, result.winning_try, result.is_late),
                    result and result.won and (result.won.win, result.won.undos, result.won.hints),
                )
        return found
