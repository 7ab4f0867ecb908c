import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_the_wheel_ships_every_resource(tmp_path):
    pytest.importorskip("setuptools", "77")
    # From a copy, since a build leaves files behind and reuses those of an earlier one.
    for name in ("odio_desktop", "resources", "db", "docs"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        shipped = {name.removeprefix("odio_desktop/") for name in wheel.namelist()}
    files = (path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("resources/**/*.*"))
    assert {"resources/lexicons/sampling-es.toml", "docs/images/adjudicate.png", *files} <= shipped
