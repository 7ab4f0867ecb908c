"""What was written against a release keeps working. The fixtures were made by the Odio of their format."""

import json
import pkgutil
from zipfile import ZipFile

import joblib
import numpy as np
import pytest

from odio_desktop.queue.orders import ORDERS
from odio_desktop.queue.selection import FILTERS
from tests.compatibility.earlier import FIXTURES
from tests.compatibility.interface import interface


def test_every_member_argument_flag_key_column_field_and_digest_is_kept(tmp_path):
    today = interface(tmp_path)
    released = {
        line for path in FIXTURES.glob("*-interface.txt") for line in path.read_text("utf-8").splitlines()
    }
    assert len(released) > 1000
    assert sorted(released - today) == []
    known = {tuple(line.split()[:2]) for line in released}
    demanded = [line for line in today - released if line.endswith(" required")]
    assert [line for line in demanded if tuple(line.split()[:2]) in known] == []


def test_the_keys_in_users_settings_are_kept():
    assert {"corrections", "uncertain", "disagreement", "random", "file"} <= set(ORDERS)
    filters = """packet open ties conflicts overruling unvoted model_disagrees swearing inconsistent audit
        review set_aside decided excluded all picked"""
    assert set(filters.split()) <= set(FILTERS)


@pytest.fixture
def models(tmp_path):
    """For each model, the classes that its file names. Only the small files are kept."""
    with ZipFile(FIXTURES / "format-2-models.zip") as archive:
        archive.extractall(tmp_path)
    return json.loads((tmp_path / "models.json").read_text("utf-8"))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")
@pytest.mark.parametrize("name", ["svm", "baseline"])
def test_an_exported_model_loads_and_answers_as_it_did(models, name, tmp_path):
    pipeline = joblib.load(tmp_path / f"{name}.joblib")
    assert np.allclose(pipeline.predict_proba(["frase 1", "otra frase 22"]), models[name]["answers"])


@pytest.mark.parametrize("name", ["fasttext", "eigensent", "encoder", "haternet", "cnn"])
def test_the_classes_that_an_exported_model_names_are_where_they_were(models, name):
    if name in ("haternet", "cnn"):
        pytest.importorskip("torch", reason="The extra `neural` is not installed.")
    assert all(isinstance(pkgutil.resolve_name(each), type) for each in models[name]["names"])
