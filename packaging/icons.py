"""Renders the game's own icon in each platform's format, and the installer's picture."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QPainter, QPixmap

from links_qt.control.settings import Preferences
from links_qt.ui.art.backdrop import paint_backdrop
from links_qt.ui.art.emblem import GOLD, app_icon, trophy
from links_qt.ui.art.skin import skin_for

_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int) -> bytes:
    _start_qt()
    return _encode(app_icon(size), "PNG")


def installer_picture() -> bytes:
    """The side of the installer's last page, at twice its size for a dense screen."""
    _start_qt()
    width, height = 2 * 164, 2 * 314
    picture = QPixmap(width, height)
    list(paint_backdrop(picture, skin_for(Preferences())))
    with QPainter(picture) as painter:
        for emblem, middle in ((app_icon(230), 0.29), (trophy(260, GOLD), 0.72)):
            top = round(height * middle) - emblem.height() // 2
            painter.drawPixmap((width - emblem.width()) // 2, top, emblem)
    return _encode(picture, "BMP")


def _start_qt() -> None:
    if QGuiApplication.instance() is None:
        QGuiApplication(["icons", "-platform", "offscreen"])


def _encode(picture: QPixmap, kind: str) -> bytes:
    buffer = QBuffer()
    if not picture.save(buffer, kind):
        raise RuntimeError(f"Qt cannot write a {kind} image.")
    return bytes(buffer.data().data())


def ico() -> bytes:
    header, images = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    start = len(header) + 16 * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        image = png(size)
        side = size % 256  # One byte, where 0 means 256.
        header += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(image), start + len(images))
        images += image
    return header + images


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items()))


def write_native_icon(folder: Path) -> Path | None:
    """The icon that goes inside the program. Linux programs have none."""
    formats = {"win32": ("icon.ico", ico), "darwin": ("icon.icns", icns)}
    if sys.platform not in formats:
        return None
    name, render = formats[sys.platform]
    (folder / name).write_bytes(render())
    return folder / name
