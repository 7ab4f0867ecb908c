from dataclasses import replace
from io import BytesIO
from pathlib import Path

import joblib
import numpy as np
import pytest

from odio_desktop.common.errors import OdioError
from odio_desktop.learning.encoding import encode
from odio_desktop.learning.learner import Learner
from odio_desktop.learning.models.using import pipeline_file
from odio_desktop.learning.vector_cache import cached_vectors, keep_vectors
from tests.learning.lessons import lesson, quiet, recipe_of
from tests.learning.tiny_encoder import DIMENSIONS, make_tiny_encoder, needs_neural

TEXTS = ["hola", "", "😀", "una frase bastante larga " * 40, "hola"]


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return make_tiny_encoder(tmp_path_factory.mktemp("encoder"))


def test_a_texts_vector_is_a_unit_whatever_its_batch(encoder):
    vectors = encode(TEXTS, encoder, "", quiet)
    assert vectors.shape == (len(TEXTS), DIMENSIONS)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert np.allclose(encode(TEXTS[:1], encoder, "", quiet), vectors[:1], atol=1e-5)


def test_cached_vectors_need_no_encoder(encoder, tmp_path):
    file = str(tmp_path / "new folder" / "vectors.sqlite")
    vectors = encode(TEXTS, encoder, file, quiet)
    assert np.array_equal(encode(TEXTS[::-1], str(tmp_path / "gone"), file, quiet), vectors[::-1])


def test_a_damaged_cache_is_started_again(tmp_path):
    (file := tmp_path / "vectors.sqlite").write_bytes(b"not a database" * 100)
    assert cached_vectors(str(file), ["hola"]) == {}
    keep_vectors(str(file), {"hola": np.ones(2)})
    assert cached_vectors(str(file), ["hola", "adiós"])["hola"].tolist() == [1, 1]


@needs_neural
def test_a_folder_without_a_model_is_named(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(OdioError, match=f"{tmp_path.name}” cannot be loaded"):
        encode(["hola"], str(tmp_path), "", quiet)


def test_a_pipeline_finds_an_encoder_chosen_by_a_relative_path(encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(Path(encoder).parent)
    recipe = replace(recipe_of("encoder", encoder=Path(encoder).name), encoder_folder=encoder)
    content, _ = pipeline_file(recipe, *lesson(), quiet)
    monkeypatch.chdir(tmp_path)
    assert joblib.load(BytesIO(content)).predict(["piano y guitarra"]).tolist() == ["label 1"]


def test_precedents_go_by_the_encoder_once_it_has_read_every_text(tmp_path):
    texts, file = ["llueve mucho hoy", "llueve mucho dinero", "diluvia"], str(tmp_path / "vectors.sqlite")
    learner = Learner(texts)

    def precedents():
        return [row for row, _ in learner.explain("q", 0, np.arange(3), file).similar]

    keep_vectors(file, {texts[0]: np.array([1, 0]), texts[1]: np.array([0, 1])})
    assert precedents() == [1]
    keep_vectors(file, {texts[2]: np.array([0.8, 0.6])})
    assert precedents() == [2]
