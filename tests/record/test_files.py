import errno
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from links_qt import NotationError
from links_qt.core.problems import Problem
from links_qt.record.files import load_game, save_game
from tests.games import WON, WON_TEXT


def problem(action, *arguments):
    with pytest.raises(NotationError) as caught:
        action(*arguments)
    return caught.value.problem


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(tmp_path, encoding):
    text = "Donne gagnée – ouf\n" + WON_TEXT.replace("11486", "11\xa0486")
    (tmp_path / "a.links").write_bytes(text.encode(encoding))
    assert load_game(tmp_path / "a.links").moves == WON.moves


@pytest.mark.parametrize("game", [WON_TEXT, "deal: 11486\n", "deal: 11486 \n"], ids=len)
@pytest.mark.parametrize(
    ("encoding", "comment"),
    [
        ("shift_jis", "勝ったゲーム、ソ表。"),
        ("cp1250", "ť"),
        ("cp1250", "Źle"),
        ("cp1251", "Ѓ игра"),
    ],
)
def test_a_comment_in_any_encoding_is_only_a_comment(tmp_path, encoding, comment, game):
    (tmp_path / "a.links").write_bytes(f"# {comment}\n{game}".encode(encoding))
    assert load_game(tmp_path / "a.links").deal == WON.deal


def test_what_is_no_game_file(tmp_path):
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    assert problem(load_game, tmp_path / "picture") is Problem.NOT_TEXT
    assert problem(load_game, tmp_path / "absent") is Problem.NOT_FOUND
    assert problem(load_game, tmp_path) is Problem.NOT_A_FILE


def test_a_large_file_is_refused_unread(tmp_path, monkeypatch):
    (tmp_path / "fits").write_bytes(WON_TEXT.ljust(65536).encode())
    (tmp_path / "large").write_bytes(WON_TEXT.ljust(65537).encode())
    assert load_game(tmp_path / "fits").moves == WON.moves
    monkeypatch.setattr(Path, "open", None)
    assert problem(load_game, tmp_path / "large") is Problem.TOO_LARGE


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"moves:"]), st.binary())
def test_any_bytes_give_only_the_readers_error(tmp_path, start, rest):
    (tmp_path / "a").write_bytes(start + rest + b"?")
    assert problem(load_game, tmp_path / "a") in Problem


def test_a_failed_save_leaves_the_old_file_and_no_other(home, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    save_game(home / "a.links", WON)
    monkeypatch.setattr(os, "fsync", full)
    assert problem(save_game, home / "a.links", WON.at(1)) is Problem.NO_SPACE
    assert [path.read_text() for path in home.iterdir()] == [WON_TEXT]


@pytest.mark.parametrize("word", ["Veë", "厄并驹沧", "밗묵잔", "Пуга", "A♠é"])
def test_valid_utf_8_is_never_taken_for_another_encoding(tmp_path, word):
    (tmp_path / "a.links").write_text(f"{WON_TEXT.rstrip()} {word} Tîdé-Duçtänô", encoding="utf-8")
    with pytest.raises(NotationError, match=word):
        load_game(tmp_path / "a.links")
