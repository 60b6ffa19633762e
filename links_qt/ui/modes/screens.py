"""The presenters of Home and of the Journey's map, which stand in the table's place."""

from PySide6.QtWidgets import QWidget

from links_qt.control.change import Change
from links_qt.control.modes import ScreenMode
from links_qt.ui.art.skin import skin_for
from links_qt.ui.home.home import HomeScreen
from links_qt.ui.home.map import MapScreen
from links_qt.ui.home.screen import Screen
from links_qt.ui.modes.presenter import SHARING, Presenter


class ScreenPresenter(Presenter[ScreenMode]):
    refused = SHARING | {"restart"}
    covers_table = True
    _screen: Screen | None = None

    def screen(self) -> QWidget:
        screen = self._screen = self._screen or self._new_screen()
        screen.refresh(skin_for(self._context.settings.now), self._presenters.em())
        return screen

    def announces(self, change: Change) -> bool:
        return False

    def _new_screen(self) -> Screen:
        raise NotImplementedError


class HomePresenter(ScreenPresenter):
    def name(self) -> str:
        return self.tr("Home")

    def escape(self, *, remark_shows: bool) -> None:
        self.mode.back()

    def _new_screen(self) -> Screen:
        screen = HomeScreen(self._context, self._presenters.view.window())
        screen.command_asked.connect(self._presenters.command_asked)
        return screen


class MapPresenter(ScreenPresenter):
    def name(self) -> str:
        return self.tr("The Journey")

    def escape(self, *, remark_shows: bool) -> None:
        self._context.journey.show_home()

    def _new_screen(self) -> Screen:
        return MapScreen(self._context, self._presenters.view.window())
