"""A label for sentences that name cards."""

import re
from functools import lru_cache

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtWidgets import QLabel, QWidget

from links_qt.core.cards import Card
from links_qt.ui.art.paths import blank, painting, placed, stroke
from links_qt.ui.art.skin import Skin
from links_qt.ui.art.tiles import draw_card_tile
from links_qt.ui.text.signs import card_of, sign_pattern, spelled, well_spaced

# In ems: a card's sign, a rank's, their height, the gap in a pair, and a stop.
_WIDTH, _RANK_WIDTH, _HEIGHT, _PLUS, _STOP = 1.85, 1.15, 1.15, 0.95, 0.4
_COMMA = "M2.9 -5.6 L1.9 -2.6"
_WIDE_STOPS = {"。": "O4 -3.6 1.7", "、": "M2.4 -4.6 L4.8 -2", "，": _COMMA}
_STOPS = {".": "O2.6 -5.4 0.35", ",": _COMMA, **_WIDE_STOPS}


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
            for rest, signs in (
                re.subn(sign_pattern(), "", line) for line in self.words.split("\n")
            )
        )

    def _render(self) -> None:
        look, words, sign = self._look, well_spaced(self.words), sign_pattern()
        if look and re.search(sign, words):
            from html import escape  # which brings a large table that no launch needs

            text = escape(words).replace("\n", "<br>")
            self.setTextFormat(Qt.TextFormat.RichText)
            # A line may break after any picture, so a pair is drawn as one, with any stop after it.
            pictured = rf"({sign})(?:\xa0\+\xa0({sign}))?([{''.join(_STOPS)}]?)"
            self.setText(re.sub(pictured, lambda found: _image_for(found.groups(), *look), text))
        else:
            self.setTextFormat(Qt.TextFormat.PlainText)
            self.setText(words)
        self.setAccessibleName(spelled(words))


def _image_for(signs: tuple[str, ...], skin: Skin, em: int, ratio: float) -> str:
    return _image(tuple(card_of(sign) for sign in signs[:-1] if sign), signs[-1], skin, em, ratio)


@lru_cache(maxsize=200)
def _image(cards: tuple[Card, ...], stop: str, skin: Skin, em: int, ratio: float) -> str:
    tile = round(em * (_WIDTH if cards[0].suit else _RANK_WIDTH))
    gap, height = round(em * _PLUS), round(em * _HEIGHT)
    end = len(cards) * (tile + gap) - gap
    width = end + round(em * (1 if stop in _WIDE_STOPS else _STOP)) * bool(stop)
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
