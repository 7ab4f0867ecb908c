"""What goes into the frozen build, and what stays out."""

from collections.abc import Callable, Collection, Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, the kind

EXCLUDED_MODULES = [
    *("torch", "transformers", "huggingface_hub"),  # the extra `neural`
    "PySide6.QtNetwork",
    *("_curses", "curses", "readline", "tkinter"),
    *("_distutils_hack", "pkg_resources", "pydoc_data", "pytest", "setuptools"),
]
# By folder. Nothing draws with OpenGL, prints, or shows a picture other than PNG and SVG.
_QT_PLUGINS = {
    "iconengines": ["qsvgicon"],
    "imageformats": ["qsvg"],
    "platforminputcontexts": ["compose*", "ibus*"],  # dead keys, for á and ñ
    "platforms": ["qcocoa", "qoffscreen", "qwayland*", "qwindows", "qxcb"],
    "platformthemes": ["qxdgdesktopportal"],
    "styles": ["*"],
    "wayland-decoration-client": ["*"],
    "wayland-shell-integration": ["xdg-shell"],
}
# Windows 10 has the C runtime. A direct_url.json names a folder of the machine that built.
_UNWANTED = ("opengl32sw.dll", "ucrtbase.dll", "api-ms-win-*.dll", "direct_url.json")
# Every Linux desktop has these, and an older copy would clash with its fonts, drivers or bus.
_FROM_THE_DESKTOP = (
    *("libX11.so*", "libX11-xcb.so*", "libdbus-1.so*", "libfontconfig.so*", "libfreetype.so*"),
    *("libgcc_s.so*", "libglib-2.0.so*", "libgthread-2.0.so*", "libstdc++.so*", "libz.so*"),
)


def modules_in(package: Path) -> list[str]:
    """Every module, since tasks, commands and migrations are loaded by name."""
    names = (file.relative_to(package.parent).with_suffix("").parts for file in package.rglob("*.py"))
    return sorted(".".join(parts).removesuffix(".__init__") for parts in names)


def data_in(package: Path) -> list[tuple[str, str]]:
    """Each file with its folder in the bundle. Alembic reads the migrations as source."""
    return [
        (str(file), str(file.parent.relative_to(package.parent)))
        for file in sorted(package.rglob("*"))
        if file.is_file()
        and "__pycache__" not in file.parts
        and (file.suffix != ".py" or file.is_relative_to(package / "db"))
    ]


def is_wanted(place: str, spoken: Collection[str], softened: Collection[str]) -> bool:
    """`spoken` are the window's languages, and `softened` those of the lexicons."""
    path = PurePosixPath(place.replace("\\", "/"))
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return _matches(path.stem.removeprefix("lib"), _QT_PLUGINS.get(path.parent.name, []))
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem in {f"qtbase_{code}" for code in spoken}
    if path.parts[0] == "simplemma" and path.suffix == ".plzma":
        return path.stem in softened
    return not _matches(path.name.lower(), _UNWANTED)


def reachable_on_linux(binaries: list[Entry], needs: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Without the libraries that the desktop has, or that only those and the dropped plugins need."""
    spare = {Path(entry[0]).name: entry for entry in binaries if _is_only_a_dependency(entry)}
    kept = [entry for entry in binaries if not _is_only_a_dependency(entry)]
    for _, source, _ in kept:  # it grows as it is walked
        for name in needs(source):
            if name in spare and not _matches(name, _FROM_THE_DESKTOP):
                kept.append(spare.pop(name))
    return kept


def without_broken_links(entries: list[Entry], present: Collection[str]) -> list[Entry]:
    """PyInstaller links libraries into the top folder, also those that were dropped since."""
    return [
        (place, source, kind)
        for place, source, kind in entries
        if kind != "SYMLINK" or Path(place).parent != Path() or ".framework" in source or source in present
    ]


def _is_only_a_dependency(entry: Entry) -> bool:
    path = PurePosixPath(entry[0])
    is_library = entry[2] == "BINARY" and str(path.parent) in (".", "PySide6/Qt/lib")
    return is_library and not path.name.startswith("libpython")


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
