"""Two windows, used at random in every way that they can be. Nothing may spoil the record."""

import random
from itertools import cycle

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from links_qt import Game, Move, Outcome
from links_qt.control.settings import LostNotice
from links_qt.games.links.course.themes import Theme
from links_qt.games.registry import GAMES
from links_qt.ui.games.pyramid.widgets import DrawButton
from tests.family import won_game
from tests.games import COURSE, WON, greedy_game
from tests.record.libraries import on_file

DEALS = (72, 878, 11486, 36)


class Monkey:
    def __init__(self, launch, qtbot, seed):
        self.rng, self.launch, self.qtbot = random.Random(seed), launch, qtbot
        self.players = [launch(deal=72)]
        self.finished, self.first_tries, self.resets = {}, set(), []
        self.met, self.game_keys = set(), cycle(self.rng.sample(range(1, 5), 4))
        self.tally = {"finished": 0, "first tries": 0}

    @property
    def player(self):
        return self.players[0]

    def step(self):
        actions = {
            self.any_move: 6,
            self.play_to_the_end: 3,
            self.key: 10,
            self.button: 8,
            self.wait: 4,
            self.paste: 2,
            self.other_game: 2,
            self.history: 2,
            self.setting: 2,
            self.practice: 1,
            self.other_window: 0.8,
            self.reset: 0.25,
        }
        self.rng.choices(list(actions), list(actions.values()))[0]()
        self.qtbot.wait(0)
        self.check()

    def any_move(self):
        if legal := self.player.game.position.legal_moves():
            self.player.controller.select(None)
            self.player.by_keys([self.rng.choice(legal)])

    def play_to_the_end(self):
        controller = self.player.controller
        winning = list(controller.game.rules.solve(controller.position).moves)
        winning *= self.rng.random() < 0.5
        for _ in range(self.rng.choice([15, 60])):
            # Automatic moves may have played some of the line.
            legal = controller.position.legal_moves()
            while winning and winning[0] not in legal:
                del winning[0]
            if legal:
                controller.play(winning.pop(0) if winning else legal[0])

    def other_game(self):
        self.player.press(f"Ctrl+{next(self.game_keys)}")

    def key(self):
        keys = ["Ctrl+Z"] * 4 + ["Ctrl+E"] * 3 + ["Ctrl+Y", "Ctrl+R", "Ctrl+N", "Ctrl+D", "h"]
        keys += ["Ctrl+Shift+H", "Escape", "Home", "End", "Left", "Right", "Space", "Return", "Tab"]
        keys += ["PgUp", "PgDown", "s"]
        self.player.press(self.rng.choice(keys))

    def button(self):
        area = self.player.area
        panels = filter(None, (area.banner, area.notice, area.review, *area.game_widgets.strips))
        buttons = [button for panel in panels for button in panel.findChildren(QAbstractButton)]
        buttons += area.findChildren(DrawButton)
        if shown := [button for button in buttons if button.isVisible()]:
            self.rng.choice(shown).click()

    def wait(self):
        self.player.wait_for_coach()
        if self.player.controllers.hints.stepper.isActive():
            self.player.controllers.hints.stepper.timeout.emit()

    def paste(self):
        game = self.rng.choice(
            [WON, greedy_game(self.rng.choice(DEALS)), won_game(self.any_game())]
        )
        self.player.paste(game.at(self.rng.choice([0, 0, 0, 25, game.cursor])))

    def any_game(self):
        return self.rng.choice(list(GAMES.values()))

    def history(self):
        self.player.press("Ctrl+T")
        dialog = self.player.dialog
        dialog.game.setCurrentIndex(self.rng.randrange(len(GAMES)))
        dialog.tabs.setCurrentIndex(2)
        dialog.history.table.selectRow(self.rng.randrange(4))
        dialog.history.attempt.setCurrentIndex(
            self.rng.randrange(2) if dialog.history.attempt.count() > 1 else 0
        )
        reviews = ["Review"] * 2 * bool(GAMES[dialog.game.currentData()].new_report)
        self.player.push(self.rng.choice(["Resume", "Replay", *reviews]), dialog)
        dialog.close()
        self.player.activate()

    def setting(self):
        flags = ["auto_kings", "auto_finish", "hints", "show_count", "one_click", "left_handed"]
        self.player.controllers.settings.update(
            **{self.rng.choice(flags): self.rng.random() < 0.7},
            lost_notice=self.rng.choice(list(LostNotice)),
        )

    def practice(self):
        practice = self.player.controllers.practice
        self.rng.choice([practice.start_lesson, practice.start_puzzles])(
            COURSE, self.rng.choice(list(Theme))
        )

    def other_window(self):
        if len(self.players) == 1:
            self.players.insert(0, self.launch())
        elif self.rng.random() < 0.3:
            self.players.pop(0).quit()
        else:
            self.players.reverse()
        self.player.activate()

    def reset(self):
        assert self.player.controller.reset_history(self.any_game())

    def check(self):
        assert QApplication.activeModalWidget() is None
        rows = on_file("SELECT uid, deal, moves, game, shown_lost FROM attempts")
        lines = {row[0]: tuple(map(Move.parse, row[2].replace("*", "").split())) for row in rows}
        first_tries = set(on_file("SELECT * FROM first_tries"))
        if (resets := on_file("SELECT * FROM resets")) != self.resets:
            self.finished, self.first_tries, self.resets = {}, set(), resets

        for player in self.players:
            attempt, game = player.controller.in_play
            self.met.add(player.game.name)
            assert player.table.position == player.game.position
            assert player.game == game or not player.controller.mode.recorded
            if stored := player.controllers.library.find(attempt.uid):
                assert stored.game == game
            else:
                assert resets
        for uid, line in self.finished.items():
            assert lines[uid][: len(line)] == line
        assert first_tries >= self.first_tries

        self.tally["first tries"] += len(first_tries - self.first_tries)
        self.first_tries = first_tries
        for uid, deal, _, name, shown_lost in rows:
            if self.finished.get(uid) != lines[uid]:
                ending = Game(GAMES[name].numbered(deal), lines[uid]).position.outcome
                if shown_lost or ending is not Outcome.PLAYING:
                    self.tally["finished"] += uid not in self.finished
                    self.finished[uid] = lines[uid]


@pytest.mark.parametrize("seed", range(2))
def test_nothing_spoils_the_record(launch, qtbot, seed):
    monkey = Monkey(launch, qtbot, seed)
    for step in range(200):
        monkey.step()
        if step % 25 == 24:
            monkey.player.assert_sprites_match()
            # Chance alone may leave a game out.
            monkey.player.press(f"Ctrl+{step // 25 % len(GAMES) + 1}")
            monkey.check()
    assert min(monkey.tally.values()) > 0
    assert monkey.met == set(GAMES)
