"""`links-cli`, the console command. It needs no Qt, and each subcommand imports what it uses."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn, TypeVar

from links_qt import Game, NotationError, __version__, write_game
from links_qt.coaching.coach import CannotTellError
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.core.level import Level
from links_qt.core.problems import excerpt
from links_qt.core.shuffle import parse_deal_number
from links_qt.core.solving import Printout
from links_qt.games.notation import read_for_table, require_game
from links_qt.games.registry import GAMES, MAIN_GAME, find_game
from links_qt.games.ruleset import Ruleset

if TYPE_CHECKING:
    from links_qt.record.library import Library

_Item = TypeVar("_Item")
_NAME = "links-cli"
_FAILED, _BAD_INPUT = 1, 2
# What a shell reports for a command ended by SIGINT or SIGPIPE.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_DEAL_HELP = "a deal number, a file, or a deal's cards in quotes"
_CARDS = r"(?i)[\s,;0-9ACDHJKQRSTV♣♦♥♠]{40,}"
_ALL_GAMES = "all"
_NUMERAL = r"#?\d[\d ,.'’_]*"


class _BadInputError(Exception):
    pass


class _Source(NamedTuple):
    """What one argument names: deal numbers, or the game in a file."""

    rules: Ruleset
    deals: range | Game

    @property
    def size(self) -> int:
        return len(self.deals) if isinstance(self.deals, range) else 1

    def games(self) -> Iterator[Game]:
        if isinstance(self.deals, Game):
            return iter([self.deals])
        return (Game(self.rules.numbered(number)) for number in self.deals)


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
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    show = commands.add_parser("show", help="print a deal and its moves as a .links file")
    show.add_argument("deal", metavar="DEAL", help=_DEAL_HELP)
    show.set_defaults(run=_show)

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
        command.set_defaults(run=partial(_judge, name, ranges=ranges))

    deals = commands.add_parser("deals", help="print a level's deal numbers, one a line")
    deals.add_argument("level", metavar="LEVEL", help="easy, medium, hard or expert")
    deals.set_defaults(run=_deals)

    history = commands.add_parser("history", help="print your games as CSV, a row a deal")
    history.set_defaults(run=_history)

    rating = commands.add_parser("rating", help="rate the play in these games, or else your own")
    rating.add_argument("--json", action="store_true", help="print a JSON object")
    rating.add_argument("files", metavar="FILE", nargs="*", help="games, from the oldest")
    rating.set_defaults(run=_rating)

    for command in commands.choices.values():
        names = ", ".join([*GAMES, _ALL_GAMES] if command is history else GAMES)
        command.add_argument("--game", metavar="NAME", help=f"one of {names}; the first by default")
    return parser


def _show(options: argparse.Namespace) -> None:
    source = _read_source(options.deal, options.game)
    if source.size > 1:
        raise _BadInputError("show takes one deal, not a range.")
    print(write_game(next(source.games())), end="")


def _judge(command: str, options: argparse.Namespace, *, ranges: bool) -> None:
    import json

    sources = [_read_source(text, options.game) for text in options.deals]
    printers = [_printer(source.rules, command) for source in sources]
    if not ranges and any(source.size > 1 for source in sources):
        raise _BadInputError(f"{command} takes deals one by one, not a range.")

    def lines() -> Iterator[str]:
        for text, source, printer in zip(options.deals, sources, printers, strict=True):
            for game in source.games():
                number, (fields, words) = game.deal.number, printer(game)
                name = number if isinstance(source.deals, range) else _printable(text)
                name = "typed deal" if _is_typed(text) else name
                yield json.dumps({"deal": number, **fields}) if options.json else f"{name}: {words}"

    _print_with_progress(lines(), sum(source.size for source in sources))


def _printer(rules: Ruleset, command: str) -> Callable[[Game], Printout]:
    if command == "solve":
        return lambda game: rules.solve(game.position).printout()
    if command == "review" and rules.coach and (new_report := rules.new_report):
        from links_qt.coaching.printout import review_printout

        analysis = rules.coach.new_analysis(lambda: None)
        assert isinstance(analysis, ReviewAnalysis)
        return lambda game: review_printout(new_report(game, ()), analysis)
    if printer := rules.printers.get(command):
        return lambda game: printer(game.position)
    raise _BadInputError(f"{command} is not offered for {rules.title}.")


def _game(name: str | None) -> Ruleset:
    return MAIN_GAME if name is None else find_game(name)


def _deals(options: argparse.Namespace) -> None:
    from links_qt.games.levels import catalogue, graded_levels

    rules, name = _game(options.game), options.level.lower()
    if not (levels := graded_levels(rules)):
        raise _BadInputError(f"{rules.title} has no levels, and so no lists of deals.")
    choose = f"Choose one of {', '.join(levels)}."
    if name == Level.ANY:
        raise _BadInputError(f"The level “any” has no list, as it takes every deal. {choose}")
    if name not in levels:
        raise _BadInputError(f"“{excerpt(options.level)}” is not a level. {choose}")
    print(*catalogue(rules, Level(name)), sep="\n")


def _history(options: argparse.Namespace) -> None:
    from links_qt.record.export import history_csv
    from links_qt.record.statistics import Statistics

    every_game = (options.game or "").lower() == _ALL_GAMES
    games = list(GAMES.values()) if every_game else [_game(options.game)]
    with _library() as library:
        sys.stdout.writelines(history_csv(*(Statistics(library.database, r) for r in games)))


def _rating(options: argparse.Namespace) -> None:
    import json

    from links_qt.coaching.rating import Rating, ratings
    from links_qt.record.ratings import RatingStore, stretches_of

    sources = [_read_source(text, options.game) for text in options.files]
    for rules in [source.rules for source in sources] or [_game(options.game)]:
        if rules.rating is None:
            raise _BadInputError(f"rating is not offered for {rules.title}.")
    if any(isinstance(source.deals, range) for source in sources):
        raise _BadInputError("rating takes files of games: a deal's number has no moves to rate.")
    if sources:
        lines = stretches_of(game for source in sources for game in source.games())
        games = [stretch.weigh() for stretch in _with_progress(lines)]
    else:
        with _library() as library:
            store = RatingStore(library, rules)
            for stretch in _with_progress(list(store.unrated())):
                store.add(stretch, stretch.weigh())  # which a read-only library keeps in memory
            games = store.games()
    fields: dict[str, object] = dict.fromkeys(Rating._fields) | {"games": 0}
    words = "No rating: there is no game with a decision in it."
    for found in ratings(games)[-1:]:
        fields = found._asdict()
        words = "Rating {rating}, probably {low} to {high}; games: {games}".format(**fields)
        words += " (provisional)" * found.is_provisional
    print(json.dumps(fields) if options.json else words)


@contextmanager
def _library() -> Iterator["Library"]:
    """The player's library, to read. Trouble with it, before or after, is bad input."""
    from links_qt.record.folders import library_file
    from links_qt.record.library import Library
    from links_qt.record.sqlite.database import TroubleKind

    def check() -> None:
        causes = {
            TroubleKind.DAMAGED: "is damaged",
            TroubleKind.NEWER: "is from a newer Links Solitaire",
        }
        for kind, path, *_ in library.database.troubles:
            raise _BadInputError(f"{path} {causes.get(kind, 'cannot be read')}.")

    library = Library(library_file(), read_only=True)
    with closing(library.database):
        check()
        yield library
        check()


