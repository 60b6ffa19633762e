"""Makes announcements heard on Linux readers that ignore them, as Orca did before version 45.

Those do read out a change in the description of whatever has the focus.
"""

import os
import time
from collections import defaultdict
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget
from shiboken6 import isValid

_BUS_SECONDS = 0.25
_TRUSTED_SECONDS = 2
# One action makes several announcements, and may move the focus after them.
_GATHER_MILLISECONDS = 40
# A new table floods Orca with events, and it drops those of any widget but the focus that it knows.
_CATCH_UP_MILLISECONDS = 400
_RETURN_MILLISECONDS = 1000  # for the reader to notice that the focus has left


def needs_echo(listeners: list[tuple[str, str]]) -> bool:
    """Whether some program hears descriptions and no announcements. Each item is a program and a
    kind of event that it has asked for, such as `Object:Announcement:` or all of `Object::`."""
    kinds: dict[str, list[str]] = defaultdict(list)
    for program, kind in listeners:
        kinds[program].append(kind.lower().replace("-", "").rstrip(":"))

    def hears(program: str, event: str) -> bool:
        return any(event.startswith(kind) for kind in kinds[program])

    return any(
        hears(program, "object:propertychange:accessibledescription")
        and not hears(program, "object:announcement")
        for program in kinds
    )


def _listeners() -> list[tuple[str, str]]:
    from jeepney import DBusAddress, DBusErrorResponse, new_method_call
    from jeepney.io.blocking import open_dbus_connection
    from jeepney.wrappers import unwrap_msg

    def call(bus: str, name: str, method: str) -> Any:
        address = DBusAddress(f"/{name.replace('.', '/').lower()}", name, name)
        with open_dbus_connection(bus, auth_timeout=_BUS_SECONDS) as connection:
            message = new_method_call(address, method)
            return unwrap_msg(connection.send_and_get_reply(message, timeout=_BUS_SECONDS))[0]

    try:
        bus = os.environ.get("AT_SPI_BUS_ADDRESS") or call("SESSION", "org.a11y.Bus", "GetAddress")
        return list(call(bus, "org.a11y.atspi.Registry", "GetRegisteredEvents"))
    except (OSError, KeyError, ValueError, RuntimeError, DBusErrorResponse):
        return []


class Echo(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._needed, self._asked_at = False, -float("inf")
        self._waiting: list[str] = []
        self._has_jumped = False  # the focus, further than to a neighbour
        self._is_flooding = False  # a table has just got the focus from elsewhere
        self._borrowed: dict[QWidget, str] = {}
        self._gatherer = QTimer(self, singleShot=True)
        self._gatherer.timeout.connect(self._speak)
        self._returner = QTimer(self, singleShot=True, interval=_RETURN_MILLISECONDS)
        self._returner.timeout.connect(self._give_back)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def say(self, text: str) -> None:
        self._waiting.append(text)
        self._gatherer.start(_GATHER_MILLISECONDS)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        self._has_jumped |= not (old and new and old.parentWidget() is new.parentWidget())
        self._is_flooding = isinstance(new, QGraphicsView) and not (old and new.isAncestorOf(old))
        self._returner.start()

    def _speak(self) -> None:
        if self._has_jumped:
            self._has_jumped = False
            self._gatherer.start(_CATCH_UP_MILLISECONDS)
            return
        focus, text, self._waiting = QApplication.focusWidget(), " ".join(self._waiting), []
        is_flooding, self._is_flooding = self._is_flooding, False
        if focus is None or not self._is_needed():
            return
        shown = focus.accessibleDescription()
        own = self._borrowed.pop(focus, shown)
        # A trailing space makes the same words count as a change.
        focus.setAccessibleDescription(text + " " * (text == shown))
        if own or focus.toolTip() or is_flooding:
            # Its own description is restored later: restored now, it would be read out too.
            # A reader that is still behind then finds the words when it comes to the focus.
            self._borrowed[focus] = own
        else:
            # The event has the words. Left here, they would be read again with the focus.
            focus.setAccessibleDescription("")

    def _give_back(self) -> None:
        for widget in self._borrowed.keys() - {QApplication.focusWidget()}:
            description = self._borrowed.pop(widget)
            if isValid(widget):
                widget.setAccessibleDescription(description)

    def _is_needed(self) -> bool:
        if time.monotonic() > self._asked_at + _TRUSTED_SECONDS:
            self._needed, self._asked_at = needs_echo(_listeners()), time.monotonic()
        return self._needed


@cache
def echo() -> Echo:
    return Echo()
