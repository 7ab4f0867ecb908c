from pathlib import Path

import pytest

from bundle_contents import data_in, is_wanted, modules_in, reachable_on_linux, without_broken_links
from elf import newest_glibc_in


@pytest.fixture
def package(tmp_path):
    for name in (
        "__init__.py",
        "new/__init__.py",
        "new/task.py",
        "db/versions/0001_log.py",
        "resources/a.ts",
    ):
        (file := tmp_path / "odio_desktop" / name).parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    return tmp_path / "odio_desktop"


def test_a_module_that_nothing_imports_is_collected(package):
    assert {"odio_desktop", "odio_desktop.new", "odio_desktop.new.task"} <= set(modules_in(package))


def test_the_migrations_are_the_only_source_that_travels_as_data(package):
    assert {Path(file).name: Path(folder).as_posix() for file, folder in data_in(package)} == {
        "0001_log.py": "odio_desktop/db/versions",
        "a.ts": "odio_desktop/resources",
    }


@pytest.mark.parametrize(
    ("place", "wanted"),
    [
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6\\plugins\\imageformats\\qjpeg.dll", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/translations/qtbase_es.qm", True),
        ("PySide6\\translations\\qtbase_pl.qm", False),
        ("simplemma/strategies/dictionaries/data/pl.plzma", True),
        ("simplemma/strategies/dictionaries/data/en.plzma", False),
        ("odio_desktop-0.1.0.dist-info/METADATA", True),
        ("odio_desktop-0.1.0.dist-info/direct_url.json", False),
    ],
)
def test_what_is_wanted(place, wanted):
    assert is_wanted(place, spoken=["en", "es"], softened=["es", "pl"]) is wanted


def test_a_library_stays_only_if_something_bundled_needs_it():
    needs = {
        "PySide6/QtGui.abi3.so": ["libQt6Gui.so.6"],
        "PySide6/Qt/lib/libQt6Gui.so.6": ["libxkbcommon.so.0", "libfreetype.so.6", "libc.so.6"],
        "libxkbcommon.so.0": [],
        "libpython3.11.so.1.0": [],
        "libfreetype.so.6": ["libpng16.so.16"],
        "libpng16.so.16": [],
        "PySide6/Qt/lib/libQt6Network.so.6": [],
    }
    kept = reachable_on_linux([(place, place, "BINARY") for place in needs], needs.__getitem__)
    assert {entry[0] for entry in kept} == set(list(needs)[:4])


def test_a_link_goes_with_its_library():
    links = [("a.so", "lib/a.so", "SYMLINK"), ("b.so", "lib/b.so", "SYMLINK")]
    assert without_broken_links(links, {"lib/a.so"}) == links[:1]


def test_glibc_versions_are_compared_as_numbers():
    assert newest_glibc_in("GLIBC_2.4 GLIBC_2.34 GLIBC_2.2.5 GLIBCXX_3.4.40") == "2.34"
    assert newest_glibc_in("GLIBC_2.34 GLIBC_ABI_DT_RELR") == "2.36"
