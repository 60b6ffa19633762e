"""Small pictures of the prizes: a medal for a trophy, and a sample of a card back or a table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap

from links_qt.control.settings import Back, Felt, Preferences, is_back
from links_qt.record.prizes import Prize, Reward, Trophy
from links_qt.ui.art.backdrop import draw_scene
from links_qt.ui.art.backs import draw_back
from links_qt.ui.art.icons import CALENDAR, FLAG, FLAME, PADLOCK
from links_qt.ui.art.paths import blank, fill, painting, pen, placed, stroke, tint
from links_qt.ui.art.skin import skin_for

_PYRAMID = "M12 4 L2.5 19.5 21.5 19.5 Z"
_STAR = "M12 3 L14.7 8.8 21 9.6 16.4 14 17.6 20.2 12 17.2 6.4 20.2 7.6 14 3 9.6 9.3 8.8 Z"
# On a grid of 24, as the icons are.
_SIGNS = {
    Trophy.THREE_STARS: _STAR,
    Trophy.SECOND_WIND: "M3 9.5 L13 9.5 C17 9.5 17 4 13.2 4.5 M3 13.5 L18 13.5 "
    "C22.5 13.5 22 20 17.6 19.2 M6 17.5 L12 17.5",
    Trophy.ON_A_ROLL: FLAME,
    Trophy.HARD: "M2.5 19 L9 8 13 14.5 16 11 21.5 19 Z",
    Trophy.EXPERT: "M3.5 20.5 L12 9 20.5 20.5 Z M12 9 L12 2.5 17 4.3 12 6.2",
    Trophy.WILD: "M7 4.5 L17 4.5 Q19.5 4.5 19.5 7 L19.5 17 Q19.5 19.5 17 19.5 L7 19.5 "
    "Q4.5 19.5 4.5 17 L4.5 7 Q4.5 4.5 7 4.5 O8.6 8.6 0.5 O12 12 0.5 O15.4 15.4 0.5",
    Trophy.COMEBACK: "M3 9 L9 19 20 5.5 M14.5 5.5 L20 5.5 20.4 11",
    Trophy.FLAWLESS: "M7 5 L17 5 21.5 10.5 12 21 2.5 10.5 Z M2.5 10.5 L21.5 10.5 "
    "M12 21 L8.6 10.5 12 5 15.4 10.5 Z",
    Trophy.ONE_PASS: f"{_PYRAMID} M10.4 12.4 L12.2 11 12.2 16.6",
    Trophy.PERFECT: f"{_PYRAMID} M8.8 9.2 L15.2 9.2 M5.7 14.3 L18.3 14.3 M12 9.2 L12 14.3",
    Trophy.PHARAOH: "M12 11.5 C5 6 9 2.5 12 2.5 C15 2.5 19 6 12 11.5 L12 21.5 M6 12.5 L18 12.5",
    Trophy.QUICK: "M13.5 2.5 L5.5 13.5 11.4 13.5 10.5 21.5 18.5 10.5 12.6 10.5 Z",
    Trophy.ALL_GAMES: "O7.4 7.4 3.2 O16.6 7.4 3.2 O7.4 16.6 3.2 O16.6 16.6 3.2",
    Trophy.ALL_DAILIES: "O12 12 4 M12 2.5 L12 5 M12 19 L12 21.5 M2.5 12 L5 12 M19 12 L21.5 12 "
    "M5.3 5.3 L7 7 M17 17 L18.7 18.7 M5.3 18.7 L7 17 M17 7 L18.7 5.3",
    Trophy.FULL_WEEK: f"{CALENDAR} M9.4 10.4 L14.6 10.4 11.4 17",
    Trophy.PUT_RIGHT: "M4.5 12.5 L10 18 19.5 6.5",
    Trophy.SHARP_EYE: "M2.5 12 Q12 1.5 21.5 12 Q12 22.5 2.5 12 Z O12 12 2.6",
    Trophy.PUZZLER: "M5 8.5 L9.5 8.5 C6.5 2 15.5 2 12.5 8.5 L17 8.5 17 12.5 "
    "C23.5 9.5 23.5 18.5 17 15.5 L17 20 5 20 Z",
    Trophy.RATED: "M2 9.5 L12 5 22 9.5 12 14 Z M6.5 12 L6.5 16.5 Q12 20.5 17.5 16.5 L17.5 12",
    Trophy.GOLDEN: "M5 18.5 L3 7 8.5 11.5 12 5 15.5 11.5 21 7 19 18.5 Z",
    Trophy.JOURNEY: FLAG,
}


def prize_picture(prize: Prize, size: int, ratio: float, *, earned: bool = True) -> QPixmap:
    """A square picture. That of a prize still to earn is faint, or has a padlock."""
    pixmap = blank(round(size * ratio), round(size * ratio))
    with painting(pixmap, size * ratio / 100) as painter:
        if isinstance(prize, Trophy):
            _draw_medal(painter, prize, earned=earned)
        else:
            (_draw_back if is_back(prize) else _draw_table)(painter, prize)
            if not earned:
                fill(painter, "O79 79 20", "#10161c")
                stroke(painter, "O79 79 19", "#ffffff", 2)
                with placed(painter, 65.8, 65.4, 1.1):
                    stroke(painter, PADLOCK, "#ffffff", 2.4)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _draw_medal(painter: QPainter, trophy: Trophy, *, earned: bool) -> None:
    ink = QColor("#3a2604") if earned else tint("#ffffff", 0.55)
    if earned:
        fill(
            painter,
            "M32 62 L20 94 32 90 39 100 50 70 Z M68 62 L80 94 68 90 61 100 50 70 Z",
            "#c8402f",
        )
        gold = QLinearGradient(25, 5, 75, 80)
        gold.setColorAt(0, QColor("#ffeaa6"))
        gold.setColorAt(1, QColor("#dfa22e"))
        painter.setPen(pen("#a87414", 2))
        painter.setBrush(gold)
        painter.drawEllipse(QRectF(11, 2, 78, 78))
        stroke(painter, "O50 41 33", tint("#7a5208", 0.5), 1.2)
    else:
        stroke(painter, "O50 47 38", tint("#ffffff", 0.3), 2)
    with placed(painter, 27.2, 18.2 if earned else 24.2, 1.9):
        stroke(painter, _SIGNS[trophy], ink, 1.9)


def _draw_back(painter: QPainter, reward: Reward) -> None:
    with placed(painter, 15, 1, 0.7):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#fffdf8"))
        painter.drawRoundedRect(QRectF(0, 0, 100, 140), 8, 8)
        draw_back(painter, Back(reward))


def _draw_table(painter: QPainter, reward: Reward) -> None:
    colours = skin_for(Preferences(felt=Felt(reward))).colours
    felt, outline = QLinearGradient(0, 20, 0, 130), QPainterPath()
    felt.setColorAt(0, QColor(colours.table_centre).lighter(115))
    felt.setColorAt(1, QColor(colours.table_edge))
    outline.addRoundedRect(QRectF(0, 0, 96, 76), 10, 10)
    with placed(painter, 2, 12):
        painter.fillPath(outline, felt)
        with placed(painter, 0, 0):
            painter.setClipPath(outline)
            draw_scene(painter, Felt(reward), 96, 76, zoom=4)
        painter.strokePath(outline, pen("#fffdf8", 3))
