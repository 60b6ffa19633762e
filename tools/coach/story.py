"""Checks that the coach tells one story of each simulated loss, and counts Show Me's steps."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from typing import NamedTuple

from tqdm import tqdm

from links_qt.coaching.example import MOST_STEPS
from links_qt.coaching.example_search import find_example
from links_qt.coaching.reasons import Loss
from links_qt.core.level import Level
from links_qt.core.solving import Verdict
from links_qt.games.game import Game
from links_qt.games.links.coach.analysis import LinksAnalysis
from links_qt.games.links.rules import Position
from links_qt.games.links.solver.solve import solve
from links_qt.ui.coach.hint_text import loss_text
from links_qt.ui.games.registry import ui_of
from links_qt.ui.review.summary_text import summary_text
from links_qt.ui.table.highlights import Highlights
from tools.games import LINKS
from tools.parallel import all_cores
from tools.simulated.choosers import PLAYERS, play
from tools.survey import last_deal

LOSSES = 300


class Story(NamedTuple):
    moves: set[int]  # the numbers that the solver, the headline, the notice and the hint give
    is_bad_luck: bool
    steps: int


def losses(count: int) -> list[Game[Position]]:
    """The counting player's, at Medium, Hard and Expert in turn."""
    lists = (LINKS.catalogue(level) for level in (Level.MEDIUM, Level.HARD, Level.EXPERT))
    games = (play(PLAYERS["counting"], number) for number in chain(*zip(*lists, strict=False)))
    return list(islice((game for game in games if not game.position.is_won), count))


def story_of(game: Game[Position]) -> Story:
    """The notice is heard as soon as the game is lost, and the hint at its end."""
    verdicts = (solve(position).verdict for position in game.positions)
    lost_at = next(at for at, verdict in enumerate(verdicts) if verdict is Verdict.UNWINNABLE)
    coach = LinksAnalysis()
    assert LINKS.new_report
    report = LINKS.new_report(game, ())
    for answer in coach.review(game):
        report.learn(answer)
    said = [summary_text(report)]
    for then, loss in (
        (game.at(lost_at), coach.loss(game.at(lost_at))),
        (game, coach.advise(game)),
    ):
        assert isinstance(loss, Loss)
        said.append(loss_text(loss, ui_of(LINKS), Highlights(then.position)))
    named = {int(re.findall(r"at move (\d+)", text)[0]) for text in said}
    example = find_example(coach, game.at(lost_at - 1), game.moves[lost_at - 1])
    return Story({lost_at, *named}, "bad luck" in said[0], len(example.steps()) if example else 0)


def main(arguments: Sequence[str] | None = None) -> None:
    games = losses(last_deal("tools.coach.story", __doc__, LOSSES, arguments))
    with all_cores() as pool:
        stories = list(tqdm(pool.imap(story_of, games), total=len(games), disable=None))
    print(f"one story: {sum(len(story.moves) == 1 for story in stories)} of {len(stories)}")
    print(f"bad luck: {sum(story.is_bad_luck for story in stories)}")
    steps = Counter(story.steps for story in stories)
    short = sum(count for length, count in steps.items() if 0 < length <= MOST_STEPS)
    print(f"Show Me in {MOST_STEPS} steps or fewer: {short}, and at most {max(steps)}")
    print(f"no Show Me: {steps[0]}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
