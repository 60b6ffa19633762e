"""The Journey: its chapters and their stops, as `resources/journey/` lists them."""

from functools import cache
from itertools import count, groupby
from typing import NamedTuple

from links_qt.assets import has_journey, resource
from links_qt.coaching.course import Course, parse_moves
from links_qt.core.position import AnyDeal, AnyPosition, Rows
from links_qt.games.game import Game
from links_qt.games.registry import GAMES


class Ending(NamedTuple):
    """A deal that begins part of the way through another, so no undo goes further back."""

    whole: AnyDeal
    position: AnyPosition
    number: int | None = None

    @property
    def name(self) -> str:
        return self.whole.name

    def rows(self) -> Rows:
        return self.whole.rows()

    def start(self) -> AnyPosition:
        return self.position


class Chapter(NamedTuple):
    number: int  # from 1
    game: str
    theme: str  # of its last lesson

    @property
    def course(self) -> Course:
        course = GAMES[self.game].course
        assert course, "a chapter opens with a lesson"
        return course

    @property
    def stops(self) -> list["Stop"]:
        return [stop for stop in all_stops() if stop.chapter == self]

    @property
    def lessons(self) -> list["LessonPlace"]:
        """The lessons of its game's course that come after those of the chapter before."""
        themes = self.course.themes
        earlier = [c.theme for c in chapters() if c.game == self.game and c.number < self.number]
        first = themes.index(earlier[-1]) + 1 if earlier else 0
        return [LessonPlace(self, theme) for theme in themes[first : themes.index(self.theme) + 1]]

    @property
    def places(self) -> list["Place"]:
        return [*self.lessons, *self.stops]


class LessonPlace(NamedTuple):
    chapter: Chapter
    theme: str


class Stop(NamedTuple):
    chapter: Chapter
    number: int  # from 1, through the whole Journey
    deal: int  # which names it in the player's progress
    words: str  # the moves already played

    @property
    def is_whole_deal(self) -> bool:
        return not self.words

    def start(self) -> Game:
        whole = GAMES[self.chapter.game].numbered(self.deal)
        return Game(Ending(whole, Game(whole, parse_moves(self.words)).position))


Place = LessonPlace | Stop


@cache
def all_stops() -> list[Stop]:
    stops: list[Stop] = []
    numbers = count(1)
    for game in filter(has_journey, GAMES):
        text = resource("journey", f"{game}.txt").read_text("ascii")
        lines = [line.split() for line in text.splitlines()]
        for theme, own in groupby(lines, lambda words: words[0]):
            chapter = Chapter(next(numbers), game, theme)
            for _, deal, *moves in own:
                stops.append(Stop(chapter, len(stops) + 1, int(deal), " ".join(moves)))
    return stops


@cache
def chapters() -> list[Chapter]:
    return list(dict.fromkeys(stop.chapter for stop in all_stops()))


@cache
def places() -> list[Place]:
    """Every lesson and stop, in the order of the map."""
    return [place for chapter in chapters() for place in chapter.places]


def place_of_lesson(game: str, theme: str) -> LessonPlace | None:
    lessons = (place for each in chapters() if each.game == game for place in each.lessons)
    return next((place for place in lessons if place.theme == theme), None)
