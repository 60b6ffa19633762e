"""The card backs that are earned. Each is drawn around the origin, 82 wide and 122 high."""

from math import cos, pi

from PySide6.QtGui import QPainter

from links_qt.control.settings import Back
from links_qt.ui.art.emblem import GOLD
from links_qt.ui.art.paths import fill, placed, stroke, tint
from links_qt.ui.art.scenery import SPARKLE

_IVORY, _TURQUOISE, _CORAL = "#fff6df", "#3fc4bd", "#ea6a3c"
_TILE, _POND, _PLUM, _DUSK, _EMERALD, _NIGHT = (
    "#12457a",
    "#0f4a5a",
    "#4c1f52",
    "#7a2540",
    "#0b4a3e",
    "#171a44",
)
_EIGHT_POINTS = (
    "M0 -10 L2.93 -7.07 7.07 -7.07 7.07 -2.93 10 0 7.07 2.93 7.07 7.07 2.93 7.07 0 10 "
    "-2.93 7.07 -7.07 7.07 -7.07 2.93 -10 0 -7.07 -2.93 -7.07 -7.07 -2.93 -7.07 Z"
)


def _mosaic(painter: QPainter) -> None:
    """Eight-pointed tiles that meet tip to tip, around one great star."""
    for column in range(-2, 3):
        for row in range(-3, 4):
            with placed(painter, column * 20.5, row * 20.33, 1.02):
                fill(painter, _EIGHT_POINTS, tint(_TURQUOISE, 0.5 if (column + row) % 2 else 0.2))
                stroke(painter, _EIGHT_POINTS, tint(_IVORY, 0.75), 0.6)
                with placed(painter, 0, 0, 0.36, 22.5):
                    fill(painter, _EIGHT_POINTS, GOLD if (column + row) % 2 else _IVORY)
                fill(painter, "M10 7.8 L12.2 10 10 12.2 7.8 10 Z", _CORAL)
    for layer, colour in enumerate((_TILE, _TURQUOISE, _IVORY, _CORAL, _TILE, GOLD)):
        with placed(painter, 0, 0, size := 3.05 * 0.74**layer, 22.5 * layer):
            fill(painter, _EIGHT_POINTS, colour)
            stroke(painter, _EIGHT_POINTS, GOLD, 1.1 / size)


def _koi(painter: QPainter) -> None:
    """Two fish that circle each other, between lily pads."""
    for ring in range(1, 9):
        stroke(painter, f"O0 0 {ring * 8.6 - 3}", tint("#a8ecf0", 0.34 - ring * 0.025), 0.6)
    body = "M-11 -22 Q-8 -33 8 -31 C24 -28 32 -12 27 10 C22 -6 16 -13 4 -14 Q-9 -14 -11 -22 Z"
    fins = (
        "M27 7 Q34 17 31 29 Q27 24 25 19 Q20 24 13 24 Q20 16 27 7 Z "
        "M2 -30 Q6 -41 15 -39 Q12 -33 9 -29 Z M0 -15 Q-1 -6 7 -5 Q8 -10 6 -15 Z"
    )
    patches = "M-1 -30.6 Q6 -33 11 -29.6 Q10 -21 4 -20 Q-2 -23 -1 -30.6 Z"
    patches += " O19.5 -17 3.6 4.6 O25.2 -5 1.6 3"
    for skin, patch in ((_IVORY, _CORAL), (_CORAL, _IVORY)):
        fill(painter, fins, tint(skin, 0.72))
        stroke(
            painter, "M27 10 L29.5 23 M25.5 12 L18 21.5 M6 -31 L12 -37.5", tint(_POND, 0.45), 0.5
        )
        fill(painter, body, skin)
        fill(painter, patches, patch)
        stroke(painter, body, GOLD, 0.7)
        fill(painter, "O-5.4 -26 1.05 O-6 -18.6 1.05", "#10202a")
        for x, y, size, angle in ((-27, -47, 1.15, 20), (-9, -53, 0.55, 160), (29, -50, 0.75, 250)):
            with placed(painter, x, y, size, angle):
                fill(painter, "O0 0 9", "#3f9d62")
                stroke(painter, "M0 0 L-7 -3 M0 0 L-5 5.6 M0 0 L1 7.6 M0 0 L0 -7.6", "#86d098", 0.5)
                fill(painter, "M0 0 L9.4 -2.2 9.4 2.2 Z", _POND)
        for petal in range(8):
            with placed(painter, -30, -43, 1, petal * 45):
                fill(painter, "M0 0 Q-2.6 -3 0 -6.4 Q2.6 -3 0 0", "#ffc9d6")
        fill(painter, "O-30 -43 1.5", GOLD)
        painter.rotate(180)


