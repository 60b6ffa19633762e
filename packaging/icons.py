"""Renders the game's own icon in each platform's format."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication

from links_qt.ui.art.emblem import app_icon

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
    if QGuiApplication.instance() is None:
        QGuiApplication(["icons", "-platform", "offscreen"])
    buffer = QBuffer()
    if not app_icon(size).save(buffer, "PNG"):
        raise RuntimeError("Qt cannot write a PNG image.")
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
