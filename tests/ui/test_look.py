from itertools import product

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor

from links_qt import Card, Game
from links_qt.control.settings import Back, Deck, Felt, Look, Preferences
from links_qt.core.cards import DECK
from links_qt.core.moves import DRAW
from links_qt.core.slots import STOCK
from links_qt.ui.art.deck import DeckPixmaps
from links_qt.ui.art.faces import Side
from links_qt.ui.art.marks import Mark
from links_qt.ui.art.skin import ON_ACCENT, skin_for
from links_qt.ui.games.links.layout import LinksLayout
from links_qt.ui.table.layout import BOLD_INDEX, NORMAL_INDEX
from tests.games import WON

SIZES = [(640, 350), (480, 510), (480, 300), (1280, 660), (700, 1200), (3840, 2000), (3000, 400)]
FANNED = 1.4  # the whole height of a card in a fan shows


def deck(pixels=100, *, letters="AJQK", **choices):
    return DeckPixmaps(skin_for(Preferences(**choices))._replace(letters=letters), pixels)


def pixels(pixmap):
    image = pixmap.toImage()
    return bytes(image.constBits())


@pytest.mark.parametrize(
    ("size", "ratio"), list(zip(SIZES, [1, 2, 1.5, 1.25, 1, 1, 2], strict=True))
)
@pytest.mark.parametrize("index", [NORMAL_INDEX, BOLD_INDEX])
@pytest.mark.parametrize("mirrored", [False, True])
def test_nothing_is_clipped_and_every_index_shows(size, ratio, index, mirrored):
    area = QRectF(0, 0, *size)
    layout = LinksLayout(area, ratio, index, mirrored=mirrored)
    for position in Game(WON.deal, [DRAW] * 19).positions:
        poses = layout.poses(position)
        rects = {card: layout.rect(pose) for card, pose in poses.items()}
        assert all(area.contains(rect) for rect in rects.values())
        assert all(
            pose.x * ratio == pytest.approx(round(pose.x * ratio)) for pose in poses.values()
        )
        for card in (*position.waste, *sum(position.piles, ())):
            wide, tall = (index.across, FANNED) if card in position.waste else (1, index.down)
            wide *= 0.88 if card in position.waste and len(position.waste) > 17 else 1
            corner = QRectF(0, 0, wide * layout.card_width - 1, tall * layout.card_width - 1)
            corner.moveTopLeft(rects[card].topLeft())
            over = [other for other in poses if other != card and rects[other].intersects(corner)]
            assert all(poses[other].z < poses[card].z for other in over)
    assert (layout.pose(STOCK).x > area.center().x()) == mirrored


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(("look", "felt"), list(product(Look, Felt)))
def test_text_and_indices_have_a_contrast_of_four_and_a_half(look, felt):
    c = skin_for(Preferences(look=look, felt=felt)).colours
    for ink, ground in [
        *product((c.black, c.red, c.blue, c.green), (c.paper, c.covered_paper)),
        *product((c.text, c.muted), (c.table_centre, c.table_edge, c.panel)),
        *product([ON_ACCENT], (c.accent, c.warning, c.partner)),
        (c.accent, c.panel),
    ]:
        dark, light = sorted((luminance(ink), luminance(ground)))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, ground)


@pytest.mark.parametrize(
    "choices", [{}, {"deck": Deck.BOLD}, *({"letters": one} for one in ("1VDR", "ТВДК", "EZÖÞ"))]
)
def test_the_strip_that_shows_tells_all_52_cards_apart(qapp, choices):
    cards = deck(**choices)
    index = BOLD_INDEX if "deck" in choices else NORMAL_INDEX
    for side, strip in [
        (Side.COVERED, QRect(10, 10, 100, int(index.down * 100))),
        (Side.FANNED, QRect(10, 10, int(index.across * 100), int(FANNED * 100))),
    ]:
        assert len({pixels(cards.face(card, side).copy(strip)) for card in DECK}) == 52


def test_a_french_ace_has_no_small_value(qapp):
    beside_index = QRect(38, 15, 30, 28)
    ace, two = Card.parse("AS"), Card.parse("2S")
    for letters in ("1VDR", "AJQK"):
        strips = {
            pixels(deck(letters=letters).face(c, Side.FREE).copy(beside_index)) for c in (ace, two)
        }
        assert len(strips) == (1 if letters == "1VDR" else 2)


def test_backs_and_suit_colours_differ_and_marks_differ_in_shape(qapp):
    assert len({pixels(deck(back=back).back()) for back in Back}) == len(Back)
    assert len(set(map(deck(four_colours=True).skin.ink, "CDHS"))) == 4
    shapes = {
        pixels(deck().mark(mark))[3::4] for mark in (Mark.SELECTED, Mark.PARTNER, Mark.BLAMED)
    }
    assert len(shapes) == 3


def test_cards_are_rendered_again_for_a_new_size(player):
    assert player.window.screen().availableGeometry().contains(player.window.frameGeometry())
    player.resize(1500, 1000)
    player.assert_sprites_match()
    sprite = player.table.sprites[Card.parse("KH")]
    assert sprite.transform().isIdentity()
    assert sprite.deck.pixels == player.table.layout.pixels > 150
