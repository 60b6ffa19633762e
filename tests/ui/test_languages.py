"""Choosing a language, and what follows from the choice."""

import os
import re
from datetime import date

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QDialogButtonBox

from links_qt import Card
from links_qt.core.cards import DECK
from links_qt.languages import codes
from links_qt.ui.text.language import can_show, own_name, system_language, use_language
from links_qt.ui.text.names import day_name, month_name
from links_qt.ui.text.signs import card_name, card_of, card_sign, rank_sign, spelled
from tests.family import LINKS
from tests.made_up_language import MADE_UP, add_made_up_language


@pytest.fixture
def speak(qapp, monkeypatch):
    """Switches the language, whatever fonts the machine has."""
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda *_: True)
    yield use_language
    use_language("en")


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        *(("fr_CA", "fr"), ("en_GB", "en"), ("de_AT", "de"), ("es_MX", "es"), ("pt_PT", "pt_BR")),
        *(("zh_SG", "zh_CN"), ("ja_JP", "ja"), ("sv_SE", "en")),
    ],
)
def test_the_language_follows_the_system(speak, monkeypatch, locale, code):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert system_language() == code


def test_a_language_that_no_font_can_show_is_not_chosen(launch, monkeypatch):
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _, letter: letter < 0x3000)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("ja_JP"))
    player = launch({"language": "zh_CN"})
    assert player.window.menuBar().actions()[0].text() == "&Game"
    player.press("Ctrl+,")
    box = player.dialog.controls["language"]
    offered = {box.itemText(row) for row in range(box.count())}
    assert "Deutsch" in offered
    assert not offered & {"日本語", "简体中文"}


def test_every_language_is_listed_in_its_own_name_and_takes_effect_at_once(player, qtbot):
    assert len({own_name(code) for code in codes()}) == len(codes()) == 10
    player.press("Ctrl+,")
    shown = [code for code in codes() if can_show(code) or os.environ.get("CI")]
    menus, closes = set(), set()
    for code in shown:
        player.dialog.controls["language"].setCurrentText(own_name(code))
        qtbot.wait(10)
        assert player.controllers.settings.now.language == code
        menus.add(tuple(menu.text() for menu in player.window.menuBar().actions()))
        closes.add(player.dialog.findChild(QDialogButtonBox).buttons()[0].text())
    assert len(menus) == len(closes) == len(shown)


def test_a_new_catalogue_is_a_new_language(launch, tmp_path, monkeypatch):
    add_made_up_language(tmp_path, monkeypatch)
    player = launch({"language": MADE_UP})
    assert player.window.menuBar().actions()[0].text().startswith("&Gámé")


@pytest.mark.parametrize("code", codes())
def test_each_card_has_a_sign_of_its_own_which_a_screen_reader_hears_in_words(speak, code):
    speak(code)
    assert [card_of(card_sign(card)) for card in DECK] == list(DECK)
    assert len({card_name(card) for card in DECK}) == 52
    for card in DECK:
        assert spelled(f"({card_sign(card)})") == f"({card_name(card)})"
    assert spelled(rank_sign(12)) == card_name(Card(12, ""))


def test_no_name_of_an_earlier_language_stays(speak):
    names = []
    for code in ("en", "pl", "de"):
        speak(code)
        names.append(card_name(Card.parse("QH")))
    assert names == ["queen of hearts", "dama kier", "Herz Dame"]


@pytest.mark.parametrize(
    ("code", "day", "month"),
    [
        ("ja", "2026年12月21日", "2026年12月"),
        ("pl", "21 grudnia 2026", "grudzień 2026"),
        ("de", "21. Dezember 2026", "dezember 2026"),
    ],
)
def test_dates_are_the_locales(speak, code, day, month):
    speak(code)
    assert (day_name(date(2026, 12, 21)), month_name(date(2026, 12, 1)).lower()) == (day, month)


@pytest.mark.parametrize("code", ["de", "ru", "pl", "fr"])
def test_a_deal_may_be_typed_with_the_signs_on_the_table(launch, code):
    player, deal = launch(deal=1, lang=code), LINKS.numbered(7)
    rows = [*deal.piles, deal.stock]
    typed = "\n".join(" ".join(map(card_sign, row)) for row in rows)
    assert not re.search("[JQ]", typed)
    player.paste(typed)
    assert (player.game.deal.piles, player.game.deal.stock) == (deal.piles, deal.stock)
