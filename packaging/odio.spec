# PyInstaller's recipe. make_installer.py runs it in an environment that holds Odio's wheel and little else.
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

import PyInstaller
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

import odio_desktop
from odio_desktop.common.language import LANGUAGES as SPOKEN
from odio_desktop.corpus.lexicon import LANGUAGES as SOFTENED

sys.path.insert(0, SPECPATH)
import bundle_contents as contents
import elf
import icon_files
import third_party

HERE, WORK = Path(SPECPATH), Path(workpath)
PACKAGE = Path(odio_desktop.__file__).parent
ICONS = Path(DISTPATH, "icons")
icon_files.write_icons(PACKAGE / "resources/icons/odio.svg", ICONS)

analysis = Analysis(
    [str(HERE / "start.py")],
    # sacreBLEU loads its tokenisers by name.
    hiddenimports=contents.modules_in(PACKAGE) + collect_submodules("sacrebleu.tokenizers"),
    datas=contents.data_in(PACKAGE) + copy_metadata("odio-desktop") + copy_metadata("krippendorff"),
    excludes=contents.EXCLUDED_MODULES,
)

binaries, datas = (
    [entry for entry in entries if contents.is_wanted(entry[0], SPOKEN, SOFTENED)]
    for entries in (analysis.binaries, analysis.datas)
)
links = [entry for entry in binaries + datas if entry[2] == "SYMLINK"]
binaries, datas = ([entry for entry in entries if entry[2] != "SYMLINK"] for entries in (binaries, datas))
if sys.platform == "linux":
    binaries = contents.reachable_on_linux(binaries, elf.needed_libraries)
links = contents.without_broken_links(links, {entry[0] for entry in binaries + datas})

# A namespace package has no file. What lies in WORK is made from Python's own library.
sources = [Path(entry[1]) for entry in [*analysis.pure, *analysis.scripts, *binaries, *datas] if entry[1]]
sources = [file for file in sources if file.is_file() and not {HERE, WORK} & set(file.parents)]
licences = WORK / third_party.FILE_NAME
licences.write_text(third_party.licence_text([*sources, Path(PyInstaller.__file__)]), encoding="utf-8")
own_licence = Path(shutil.copy(HERE.parent / "LICENSE", WORK / "LICENSE.txt"))
for file in (licences, own_licence):
    datas.append((str(Path("odio_desktop/resources", file.name)), str(file), "DATA"))

modules = PYZ(analysis.pure)
icon = str(ICONS / "odio.ico") if sys.platform == "win32" else None
# Without UTF-8 mode, what Windows pipes to a file would lose Polish letters.
options = [("X utf8", None, "OPTION")]
# The names differ by more than case, which Windows and macOS ignore.
programs = [
    EXE(modules, analysis.scripts, options, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("odio", True), ("odio-desktop", False))
]
folder = COLLECT(*programs, binaries, datas, links, name="odio")
for file in (licences, own_licence):
    shutil.copy(file, Path(DISTPATH, "odio"))

if sys.platform == "darwin":
    PROJECT_TYPE = "org.odio-desktop.project"
    BUNDLE(
        folder,
        name="Odio.app",
        icon=str(ICONS / "odio.icns"),
        bundle_identifier="org.odio-desktop.odio",
        version=version("odio-desktop"),
        info_plist={
            # PyInstaller would derive these two from whichever program it meets first or last.
            "CFBundleExecutable": "odio-desktop",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "13.0",
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "CFBundleLocalizations": list(SPOKEN),
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Odio project",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "odio.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [PROJECT_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": PROJECT_TYPE,
                    "UTTypeDescription": "Odio project",
                    "UTTypeConformsTo": ["public.data", "public.database"],
                    "UTTypeTagSpecification": {
                        "public.filename-extension": ["odio"],
                        "public.mime-type": ["application/x-odio"],
                    },
                }
            ],
        },
    )
