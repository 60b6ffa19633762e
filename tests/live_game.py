"""A real game process that plays by itself, and prints each position once it has been shown."""

import random
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from links_qt.core.moves import spell
from links_qt.ui.launch import open_window


def describe(game):
    return f"{game.deal.number} {game.cursor} {spell(game.moves)}".strip()


def main(seed, steps):
    application = QApplication([])
    wiring = open_window()
    controllers, controller, rng = (
        wiring.context,
        wiring.context.controller,
        random.Random(seed),
    )
    left = iter(range(steps))

    def step():
        troubles = controllers.library.database.troubles
        print(
            controllers.recorder.attempt.uid, len(troubles), describe(controller.game), flush=True
        )
        legal, roll = controller.position.legal_moves(), rng.random()
        if next(left, None) is None:
            timer.stop()
            wiring.window.close()
        elif not legal or roll < 0.02:
            controllers.dealer.new_deal()
        elif roll < 0.15:
            controller.undo_move()
        else:
            controller.play(rng.choice(legal))

    timer = QTimer(interval=1, timeout=step)
    timer.start()
    application.exec()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
