"""The rule book alone: no Qt, no database and no solver process."""

from datetime import date, datetime, timedelta
from functools import cache
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from links_qt import Deal, Game, Outcome
from links_qt.core.level import Level
from links_qt.core.moves import DRAW
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.record import events
from links_qt.record.deal_record import Attempt, DealRecord, Help, Origin
from links_qt.record.events import How, Moment
from links_qt.record.rule_book import apply
from tests.family import LINKS

START = Game(Deal.numbered(72))
DAY = date(2027, 3, 1)
loss_of = cache(LinksAnalysis().loss)
solve = cache(LINKS.solve)


class Story:
    """One deal, and what a window does to it. `seen` is the attempt as that window knows it."""

    def __init__(self, level=Level.MEDIUM):
        self.record, self.level, self.numbers = DealRecord(day=DAY), level, count(1)
        self.time = datetime.fromisoformat(f"{DAY}T12:00+13:00")
        self.happened = []
        self.open()

    def tell(self, event):
        self.happened.append((event, Moment(next(self.numbers), self.time)))
        before, self.record = self.record, apply(self.record, *self.happened[-1])
        check_step(before, event, self.record)
        if isinstance(event, events.Opened | events.Resumed | events.Moved):
            self.seen = self.record.latest
        elif (found := self.record.find(self.seen)) and found.game == self.seen.game:
            self.seen = found

    def uid(self):
        return f"attempt {next(self.numbers)}"

    def open(self, moves=()):
        self.tell(events.Opened(Attempt(self.uid(), Game(START.deal, moves), self.level)))

    def go(self, game, how):
        if game != self.seen.game:
            self.tell(events.Moved(self.seen, game, how, self.uid()))

    def play(self, moves):
        for move in moves:
            self.go(self.seen.game.play(move), How.PLAYED)

    def draw(self):
        self.play([DRAW][: len(self.seen.game.position.stock)])

    def stray(self):
        """Plays the first legal move each time, until just past the losing one."""
        while (legal := self.seen.game.position.legal_moves()) and not loss_of(self.seen.game):
            self.play(legal[:1])

    def get_stuck(self):
        while legal := self.seen.game.position.legal_moves():
            self.play(legal[:1])

    def win(self):
        self.play(solve(self.seen.game.position).moves)

    def undo(self):
        self.go(self.seen.game.undo(), How.UNDONE)

    def rewind(self):
        self.go(self.seen.game.at(0), How.UNDONE)

    def notice(self):
        if loss := loss_of(self.seen.game):
            self.tell(events.ShownLost(self.seen, loss))

    def hint(self):
        self.tell(events.Hinted(self.seen))

    def review(self):
        self.tell(events.Helped(Help.REVIEW))

    def practice(self):
        self.tell(events.Helped(Help.PRACTICE))

    def solution(self):
        self.tell(events.ShownSolution(self.seen))

    def paste(self):
        self.tell(events.SetAside(self.seen))
        self.open(solve(START.position).moves)

    def aside(self):
        self.tell(events.SetAside(self.seen))

    def first(self):
        """Resumes the first attempt."""
        self.tell(events.Resumed((*self.record.attempts, self.seen)[0]))

    def restart(self):
        self.tell(events.GaveUp(self.seen))
        self.aside()
        self.open()

    def second_window(self):
        self.tell(events.Resumed(self.seen, self.uid()))

    def verdicts(self):
        for attempt in self.record.attempts:
            if attempt.unjudged:
                line = attempt.game.at_end() if attempt.ending is Outcome.STUCK else attempt.game
                self.tell(events.Judged(attempt, loss_of(line)))

    def reset(self):
        self.tell(events.Reset())

    def tell_all(self, words):
        for word in words.split():
            getattr(self, word)()
        return self


