"""Finds the prizes that the player has earned, and keeps track of those yet to be announced."""

from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from links_qt.coaching.report import Finding, Report, ReviewVerdict
from links_qt.control.settings import Back, Felt, Settings, is_back
from links_qt.control.worker_client import WorkerClient
from links_qt.core.level import Level
from links_qt.games.registry import MAIN_GAME
from links_qt.record.earning import earned_prizes
from links_qt.record.facts import Facts
from links_qt.record.library import Library
from links_qt.record.prizes import Prize, Reward, Trophy
from links_qt.record.rows import GARBLED, DealKey
from links_qt.worker.review_jobs import BackgroundReviewJob

_SLIM_CHANCE = 0.25
_HARDEST_FIRST = (Level.EXPERT, Level.HARD, Level.ANY, Level.MEDIUM, Level.EASY)
_WINS_AT_A_TIME = 25  # each keeps the worker busy for about a second
# Wins with no help that have not been looked through.
_UNWEIGHED = """
    SELECT deal, moves, won_moves, level = 'expert' AND NOT undos AND NOT EXISTS (
        SELECT 1 FROM first_tries WHERE game = :game AND deal = win.deal AND result != 'won'
    ), 'weighed:' || won_sequence AS fact
    FROM attempts AS win
    WHERE game = :game AND played AND NOT won_assisted AND level = :level {}
        AND NOT EXISTS (SELECT 1 FROM practised WHERE game = :game AND key = fact)
    LIMIT :most"""


class PrizeKeeper(QObject):
    found = Signal()  # a trophy that only the coach could tell of

    def __init__(self, library: Library, worker: WorkerClient, settings: Settings) -> None:
        super().__init__()
        self._library, self._worker, self._settings = library, worker, settings
        self._stored, self._told = (Facts(library.database, kind) for kind in ("prize", "told"))
        self._win: object = None
        self._news: list[Prize] = []
        self._to_weigh: dict[str, list[Any]] = {}  # by the fact that marks it as done

    def earned(self) -> list[Prize]:
        return earned_prizes(self._library)

    def news(self, win: object) -> list[Prize]:
        """What this win's panel announces. It stays the same for as long as `win` does."""
        if win != self._win:
            self._win, self._news = win, []
            self._gather_news()
            if self._settings.now.offer_review:
                self._weigh_wins("AND id IN (SELECT id FROM attempts WHERE place = 'table')")
        return self._news

    def note_told(self) -> None:
        """The player has seen the panel."""
        self._told.add(*set(self._news).difference(self._told.read()))

    def use(self, reward: Reward) -> None:
        if is_back(reward):
            self._settings.update(back=Back(reward))
        else:
            self._settings.update(felt=Felt(reward))

    def is_in_use(self, reward: Reward) -> bool:
        return reward.value in (self._settings.now.back, self._settings.now.felt)

    def weigh_past_wins(self) -> None:
        """Has the coach look through some, one by one, for the feats that only odds show."""
        if not self._to_weigh:
            self._weigh_wins("")

    def _weigh_wins(self, where: str) -> None:
        stored, was_idle, most = self._stored.read(), not self._to_weigh, _WINS_AT_A_TIME
        for level in _HARDEST_FIRST:
            may_be_flawless = level is Level.EXPERT and Trophy.FLAWLESS not in stored
            if may_be_flawless or Trophy.COMEBACK not in stored:
                sql, read = _UNWEIGHED.format(where), self._library.database.read_saved
                rows = read(sql, game=MAIN_GAME, level=level, most=most)
                self._to_weigh |= {fact: win for *win, fact in rows}
                most -= len(rows)
        if was_idle:
            self._weigh_next()

    def _gather_news(self) -> None:
        told = set(self._told.read()).difference(self._news)
        self._news = [prize for prize in self.earned() if prize not in told]

    def _weigh_next(self, done: str = "") -> None:
        self._to_weigh.pop(done, None)
        for fact, (deal, moves, length, may_be_flawless) in list(self._to_weigh.items()):
            with suppress(*GARBLED):
                game = DealKey(MAIN_GAME, deal).replay(moves).at(length)
                assert game.rules.new_report
                hear = partial(self._hear, game.rules.new_report(game, ()), may_be_flawless, fact)
                skip = partial(self._weigh_next, fact)
                self._worker.ask(BackgroundReviewJob(game), hear, skip, skip)
                return
            del self._to_weigh[fact]

    def _hear(
        self, report: Report, may_be_flawless: bool, fact: str, answer: ReviewVerdict | Finding
    ) -> None:
        was_complete = report.complete
        report.learn(answer)
        if was_complete or not report.complete:
            return
        feats = {
            Trophy.COMEBACK: min(f.odds.chance for f in report.findings.values()) < _SLIM_CHANCE,
            Trophy.FLAWLESS: may_be_flawless and not report.errors(),
        }
        new = [
            feat for feat, is_done in feats.items() if is_done and feat not in self._stored.read()
        ]
        self._stored.add(*new)
        Facts(self._library.database, "").add(fact)
        if new:
            self._gather_news()
            self.found.emit()
        self._weigh_next(fact)
