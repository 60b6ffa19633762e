"""`links-cli`, the console command. It needs no Qt, and each subcommand imports what it uses."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from links_qt import Deal, Game, NotationError, __version__, write_game
from links_qt.core.level import Level
from links_qt.core.problems import excerpt
from links_qt.core.shuffle import parse_deal_number
from links_qt.games.links.rules import Position

_NAME = "links-cli"
_FAILED, _BAD_INPUT = 1, 2
# What a shell reports for a command ended by SIGINT or SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_DEAL_HELP = "a deal number or a .links file"
_NUMERAL = r"#?\d[\d ,.'’_]*"


class _BadInputError(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _BadInputError(message)


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        _complain("The standard output is closed.")
        return _FAILED
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except (_BadInputError, NotationError) as error:
        _complain(str(error))
        return _BAD_INPUT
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
    parser = _Parser(prog=_NAME, description="Links Solitaire's deals, solver, odds and history.")
    parser.add_argument("--version", action="version", version=f"{_NAME} {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    show = commands.add_parser("show", help="print a deal and its moves as a .links file")
    show.add_argument("deal", metavar="DEAL", help=_DEAL_HELP)
    show.set_defaults(run=_show)

    for name, run, ranges, summary in (
        ("solve", _solve, True, "tell whether deals can be won, and how"),
        ("odds", _odds, False, "give the chance of winning after each legal move"),
        ("play", _play, True, "have the coach play on, without seeing the stock's order"),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.add_argument(
            "deals",
            metavar="DEAL|FIRST-LAST" if ranges else "DEAL",
            nargs="+",
            help=f"{_DEAL_HELP}, taken from after its moves" + ", or a range of numbers" * ranges,
        )
        command.set_defaults(run=run)

    deals = commands.add_parser("deals", help="print a level's deal numbers, one a line")
    deals.add_argument("level", metavar="LEVEL", help="easy, medium, hard or expert")
    deals.set_defaults(run=_deals)

    history = commands.add_parser("history", help="print your games as CSV, a row a deal")
    history.set_defaults(run=_history)
    return parser


def _show(options: argparse.Namespace) -> None:
    source = _read_source(options.deal)
    if isinstance(source, range):
        if len(source) > 1:
            raise _BadInputError("show takes one deal, not a range.")
        source = Game(Deal.numbered(source[0]))
    print(write_game(source), end="")


def _solve(options: argparse.Namespace) -> None:
    from links_qt.games.links.printouts import solve_printout

    _print_each(options, solve_printout, [_read_source(text) for text in options.deals])


def _odds(options: argparse.Namespace) -> None:
    from links_qt.games.links.printouts import odds_printout

    sources = [_read_source(text) for text in options.deals]
    if any(isinstance(source, range) and len(source) > 1 for source in sources):
        raise _BadInputError("odds takes deals one by one, not a range.")
    _print_each(options, odds_printout, sources)


def _play(options: argparse.Namespace) -> None:
    from links_qt.games.links.printouts import play_printout

    _print_each(options, play_printout, [_read_source(text) for text in options.deals])


def _print_each(
    options: argparse.Namespace,
    judge: Callable[[Position], tuple[dict[str, object], str]],
    sources: Sequence[range | Game],
) -> None:
    import json

    def lines() -> Iterator[str]:
        for text, source in zip(options.deals, sources, strict=True):
            for number, position in _positions(source):
                fields, words = judge(position)
                name = number if isinstance(source, range) else _printable(text)
                yield json.dumps({"deal": number, **fields}) if options.json else f"{name}: {words}"

    total = sum(len(source) if isinstance(source, range) else 1 for source in sources)
    _print_with_progress(lines(), total)


def _deals(options: argparse.Namespace) -> None:
    from links_qt.analysis.levels import GRADED_LEVELS, catalogue

    name = options.level.lower()
    choose = f"Choose one of {', '.join(GRADED_LEVELS)}."
    if name == Level.ANY:
        raise _BadInputError(f"The level “any” has no list, as it takes every deal. {choose}")
    if name not in GRADED_LEVELS:
        raise _BadInputError(f"“{excerpt(options.level)}” is not a level. {choose}")
    print(*catalogue(Level(name)), sep="\n")


def _history(_options: argparse.Namespace) -> None:
    from links_qt.storage.database import Database
    from links_qt.storage.export import history_csv
    from links_qt.storage.folders import library_file
    from links_qt.storage.statistics import Statistics
    from links_qt.storage.trouble import Mishap

    database = Database(library_file(), read_only=True)
    csv = history_csv(Statistics(database))
    database.close()
    for mishap, path, *_ in database.troubles:
        causes = {Mishap.DAMAGED: "is damaged", Mishap.NEWER: "is from a newer Links Solitaire"}
        raise _BadInputError(f"{path} {causes.get(mishap, 'cannot be read')}.")
    print(csv, end="")


def _read_source(text: str) -> range | Game:
    """Deal numbers, or the game in a file. A file named like a number is reached as `./7`."""
    if not text.strip() or re.fullmatch(rf"[-+]?{_NUMERAL}", text.strip()):
        number = parse_deal_number(text)
        return range(number, number + 1)
    if ends := re.fullmatch(rf"({_NUMERAL})[-–] ?({_NUMERAL})", text.strip()):
        first, last = map(parse_deal_number, ends.groups())
        if first > last:
            raise _BadInputError(f"The range {first}-{last} runs backwards.")
        return range(first, last + 1)

    from links_qt.storage.files import load_game

    try:
        return load_game(Path(text))
    except NotationError as error:
        raise _BadInputError(f"{excerpt(text, 200)}: {error}") from None


def _positions(source: range | Game) -> Iterator[tuple[int | None, Position]]:
    if isinstance(source, Game):
        yield source.deal.number, source.position
    else:
        for deal in map(Deal.numbered, source):
            yield deal.number, Position(deal.piles, deal.stock)


def _printable(path: str) -> str:
    """A file's name may hold a line break, or letters that the output's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    return excerpt(path, len(path)).encode(encoding, "replace").decode(encoding)


def _print_with_progress(lines: Iterator[str], total: int) -> None:
    if total == 1 or not sys.stderr.isatty():
        for line in lines:
            print(line)
        return

    from tqdm import tqdm

    # On a shared terminal, the bar has to make way for each line.
    write = tqdm.write if sys.stdout.isatty() else print
    with tqdm(lines, total=total, unit="deal", leave=False) as bar:
        for line in bar:
            write(line)


if __name__ == "__main__":
    sys.exit(main())
