# PyInstaller's recipe for every platform; build.py runs it. Given the path of a script, it
# freezes that in place of the game and the console command.

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import icons
import macos
import notices
from product import CONSOLE_NAME, NAME, PACKAGING, ROOT, TITLE

scratch = Path(workpath)
script = Path(sys.argv[1]) if sys.argv[1:] else None
name = script.stem if script else NAME
icon = icons.write_native_icon(scratch)
# Stripping damages Windows libraries, and Apple's come stripped.
strip = sys.platform == "linux"


def analyse(entry, **options):
    analysis = Analysis([str(entry)], [str(ROOT)], excludes=contents.UNUSED_MODULES, **options)
    contents.prune(analysis)
    return analysis


def program(analysis, name, console):
    return EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        name=name,
        console=console,
        icon=icon and str(icon),
        exclude_binaries=True,
        upx=False,
    )


if script:
    analyses = [analyse(script)]
    programs = [program(analyses[0], name, console=False)]
else:
    contents.refuse_lost_imports()
    game = analyse(
        ROOT / "links_qt" / "__main__.py",
        datas=contents.game_data(scratch),
        hiddenimports=[*contents.HIDDEN_IMPORTS, *contents.modules_in("games", "ui", "worker")],
        runtime_hooks=[str(PACKAGING / "macos_hook.py")] if sys.platform == "darwin" else [],
    )
    command = analyse(ROOT / "links_qt" / "cli.py", hiddenimports=contents.modules_in("games"))
    analyses = [game, command]
    programs = [program(game, NAME, console=False), program(command, CONSOLE_NAME, console=True)]

files = [entry for analysis in analyses for entry in analysis.binaries + analysis.datas]
modules = [entry for analysis in analyses for entry in analysis.pure]
licences = notices.write_licences(scratch / "licences", files + modules)
folder = COLLECT(*programs, files, Tree(licences, "licences"), name=name, strip=strip, upx=False)

if sys.platform == "darwin" and not script:
    binaries = [source for _, source, kind in files if kind in ("BINARY", "EXTENSION")]
    info = macos.INFO_PLIST | {"LSMinimumSystemVersion": macos.oldest_system(binaries)}
    BUNDLE(folder, name=f"{TITLE}.app", icon=str(icon), info_plist=info)
