"""What goes into a frozen folder, and what stays out."""

import re
import sys
from importlib import metadata
from pathlib import Path, PurePath
from typing import Protocol

from PyInstaller.depend.bindepend import get_imports

import windows_libraries
from links_qt.languages import ENGLISH, codes
from product import NAME, ROOT, write_text

# PyInstaller's name in the bundle, source, and kind.
Entry = tuple[str, str, str]

# miniaudio's compiled half imports this from C, where PyInstaller cannot see it.
HIDDEN_IMPORTS = ["_cffi_backend"]


def modules_in(*folders: str) -> list[str]:
    """The modules of these folders of the package, which the registries import by name."""
    files = (file for folder in folders for file in (ROOT / "links_qt" / folder).rglob("[!_]*.py"))
    return sorted(".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)


# Each is imported only by code that the game never reaches, or that does without it.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtSvg"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline", "curses"),
    *("asyncio", "multiprocessing", "concurrent", "xml", "xmlrpc", "pyexpat", "_decimal"),
    *("statistics", "_statistics"),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "setuptools", "pkg_resources"),
    *("cffi", "numpy", "pandas", "matplotlib", "IPython", "rich", "typing_extensions"),
]

# Accessibility is part of QtGui, and so is PNG. The table is painted without OpenGL.
_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platformthemes": {"qxdgdesktopportal", "qgtk3"},
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
_ONLY_FOR_TYPES = re.compile(r"^if TYPE_CHECKING:\n(?:(?: .*)?\n)+", re.MULTILINE)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)(?:\.so[.\d]*|\.dll|\.framework)?")


class Analysis(Protocol):
    scripts: list[Entry]
    binaries: list[Entry]
    datas: list[Entry]

    def exclude_system_libraries(self) -> None: ...


def game_data(scratch: Path) -> list[tuple[str, str]]:
    """Each file, with its folder in the bundle."""
    files = [
        (str(file), str("links_qt" / file.parent.relative_to(ROOT)))
        for file in sorted((ROOT / "resources").rglob("*"))
        if file.is_file() and file.suffix != ".ts"
    ]
    # The rest of the installed metadata names paths on the builder's machine.
    installed = metadata.distribution(NAME)
    write_text(scratch / "METADATA", installed.read_text("METADATA") or "")
    dist_info = f"{NAME.replace('-', '_')}-{installed.version}.dist-info"
    return [*files, (str(scratch / "METADATA"), dist_info)]


def refuse_lost_imports() -> None:
    """Otherwise only the frozen game would fail, and only on reaching the import."""
    unused = "|".join(map(re.escape, UNUSED_MODULES))
    statement = re.compile(rf"^\s*(?:from|import) ({unused})\b", re.MULTILINE)
    for file in (ROOT / "links_qt").rglob("*.py"):
        if found := statement.search(_ONLY_FOR_TYPES.sub("", file.read_text("utf-8"))):
            sys.exit(f"{file} imports {found[1]}: take it out of UNUSED_MODULES in {__file__}.")


def prune(analysis: Analysis) -> None:
    analysis.scripts = [entry for entry in analysis.scripts if not _is_needless_hook(entry[0])]
    if sys.platform == "linux":
        analysis.exclude_system_libraries()
    binaries = [entry for entry in analysis.binaries if _is_wanted(PurePath(entry[0]))]
    datas = [entry for entry in analysis.datas if _is_wanted(PurePath(entry[0]))]
    linked = {None, *_linked_qt_modules(binaries)}
    analysis.binaries = [entry for entry in binaries if _qt_module(entry[0]) in linked]
    analysis.datas = [entry for entry in datas if _qt_module(entry[0]) in linked]


def _is_needless_hook(name: str) -> bool:
    # The Qt hook loads QtCore into the solver process, and before the game can report a failure.
    # Only in a macOS application does PySide6 need it to find its plugins.
    if name == "pyi_rth_pyside6":
        return sys.platform != "darwin"
    return name in ("pyi_rth_inspect", "pyi_rth_pkgutil")


def _is_wanted(path: PurePath) -> bool:
    if windows_libraries.is_in_windows(path.name):
        return False
    if "PySide6" not in path.parts:
        return True
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _PLUGINS.get(path.parent.name, ())
    if "translations" in path.parts:
        return path.stem in _qt_catalogues()
    return path.name != "opengl32sw.dll"


def _qt_catalogues() -> set[str]:
    """Qt names one by the whole code or, if it has no such, by the language alone."""
    names = {name for code in codes() if code != ENGLISH for name in (code, code.partition("_")[0])}
    return {f"qtbase_{name}" for name in names}


def _qt_module(path: str) -> str | None:
    """`Gui` for `libQt6Gui.so.6`, `Qt6Gui.dll` and whatever is in `QtGui.framework`."""
    matches = map(_QT_LIBRARY.fullmatch, PurePath(path).parts)
    return next((match[1] for match in matches if match), None)


def _linked_qt_modules(binaries: list[Entry]) -> set[str]:
    """The Qt libraries that the other binaries need, directly or through each other."""
    sources = [(_qt_module(name), source) for name, source, kind in binaries if kind != "SYMLINK"]
    pending = [source for module, source in sources if module is None and "PySide6" in source]
    linked: set[str] = set()
    while pending:
        for library, _ in get_imports(pending.pop()):
            if (needed := _qt_module(library)) and needed not in linked:
                linked.add(needed)
                pending += [source for module, source in sources if module == needed]
    return linked
