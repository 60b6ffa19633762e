"""How far the player has come on the Journey."""

from collections import Counter
from collections.abc import Mapping, Set
from typing import NamedTuple

from links_qt.games.journey import Chapter, LessonPlace, Place, Stop, all_stops, chapters, places
from links_qt.record.deal_record import MOST_STARS
from links_qt.record.facts import Facts
from links_qt.record.sqlite.database import Database
from links_qt.record.streak import note_today
from links_qt.record.training import TrainingStore


class JourneyProgress(NamedTuple):
    best: Mapping[Stop, int]  # the stars of each stop that is won
    lessons: Set[tuple[str, str]]  # the game and the theme of each that was played to its end
    latest: Stop | None  # to be won or to gain a star, but not a lone one that was only sampled

    def is_done(self, place: Place) -> bool:
        if isinstance(place, LessonPlace):
            return (place.chapter.game, place.theme) in self.lessons
        return place in self.best

    def stars(self, chapter: Chapter | None = None) -> int:
        return sum(stars for stop, stars in self.best.items() if chapter in (None, stop.chapter))

    def stops_won(self, chapter: Chapter) -> int:
        return sum(stop.chapter == chapter for stop in self.best)

    def has_finished(self, chapter: Chapter) -> bool:
        return self.stops_won(chapter) == len(chapter.stops)

    def next_place(self, after: Place | None = None) -> Place | None:
        """The first that is still to do, going round from `after` or from the latest win.

        A lesson that was skipped is passed over once a stop of its chapter is won.
        """
        route, after = places(), after or self.latest
        start = route.index(after) + 1 if after else 0
        begun = {stop.chapter for stop in self.best}

        def is_to_do(place: Place) -> bool:
            is_passed = isinstance(place, LessonPlace) and place.chapter in begun
            return not (is_passed or self.is_done(place))

        return next(filter(is_to_do, route[start:] + route[:start]), None)


def journey_progress(database: Database) -> JourneyProgress:
    known = {_name(stop, n): (stop, n) for stop in all_stops() for n in range(1, MOST_STARS + 1)}
    wins = [known[name] for name in Facts(database, "stop").read() if name in known]
    games = {chapter.game for chapter in chapters()}
    lessons = {(g, theme) for g in games for theme in TrainingStore(database, g).lessons_taken()}
    best = dict(sorted(wins))
    won = Counter(stop.chapter for stop in best)
    order = [stop for stop, _ in wins]
    in_earnest = [stop for stop in order if won[stop.chapter] > 1] or order[:1]
    return JourneyProgress(best, lessons, in_earnest[-1] if in_earnest else None)


def note_win(database: Database, stop: Stop, stars: int) -> None:
    before = journey_progress(database).best.get(stop, 0)
    if stars > before:
        Facts(database, "stop").add(_name(stop, stars))
        # Once every stop is won, a new star is all that is left to be new.
        note_today(database)


def note_lesson(database: Database, game: str, theme: str) -> None:
    if theme not in (store := TrainingStore(database, game)).lessons_taken():
        store.note_lesson(theme)
        note_today(database)


def _name(stop: Stop, stars: int) -> str:
    return f"{stop.deal}:{stars}"