def _keys(painter: QPainter) -> None:
    """Crossed keys on a quilt of keyholes, between two bands of fret."""
    for column in range(-3, 4):
        for row in range(-3 + column % 2, 4, 2):
            with placed(painter, column * 13.67, row * 15):
                stroke(painter, "M0 -15 L13.67 0 0 15 -13.67 0 Z", tint("#e9b8f0", 0.22), 0.5)
                fill(painter, "O0 -1.4 1.9 M-0.8 -1 L0.8 -1 1.7 3.8 -1.7 3.8 Z", tint(GOLD, 0.4))
    for _ in range(2):
        painter.rotate(180)
        fill(painter, "M-41 -61 L41 -61 41 -46 -41 -46 Z", "#351239")
        stroke(painter, "M-41 -46 L41 -46", GOLD, 0.9)
        for column in range(-3, 4):
            with placed(painter, column * 11.7, -53.5):
                stroke(
                    painter,
                    "M-7.3 4 L-4.4 4 -4.4 -4 4.4 -4 4.4 1.2 1.4 1.2 "
                    "1.4 -1.2 -1.4 -1.2 -1.4 4 4.4 4",
                    GOLD,
                    1,
                )
    fill(painter, "O0 0 33 39", "#351239")
    stroke(painter, "O0 0 33 39", GOLD, 1.1)
    stroke(painter, "O0 0 30.6 36.6", GOLD, 0.4)
    key = (
        "O0 26 3.6 O-5 20.4 3.6 O5 20.4 3.6 M0 18 L0 -30 M-2.6 13 L2.6 13 M-2 9.6 L2 9.6 "
        "M0 -27 L8 -27 8 -24 M0 -19 L8 -19 8 -21.6 M0 -23 L4 -23"
    )
    for colour in (_IVORY, GOLD):
        painter.scale(-1, 1)
        with placed(painter, 0, 0, 1, 32):
            stroke(painter, key, "#351239", 4.4)
            stroke(painter, key, colour, 2.3)


def _sunrise(painter: QPainter) -> None:
    """The sun comes up behind three pyramids, over the river."""
    for radius, colour in ((66, "#9c3444"), (52, "#c04c40"), (40, "#dd7040"), (29, "#f09a48")):
        fill(painter, f"O0 2 {radius}", colour)
    for ray in range(-6, 7):
        with placed(painter, 0, 2, 1, ray * 15):
            stroke(painter, f"M0 -23 L0 -{44 if ray % 2 else 57}", tint("#ffe9b0", 0.6), 0.6)
    fill(painter, "O0 2 19", "#ffe08a")
    stroke(
        painter,
        "M-31 -44 Q-28 -47 -26 -43.5 Q-24 -47 -21 -45 "
        "M22 -50 Q24.5 -52.4 26 -49.6 Q28 -52.4 30 -51",
        "#3a1330",
        0.9,
    )
    for x, size in ((-27, 0.85), (28, 0.7), (0, 1.35)):
        with placed(painter, x, 30, size):
            fill(painter, "M0 -24 L-22 0 22 0 Z", "#3a1330")
            fill(painter, "M0 -24 L-22 0 -4 0 Z", "#6a2a3c")
            stroke(painter, "M-22 0 L0 -24 22 0 M0 -24 L-4 0", GOLD, 0.7 / size)
    fill(painter, "M-41 30 L41 30 41 61 -41 61 Z", "#251640")
    stroke(painter, "M-41 30 L41 30", GOLD, 0.9)
    for line, half in enumerate((24, 15, 19, 10, 12, 5)):
        y = 35 + line * 4.2
        stroke(painter, f"M{-half} {y} L{half} {y}", tint("#ffc46a", 0.9 - line * 0.1), 1.2)
        stroke(
            painter,
            f"M{-half - 12} {y} L{-half - 5} {y} M{half + 5} {y} L{half + 12} {y}",
            tint("#ffc46a", 0.3),
            0.8,
        )


