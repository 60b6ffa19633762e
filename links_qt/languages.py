"""The languages in `resources/translations/`, as far as they can be known without Qt."""

import re
from pathlib import Path

from links_qt.assets import resource

ENGLISH = "en"
SYSTEM = "system"  # the choice that follows the system's language


def catalogue(code: str) -> Path:
    return resource("translations", f"links_{code}.qm")


def codes() -> list[str]:
    """Such as `de` and `pt_BR`, English first."""
    found = (path.stem.removeprefix("links_") for path in catalogue("").parent.glob("links_*.qm"))
    return sorted(found, key=lambda code: (code != ENGLISH, code))


def code_for(tag: str) -> str | None:
    """The language for a tag such as `de-AT` or `pt`, if there is one."""
    wanted, known = re.split("[-_.@]", tag.strip().lower()), codes()
    exact = (code for code in known if code.lower().split("_") == wanted[:2])
    near = (code for code in known if code.partition("_")[0] == wanted[0])
    return next(exact, None) or next(near, None)


def translated(code: str, context: str, text: str) -> str:
    """One of the few texts that are also kept as JSON, for use when Qt has not loaded them."""
    import json

    if code == ENGLISH:
        return text
    words = json.loads(catalogue(code).with_suffix(".json").read_text("utf-8"))
    return str(words.get(context, {}).get(text, text))
