"""Finds each mode's presenter, which is loaded when that mode is first entered."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from PySide6.QtCore import QObject, Signal

from links_qt.control.context import Context
from links_qt.control.modes import Mode
from links_qt.ui.modes.presenter import Presenter
from links_qt.ui.table.view import TableView

# By the name of the mode's class: its presenter's module in this folder, and its class.
_PRESENTERS = {
    "PlayMode": ("play", "PlayPresenter"),
    "ResultMode": ("result", "ResultPresenter"),
    "ReviewMode": ("review", "ReviewPresenter"),
    "ShowMeMode": ("show_me", "ShowMePresenter"),
    "LessonMode": ("lesson", "LessonPresenter"),
    "PuzzleMode": ("puzzle", "PuzzlePresenter"),
    "StopMode": ("stop", "StopPresenter"),
    "HomeMode": ("screens", "HomePresenter"),
    "MapMode": ("screens", "MapPresenter"),
}


class Presenters(QObject):
    remarked = Signal(str)
    command_asked = Signal(str)  # by its name

    def __init__(self, context: Context, view: TableView, em: Callable[[], int]) -> None:
        super().__init__(view)
        self.view = view
        self.em = em  # the height of the window's text
        self._context = context
        self._built: dict[str, Presenter[Any]] = {}

    @property
    def current(self) -> Presenter[Any]:
        return self.of(self._context.controller.mode)

    def of(self, mode: Mode) -> Presenter[Any]:
        if (kind := type(mode).__name__) not in self._built:
            module, name = _PRESENTERS[kind]
            presenter = getattr(import_module(f"links_qt.ui.modes.{module}"), name)
            self._built[kind] = presenter(self._context, self)
        self._built[kind].mode = mode
        return self._built[kind]