def _read_source(text: str, game: str | None) -> _Source:
    """Reads a DEAL argument. A file named like a number is reached as `./7`."""
    rules = _game(game)
    if not text.strip() or re.fullmatch(rf"[-+]?{_NUMERAL}", text.strip()):
        number = parse_deal_number(text)
        return _Source(rules, range(number, number + 1))
    if ends := re.fullmatch(rf"({_NUMERAL})[-–] ?({_NUMERAL})", text.strip()):
        first, last = map(parse_deal_number, ends.groups())
        if first > last:
            raise _BadInputError(f"The range {first}-{last} runs backwards.")
        return _Source(rules, range(first, last + 1))

    from links_qt.record.files import load_game

    named = None if game is None else rules
    if _is_typed(text):
        return _Source((typed := require_game(read_for_table(text, named), named)).rules, typed)
    try:
        loaded = require_game(load_game(Path(text), named), named)
    except NotationError as error:
        raise _BadInputError(f"{excerpt(text, 200)}: {error}") from None
    return _Source(loaded.rules, loaded)


def _is_typed(text: str) -> bool:
    """Whether the argument is itself a deal's cards, and no file's name."""
    return bool(re.fullmatch(_CARDS, text)) and not os.path.exists(text)  # noqa: PTH110


def _printable(path: str) -> str:
    """The path on one line, in letters that the output's encoding has."""
    encoding = sys.stdout.encoding or "utf-8"
    return excerpt(path, len(path)).encode(encoding, "replace").decode(encoding)


def _with_progress(games: Sequence[_Item]) -> Iterable[_Item]:
    from tqdm import tqdm

    return tqdm(games, unit="game", leave=False, disable=None)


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
