"""A label for sentences that name cards."""

import re
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.core.cards import Card
from links_qt.ui.art.paths import blank, painting, placed, stroke
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.tiles import draw_card_tile
from links_qt.ui.text.names import CARD_SIGN, spelled

_WIDTH, _HEIGHT, _PLUS = 1.85, 1.15, 0.95  # of a sign, and of the gap in a pair, in ems
_STOP, _STOPS = 0.3, {".": "O2.6 -5.4 0.35", ",": "M2.9 -5.6 L1.9 -2.6"}
# A line may break after any picture, so a pair is drawn as one, with any stop after it.
_PICTURED = re.compile(rf"({CARD_SIGN.pattern})(?:\xa0\+\xa0({CARD_SIGN.pattern}))?([.,]?)")


class SignLabel(QLabel):
    """Draws each card sign in `words` as a small card, since many fonts have no suits."""

    def __init__(self, parent: QWidget, name: str = "") -> None:
        super().__init__(parent, wordWrap=True)
        self.setObjectName(name)
        self.words = ""
        self._look: tuple[Skin, int, float] | None = None

    def set_words(self, words: str) -> None:
        self.words = words
        self._render()

    def set_skin(self, skin: Skin, em: int) -> None:
        if (look := (skin, em, self.devicePixelRatioF())) != self._look:
            self._look = look
            self._render()

    def unwrapped_width(self) -> int:
        self.ensurePolished()
        sign, measure = _WIDTH * self._look[1] if self._look else 0, self.fontMetrics()
        return 4 + max(
            measure.horizontalAdvance(rest) + round(signs * (sign + 1))
            for rest, signs in (CARD_SIGN.subn("", line) for line in self.words.split("\n"))
        )

    def _render(self) -> None:
        look, words = self._look, self.words
        if look and CARD_SIGN.search(words):
            from html import escape  # which brings a large table that no launch needs

            text = escape(words).replace("\n", "<br>")
            self.setTextFormat(Qt.TextFormat.RichText)
            self.setText(_PICTURED.sub(lambda signs: _image(signs.groups(), *look), text))
        else:
            self.setTextFormat(Qt.TextFormat.PlainText)
            self.setText(words)
        self.setAccessibleName(spelled(words))


@lru_cache(maxsize=200)
def _image(signs: tuple[str | None, ...], skin: Skin, em: int, ratio: float) -> str:
    cards, stop = [Card.parse(sign) for sign in signs[:-1] if sign], signs[-1]
    tile, gap, height = round(em * _WIDTH), round(em * _PLUS), round(em * _HEIGHT)
    end = len(cards) * (tile + gap) - gap
    width = end + round(em * _STOP) * bool(stop)
    pixmap, png = blank(round(width * ratio), round(height * ratio)), QBuffer()
    with painting(pixmap, ratio) as painter:
        if cards[1:]:
            with placed(painter, tile + gap / 2, height / 2, em / 16):
                stroke(painter, "M-4 0 L4 0 M0 -4 L0 4", skin.colours.text, 1.5)
        for index, card in enumerate(cards):
            area = QRectF(index * (tile + gap) + 0.5, 0, tile - 1, height)
            draw_card_tile(painter, area, card, skin)
        if stop:
            with placed(painter, end, height, em / 16):
                stroke(painter, _STOPS[stop], skin.colours.text, 1.5)
    pixmap.save(png, "PNG")
    source = f"data:image/png;base64,{png.data().toBase64().toStdString()}"
    return f'<img src="{source}" width={width} height={height} style="vertical-align: middle">'