def check_step(before, event, after):
    """What must hold of every event, in every story."""
    if isinstance(event, events.Reset):
        assert after.help == before.help or not any(a.on_table for a in before.attempts)
        assert after.first_try is None
        assert not any(a.played or a.win or a.lost_at for a in after.attempts)
        return
    assert after.help >= before.help
    if before.first_try not in (None, after.first_try):
        # Only a verdict that comes late changes it, for a loss that came first.
        assert (type(event), after.first_try.result) == (events.Judged, "lost")
        assert after.first_try.order < before.first_try.order
    if isinstance(event, events.SetAside | events.Resumed):
        assert after.first_try == before.first_try
    earlier = {attempt.uid: attempt for attempt in before.attempts}
    assert [a.uid for a in after.attempts][: len(earlier)] == list(earlier)
    for attempt in after.attempts:
        if old := earlier.get(attempt.uid):
            assert attempt.win == (old.win or attempt.win)
            assert attempt.lost_at == (old.lost_at or attempt.lost_at)
            assert not old.finished or attempt.game.shared_moves(old.game) == len(old.game.moves)
        if attempt.win and attempt.played and not (old and old.win):
            assert attempt.win.assisted == bool(after.help)
            assert after.first_try
        assert not attempt.lost_at or (after.first_try and attempt.origin is Origin.DEAL)
    if isinstance(event, events.Opened) or (
        isinstance(event, events.Moved) and event.how is How.PLAYED and after.latest.played
    ):
        for other in after.attempts:
            if other.shown_lost and other.played and other.origin is Origin.DEAL:
                assert other.lost_at or other is after.latest


STEPS = [
    *("draw", "stray", "get_stuck", "win", "undo", "rewind", "notice", "stray notice", "verdicts"),
    *("hint", "review", "practice", "solution", "paste", "reset"),
    *("aside", "first", "restart", "open", "aside open", "second_window"),
]


@settings(max_examples=250)
@given(
    st.sampled_from([Level.MEDIUM, Level.ANY]),
    st.lists(st.sampled_from(STEPS), min_size=6, max_size=16),
)
@pytest.mark.slow
def test_any_story_keeps_every_promise_and_replays_to_the_same_record(level, steps):
    story, record = Story(level).tell_all(" ".join(steps)), DealRecord(day=DAY)
    for event, moment in story.happened:
        record = apply(record, event, moment)
    assert record == story.record


@pytest.mark.parametrize(
    ("words", "first_try", "stars"),
    [
        ("", "won", 3),
        ("restart", "won", 3),
        ("draw undo", "won", 2),
        ("draw restart verdicts", "won", 3),
        ("stray rewind", "won", 2),
        ("draw second_window first", "won", 3),
        ("draw second_window", "won", 3),
        ("draw second_window draw first", "won", 3),
        ("hint restart", "assisted", 2),
        ("review second_window", "assisted", 2),
        ("practice aside open", "assisted", 2),
        ("paste restart", "assisted", 2),
        ("hint reset", "assisted", 2),
        ("solution restart reset", "assisted", 2),
        ("hint aside reset open", "won", 3),
        ("solution", "lost", 2),
        ("stray notice restart", "lost", 3),
        ("stray notice aside open", "lost", 3),
        ("stray notice aside review open", "lost", 2),
        ("stray notice rewind", "lost", 1),
        ("stray notice second_window rewind", "lost", 1),
        ("aside open stray notice aside first", "lost", 3),
        ("stray aside open verdicts", "lost", 3),
        ("get_stuck rewind", "lost", 2),
    ],
)
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.ANY])
def test_what_a_win_is_worth_after(words, first_try, stars, level):
    story = Story(level).tell_all(f"{words} win")
    assert (story.record.first_try.result, story.seen.win.stars) == (first_try, stars)


@pytest.mark.parametrize(
    "words", ["stray notice aside", "stray notice rewind", "stray aside first"]
)
def test_setting_a_lost_line_aside_or_undoing_it_settles_nothing(words):
    record = Story().tell_all(f"{words} verdicts").record
    assert (record.first_try, record.latest.lost_at) == (None, None)


def test_two_windows_on_one_attempt_each_keep_their_line():
    story = Story().tell_all("draw")
    other = story.seen
    story.win()
    won = story.seen
    for _ in range(3):
        # Its events were made before it could hear of any copy, so they all name the first.
        story.tell(events.Moved(other, other.game.play(DRAW), How.PLAYED, story.uid()))
        other = other._replace(game=other.game.play(DRAW))
    assert [attempt.game for attempt in story.record.attempts] == [won.game, other.game]


@pytest.mark.parametrize(("hours", "day"), [(11.9, 1), (12.9, 1), (13.1, 2), (36.5, 3)])
def test_a_daily_deal_counts_for_its_day_until_an_hour_past_midnight(hours, day):
    story = Story().tell_all("draw")
    story.time += timedelta(hours=hours)
    story.tell_all("restart win")
    assert (story.seen.win.day, story.record.daily_win) == (DAY.replace(day=day), story.seen)


def test_a_win_before_its_day_is_not_the_daily_deals():
    story = Story()
    story.time -= timedelta(days=1)
    assert story.tell_all("win").record.daily_win is None
