"""The subcommands about deals: show, solve, odds, play, review and deals."""

import argparse
import sys
from collections.abc import Callable, Iterator

from links_qt import Game, write_game
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.console.arguments import (
    BadInputError,
    is_typed,
    named_game,
    not_offered,
    printable,
    read_source,
)
from links_qt.core.level import Level
from links_qt.core.problems import excerpt
from links_qt.core.solving import Printout
from links_qt.games.ruleset import Ruleset


def show(options: argparse.Namespace) -> None:
    source = read_source(options.deal, options.game, options.rules)
    if source.size > 1:
        raise BadInputError("show takes one deal, not a range.")
    print(write_game(next(source.games())), end="")


def judge(command: str, options: argparse.Namespace, *, ranges: bool) -> None:
    import json

    sources = [read_source(text, options.game, options.rules) for text in options.deals]
    printers = [_printer(source.rules, command) for source in sources]
    if not ranges and any(source.size > 1 for source in sources):
        raise BadInputError(f"{command} takes deals one by one, not a range.")

    def lines() -> Iterator[str]:
        for text, source, printer in zip(options.deals, sources, printers, strict=True):
            for game in source.games():
                number, (fields, words) = game.deal.number, printer(game)
                name = number if isinstance(source.deals, range) else printable(text)
                name = "typed deal" if is_typed(text) else name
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
    if printer := rules.printer(command):
        return lambda game: printer(game.position)
    raise not_offered(command, rules)


def deals(options: argparse.Namespace) -> None:
    from links_qt.games.levels import listed_levels

    rules, name = named_game(options.game, options.rules), options.level.lower()
    if not (levels := listed_levels(rules)):
        raise BadInputError(f"{rules.title} has no levels, and so no lists of deals.")
    choose = f"Choose one of {', '.join(levels)}."
    if name == Level.ANY:
        raise BadInputError(f"The level “any” has no list, as it takes every deal. {choose}")
    if name not in levels:
        raise BadInputError(f"“{excerpt(options.level)}” is not a level. {choose}")
    print(*rules.catalogue(Level(name)), sep="\n")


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
