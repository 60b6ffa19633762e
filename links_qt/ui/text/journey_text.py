"""Words about the Journey that several screens share."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.journey import Place, Stop

translate = QCoreApplication.translate


def stop_name(stop: Stop) -> str:
    return translate("Journey", "Stop {number}").format(number=stop.number)


def next_text(place: Place) -> str:
    """For the button that goes on from a lesson or a stop."""
    if isinstance(place, Stop):
        return translate("Journey", "Next Stop")
    return translate("Journey", "Next Lesson")


def stars_text(stars: int, most: int) -> str:
    return translate("Journey", "{stars} of %n star(s)", None, most).format(stars=stars)


def stops_text(won: int, most: int) -> str:
    return translate("Journey", "{won} of %n stop(s) won", None, most).format(won=won)
