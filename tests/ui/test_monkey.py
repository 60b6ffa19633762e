"""Two windows, used at random in every way that they can be. Nothing may spoil the record."""

import random
from collections import Counter
from itertools import cycle

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from links_qt import Game, Move, Outcome
from links_qt.coaching.reasons import Hint
from links_qt.control.hints import SolutionPlayback
from links_qt.control.review_mode import ReviewMode
from links_qt.control.settings import LostNotice
from links_qt.control.training_modes import PuzzleMode
from links_qt.games.journey import places
from links_qt.games.links.course.themes import Theme
from links_qt.games.registry import GAMES
from links_qt.record.days import today
from links_qt.record.rows import DealKey
from links_qt.ui.games.pyramid.widgets import PillButton
from links_qt.ui.progress.dialog import ProgressDialog
from tests.family import HOUSE_KEYS, won_game
from tests.games import COURSE, DAILY, WON, greedy_game
from tests.record.libraries import days_won, find, on_file

DEALS = (72, 878, 11486, 36)


class Monkey:
    def __init__(self, launch, qtbot, seed):
        self.rng, self.launch, self.qtbot = random.Random(seed), launch, qtbot
        self.players = [launch(deal=72)]
        self.finished, self.first_tries, self.was_reset = {}, set(), False
        self.met, self.game_keys = set(), cycle(self.rng.sample(range(1, 5), 4))
        self.helped, self.wins, self.shown_lost = set(), set(), {}
        self.tally = Counter()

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
            self.train: 1.5,
            self.journey: 2,
            self.relaunch: 0.6,
            self.set_aside: 1,
            self.daily: 0.7,
            self.other_window: 0.8,
            self.reset: 0.4,
            self.house_rules: 1,
        }
        self.rng.choices(list(actions), list(actions.values()))[0]()
        self.qtbot.wait(0)
        if isinstance(dialog := QApplication.activeModalWidget(), ProgressDialog):
            dialog.close()  # a key has pressed its button on Home
            self.player.activate()
        if (box := QApplication.activeModalWidget()) and box.text().startswith("End your first"):
            self.rng.choice(box.buttons()).click()
            self.player.activate()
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

    def house_rules(self, key=None):
        key = key or self.rng.choice([*HOUSE_KEYS, *["links", "pyramid"] * 6])
        self.player.controllers.dealer.change_rules(GAMES[key])

    def key(self):
        keys = ["Ctrl+Z"] * 4 + ["Ctrl+E"] * 3 + ["Ctrl+Y", "Ctrl+R", "Ctrl+N", "Ctrl+D", "h"]
        keys += ["Ctrl+Shift+H", "Escape", "Home", "End", "Left", "Right", "Space", "Return", "Tab"]
        keys += ["PgUp", "PgDown", "s", "Ctrl+J"]
        self.player.press(self.rng.choice(keys))

    def button(self):
        area = self.player.area
        panels = filter(None, (area.banner, area.notice, area.review, *area.game_widgets.strips))
        buttons = [button for panel in panels for button in panel.findChildren(QAbstractButton)]
        buttons += area.findChildren(PillButton)
        if shown := [
            button for button in buttons if button.isVisible() and "…" not in button.text()
        ]:
            self.rng.choice(shown).click()

    def wait(self):
        self.player.wait_for_coach()
        if self.player.controllers.hints.stepper.isActive():
            self.player.controllers.hints.stepper.timeout.emit()

    def paste(self):
        numbers = (*DEALS, DAILY.number(today()))
        game = self.rng.choice(
            [WON, greedy_game(self.rng.choice(numbers)), won_game(self.any_game())]
        )
        game = game.at(self.rng.choice([0, 0, 0, min(25, game.cursor), game.cursor]))
        self.player.paste(game)
        if game.cursor:
            self.helped.add(DealKey.of(game))

    def set_aside(self):
        """Resumes some other attempt, as History does."""
        for player in self.players:
            player.wait_for_coach()
        settled = "SELECT id FROM attempts WHERE lost_at UNION ALL SELECT id FROM first_tries"
        before, controllers = on_file(settled), self.player.controllers
        key = DealKey(*self.rng.choice(on_file("SELECT game, deal FROM attempts")))
        controllers.dealer.resume(self.rng.choice(controllers.library.record(key).attempts))
        self.player.wait_for_coach()
        assert on_file(settled) == before

    def daily(self):
        self.player.press("Ctrl+1", "Ctrl+D")
        self.check()
        self.play_to_the_end()

    def win_the_daily(self):
        """Chance alone may never get that far."""
        controllers = self.player.controllers
        controllers.settings.update(auto_kings=False, auto_finish=False)
        controllers.dealer.open_number(DAILY.number(today()), GAMES["links"])
        for move in GAMES["links"].solve(self.player.game.position).moves:
            controllers.controller.play(move)
        self.check()

    def relaunch(self):
        self.players.pop(0).quit()
        self.players.insert(0, self.launch(daily=self.rng.random() < 0.7))

    def any_game(self):
        return self.rng.choice(list(GAMES.values()))

    def history(self):
        self.player.press("Ctrl+T")
        dialog = self.player.dialog
        dialog.game.setCurrentIndex(self.rng.randrange(dialog.game.count()))
        dialog.tabs.setCurrentIndex(3)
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

    def train(self):
        self.player.controllers.training.start(COURSE, self.rng.choice(list(Theme)))
        if self.rng.random() < 0.6:
            self.player.wait_for_coach()
            self.any_move()

    def journey(self):
        if self.rng.random() < 0.4:
            self.player.press(self.rng.choice(["Ctrl+0", "Ctrl+Shift+J"]))
            self.check()
            buttons = (self.player.screen or self.player.area).findChildren(QAbstractButton)
            shown = [b for b in buttons if b.isVisible() and b.text() != "Progress"]
            self.rng.choice(shown).click()
        else:
            self.player.controllers.journey.open(self.rng.choice(places()))
            self.rng.choice([self.any_move, self.play_to_the_end])()

    def other_window(self):
        if len(self.players) == 1:
            self.players.insert(0, self.launch())
        elif self.rng.random() < 0.3:
            self.players.pop(0).quit()
        else:
            self.players.reverse()
        self.player.activate()

    def reset(self):
        rules = self.any_game()
        self.player.controller.reset_history(rules)
        self.finished, self.first_tries, self.shown_lost, self.was_reset = {}, set(), {}, True
        on_tables = {DealKey.of(player.controller.in_play.game) for player in self.players}
        self.helped = {key for key in self.helped if key.game != rules.name or key in on_tables}

    def check(self):
        assert (box := QApplication.activeModalWidget()) is None, box.text()
        rows = on_file("SELECT uid, deal, moves, game, shown_lost FROM attempts")
        lines = {row[0]: tuple(map(Move.parse, row[2].replace("*", "").split())) for row in rows}
        first_tries = set(on_file("SELECT * FROM first_tries"))
        self.check_help()
        self.check_losses()
        self.check_daily()

        for player in self.players:
            attempt = player.controller.in_play
            game = attempt.game
            assert attempt.uid
            self.met.add(player.game.rules.name)
            assert player.table.position == player.game.position
            assert player.game == game or not player.controller.mode.recorded
            if stored := find(player.controllers.library, attempt.uid):
                assert stored.game == game
            else:
                assert self.was_reset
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

    def check_help(self):
        """Once a deal has had help, a later win of it is assisted."""
        wins = set(
            on_file("SELECT game, deal, won_sequence, won_assisted FROM attempts WHERE won_at")
        )
        for game, deal, _, assisted in wins - self.wins:
            self.tally["helped wins"] += (game, deal) in self.helped
            assert assisted or (game, deal) not in self.helped
        self.wins = wins
        for player in self.players:
            mode, advice = player.controller.mode, player.controllers.hints.advice
            answered = isinstance(mode, PuzzleMode) and mode.is_right is not None
            if (
                answered
                or isinstance(mode, ReviewMode)
                or isinstance(advice, SolutionPlayback)
                or (isinstance(advice, Hint) and not player.controller.in_play.shown_lost)
            ):
                self.helped.add(DealKey.of(player.game))

    def check_losses(self):
        """A line shown to be lost is a loss once another attempt at its deal is begun."""
        rows = on_file(
            "SELECT uid, game, deal, lost_at, (SELECT max(id) FROM attempts"
            "  WHERE game = a.game AND deal = a.deal AND (played OR moves = '')),"
            " (SELECT result FROM first_tries WHERE game = a.game AND deal = a.deal)"
            " FROM attempts AS a WHERE shown_lost AND played AND origin = 'deal' AND NOT impossible"
        )
        for uid, _, _, lost_at, newest, first_try in rows:
            newest_then, first_try_then = self.shown_lost.setdefault(uid, (newest, first_try))
            assert first_try in (first_try_then, "lost")
            if newest > newest_then:
                self.tally["replaced"] += 1
                assert lost_at
                assert first_try

    def check_daily(self):
        """The title, the toolbar, the banner and the streak agree on today's deal."""
        player, rules = self.player, self.player.controller.rules
        key = DealKey(rules.name, rules.daily.number(today()))
        wins = f"SELECT 1 FROM attempts WHERE game = '{key.game}' AND deal = {key.deal} AND won_at"
        won = bool(on_file(wins))
        self.tally["daily won"] += won
        assert player.wiring.toolbar.daily.accessibleName().endswith("won today") == won
        assert len(days_won(player.controllers.library, rules.name)) == won
        if not player.wiring.presenters.current.name():
            is_daily = DealKey.of(player.game) == key
            assert player.window.windowTitle().startswith("Daily deal") == is_daily
            assert player.banner != ("You won!" if is_daily else "Daily deal won!")


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.slow
def test_nothing_spoils_the_record(launch, qtbot, travel, seed):
    travel("2027-03-04T12:00")
    random.seed(seed)  # for the dealer
    monkey = Monkey(launch, qtbot, seed)
    for step in range(250):
        monkey.step()
        if step % 25 == 24:
            monkey.player.assert_sprites_match()
            # Chance alone may leave a game out.
            monkey.player.press(f"Ctrl+{step // 25 % len(GAMES) + 1}")
            monkey.check()
    # Between them, the seeds play every set.
    for key in HOUSE_KEYS[seed::10]:
        monkey.house_rules(key)
        monkey.check()
        monkey.play_to_the_end()
        for _ in range(12):
            monkey.step()
    monkey.win_the_daily()
    assert {"finished", "first tries", "daily won"} <= set(+monkey.tally)
    assert monkey.met >= {*GAMES, *HOUSE_KEYS[seed::10]}
