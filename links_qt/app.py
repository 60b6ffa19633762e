"""`links-solitaire`. Qt is imported only inside `_play`, as the solver process starts here too."""

import builtins
import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from links_qt import __version__
from links_qt.core.problems import NotationError, Problem, excerpt
from links_qt.core.shuffle import parse_deal_number
from links_qt.games.registry import GAMES, MAIN_GAME, RULES_HELP, find_game
from links_qt.games.ruleset import Ruleset
from links_qt.preflight import require_display, watch_qt
from links_qt.worker import WORKER_VARIABLE

_T = TypeVar("_T")


class _Request(NamedTuple):
    """What the command line asks for: the arguments of `open_window`."""

    deal: int | None = None
    daily: bool = False
    file: Path | None = None
    lang: str | None = None
    game: Ruleset | None = None
    house_rules: str | None = None


def main() -> int:
    if os.environ.get(WORKER_VARIABLE):
        from links_qt.worker.process import serve

        serve()
        return 0
    request = _parse(sys.argv[1:]) if sys.argv[1:] else _Request()
    try:
        return _play(request)
    except Exception as error:
        from links_qt.failure.report import report

        report(error, request.lang)
        return 1


def _play(request: _Request) -> int:
    require_display()
    # The launch makes almost no garbage, so collecting would only slow it; `run` turns it back on.
    gc.disable()
    _import_qt()
    from links_qt.ui.launch import open_window, run

    watch_qt(request.lang)
    # Every move is already stored, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(lambda: open_window(*request))


def _import_qt() -> None:
    """Imports Qt, but takes out the import hook that it installs.

    The hook serves `from __feature__ import`, which the game does not use. To that end it reads the
    source of every module imported later, which would be a tenth of the launch.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import


def _parse(arguments: list[str]) -> _Request:
    import argparse

    from links_qt.languages import code_for, codes

    def checked(read: Callable[[str], _T]) -> Callable[[str], _T]:
        def check(text: str) -> _T:
            try:
                return read(text)
            except NotationError as error:
                raise argparse.ArgumentTypeError(str(error)) from None

        return check

    parser = argparse.ArgumentParser(
        prog="links-solitaire", description="Links Solitaire: pair free cards that add up to 13."
    )
    deal = parser.add_mutually_exclusive_group()
    deal.add_argument("file", nargs="?", type=Path, metavar="FILE", help="open a .links file")
    deal.add_argument("--deal", type=checked(parse_deal_number), metavar="N", help="play deal N")
    deal.add_argument("--daily", action="store_true", help="play the game's deal of today")
    parser.add_argument(
        "--game", type=checked(find_game), metavar="NAME", help=f"one of {', '.join(GAMES)}"
    )
    parser.add_argument("--rules", metavar="RULES", help=RULES_HELP)
    parser.add_argument(
        "--lang",
        type=lambda tag: code_for(tag) or tag,
        choices=codes(),
        help="the language, for this run",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_args(arguments)
    game, file, house_rules = options.game, options.file, options.rules
    if file and (conflict := _conflict(file, game, house_rules)):
        parser.error(conflict)
    if house_rules is not None and not file:
        from links_qt.games.house_rules import read_house_rules

        try:
            game = read_house_rules(game or GAMES[MAIN_GAME], house_rules)
        except NotationError as error:
            parser.error(f"argument --rules: {error}")
    if options.daily and game and not game.daily:
        parser.error("a daily deal keeps the standard rules")
    return _Request(options.deal, options.daily, file, options.lang, game, house_rules)


def _conflict(file: Path, rules: Ruleset | None, house_rules: str | None) -> str | None:
    """Any other fault of the file is told in the window."""
    if rules is None and house_rules is None:
        return None

    from links_qt.games.house_rules import RULE_PROBLEMS
    from links_qt.games.notation import require_game
    from links_qt.record.files import load_game

    try:
        require_game(load_game(file, rules, house_rules), rules)
    except NotationError as error:
        if error.problem in (Problem.OTHER_GAME, *RULE_PROBLEMS):
            return f"{excerpt(str(file), 200)}: {error}"
    return None
