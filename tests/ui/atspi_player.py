"""Wins a deal through the accessibility tree alone, following the hints as they are announced.

Run by the system's Python, with the game's command as arguments. Prints what it met as JSON.
"""

import json
import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait(find):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.01)
    sys.exit(f"Timed out, after hearing {heard[-5:]}")


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def named(root, start):
    return next((node for node in walk(root) if node.name.startswith(start)), None)


def actions(node):
    action = node.queryAction()
    return [action.getName(index) for index in range(action.nActions)]


def press(node):
    node.queryAction().doAction(actions(node).index("Press"))


def after(act, start):
    """Acts, and returns the first announcement to start that way."""
    before = len(heard)
    act()
    return wait(lambda: next((text for text in heard[before:] if text.startswith(start)), None))


def describe(node):
    states = node.getState()
    return {
        "name": node.name,
        "showing": states.contains(pyatspi.STATE_SHOWING),
        "can_press": states.contains(pyatspi.STATE_ENABLED) and "Press" in actions(node),
        "size": list(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))[2:],
    }


def key(name):
    subprocess.run(["xdotool", "key", name], check=True)


def turner(table):
    buttons = (node for node in table.parent if node.name in ("Draw", "Redeal"))
    return next(buttons, None) or named(table, "Stock")


def play(game):
    table = wait(lambda: named(game, "Table"))
    wait(lambda: named(table, "Stock") or named(table, "Waste"))
    start = [describe(node) for node in walk(game) if node.getRoleName() == "push button"]
    names = [node.name for node in walk(game)]
    after(lambda: key("f"), "Free cards")
    after(lambda: key("p"), ("Pile 1", "Row 7", "Space 1"))
    hint = next(n for n in walk(game) if n.name == "Hint" and n.getRoleName() == "push button")
    while not any(text.startswith("You won!") for text in heard):
        cards = re.findall(r"(\w+ of \w+) \(", after(lambda: press(hint), "Hint:"))
        if len(cards) == 2:
            after(lambda: press(named(table, cards[0])), "Selected")  # noqa: B023
        target = named(table, cards[-1]) if cards else turner(table)
        after(lambda: press(target), ("Removed", "Drawn", "The waste", "You won!"))  # noqa: B023
        wait(lambda: hint.name)
    return {"buttons": start, "names": names, "heard": heard}


def main():
    # The client must be listening before the game starts.
    pyatspi.Registry.registerEventListener(
        lambda e: heard.append(e.any_data), "object:announcement"
    )
    desktop = pyatspi.Registry.getDesktop(0)
    with subprocess.Popen(["openbox"]) as manager, subprocess.Popen(sys.argv[1:]) as game:
        try:
            report = play(wait(lambda: next((app for app in desktop if app and len(app)), None)))
        finally:
            game.terminate()
            manager.terminate()
    print(json.dumps(report))


if __name__ == "__main__":
    main()
