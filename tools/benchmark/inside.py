"""What is measured inside a full-screen window: frames, stalls and waits. Prints JSON."""

import gc
import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from math import cos, sin
from statistics import median, quantiles
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from links_qt import Deal, Game
from links_qt.coaching.reasons import Hint
from links_qt.control.hints import Activity
from links_qt.control.reviews import ReviewController
from links_qt.core.cards import KING
from links_qt.core.level import Level
from links_qt.games.registry import GAMES
from links_qt.games.ruleset import Ruleset
from tools.benchmark.meter import Meter
from tools.games import LINKS

# The longest search among deals 1 to 100,000.
_HARDEST_DEAL = 78983


def frame_costs(meter: Meter, rules: Ruleset) -> dict[str, float]:
    dealer, controller = meter.controllers.dealer, meter.controllers.controller
    meter.run(partial(dealer.switch_game, rules))
    meter.reset()
    for _ in range(12):
        meter.run(dealer.new_deal)
    costs = {"dealing": meter.take_p99()}

    won = Game(rules.numbered(_winnable(rules)[0]))
    won = Game(won.deal, rules.solve(won.position).moves)
    meter.run(partial(dealer.open, Game(won.deal)))
    meter.reset()
    card = next(card for card in reversed(controller.position.free_cards()) if card.rank != KING)
    layout, viewport = meter.table.layout, meter.wiring.area.view.viewport()
    handle, held = meter.window.windowHandle(), layout.poses(controller.position)[card]
    start = viewport.mapTo(meter.window, QPoint(round(held.x), round(held.y)))
    button = (handle, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, start)
    meter.turn(partial(QTest.mousePress, *button))
    for step in range(500):
        x, y = sin(step / 20) * viewport.width() / 3, cos(step / 20) * viewport.height() / 4
        point = meter.window.rect().center() + QPoint(round(x), round(y))
        meter.turn(partial(QTest.mouseMove, handle, point), True)
    meter.run(partial(QTest.mouseRelease, *button))
    costs["dragging"] = meter.take_p99()

    for move in won.moves[: won.cursor * 2 // 3]:
        meter.run(partial(controller.play, move))
    costs["playing"] = meter.take_p99()

    meter.run(partial(dealer.open, Game(won.deal, won.moves[:-1])))
    meter.reset()
    for _ in range(2):
        meter.run(partial(controller.play, won.moves[-1]))
        meter.run(controller.undo)
    return costs | {"celebrating": meter.take_p99()}


def _winnable(rules: Ruleset) -> list[int]:
    """Five Hard deals, where the game has levels."""
    if Level.HARD in rules.levels:
        return list(rules.catalogue(Level.HARD)[:5])
    return [n for n in range(1, 30) if not rules.known_lost(rules.numbered(n).start())][:5]


def hint_wait(meter: Meter, rules: Ruleset) -> float:
    """The p95, all through five games."""
    controllers, waited = meter.controllers, []
    for number in _winnable(rules):
        meter.run(partial(controllers.dealer.open_number, number, rules))
        while controllers.controller.position.cards_left:
            waited.append(
                meter.until(
                    lambda: controllers.hints.advice is not Activity.THINKING,
                    controllers.controller.hint,
                )
            )
            hint = controllers.hints.advice
            assert isinstance(hint, Hint)
            meter.turn(partial(controllers.controller.play, hint.move))
    return quantiles(waited, n=20, method="inclusive")[-1]


def stalls(meter: Meter) -> dict[str, float]:
    controllers, window = meter.controllers, meter.window
    meter.run(partial(controllers.dealer.open, Game(Deal.numbered(_HARDEST_DEAL))))
    meter.reset()
    meter.run(controllers.controller.hint)
    found = {"solve": meter.longest}

    full = window.size()
    meter.run(controllers.dealer.new_deal)
    meter.run(window.showNormal)
    empty = QWidget()
    empty.show()
    for name, resized in (("empty resize", empty), ("resize", window)):
        resized.setGeometry(QRect(QPoint(0, 30), full / 2))
        resized.raise_()
        for _ in range(300):
            meter.turn()
        meter.reset()
        for step in (*range(20, 40), *range(40, 19, -1)):
            meter.turn(partial(resized.resize, full * (step / 41)))
            for _ in range(150 if step % 10 == 0 else 10):
                meter.turn()
        found[name] = meter.longest
        empty.hide()
    return found


def coaching(meter: Meter) -> dict[str, float]:
    """The reviews of ten games of Links, each with the worker started anew."""
    controllers, games = (
        meter.controllers,
        [_eager_game(number) for number in LINKS.catalogue(Level.HARD)[:10]],
    )
    first_moments, reviews, stall = [], [], 0.0

    for game in games:
        meter.run(partial(controllers.dealer.open, game))
        controllers.worker.close()
        meter.reset()
        review_controller = controllers.reviews
        reviews.append(
            meter.until(partial(_is_complete, review_controller), review_controller.start)
        )
        # The review opens at its point of no return once it is complete, and may then ask for more.
        first_moments.append(
            reviews[-1] + meter.until(lambda: not controllers.worker.busy, lambda: None)
        )
        stall = max(stall, meter.longest)
    return {
        "first moment": max(first_moments),
        "review done": max(reviews),
        "review": stall,
    }


def _is_complete(reviews: ReviewController) -> bool:
    return bool(reviews.review and reviews.review.report.complete)


def _eager_game(number: int) -> Game:
    game = Game(Deal.numbered(number))
    while legal := game.position.legal_moves():
        game = game.play(legal[0])
    return game


def waits(meter: Meter) -> dict[str, float]:
    def until_painted(action: Callable[[], object]) -> float:
        start = time.perf_counter()
        action()
        if dialog := QApplication.activeModalWidget():
            QTest.qWaitForWindowExposed(dialog)
        QApplication.processEvents()
        taken = 1000 * (time.perf_counter() - start)
        meter.run(dialog.close if dialog else lambda: None)
        return taken

    openings = [until_painted(meter.wiring.commands.actions["progress"].trigger) for _ in range(5)]
    return {
        "statistics first": openings[0],
        "statistics": median(openings[1:]),
        "home": max(until_painted(meter.wiring.commands.actions["home"].trigger) for _ in range(4)),
        "new deal": max(until_painted(meter.controllers.dealer.new_deal) for _ in range(5)),
    }


def _abandon(*fault: Any) -> None:
    """Qt would carry on after an error in a slot, and the figures would be of a broken game."""
    sys.__excepthook__(*fault)
    os._exit(1)


def main() -> None:
    sys.excepthook = _abandon
    application = QApplication([])
    meter = Meter()
    gc.freeze()  # as `launch.run` does
    found: dict[str, float] = {}
    for name, rules in GAMES.items():
        costs = frame_costs(meter, rules) | {"hint": hint_wait(meter, rules)}
        found |= {f"{name} {what}": cost for what, cost in costs.items()}
    print(json.dumps(found | coaching(meter) | stalls(meter) | waits(meter)))
    meter.window.close()
    application.quit()


if __name__ == "__main__":
    main()
