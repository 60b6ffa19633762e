"""Show Me, at the real table."""

import pytest
from PySide6.QtGui import QAccessible

from links_qt.games.links.solver.any_order import wins_in_some_order
from tests.family import PYRAMID
from tests.games import WRONG_DRAW, WRONG_PARTNER, played, posed, puzzles
from tests.record.libraries import on_file
from tests.sentences import assert_plain


def show(player, game):
    player.paste(game)
    player.press("Ctrl+E")
    player.wait_for_coach()
    player.push("Show Me")
    player.wait_for_coach()


def walk(player):
    """Each step's words, marks and position."""
    steps = [(player.notice, player.marks(), player.game.position)]
    while player.area.notice.buttons[1].isEnabled():
        player.push("Next")
        player.assert_sprites_match()
        steps.append((player.notice, player.marks(), player.game.position))
    return steps


@pytest.mark.parametrize("game", [WRONG_PARTNER, WRONG_DRAW], ids=["a pair", "a draw"])
def test_an_error_goes_wrong_with_supposed_cards_and_then_right(player, game):
    show(player, game)
    stored = on_file("SELECT * FROM attempts")
    assert player.notice_title.startswith("If the stock came like this · step 1 of ")
    steps = walk(player)
    said = [words for words, _, _ in steps]
    dead_end = next(at for at, words in enumerate(said) if words.startswith("Dead end: "))
    assert "games in 100" in said[0]
    assert "Best play" not in said[dead_end - 1]
    assert not wins_in_some_order(steps[dead_end][2])
    assert said[dead_end + 1].startswith("Now the better move, against the same cards: ")
    assert wins_in_some_order(steps[-1][2])
    for at, (words, marks, _) in enumerate(steps):
        assert_plain(words, 40)
        assert ("ADVISED" in marks.values()) == (at == dead_end + 1)
        assert list(marks.values()).count("LOCKED") <= 3
    player.push("Close")
    assert (player.game.deal, player.game.cursor) == (game.deal, game.cursor - 1)
    assert player.area.review.isVisible()
    assert on_file("SELECT * FROM attempts") == stored


def test_it_is_steered_by_keys_and_spoken_in_full(player, monkeypatch):
    show(player, WRONG_PARTNER)
    heard, first = [], player.notice
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    player.press("d", "Left")
    assert player.game.cursor == 10
    player.press("Right", "Return", "Left", "Left")
    assert player.notice == first
    assert any("Suppose that the" in words for words in heard)
    assert "The 7 of spades was needed for the 6 of clubs." in heard[-1]
    player.press("Escape")
    assert player.comment.heading == "Move 11 · Mistake"


def test_a_new_deal_in_the_middle_keeps_no_supposed_card(player):
    show(player, WRONG_PARTNER)
    player.press("Right", "Ctrl+N")
    player.wait_for_coach()
    assert (player.game.cursor, player.marks(), player.controller.mode.recorded) == (0, {}, True)
    assert all(deal.isdigit() for (deal,) in on_file("SELECT CAST(deal AS TEXT) FROM attempts"))


def test_a_pyramid_is_shown_in_the_same_way(player):
    show(player, played(3, "KS draw 6D+7C AC+QD", PYRAMID))
    said = [words for words, _, _ in walk(player)]
    assert "Dead end: the A♦ lies on all the remaining queens." in said
    assert any(words.startswith("Now the better move") for words in said)


def test_a_wrong_answer_to_a_puzzle_can_be_shown(player, train):
    puzzle = puzzles("last-partner")[0]
    train(player, puzzle)
    player.wait_for_coach()
    player.by_keys([next(m for m in posed(puzzle).position.legal_moves() if m != puzzle.answer)])
    player.wait_for_coach()
    player.push("Show Me")
    player.wait_for_coach()
    assert any(words.startswith("Dead end") for words, _, _ in walk(player))
    player.push("Close")
    player.by_keys([puzzle.answer])
    assert player.notice_title.startswith("That is the move")
