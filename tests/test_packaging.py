"""What the build refuses. The packages themselves are tried by the scripts in `.ci`."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest

BUILD = Path(__file__).parents[1] / "packaging" / "build.py"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("icuuc.dll", b""),
        ("ICUDT78.DLL", b""),
        ("mscms.dll", b""),
        ("msvcp140.dll", b"MZ".ljust(64, b"\0") + b"Wine builtin DLL"),
    ],
    ids=["ICU", "ICU's data", "colours", "Wine's own"],
)
def test_no_stand_in_for_a_part_of_windows_is_packaged(tmp_path, name, content):
    folder = tmp_path / "links-solitaire"
    (folder / "_internal").mkdir(parents=True)
    (folder / "links-solitaire.exe").touch()
    (folder / "_internal" / name).write_bytes(content)
    command = [sys.executable, BUILD, "--wrap-windows", folder]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert f"{name} stands in for a part of Windows" in result.stderr
    assert not list(tmp_path.glob("*windows*"))


def test_the_mac_bundle_asks_for_the_newest_system_that_any_binary_needs(monkeypatch):
    needs = {"QtCore": (14, 4, 0), "Python": (11, 0, 0), "QtGui": (14, 10, 1)}
    reader = SimpleNamespace(macosx_version_min=needs.get)  # the real one loads only on macOS
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.osx", reader)
    monkeypatch.syspath_prepend(BUILD.parent)
    assert import_module("macos").oldest_system(needs) == "14.10"
