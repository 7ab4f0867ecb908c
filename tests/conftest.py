import multiprocessing
import os
import sys
import threading
from pathlib import Path

import pytest

from odio_desktop import Project
from odio_desktop.project.demo import demo_project
from tests.support import small_project

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Off screen, Qt does not ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

REAL_DATA = Path(os.environ.get("ODIO_DATA", Path(__file__).resolve().parents[2] / "shared" / "data"))


@pytest.fixture(autouse=True)
def nothing_left_running():
    """Cancelled work has a few seconds to end."""

    def running():
        # tqdm, under transformers, keeps a thread for good.
        threads = [each for each in threading.enumerate() if not type(each).__module__.startswith("tqdm")]
        return {*threads, *multiprocessing.active_children()}

    before = running()
    yield
    for each in running() - before:
        each.join(20)
    assert running() - before == set()


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep every test away from the user's own settings and caches."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ODIO_HOME", str(home))
    monkeypatch.setenv("ODIO_LANGUAGE", "en")
    return home


@pytest.fixture(scope="session")
def real_data():
    if not REAL_DATA.is_dir():
        pytest.skip("The real corpora are not distributed with Odio; set ODIO_DATA to their folder.")
    return REAL_DATA


@pytest.fixture
def small(tmp_path):
    with small_project(tmp_path) as project:
        yield project


@pytest.fixture
def demo():
    with Project.open(demo_project()) as project:
        yield project


@pytest.fixture
def empty(tmp_path):
    with Project.create(tmp_path / "empty.odio") as project:
        yield project
