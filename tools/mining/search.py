"""Searches ranges of deals on all cores. Finished parts are kept, so a stopped run resumes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from links_qt.coaching.puzzles import FIRST_DEAL
from tools.mining import links_search, pyramid
from tools.mining.found import Found
from tools.parallel import all_cores

_DEALS_PER_PART = 250


class Range(NamedTuple):
    """Deals to search."""

    first: int
    deals: int
    search: Callable[[int], Found | None]


_LATE = partial(links_search.search, stocks=range(1, 10))
LINKS = (
    Range(FIRST_DEAL, 55_000, partial(links_search.search, stocks=range(10, 20))),
    Range(1_100_000_000, 40_000, partial(_LATE, surprises_wanted=0.6)),
    Range(1_300_000_000, 25_000, partial(_LATE, wanted=links_search.defies_habits)),
    Range(1_400_000_000, 10_000, partial(_LATE, wanted=links_search.is_only_waste_pair)),
)
PYRAMID = Range(1_200_000_000, 6_000, pyramid.search)


def found_in(deals: Range, cache: Path) -> list[Found]:
    cache.mkdir(parents=True, exist_ok=True)
    end = deals.first + deals.deals
    starts = range(deals.first, end, _DEALS_PER_PART)
    parts = [range(start, min(start + _DEALS_PER_PART, end)) for start in starts]
    with all_cores() as pool:
        texts = pool.imap(partial(_search_part, deals.search, cache), parts)
        lines = "".join(tqdm(texts, total=len(parts), unit="part", disable=None)).splitlines()
    return list(map(Found.parse, lines))


def _search_part(search: Callable[[int], Found | None], cache: Path, part: range) -> str:
    path = cache / f"{part.start}-{part.stop}.txt"
    if not path.exists():
        text = "".join(f"{found.line()}\n" for found in map(search, part) if found)
        path.with_suffix(".part").write_text(text, "ascii")
        path.with_suffix(".part").replace(path)
    return path.read_text("ascii")
