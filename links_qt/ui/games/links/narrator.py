"""The table of Links, for a screen reader."""

from PySide6.QtCore import QCoreApplication

from links_qt.games.links.count import tallies
from links_qt.games.links.rules import Position, View
from links_qt.ui.games.links.counting import stock_text
from links_qt.ui.words.names import pair_name
from links_qt.ui.words.narrator import Narrator

translate = QCoreApplication.translate


class LinksNarrator(Narrator):
    def tableau_name(self, number: int) -> str:
        return translate("Speech", "pile {number}").format(number=number + 1)

    def overview(self, position: Position) -> str:
        pairs = (f"{pair_name(pair.low, pair.high)} ({pair.spare})" for pair in tallies(position))
        text = translate("Speech", "Pairs still to make inside the piles: {pairs}.")
        return text.format(pairs=", ".join(pairs))

    def stock(self, position: Position) -> str:
        return stock_text(View.of(position))
