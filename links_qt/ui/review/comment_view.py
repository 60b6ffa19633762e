"""The part of a review that changes with each position, in as much room as there is."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QCoreApplication, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QVBoxLayout, QWidget

from links_qt.core.moves import REDEAL, Move
from links_qt.ui.art.marks import BLAME
from links_qt.ui.art.paths import painting, pen, tint
from links_qt.ui.art.skin import WIN_ON_DARK, Skin
from links_qt.ui.art.tiles import draw_card_tile
from links_qt.ui.panels.panel import Button, Choice, Tone, plain_label
from links_qt.ui.panels.sign_label import SignLabel
from links_qt.ui.review.comments import Comment, Option
from links_qt.ui.text.names import move_name, sentence
from links_qt.ui.text.signs import comma_list, spelled

translate = QCoreApplication.translate

# The most legal moves: four free cards of each of two ranks, a king and the draw.
_MOST_MOVES = 18
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


def draw_move(painter: QPainter, box: QRectF, move: Move, skin: Skin, em: float) -> None:
    """Draws a move's cards at the left of the box or, for a turn of the stock, its name."""
    tile = QRectF(box.left(), box.center().y() - em * 0.75, em * 2.3, em * 1.5)
    for index, card in enumerate(move.cards):
        draw_card_tile(painter, tile.translated(index * em * 2.5, 0), card, skin)
    if not move.cards:
        redeal, draw = translate("OptionRow", "Redeal"), translate("OptionRow", "Draw")
        painter.setPen(QColor(skin.colours.text))
        painter.drawText(box, _MIDDLE, redeal if move == REDEAL else draw)


class OptionRow(Button):
    def __init__(self, rows: "Options") -> None:
        super().__init__(rows)
        self._rows = rows
        self.option: Option | None = None
        self.remark = ""
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.hide()

    def paintEvent(self, _event: QPaintEvent) -> None:
        skin, em = self._rows.skin, self._rows.em
        if skin is None or self.option is None:
            return
        colours, box, (move, chance, verdict, _) = skin.colours, QRectF(self.rect()), self.option
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            box.adjust(1, 1, -1, -1)
            bar = QRectF(box.left(), box.top(), box.width() * chance, box.height())
            for area, colour in (
                (box, tint(colours.text, 0.16 if self.underMouse() else 0.06)),
                (bar, tint(WIN_ON_DARK, 0.24)),
            ):
                painter.setBrush(colour)
                painter.drawRoundedRect(area, em * 0.4, em * 0.4)
            if self.hasFocus():
                painter.setPen(pen(colours.text, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, em * 0.4, em * 0.4)
            font = QFont(self.font())
            font.setPixelSize(em)
            painter.setFont(font)
            inner = box.adjusted(em * 0.4, 0, -em * 0.5, 0)
            draw_move(painter, inner, move, skin, em)
            painter.setPen(QColor(colours.text))
            painter.drawText(inner, _MIDDLE | Qt.AlignmentFlag.AlignRight, verdict)
            painter.setPen(QColor(colours.accent))
            measure = painter.fontMetrics()
            room = inner.adjusted(em * 5.4, 0, -measure.horizontalAdvance(f" {verdict}"), 0)
            remark = measure.elidedText(self.remark, Qt.TextElideMode.ElideRight, int(room.width()))
            painter.drawText(room, _MIDDLE, remark)


class Options(QWidget):
    chosen = Signal(object)  # a Move

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.skin: Skin | None = None
        self.em = 14
        self.rows = [OptionRow(self) for _ in range(_MOST_MOVES)]
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 0, 0, 0)
        box.setSpacing(1)
        for row in self.rows:
            row.clicked.connect(self._choose)
            box.addWidget(row)

    def set_skin(self, skin: Skin, em: int) -> None:
        self.skin, self.em = skin, em
        for row in self.rows:
            row.setFixedHeight(round(em * 2.15))
        self.update()

    def show_options(self, options: Sequence[Option], played: Move | None) -> None:
        for row, option in zip(self.rows, options, strict=False):
            remark = self.tr("after the king") if option.after_kings else ""
            row.option, row.remark = option, self.tr("played") if option.move == played else remark
            text = self.tr("{move}: {chance}")
            name = text.format(move=move_name(option.move), chance=option.verdict)
            row.setAccessibleName(spelled(sentence(comma_list(filter(None, (name, row.remark))))))
            row.setToolTip(self.tr("Try this move"))
        for index, row in enumerate(self.rows):
            row.setVisible(index < len(options))
        self.setVisible(bool(options))
        self.update()

    def _choose(self) -> None:
        if isinstance(row := self.sender(), OptionRow) and row.option:
            self.chosen.emit(row.option.move)


