"""The band under the cards that is kept for messages and aids, so that none moves a card."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from links_qt.ui.art.skin import Skin
from links_qt.ui.panels.notice import Notice
from links_qt.ui.table.options import TableOptions

# In ems. A narrow dock puts a message's buttons under its words, so a lesson needs more of it.
_WIDEST, _NARROW = 88, 70
_FOR_A_REMARK, _FOR_A_MESSAGE, _FOR_A_LESSON, _FOR_A_NARROW_LESSON = 2.6, 5.7, 7.2, 8.2
_TEACHING_SIZE, _SMALLEST_TEXT = 1.15, 11


def gap(em: int) -> int:
    return round(em * 0.45)


def dock_width(table: QRect, em: int) -> int:
    return min(table.width() - 2 * gap(em), _WIDEST * em)


def dock_height(
    table: QRect, em: int, options: TableOptions, always: int, strips: Sequence[QWidget]
) -> int:
    """It depends on the window and the mode, and never on what shows.

    `always` is what the game keeps for its aids. A lesson, whose cards are its own, keeps more.
    """
    is_narrow = table.width() < _NARROW * em
    if options.has_own_cards or (options.teaches and is_narrow and not options.keeps_table):
        aids = sum(strip.height() + gap(em) for strip in strips)
        return aids + gap(em) + round(em * (_FOR_A_NARROW_LESSON if is_narrow else _FOR_A_LESSON))
    return (
        always + 2 * gap(em) + round(em * (_FOR_A_REMARK if options.has_panel else _FOR_A_MESSAGE))
    )


class Filling(NamedTuple):
    room: QRect
    strips: Sequence[QWidget]
    notices: Sequence[Notice]
    skin: Skin
    em: int
    options: TableOptions


class Dock:
    """Stacks strips and then notices up from the lower edge."""

    def __init__(self) -> None:
        self._fitted: object = None
        self._kept = 0

    def fill(self, filling: Filling) -> None:
        """Words that do not fit get smaller, and then take the strips' room."""
        room, strips, notices, _, em, _ = filling
        if (wanted := (filling, [notice.contents for notice in notices])) != self._fitted:
            self._fitted, self._kept = wanted, _fit(filling)
        bottom = room.bottom() + 1
        for widget in (*strips[: self._kept], *notices):
            bottom -= widget.height() + gap(em)
            widget.move(room.center().x() - widget.width() // 2, bottom)
        for index, strip in enumerate(strips):
            strip.setVisible(index < self._kept)


def _fit(filling: Filling) -> int:
    """Sizes the notices, and returns how many of the strips still have room."""
    room, strips, notices, skin, em, options = filling
    sizes = [round(em * _TEACHING_SIZE)] * options.teaches + [em]
    smaller = [max(_SMALLEST_TEXT, round(em * share)) for share in (0.9, 0.8, 0.7)]
    # A lesson needs its aids, while in play the words matter more.
    kept = range(len(strips), -1, -1)
    squeezed = smaller[: options.teaches * (1 + options.has_own_cards)]
    tries = [(size, len(strips)) for size in (*sizes, *squeezed)]
    tries += [(size, count) for count in kept for size in sizes] + [(size, 0) for size in smaller]
    for size, count in tries:
        spare = room.height() - sum(strip.height() + gap(em) for strip in strips[:count])
        for notice in notices:
            notice.set_skin(skin, size)
            notice.fit(room.width())
            spare -= notice.height() + gap(em)
        if spare >= 0 and all(each.buttons_width() + 2 * size <= room.width() for each in notices):
            # One size from step to step lets a button be clicked again and again.
            for notice in notices[:1] if len(notices) == 1 and notices[0].is_steady else ():
                notice.setFixedHeight(notice.height() + spare)
            return count
    return 0
