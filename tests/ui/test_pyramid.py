"""The score, the Stock aid, hints that need draws, and typed deals, at a pyramid's table."""

import csv
import random

import pytest

from links_qt import Game, read_game
from links_qt.cli import main as cli
from links_qt.core.moves import DRAW, REDEAL, spell
from links_qt.core.shuffle import shuffled
from links_qt.games.pyramid.seen import seen_cards, unseen_count
from tests.family import KING_TUT, LINKS, PYRAMID, careless_game, every_game, stuck_game, won_game
from tests.test_typed_deals import TRIANGLE
from tests.ui.test_show_me import walk

both = pytest.mark.parametrize("rules", [PYRAMID, KING_TUT], ids=lambda rules: rules.name)


def at_the_start(launch, game, **preferences):
    return launch({"auto_finish": False, **preferences}, deal=game.deal.number, game=game.rules)


@both
def test_the_score_counts_up_and_undo_takes_it_back(rules, launch):
    game = won_game(rules)
    player = at_the_start(launch, game)
    board = player.area.display
    player.by_clicks(game.moves[:-1])
    before = board.figures.points
    player.by_clicks(game.moves[-1:])
    assert board.shown_points < board.figures.points == before + 505
    board.counting.setCurrentTime(board.counting.duration())
    assert board.shown_points == before + 505
    assert player.area.banner.score.accessibleName() == f"{before + 505:,} points"
    player.press("Ctrl+Z")
    assert board.shown_points == before


@pytest.mark.parametrize(
    ("keys", "counts"),
    [("", True), ("h Ctrl+R", False), ("Ctrl+Shift+H Ctrl+R", False), ("d Ctrl+E Ctrl+R", False)],
)
@pytest.mark.slow
def test_a_go_after_help_sets_no_best_score(launch, keys, counts):
    game = stuck_game(PYRAMID)
    player = at_the_start(launch, game)
    for key in keys.split():
        player.press(key)
        player.wait_for_coach()
    player.by_keys(game.moves)
    # Help that comes afterwards takes no score away.
    player.press("Ctrl+E", "Escape", "Ctrl+Z", "Ctrl+Y")
    player.open_statistics()
    assert ("best score" in player.dialog.overview.figures.shown) == counts
    player.dialog.tabs.setCurrentIndex(3)
    assert player.dialog.history.table.model().index(0, 3).data() == "Stuck"


@both
@pytest.mark.slow
def test_a_loss_keeps_its_score_in_progress_and_in_the_history(rules, launch, capsys):
    game = stuck_game(rules)
    points = str(rules.score.of(game))
    player = at_the_start(launch, game)
    player.by_keys(game.moves)
    player.press("Ctrl+N")
    player.controllers.dealer.open_number(5, LINKS)
    player.press("d")
    player.controllers.dealer.switch_game(rules)
    player.open_statistics()
    assert player.dialog.overview.figures.shown["best score"] == points
    assert cli(["history", "--game", "all"]) == 0
    head, *rows = csv.reader(capsys.readouterr().out.splitlines())
    assert head[-2] == "score"
    assert {row[1]: row[-2] for row in rows} == {"links": "", rules.name: points}


@both
def test_the_aid_is_off_until_it_is_asked_for(rules, launch):
    player = at_the_start(launch, won_game(rules))
    tray = player.area.game_widgets.tray
    assert not tray.isVisible()
    player.press("d", "d")
    player.push("Cards Seen")
    assert tray.isVisible()
    assert tray.seen.next_pass == player.game.position.waste
    assert "Not yet seen: " in tray.accessibleName()
    assert tray.geometry().top() >= max(player.point(c).y() for c in tray.seen.next_pass) - 100


@both
def test_the_aid_never_tells_the_order_of_cards_not_yet_turned(rules):
    game = careless_game(rules, 7)
    for cursor in range(game.moves.index(REDEAL)):
        stock, unseen = list(game.deal.stock), unseen_count(game.at(cursor))
        stock[len(stock) - unseen :] = random.Random(1).sample(stock[len(stock) - unseen :], unseen)
        other = Game(game.deal._replace(stock=tuple(stock), number=None), game.moves[:cursor])
        assert seen_cards(other) == seen_cards(game.at(cursor))


