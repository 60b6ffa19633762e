"""`links-cli`, the console command. It needs no Qt."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from links_qt import NotationError, __version__
from links_qt.coaching.coach import CannotTellError
from links_qt.console import deals as deal_commands
from links_qt.console.arguments import ALL_GAMES, BadInputError
from links_qt.core.problems import excerpt
from links_qt.games.registry import GAMES, RULES_HELP

_NAME = "links-cli"
_FAILED, _BAD_INPUT = 1, 2
# What a shell reports for a command ended by SIGINT or SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_DEAL_HELP = "a deal number, a file, or a deal's cards in quotes"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        _complain("The standard output is closed.")
        return _FAILED
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except (BadInputError, NotationError) as error:
        _complain(str(error))
        return _BAD_INPUT
    except CannotTellError:
        _complain("The coach could not work this game out in time.")
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would fail again, and loudly.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        _complain(str(error))
        return _FAILED
    return 0


def _complain(message: str) -> None:
    print(f"{_NAME}: {excerpt(message, 500)}", file=sys.stderr)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=_NAME, description="Links Solitaire's deals, solver, coach and history.")
    parser.add_argument("--version", action="version", version=f"{_NAME} {__version__}")
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", dest="command", required=True
    )

    show = commands.add_parser("show", help="print a deal and its moves as a .links file")
    show.add_argument("deal", metavar="DEAL", help=_DEAL_HELP)
    show.set_defaults(run=deal_commands.show)

    for name, ranges, summary in (
        ("solve", True, "tell whether deals can be won, and how"),
        ("odds", False, "give the chance of winning after each legal move"),
        ("play", True, "have the coach play on, without seeing the stock's order"),
        ("review", False, "grade each move of a game, and give the cause of each error"),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.add_argument(
            "deals",
            metavar="DEAL|FIRST-LAST" if ranges else "DEAL",
            nargs="+",
            help=_DEAL_HELP + ", or a range of numbers" * ranges,
        )
        command.set_defaults(run=partial(deal_commands.judge, name, ranges=ranges))

    deals = commands.add_parser("deals", help="print a level's deal numbers, one a line")
    deals.add_argument("level", metavar="LEVEL", help="easy, medium, hard, expert or winnable")
    deals.set_defaults(run=deal_commands.deals)

    history = commands.add_parser("history", help="print your games as CSV, a row a deal")
    history.set_defaults(run=_on_the_library)

    rating = commands.add_parser("rating", help="rate the play in these games, or else your own")
    rating.add_argument("--json", action="store_true", help="print a JSON object")
    rating.add_argument("files", metavar="FILE", nargs="*", help="games, from the oldest")
    rating.set_defaults(run=_on_the_library)

    for command in commands.choices.values():
        names = ", ".join([*GAMES, ALL_GAMES] if command is history else GAMES)
        command.add_argument("--game", metavar="NAME", help=f"one of {names}; the first by default")
        command.add_argument("--rules", metavar="RULES", help=RULES_HELP)

    backup = commands.add_parser("backup", help="write your games and settings to one file")
    backup.add_argument(
        "--force", action="store_true", help="replace FILE even if that loses what it holds"
    )
    restore = commands.add_parser("restore", help="add what a backup holds and your games lack")
    restore.add_argument("--settings", action="store_true", help="take its settings too")
    for command in (backup, restore):
        command.add_argument("file", metavar="FILE")
        command.set_defaults(run=_on_the_library)
    return parser


def _on_the_library(options: argparse.Namespace) -> None:
    """Runs the function that is named after the command."""
    from links_qt.console import library  # only now, as it takes longer to load than to solve

    getattr(library, options.command)(options)


if __name__ == "__main__":
    sys.exit(main())
