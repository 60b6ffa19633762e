"""Has a screen reader say something."""

import re

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication

from links_qt.ui.text.signs import spelled

_SENTENCE_END = re.compile(r"(?<=[.!?。！？])\s+")


def announce(source: QObject, text: str) -> None:
    if text and QAccessible.isActive():
        text = spelled(text)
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
            old, new = (_SENTENCE_END.split(each) for each in (self._said, text))
            self._said = text
            # A text that has only grown, as when its reason comes, is not said again from the top.
            added = [sentence for sentence in new if sentence not in old]
            announce(self._source, " ".join(added) if set(old) < set(new) else text)

    def forget(self) -> None:
        self._said = ""
