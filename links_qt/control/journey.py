"""Puts the Journey's lessons and stops on the table, and keeps what comes of them."""

from contextlib import suppress
from functools import partial

from links_qt.coaching.course import Course
from links_qt.control.change import Cause
from links_qt.control.controller import GameController
from links_qt.control.hints import HintController
from links_qt.control.modes import HomeMode, MapMode, ScreenMode
from links_qt.control.recorder import Recorder
from links_qt.control.settings import Settings
from links_qt.control.stop_mode import Go, StopMode
from links_qt.control.training_modes import LessonMode
from links_qt.control.worker_client import WorkerClient
from links_qt.games.game import Game
from links_qt.games.journey import LessonPlace, Place, Stop, all_stops, place_of_lesson
from links_qt.record.journey import JourneyProgress, journey_progress, note_lesson, note_win
from links_qt.record.library import Library
from links_qt.record.rows import GARBLED, stored_moves, with_stored_moves


class JourneyController:
    def __init__(
        self,
        controller: GameController,
        hints: HintController,
        recorder: Recorder,
        library: Library,
        settings: Settings,
        worker: WorkerClient,
    ) -> None:
        self._controller, self._hints, self._recorder = controller, hints, recorder
        self._library, self._settings, self._worker = library, settings, worker

    @property
    def progress(self) -> JourneyProgress:
        return journey_progress(self._library.database)

    @property
    def place(self) -> Place | None:
        """The lesson or the stop that is on the table, if any is."""
        mode = self._controller.mode
        if isinstance(mode, LessonMode):
            return place_of_lesson(mode.course.game, mode.theme)
        return mode.go.stop if isinstance(mode, StopMode) else None

    def next_place(self) -> Place | None:
        """From anywhere but the Journey's own table, a stop that is in hand comes first."""
        return (self.place is None and self.in_hand()) or self.progress.next_place(self.place)

    def in_hand(self) -> Stop | None:
        deal = self._settings.stop_in_hand
        return next((stop for stop in all_stops() if str(stop.deal) == deal), None)

    def go_on(self) -> None:
        """Opens the next lesson or stop or, once they are all done, the map."""
        if place := self.next_place():
            self.open(place)
        else:
            self.show_map()

    def open(self, place: Place) -> None:
        """A stop goes on from where it was left."""
        if isinstance(place, LessonPlace):
            course = place.chapter.course
            has_played = self._library.has_played(course.game)
            self.start_lesson(course, place.theme, knows_the_game=has_played)
        else:
            self._enter(self._waiting(place) or Go(place, place.start()))

    def start_lesson(self, course: Course, theme: str, *, knows_the_game: bool = False) -> None:
        note = partial(note_lesson, self._library.database, course.game, theme)
        mode = LessonMode(course, theme, note, knows_the_game=knows_the_game)
        game = Game(mode.lesson.deal, mode.lesson.steps[: mode.first_step])
        self._controller.enter(mode, game, Cause.DEAL)

    def start_first_lesson(self) -> None:
        if course := self._controller.rules.course:
            self.start_lesson(course, course.themes[0])

    def restart(self) -> None:
        mode = self._controller.mode
        if isinstance(mode, StopMode):
            self._enter(Go(mode.go.stop, mode.go.stop.start()))
        elif isinstance(mode, LessonMode):
            self.start_lesson(mode.course, mode.theme, knows_the_game=mode.first_step > 0)

    def show_home(self) -> None:
        self._show(HomeMode)

    def show_map(self) -> None:
        self._show(MapMode)

    def is_under_way(self, place: Place) -> bool:
        return isinstance(place, Stop) and bool(self._settings.stop_note(place.deal))

    def _waiting(self, stop: Stop) -> Go | None:
        """The go at this stop that was left unfinished, if any."""
        with suppress(*GARBLED):
            flags, cursor, *words = self._settings.stop_note(stop.deal).split()
            game = with_stored_moves(stop.start(), " ".join(words))
            had_help, had_undo = (flag == "1" for flag in flags)
            return Go(stop, game.at(int(cursor)), had_help, had_undo)
        return None

    def _enter(self, go: Go) -> None:
        tell = self._hints.spoke.emit
        mode = StopMode(go, self.progress, self._settings, self._worker, self._keep, tell)
        self._controller.enter(mode, go.game, Cause.LOAD if go.game.moves else Cause.DEAL)

    def _keep(self, go: Go) -> None:
        stop, game, *flags = go
        note = ""
        if game.position.is_won:
            note_win(self._library.database, stop, sum(go.goals))
            self._recorder.sync_soon()
        elif game.moves or go.had_help:
            bits = "".join("1" if flag else "0" for flag in flags)
            note = f"{bits} {game.cursor} {stored_moves(game)}".strip()
        self._settings.set_stop_note(stop.deal, note)
        self._settings.stop_in_hand = str(stop.deal) if note else ""

    def _show(self, screen: type[ScreenMode]) -> None:
        controller, mode, place = self._controller, self._controller.mode, self.place
        if isinstance(mode, ScreenMode):
            back, place = mode.back, mode.came_from
        elif place and (on := self.next_place() if controller.position.is_won else place):
            back = partial(self.open, on)
        else:
            back = controller.resume_play
        controller.enter(screen(back, place), controller.game, Cause.JUMP)
