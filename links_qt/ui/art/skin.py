"""Every colour of the table and the cards, and the choices that shape the deck."""

from typing import NamedTuple

from links_qt.control.settings import Back, Deck, Felt, Look, Preferences
from links_qt.ui.art.glyphs import rank_letters


class Palette(NamedTuple):
    table_centre: str
    table_edge: str
    panel: str
    text: str
    muted: str
    accent: str
    warning: str
    partner: str
    paper: str
    covered_paper: str
    card_edge: str
    black: str
    red: str
    blue: str
    green: str


class Skin(NamedTuple):
    colours: Palette
    look: Look
    felt: Felt
    back: Back
    four_colours: bool
    bold: bool
    letters: str  # of the ace and the court cards

    def ink(self, suit: str) -> str:
        colours = self.colours
        if self.four_colours and suit in "CD":
            return colours.green if suit == "C" else colours.blue
        return colours.red if suit in "DH" else colours.black


ON_ACCENT = "#221a05"
WIN_ON_DARK = "#63d6a0"

# The centre and the edge of the table, and the panels over it.
_FELTS = {
    (Look.CLASSIC, Felt.GREEN): ("#1b6e53", "#0a3529", "#09261f"),
    (Look.CLASSIC, Felt.BLUE): ("#255f8f", "#0d2743", "#0a1d32"),
    (Look.CLASSIC, Felt.WINE): ("#7f2d43", "#37101e", "#290c17"),
    (Look.CLASSIC, Felt.SAND): ("#7d4f1e", "#38200b", "#2a1707"),
    (Look.CLASSIC, Felt.LAGOON): ("#0f6a78", "#06303d", "#05232d"),
    (Look.CLASSIC, Felt.FOREST): ("#3f6426", "#172c10", "#11200c"),
    (Look.CLASSIC, Felt.MIDNIGHT): ("#3d3a86", "#14133a", "#0f0e2b"),
    (Look.CLASSIC, Felt.NILE): ("#8a3d2e", "#33132e", "#260e22"),
    (Look.CLASSIC, Felt.TEMPLE): ("#1f439c", "#0b1742", "#081131"),
    (Look.DARK, Felt.GREEN): ("#142822", "#070e0c", "#050a09"),
    (Look.DARK, Felt.BLUE): ("#151f30", "#070a11", "#05080d"),
    (Look.DARK, Felt.WINE): ("#29141c", "#0f070a", "#0b0507"),
    (Look.DARK, Felt.SAND): ("#2b1f10", "#100b05", "#0b0704"),
    (Look.DARK, Felt.LAGOON): ("#0c272d", "#040e11", "#030a0d"),
    (Look.DARK, Felt.FOREST): ("#1b2712", "#090e06", "#060a04"),
    (Look.DARK, Felt.MIDNIGHT): ("#1b1a36", "#090913", "#06060e"),
    (Look.DARK, Felt.NILE): ("#301a14", "#10070f", "#0b050b"),
    (Look.DARK, Felt.TEMPLE): ("#111d3f", "#050917", "#040611"),
}
_CLASSIC = Palette(
    *_FELTS[Look.CLASSIC, Felt.GREEN],
    text="#f8f5ec",
    muted="#dde3dc",
    accent="#f5c95c",
    warning="#ffab9c",
    partner="#8fe9ff",
    paper="#fffdf8",
    covered_paper="#dcdbd2",
    card_edge="#a3a49b",
    black="#1b2130",
    red="#b3162b",
    blue="#144fb5",
    green="#0b6330",
)
_LOOKS = {
    Look.CLASSIC: _CLASSIC,
    Look.DARK: _CLASSIC._replace(
        text="#e9e7e0",
        muted="#b9bfbd",
        paper="#444d60",
        covered_paper="#181c23",
        card_edge="#727c92",
        black="#f1f0ea",
        red="#ffaba8",
        blue="#9dcbff",
        green="#84dfa0",
    ),
    Look.CONTRAST: Palette(
        table_centre="#000000",
        table_edge="#000000",
        panel="#000000",
        text="#ffffff",
        muted="#ffffff",
        accent="#ffe600",
        warning="#ffb0a8",
        partner="#00f0ff",
        paper="#ffffff",
        covered_paper="#d0d0d0",
        card_edge="#000000",
        black="#000000",
        red="#a80010",
        blue="#0033b8",
        green="#00561f",
    ),
}


def skin_for(preferences: Preferences) -> Skin:
    colours = _LOOKS[preferences.look]
    if felt := _FELTS.get((preferences.look, preferences.felt)):
        colours = colours._replace(table_centre=felt[0], table_edge=felt[1], panel=felt[2])
    return Skin(
        colours,
        preferences.look,
        preferences.felt,
        preferences.back,
        preferences.four_colours,
        preferences.deck is Deck.BOLD,
        rank_letters(),
    )
