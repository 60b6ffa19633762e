"""Show Me, at the real table."""

import pytest
from PySide6.QtGui import QAccessible

from links_qt.coaching.reasons import Loss
from links_qt.core.level import Level
from links_qt.games.links.solver.any_order import wins_in_some_order
from tests.family import LINKS, PYRAMID, careless_game
from tests.games import (
    BAD_LUCK,
    WRONG_DRAW,
    WRONG_PARTNER,
    learners_game,
    played,
    posed,
    puzzles,
    split_last,
)
from tests.record.libraries import on_file
from tests.sentences import assert_plain

pytestmark = pytest.mark.slow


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


def test_a_draw_past_the_wastes_pair_is_accounted_for(player):
    show(player, played(884, "4H+9H KS 2C+JC"))
    assert any("would lose too. Suppose that you draw" in words for words, *_ in walk(player))


@pytest.mark.parametrize("game", [WRONG_PARTNER, WRONG_DRAW], ids=["a pair", "a draw"])
def test_an_error_goes_wrong_with_supposed_cards_and_then_right(player, game):
    show(player, game)
    stored = on_file("SELECT * FROM attempts")
    assert player.notice_title.startswith("Show Me · step 1 of ")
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
        assert ("ADVISED" in marks.values()) == (at == dead_end + 1 or "the point" in words)
    assert (len(said) <= 6, "Here is the point: " in said[-1]) == (True, True)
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
    player.press("Right")
    player.settle()
    player.press("Return", "Left", "Left")
    assert player.notice == first
    assert any("Suppose that you draw" in words for words in heard)
    assert "7 of spades was needed for 6 of clubs." in heard[-1]
    player.press("Escape")
    assert player.comment.heading == "Move 11 · Mistake"


def test_the_moves_between_two_steps_play_one_by_one(player):
    show(player, WRONG_PARTNER)
    cursors = [player.game.cursor]
    player.controller.changed.connect(lambda change: cursors.append(change.after.cursor))
    player.push("Next")
    assert (player.notice, player.marks()) == ("Playing on…", {})
    player.qtbot.waitUntil(lambda: bool(player.marks()), timeout=30_000)
    assert len(cursors) > 2
    assert cursors == list(range(10, player.game.cursor + 1))


def test_a_step_tells_what_was_played_since_the_last_and_points_at_each_need(player):
    show(player, learners_game(14))
    player.push("Next")
    player.settle()
    assert player.notice.replace("\xa0", " ").startswith("Play goes on with 10♣ + 3♦, then K♥. ")
    assert player.notice_title == "If the stock came like this · step 2 of 6"
    player.push("Next")
    assert player.notice == "5♥ lies on 9♠, which 4♣ needs. 4♣ lies on 8♠, which 5♥ needs."
    assert player.arrows() == [("4C", "9S"), ("5H", "8S")]


def test_the_step_after_a_wrong_draw_names_the_card_that_it_turned(player):
    game = played(103, "draw " * 11)
    player.paste(game)
    player.controllers.show_me.start(*split_last(game))
    player.wait_for_coach()
    said = [words for words, _, _ in walk(player)]
    assert all(said)
    assert said[1].startswith("Suppose that you draw ")


@pytest.mark.parametrize("rules", [LINKS, PYRAMID], ids=["links", "pyramid"])
def test_bad_luck_is_shown_with_the_real_stock(player, rules):
    coach = rules.coach.new_analysis(lambda: None)
    games = (careless_game(rules, number) for number in rules.catalogue(Level.HARD))
    game = (
        BAD_LUCK if rules is LINKS else next(g for g in games if (coach.loss(g) or Loss(0)).rescue)
    )
    show(player, game)
    assert player.notice_title.startswith("Show Me · step 1")
    assert "was sound, but it loses with this stock." in player.notice
    assert player.game.deal.rows() == game.deal.rows()
    steps = walk(player)
    assert steps[-2][0].startswith("As the cards fell, ")
    assert steps[-1][2].is_won or rules.solve(steps[-1][2]).moves


def test_a_new_deal_in_the_middle_keeps_no_supposed_card(player):
    show(player, WRONG_PARTNER)
    player.press("Right", "Ctrl+N")
    player.wait_for_coach()
    assert (player.game.cursor, player.marks(), player.controller.mode.recorded) == (0, {}, True)
    assert all(deal.isdigit() for (deal,) in on_file("SELECT CAST(deal AS TEXT) FROM attempts"))


def test_a_pyramid_is_shown_in_the_same_way(player):
    show(player, played(3, "KS draw 6D+7C AC+QD", PYRAMID))
    said = [words for words, _, _ in walk(player)]
    assert any(words.startswith("Dead end: A♦ lies on its last partners") for words in said)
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
