"""Says what the pencil has done, which is all that a screen reader has of a link."""

from PySide6.QtCore import QObject

from links_qt.control.pencil import Pencil
from links_qt.core.cards import Card
from links_qt.ui.art.marks import Mark
from links_qt.ui.text.names import sentence, the_card
from links_qt.ui.window.messages import Messages


class PencilRemarks(QObject):
    def __init__(self, pencil: Pencil, messages: Messages) -> None:
        super().__init__(messages)
        self._pencil = pencil
        self._messages = messages
        pencil.used.connect(self._tell_link)
        pencil.refused.connect(self._refuse)
        pencil.pointed.connect(self._tell_place)

    def _tell_link(self, card: Card) -> None:
        text = self.tr("Your note on {card} is erased.")
        if partner := self._pencil.partner(card):
            text = self.tr("Your note: {card} goes with {partner}.")
        names = {"card": the_card(card), "partner": partner and the_card(partner)}
        self._messages.remark(sentence(text.format(**names)))

    def _refuse(self) -> None:
        self._messages.remark(self.tr("A link joins two face-up cards that add up to 13."))

    def _tell_place(self, card: Card) -> None:
        text = self.tr("The pencil is on {card}. L links it.").format(card=the_card(card))
        self._messages.remark(text, lambda marks: marks.cards([card], Mark.NAMED))
