"""Traces each bundled file to its maker, and gathers their licences. An untraced file stops the build."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from importlib import metadata
from pathlib import Path

FILE_NAME = "THIRD-PARTY-LICENCES.txt"
_NOTICES = Path(__file__).parent / "notices"
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(so(\.\d+)*|dll|dylib)$", re.IGNORECASE)
_MICROSOFT = re.compile(r"(vcruntime|msvcp|vcomp|concrt)\d+.*\.dll", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


class UnknownLicence(Exception):
    pass


@dataclass(frozen=True)
class Component:
    title: str
    terms: str


def licence_text(sources: Iterable[Path]) -> str:
    """The whole file, for a build made of these files."""
    libraries: dict[Component, set[str]] = defaultdict(set)
    owners = _owners()
    for source in map(Path.resolve, sources):
        component = owners[source]() if source in owners else _outside_distributions(source)
        if component:
            is_library = _LIBRARY.search(source.name) and not re.search(r"\.(cpython|abi3)", source.name)
            libraries[component] |= {source.name} if is_library else set()
    components = sorted(libraries, key=lambda component: component.title.lower())
    parts = [_notice("preface"), "\n".join(f"  {component.title}" for component in components)]
    for component in components:
        parts.append(_heading(component.title))
        if names := libraries[component]:
            parts.append(f"Native libraries: {', '.join(sorted(names))}")
        parts.append(component.terms)
    # Debian's notices point to texts that the user's system may lack.
    for name in sorted(set(_COMMON_LICENCE.findall("\n".join(parts)))):
        if Path(name).is_file():
            parts += [_heading(f"{name}, cited above"), _read(Path(name))]
    return "\n\n".join(parts) + "\n"


def _owners() -> dict[Path, Callable[[], Component | None]]:
    owners: dict[Path, Callable[[], Component | None]] = {}
    for distribution in metadata.distributions():
        describe = cache(partial(_from_distribution, distribution))
        owners |= {Path(file.locate()).resolve(): describe for file in distribution.files or ()}
    return owners


def _from_distribution(distribution: metadata.Distribution) -> Component | None:
    name = re.sub(r"[-_.]+", "-", distribution.name).lower()
    if name == "odio-desktop":
        return None
    files = [file for file in distribution.files or () if file.suffix not in (".py", ".pyc", ".pyi")]
    texts = [_read(Path(file.locate())) for file in files if _LICENCE_FILE.match(file.name)]
    texts = _added_terms(name) + list(dict.fromkeys(texts))
    if not texts:
        raise UnknownLicence(f"{distribution.name} has no licence file. Add {_NOTICES / name}.txt.")
    bills = [Path(file.locate()) for file in files if "sboms" in file.parts and file.suffix == ".json"]
    texts += filter(None, map(_compiled_in, bills))
    return Component(f"{distribution.name} {distribution.version}", "\n\n".join(texts))


def _added_terms(name: str) -> list[str]:
    """What a wheel leaves out."""
    if name == "morfeusz2":
        import morfeusz2

        return [
            morfeusz2.__copyright__.strip(),
            "The dictionary:",
            morfeusz2.Morfeusz().dict_copyright().strip(),
        ]
    if name == "pyside6-essentials":
        return [_notice(name), _notice("lgpl-3.0")]
    return [_notice(name)] if (_NOTICES / f"{name}.txt").exists() else []


def _compiled_in(bill_of_materials: Path) -> str:
    lines = [
        f"  {part['name']} {part.get('version', '')}: {', '.join(terms)}"
        for part in json.loads(_read(bill_of_materials)).get("components", [])
        if (terms := [each["expression"] for each in part.get("licenses", []) if "expression" in each])
    ]
    return "\n".join(["Built with:", *lines]) if lines else ""


def _outside_distributions(source: Path) -> Component:
    if _MICROSOFT.fullmatch(source.name):
        return Component("Microsoft Visual C++ runtime", _notice("microsoft"))
    if "site-packages" not in source.parts and _is_pythons(source):
        return _python()
    if package := _debian_package(source):
        return _from_debian(package)
    raise UnknownLicence(f"No distribution or system package owns {source}, so its licence is unknown.")


def _is_pythons(source: Path) -> bool:
    # A system's Python shares its prefix with every other library.
    home = Path(sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix).resolve()
    return source.is_relative_to(home) or source.name.startswith("libpython")


@cache
def _python() -> Component:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).exists():
            return Component(f"Python {sys.version.split()[0]}", f"{_notice('python')}\n\n{_read(file)}")
    raise UnknownLicence("This Python has no LICENSE.txt.")


def _debian_package(source: Path) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    # /lib is a link to /usr/lib, and a package may be on record under either.
    names = [str(source), str(source).removeprefix("/usr")]
    found = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True)
    owners = [
        line.partition(": ")[0] for line in found.stdout.splitlines() if not line.startswith("diversion")
    ]
    return owners[0] if owners else None


@cache
def _from_debian(package: str) -> Component:
    query = ["dpkg-query", "--show", "--showformat=${Package} ${Version} ${source:Package}", package]
    name, version, source = subprocess.check_output(query, text=True).split()
    if not (file := Path("/usr/share/doc", name, "copyright")).exists():
        raise UnknownLicence(f"{file} is missing.")
    origin = f"Built from the source package “{source}” of {_system_name()}."
    return Component(f"{name} {version}", f"{origin}\n\n{_read(file)}")


def _system_name() -> str:
    return platform.freedesktop_os_release()["PRETTY_NAME"]


def _heading(title: str) -> str:
    return f"{'=' * 78}\n{title}\n{'=' * 78}"


def _notice(name: str) -> str:
    return _read(_NOTICES / f"{name}.txt")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")
