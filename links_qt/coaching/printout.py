"""What `links-cli review` prints of a game."""

from links_qt.coaching.example_search import find_example
from links_qt.coaching.graded_report import GradedReport
from links_qt.coaching.report import Report
from links_qt.coaching.review_analysis import ReviewAnalysis
from links_qt.core.solving import Printout

_DIGITS = 6


def review_printout(report: Report, analysis: ReviewAnalysis) -> Printout:
    """Fills an empty report, and gives an entry for each move and a phrase for each error."""
    for answer in analysis.review(report.game):
        report.learn(answer)
    entries, phrases = [], []
    for cursor in range(report.length):
        game, move, grade = report.game.at(cursor), report.move(cursor), report.grade(cursor)
        entry: dict[str, object] = dict.fromkeys(
            ("move", "grade", "chance", "best", "needed", "example")
        )
        entry |= {"move": str(move), "grade": None if grade is None else grade.name.lower()}
        if isinstance(report, GradedReport):
            entry["chance"] = round(report.chance_after(cursor), _DIGITS)
            entry["best"] = round(report.findings[cursor].odds.chance, _DIGITS)
        if report.is_error(cursor) and (reason := report.findings[cursor].reason):
            phrases.append(f"move {cursor + 1}, {move}: {entry['grade']}")
            if link := reason.link:
                partner = "stock" if link.in_stock else str(link.partners[0])
                entry["needed"] = [str(link.card), partner]
                phrases[-1] += f", as {link.card} was needed for {'the ' * link.in_stock}{partner}"
            if example := find_example(analysis, game, move):
                entry["example"] = list(map(str, example.order))
        entries.append(entry)
    accuracy = report.accuracy()
    words = [] if accuracy is None else [f"accuracy {accuracy:.0%}"]
    lost_at = None
    if report.loss:
        lost_at = 0 if report.losing_move is None else report.losing_move + 1
        luck = "" if report.loss.reason else ", by bad luck"
        words.append(f"lost at move {lost_at}{luck}" if lost_at else "the deal cannot be won")
    fields = {
        "accuracy": accuracy and round(accuracy, _DIGITS),
        "lost_at": lost_at,
        "moves": entries,
    }
    return Printout(dict(fields), "; ".join([*words, *(phrases or ["no error"])]))
