"""Has a screen reader say something."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication


def announce(source: QObject, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
        if QGuiApplication.platformName().startswith(("xcb", "wayland")):
            from links_qt.ui.accessibility.older_readers import echo

            echo().say(text)


class Announcer:
    """Announces a text on the screen when it changes, and not at each refresh."""

    def __init__(self, source: QObject) -> None:
        self._source = source
        self._said = ""

    def say_if_new(self, text: str) -> None:
        if text != self._said:
            self._said = text
            announce(self._source, text)

    def forget(self) -> None:
        self._said = ""
