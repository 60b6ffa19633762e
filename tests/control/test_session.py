import shutil
from datetime import date

import pytest

from links_qt import Deal, Game
from links_qt.cli import main as cli
from links_qt.control.parts import Parts
from links_qt.control.settings import Preferences, Settings
from links_qt.core.level import Level
from links_qt.storage.files import load_game
from links_qt.storage.folders import library_file, settings_file
from tests.games import DATA, WON


@pytest.fixture
def another(qapp):
    opened = []

    def open_one():
        opened.append(Parts())
        return opened[-1]

    yield open_one
    for parts in opened:
        parts.close()


def test_reopens_with_history_level_and_clock(parts, another):
    parts.settings.update(auto_kings=True)
    parts.session.open_daily(date(2027, 1, 3))
    parts.session.clock.reset(83_000)
    for _ in range(12):
        parts.controller.draw()
    parts.controller.undo()
    before = parts.controller.game
    parts.close()
    again = another()
    assert again.session.take_up_last()
    game, attempt = again.controller.game, again.session.attempt
    assert before.joined
    assert (game.moves, game.cursor, game.joined) == (before.moves, before.cursor, before.joined)
    assert (attempt.level, attempt.daily) == (Level.EXPERT, date(2027, 1, 3))
    assert again.session.clock.milliseconds >= 83_000
    assert not again.session.clock.running


def test_a_second_window_never_shares_an_attempt(parts, another):
    parts.session.open(Game(WON.deal))
    parts.controller.play(WON.moves[0])
    second = another()
    assert not second.session.take_up_last()
    second.session.resume(second.session.library.attempts_at(11486)[0])
    second.controller.draw()
    parts.controller.play(WON.moves[1])
    stored = [attempt.game.moves for attempt in parts.session.library.attempts_at(11486)]
    assert stored == [WON.moves[:2], second.controller.game.moves]


def test_settings_that_are_absent_or_unknown_are_the_defaults(qapp):
    assert Settings(settings_file()).now == Preferences()
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text("[preferences]\nlook=neon\nsound=maybe\nlevel=hard\n")
    settings = Settings(settings_file())
    settings.update(hints=False)
    settings.flush()
    assert settings.now == Preferences(level=Level.HARD, hints=False)
    assert "look=neon" in settings_file().read_text()


def test_what_version_one_stored_opens_whole(launch, capsys):
    """Every release must pass this with the files as they are."""
    stored = DATA / "version-1"
    for path in (library_file(), settings_file()):
        path.parent.mkdir(parents=True)
        shutil.copy(stored / path.name, path)
    assert cli(["history"]) == 0
    rows = [line.partition(",")[2] for line in capsys.readouterr().out.splitlines()]
    assert rows == [line.partition(",")[2] for line in (stored / "history.csv").read_text().split()]

    player = launch()
    game, session = player.game, player.parts.session
    assert (game.deal, game.cursor, len(game.moves)) == (Deal.numbered(72), 5, 6)
    assert (session.attempt.level, session.attempt.aids) == (Level.MEDIUM, {"hint"})
    assert session.clock.milliseconds // 1000 == 83
    assert [str(value) for value in player.parts.settings.now[:19]] == [
        *("hard", "fr", "dark", "wine", "sunburst", "True", "True", "True", "fast", "False"),
        *("False", "True", "True", "False", "False", "False", "never", "False", "True"),
    ]
    assert player.window.size().toTuple() == (700, 520)
    assert load_game(stored / "game.links").position == WON.positions[20]
