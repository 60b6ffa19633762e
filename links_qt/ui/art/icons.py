"""Line icons on a grid of 24, in the colour of the text beside them."""

from PySide6.QtGui import QColor, QIcon

from links_qt.ui.art.paths import blank, painting, stroke

CALENDAR = (
    "M6.5 5 L17.5 5 Q20 5 20 7.5 L20 18 Q20 20.5 17.5 20.5 L6.5 20.5 Q4 20.5 4 18 L4 7.5 "
    "Q4 5 6.5 5 Z M8.5 3 L8.5 6.5 M15.5 3 L15.5 6.5"
)
FLAG = (
    "M6 21 L6 3.5 M6 4.5 Q9.5 2.8 12.5 4.8 Q15.5 6.6 19 5 "
    "L19 13.5 Q15.5 15 12.5 13.3 Q9.5 11.4 6 13"
)
FLAME = (
    "M12 21 C7.5 21 5 18 5 14.6 C5 10 10.5 8.5 10.5 3 C14.5 5 15.5 8.4 14.8 11.2 "
    "Q16.6 10.6 17 8.8 Q19 11.4 19 14.6 C19 18 16.5 21 12 21 Z"
)
PADLOCK = "M6 11 L18 11 18 20 6 20 Z M8.5 11 L8.5 8 C8.5 3.4 15.5 3.4 15.5 8 L15.5 11"
_LINES = {
    "home": "M3.5 11.5 L12 3.8 20.5 11.5 M6 9.8 L6 20 10 20 10 14.5 14 14.5 14 20 18 20 18 9.8",
    "next_stop": FLAG,
    "daily": f"{CALENDAR} O12 13.5 0.9 O12 13.5 2",
    "daily_won": f"{CALENDAR} M8.3 13.6 L11 16.2 15.8 10.8",
    "late": "O12 12 8.7 M12 7 L12 12 15.5 14",
    "new": "M7.5 3 L16.5 3 Q19 3 19 5.5 L19 18.5 Q19 21 16.5 21 L7.5 21 Q5 21 5 18.5 L5 5.5 "
    "Q5 3 7.5 3 Z M12 8.7 L12 15.3 M8.7 12 L15.3 12",
    "restart": "M4.6 9 C5.8 6 8.7 4 12 4 C16.4 4 20 7.6 20 12 C20 16.4 16.4 20 12 20 "
    "C8.6 20 5.8 18 4.6 15 M4 4 L4.4 9.2 9.5 8.8",
    "undo": "M9 5 L4 10 9 15 M4 10 L15 10 C21.5 10 21.5 19.5 15 19.5 L12 19.5",
    "hint": "M9.3 17 C9.3 14 5.8 13 5.8 9 C5.8 5.5 8.6 3 12 3 C15.4 3 18.2 5.5 18.2 9 "
    "C18.2 13 14.7 14 14.7 17 Z M10 20.5 L14 20.5",
    "leave_daily": "M10 6 L4 12 10 18 M4 12 L20 12",
    "prev": "M15 6 L9 12 15 18",
    "next": "M9 6 L15 12 9 18",
    "up": "M6 15 L12 9 18 15",
    "prev_key": "M12 6 L6 12 12 18 M19 6 L13 12 19 18",
    "next_key": "M12 6 L18 12 12 18 M5 6 L11 12 5 18",
    "settings": "M4 7.5 L6.5 7.5 M12 7.5 L20 7.5 O9.2 7.5 2.6 M4 16.5 L12 16.5 "
    "M17.5 16.5 L20 16.5 O14.8 16.5 2.6",
}


def line_icon(name: str, colour: QColor, pixels: int) -> QIcon:
    icon = QIcon()
    faded = QColor(colour)
    faded.setAlphaF(0.3)
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, faded)):
        pixmap = blank(pixels, pixels)
        with painting(pixmap, pixels / 24) as painter:
            stroke(painter, _LINES[name], ink, 1.9)
        icon.addPixmap(pixmap, mode)
    return icon
