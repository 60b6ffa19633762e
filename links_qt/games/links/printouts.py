"""What `links-cli` says of a position. Each printout imports only the search that it uses."""

from links_qt.core.moves import spell
from links_qt.core.solving import Printout
from links_qt.games.links.rules import Position, View

_DIGITS = 6


def odds_printout(position: Position) -> Printout:
    from links_qt.games.links.coach.locks import cards_at_fault
    from links_qt.games.links.odds.move_odds import odds

    view = View.of(position)
    chance, exact, moves = odds(view)
    rows, phrases = [], []
    for move, after, _ in moves:
        lock = [] if after else list(map(str, cards_at_fault(view, move)))
        rows.append({"move": str(move), "chance": round(after, _DIGITS), "lock": lock})
        phrases.append(f"{move} {_percent(after)}" + (f" (lock {' '.join(lock)})" if lock else ""))
    words = f"{'exactly' if exact else 'about'} {_percent(chance)}"
    return Printout(
        {"chance": round(chance, _DIGITS), "exact": exact, "moves": rows},
        f"{words}: {', '.join(phrases)}" if phrases else words,
    )


def play_printout(position: Position) -> Printout:
    from links_qt.games.links.coach.autoplay import play_on

    steps = list(play_on(position))
    moves = [move for move, _ in steps]
    won = (steps[-1][1] if steps else position).is_won
    words = ("won" if won else "lost") + (f": {spell(moves)}" if moves else "")
    return Printout({"won": won, "moves": list(map(str, moves))}, words)


def _percent(chance: float) -> str:
    """Formats a chance as a percentage. Only a certainty reads 0.0% or 100.0%."""
    return f"{min(max(chance, 0.001), 0.999) if 0 < chance < 1 else chance:.1%}"
