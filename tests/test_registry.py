"""A game is a family and its options, and an unknown one is never taken for another."""

import pytest

import links_qt
from links_qt.games.pyramid import rules as variants
from links_qt.games.pyramid.ruleset import Rules
from links_qt.games.registry import GAMES
from links_qt.ui.games.registry import ui_of
from tests.family import KING_TUT, PYRAMID


def test_king_tut_is_pyramid_with_options():
    assert (type(KING_TUT), KING_TUT.variant) == (type(PYRAMID), variants.KING_TUT)
    assert (PYRAMID.options, PYRAMID.variant) == (frozenset(), variants.PYRAMID)


def test_an_unknown_game_or_option_is_refused():
    with pytest.raises(KeyError):
        GAMES["giza"]
    with pytest.raises(KeyError):
        ui_of(Rules("giza", "Giza"))
    with pytest.raises(ValueError, match="no option jokers"):
        Rules("pyramid", "Pyramid", frozenset({"jokers"}))


def test_every_public_name_is_there_though_some_load_late():
    assert all(getattr(links_qt, name) for name in links_qt.__all__)
    assert set(links_qt.__all__) <= set(dir(links_qt))
    assert not hasattr(links_qt, "Ruleset")
