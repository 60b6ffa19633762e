import ast
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import links_qt
from links_qt.assets import resource
from links_qt.languages import codes
from tools.translations import NOTES, update

FOLDER = resource("translations")
TRANSLATING = {"tr": 0, "translate": 1}
SHOWING = {"setText", "setWindowTitle", "setToolTip", "setAccessibleName", "addTab", "addButton"}
SHOWING |= {"QLabel", "QPushButton", "QCheckBox", "Choice", "Message", "remark"}


def messages(language):
    for message in ElementTree.parse(FOLDER / f"links_{language}.ts").iter("message"):
        forms = message.findall(".//numerusform") or message.findall("translation")
        for form in forms:
            yield message.findtext("source"), form.text


def calls():
    for path in Path(links_qt.__file__).parent.glob("ui/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                yield getattr(node.func, "attr", getattr(node.func, "id", "")), node, path


def test_no_translation_is_missing_or_stale(tmp_path):
    """To mend a failure, run `uv run python -m tools.translations`."""
    fresh = shutil.copytree(FOLDER, tmp_path / "translations")
    assert update(fresh) == []
    for path in fresh.iterdir():
        assert path.read_bytes() == (FOLDER / path.name).read_bytes(), path.name


@pytest.mark.parametrize("language", codes())
def test_placeholders_and_forms_survive(language):
    for source, text in messages(language):
        marks = r"{\w+}|%L?n|\n|\(\*[.\w]*\)"
        assert set(re.findall(marks, source)) == set(re.findall(marks, text)), source
        assert text.count("&") == source.count("&"), source
        assert not re.search(r"\(s\)|\|", text)


@pytest.mark.parametrize("language", codes()[1:])
def test_no_sentence_is_left_in_english(language):
    for source, text in messages(language):
        assert text != source or len(re.findall(r"(?<!{)\b[a-z]{3,}", source)) < 2, source


def test_the_translator_is_told_what_each_placeholder_holds():
    for message in ElementTree.parse(FOLDER / "links_fr.ts").iter("message"):
        for name in re.findall(r"{\w+}", message.findtext("source")):
            assert f"{name}: " in message.findtext("extracomment")


def test_no_note_outlives_its_message():
    sources = {source for source, _ in messages("fr")}
    for context, notes in NOTES.items():
        for subject in notes.keys() - {"*"}:
            if context == "placeholders":
                assert any(f"{{{subject}}}" in source for source in sources), subject
            else:
                assert subject in sources


def test_french_typography():
    for _, translated in messages("fr"):
        text = re.sub("game: pyramid|rules: one-pass|^solitaire;.*", "a line to type", translated)
        assert not re.search(r"""['"“”]|\.\.\.|[^\xa0][:;?!»]|«[^\xa0]|[^\xa0]%(?!L?n)""", text), (
            text
        )


def test_shown_text_goes_through_tr_and_tr_gets_no_f_string():
    for name, call, path in calls():
        for argument in call.args:
            if name in TRANSLATING:
                assert not isinstance(argument, ast.JoinedStr), (path, call.lineno)
            elif name in SHOWING and isinstance(argument, ast.Constant):
                words = re.search("[a-z]{2}", str(argument.value).replace("Links Solitaire", ""))
                assert not words, (path, call.lineno)