def _peacock(painter: QPainter) -> None:
    """Rows of feathers, each with its eye."""
    feather = "M0 15 C-15 3 -13 -14 0 -15 C13 -14 15 3 0 15 Z"
    for row in range(-5, 6):
        for column in range(-4 + row % 2, 5, 2):
            with placed(painter, column * 10.25, row * 13.6, 0.96):
                fill(painter, feather, "#12775c" if row % 2 else "#0e6458")
                stroke(
                    painter,
                    "M0 9 L-9 -3 M0 9 L9 -3 M-4 -4 L-7.5 -10 M4 -4 L7.5 -10",
                    tint("#9be8b0", 0.45),
                    0.4,
                )
                stroke(painter, feather, tint(GOLD, 0.75), 0.55)
                fill(painter, "M0 -12.6 C8 -7 7 1.6 0 1.6 C-7 1.6 -8 -7 0 -12.6 Z", "#d9a441")
                fill(painter, "O0 -3.8 4.1 4.2", _TURQUOISE)
                fill(
                    painter, "M0 -6.8 C4 -6.6 3.6 -0.6 0 -2 C-3.6 -0.6 -4 -6.6 0 -6.8 Z", "#162a80"
                )


def _moons(painter: QPainter) -> None:
    """A month of the moon around the full one, with a dot for each day."""
    for _ in range(2):
        painter.rotate(180)
        for x, y, size in (
            (0, -50, 0.6),
            (-28, -48, 0.4),
            (28, -48, 0.4),
            (-15, -55, 0.2),
            (15, -55, 0.2),
        ):
            with placed(painter, x, y, size):
                fill(painter, SPARKLE, GOLD)
        fill(
            painter,
            "O-35 -36 0.7 O35 -36 0.7 O-14 -44 0.7 O14 -44 0.7 O-36 -56 0.7 O36 -56 0.7",
            _IVORY,
        )
    fill(painter, "O0 0 37", "#262b66")
    stroke(painter, "O0 0 37 O0 0 21.5", GOLD, 0.8)
    for day in range(30):
        with placed(painter, 0, 0, 1, day * 12):
            fill(painter, "O0 -18 0.7", GOLD)
    for phase in range(12):
        with placed(painter, 0, 0, 1, phase * 30), placed(painter, 0, -29.2, 1, -phase * 30):
            side, edge = (1 if phase <= 6 else -1), 7.2 * cos(phase * pi / 6)
            lit = f"M0 -5.4 C{7.2 * side} -5.4 {7.2 * side} 5.4 0 5.4"
            lit += f" C{edge * side} 5.4 {edge * side} -5.4 0 -5.4"
            fill(painter, "O0 0 5.4", _NIGHT)
            stroke(painter, "O0 0 5.4", tint(_IVORY, 0.4), 0.4)
            fill(painter, lit, _IVORY)
    fill(painter, "O0 0 14", _IVORY)
    fill(painter, "O-4.5 -5 3.4 O5.5 2 2.6 O-2 7 1.9 O4 -7.5 1.3", tint("#b9a774", 0.4))


DESIGNS = {
    Back.MOSAIC: (_TILE, _mosaic),
    Back.KOI: (_POND, _koi),
    Back.KEYS: (_PLUM, _keys),
    Back.SUNRISE: (_DUSK, _sunrise),
    Back.PEACOCK: (_EMERALD, _peacock),
    Back.MOONS: (_NIGHT, _moons),
}