@both
def test_the_aid_foretells_the_next_pass(rules):
    game = careless_game(rules, 7)
    game = game.at(game.moves.index(REDEAL))
    seen, game = seen_cards(game), game.play(REDEAL)
    assert seen_cards(game).this_pass == seen.next_pass == game.position.stock
    assert seen_cards(game).tops == seen.tops
    tops = set()
    while game.position.stock:
        game = game.play(DRAW)
        tops.add(game.position.waste[-1])
    assert seen.tops == (tops if rules is KING_TUT else set())


def test_a_hint_that_needs_draws_says_so_once_and_leads_through_them(launch):
    analysis, game = PYRAMID.coach.new_analysis(lambda: None), Game(PYRAMID.numbered(1))
    while len((hint := analysis.hint(game)).then) < 3 or hint.warning:
        game = game.play(hint.move)
    player = at_the_start(launch, game)
    player.by_keys(game.moves)
    player.press("h")
    player.wait_for_coach()
    assert player.notice.startswith("Draw ")
    assert "turn" not in player.notice.lower()
    for _ in hint.then:
        player.turn()
    advised = {card for card, mark in player.marks().items() if mark == "ADVISED"}
    assert advised == set(map(str, hint.goal.cards))
    assert player.controllers.recorder.attempt.hints == 1


@every_game
def test_a_pasted_deal_goes_by_its_shape_or_else_by_the_table(rules, launch):
    player = launch(deal=5, game=rules)
    player.paste(spell(shuffled(1)))
    assert (player.game.rules, player.game.deal.rows()) == (rules, rules.numbered(1).rows())
    player.paste(TRIANGLE)
    assert player.game.rules is (KING_TUT if rules is KING_TUT else PYRAMID)
    assert player.game.deal.rows() == PYRAMID.numbered(1).rows()


def test_a_pasted_deals_fault_is_told_with_the_cards_of_the_table(launch):
    player = launch(deal=5, lang="fr")
    player.paste(TRIANGLE.replace("Ks", "Kh"))
    assert "R♥ figure deux fois, et il manque R♠" in player.dialog.text()


def test_a_repaint_between_two_frames_leaves_no_card_behind(launch, qtbot):
    player = launch(deal=1, game=PYRAMID)
    player.press(*"d" * 24)
    player.settle()
    player.press("d")
    for _ in range(30):
        qtbot.wait(1)
        player.table.animator.setCurrentTime(player.table.animator.currentTime() + 60)
        player.area.game_widgets.draw.repaint()
    player.settle()
    qtbot.wait(20)
    shown = player.window.screen().grabWindow(player.window.winId()).toImage()
    fresh = player.window.grab().toImage().convertToFormat(shown.format())
    table = player.area.geometry()
    assert shown.copy(table) == fresh.copy(table)


def test_a_card_outside_the_pyramid_is_never_said_to_need_a_partner(launch):
    line = (
        "QS+AD 3D+TH draw draw draw 9D+4C draw draw draw draw draw redeal draw draw draw draw KH "
        "draw QD+AC TD+3S JS+2S draw draw draw redeal draw 4S+9S 5H+8H"
    )
    player = launch(deal=17639, game=KING_TUT)
    player.paste(read_game(f"game: king-tut\ndeal: 17639\nmoves: {line}"))
    player.press("h")
    player.wait_for_coach()
    assert not player.wiring.commands.actions["solution"].isEnabled()
    player.press("Ctrl+E")
    player.wait_for_coach()
    assert "8♥ had to go with 5♠ in the stock instead." in player.comment.paragraphs[0]
    player.push("Show Me")
    player.wait_for_coach()
    assert not any("5♠ waits in vain" in words for words, *_ in walk(player))
