"""`links-solitaire`. Qt is imported only inside `main`, as the solver process starts here too."""

import gc
import os
import signal
import sys
from pathlib import Path

from links_qt import __version__
from links_qt.analysis import WORKER_VARIABLE
from links_qt.core.problems import NotationError
from links_qt.core.shuffle import parse_deal_number
from links_qt.preflight import explain_import_error, explain_platform_failures, missing_display

_Request = tuple[int | None, bool, Path | None, str | None]


def main() -> int:
    if os.environ.get(WORKER_VARIABLE):
        from links_qt.analysis.worker import serve

        serve()
        return 0
    request = _parse(sys.argv[1:]) if sys.argv[1:] else (None, False, None, None)
    if advice := missing_display():
        print(advice, file=sys.stderr)
        return 1
    # The launch makes almost no garbage, so collecting would only slow it; `run` turns it back on.
    gc.disable()
    try:
        from links_qt.ui.launch import run
    except ImportError as error:
        print(explain_import_error(error), file=sys.stderr)
        return 1
    explain_platform_failures()
    # Every move is already stored, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(*request)


def _parse(arguments: list[str]) -> _Request:
    import argparse

    def deal_number(text: str) -> int:
        try:
            return parse_deal_number(text)
        except NotationError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    parser = argparse.ArgumentParser(
        prog="links-solitaire", description="Links Solitaire: pair free cards that add up to 13."
    )
    game = parser.add_mutually_exclusive_group()
    game.add_argument("file", nargs="?", type=Path, metavar="FILE", help="open a .links file")
    game.add_argument("--deal", type=deal_number, metavar="N", help="play deal N")
    game.add_argument("--daily", action="store_true", help="play today's daily deal")
    parser.add_argument("--lang", choices=("en", "fr"), help="the language, for this run")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    options = parser.parse_args(arguments)
    return options.deal, options.daily, options.file, options.lang