_MOST_PARAGRAPHS = 4


class CommentView(QScrollArea):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setViewport(QWidget())  # as in the table's view, Qt's own would be slow to wrap
        self.comment = Comment("", ())
        self._colours: dict[Tone, str] = {}
        page = QWidget(self)
        self.heading = plain_label(page, "heading")
        self.paragraphs = [SignLabel(page) for _ in range(_MOST_PARAGRAPHS)]
        self._choices = QWidget(page)
        self.buttons = [Button(self._choices), Button(self._choices)]
        self.buttons[0].setObjectName("first")
        self.options = Options(page)
        self.note = plain_label(page, "note")
        self._choice_box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._choices)
        self._choice_box.setContentsMargins(0, 0, 0, 0)
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, index))
            self._choice_box.addWidget(button)
        self._box = QVBoxLayout(page)
        self._box.setContentsMargins(4, 0, 0, 0)  # clear of the bar that shows the focus
        for label in (self.heading, *self.paragraphs):
            self._box.addWidget(label)
        self._box.addWidget(self._choices)
        self._box.addWidget(self.note)
        self._box.addWidget(self.options)
        self._box.addStretch()

        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        page.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def set_skin(self, skin: Skin, em: int) -> None:
        colours = skin.colours
        self._colours = {Tone.GOOD: WIN_ON_DARK, Tone.PRAISE: colours.accent, Tone.ERROR: BLAME}
        self._box.setSpacing(round(em * 0.5))
        self.options.set_skin(skin, em)
        for paragraph in self.paragraphs:
            paragraph.set_skin(skin, em)
        self._tint_heading()

    def fit(self, width: int) -> None:
        wanted = sum(button.sizeHint().width() + 12 for button in self.buttons if button.text())
        directions = QBoxLayout.Direction
        self._choice_box.setDirection(
            directions.TopToBottom if wanted > width else directions.LeftToRight
        )

    def show_comment(self, comment: Comment) -> None:
        if comment.heading != self.comment.heading:
            self.verticalScrollBar().setValue(0)
        self.comment = comment
        self.heading.setText(comment.heading)
        for label, text in zip_longest(self.paragraphs, comment.paragraphs):
            label.set_words(text or "")
            label.setVisible(bool(text))
        self.note.setText(comment.note)
        self.note.setVisible(bool(comment.note))
        self.setAccessibleName(comment.heading)
        for button, choice in zip(self.buttons, self._offered(), strict=True):
            button.setText(choice.text if choice else "")
            button.setVisible(choice is not None)
        self._choices.setVisible(bool(comment.choices))
        self.options.show_options(comment.options, comment.played)
        self._tint_heading()

    def _tint_heading(self) -> None:
        colour = self._colours.get(self.comment.tone)
        if (style := f"color: {colour}" if colour else "") != self.heading.styleSheet():
            self.heading.setStyleSheet(style)

    def _choose(self, index: int, _checked: bool = False) -> None:
        if choice := self._offered()[index]:
            choice.act()

    def _offered(self) -> list[Choice | None]:
        """The choice for each of the two buttons. A lone one is plain."""
        return [None, None, *self.comment.choices][-2:]
