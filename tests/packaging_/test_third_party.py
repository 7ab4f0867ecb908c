import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from third_party import UnknownLicence, licence_text


def text_for(*modules):
    return licence_text(Path(find_spec(name).origin) for name in modules)


def test_only_what_is_bundled_is_listed_with_its_terms():
    text = text_for("alembic", "PySide6.QtCore", "json")
    for expected in ("\n  alembic ", "GNU LESSER GENERAL PUBLIC LICENSE", "PYTHON SOFTWARE FOUNDATION"):
        assert expected in text
    assert "scikit-learn" not in text


def test_the_authors_of_the_polish_dictionary_are_named():
    pytest.importorskip("morfeusz2")
    assert "Saloni" in text_for("morfeusz2")


@pytest.mark.skipif(not shutil.which("dpkg"), reason="It needs Debian's notices.")
def test_a_system_file_brings_its_package_and_the_texts_that_it_cites():
    text = licence_text([Path(shutil.which("tar", path="/usr/bin:/bin"))])
    assert "\n  tar " in text
    assert "GNU GENERAL PUBLIC LICENSE" in text


def test_a_file_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(UnknownLicence, match="libstray"):
        licence_text([tmp_path / "libstray.so"])


def test_a_distribution_without_terms_stops_the_build(tmp_path, monkeypatch):
    (info := tmp_path / "bare-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (info / "RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(UnknownLicence, match="bare has no licence file"):
        licence_text([tmp_path / "bare.py"])
