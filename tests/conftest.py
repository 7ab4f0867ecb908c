import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

REAL_DATA = Path(os.environ.get("ODIO_DATA", Path(__file__).resolve().parents[2] / "shared" / "data"))


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep every test away from the user's own settings and caches."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ODIO_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def real_data():
    if not REAL_DATA.is_dir():
        pytest.skip("The real corpora are not distributed with Odio; set ODIO_DATA to their folder.")
    return REAL_DATA
