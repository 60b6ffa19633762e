"""A language that is 40% longer than English, and in which no vowel is plain."""

import re
import shutil
from xml.etree import ElementTree

from links_qt import languages
from links_qt.assets import resource
from tools.translations import compile_catalogue

# Its dates and Qt's own words then come in Cyrillic, so any plain vowel is untranslated English.
MADE_UP = "uk"
_VOWELS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_KEPT = r"({\w+}|%L?n|\(\*[.\w]*\)|\b[AJQK]\b)"


def stretched(source):
    parts = re.split(_KEPT, source)
    extra = round(0.4 * len("".join(parts[::2])))
    parts[::2] = [part.translate(_VOWELS) for part in parts[::2]]
    return "".join(parts) + (" lóngér" * extra)[:extra].rstrip()


def add_made_up_language(folder, monkeypatch):
    """Adds it as a translator would: by a catalogue, and nothing else."""
    shutil.copytree(resource("translations"), folder / "translations")
    catalogue = ElementTree.parse(resource("translations", "links_fr.ts"))
    catalogue.getroot().set("language", MADE_UP)
    for message in catalogue.iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        text = source if source == "A J Q K" else stretched(source)
        translation.clear()
        if message.get("numerus"):
            for _ in range(3):
                ElementTree.SubElement(translation, "numerusform").text = text
        else:
            translation.text = text
    path = folder / "translations" / f"links_{MADE_UP}.ts"
    compile_catalogue(catalogue.getroot(), path)
    monkeypatch.setattr(languages, "resource", folder.joinpath)
