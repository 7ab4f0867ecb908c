import gzip
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

from odio_desktop.common.errors import OdioError
from odio_desktop.learning.models.eigensent import dynamic_mode, eigensent
from odio_desktop.learning.models.reader import read_vectors
from odio_desktop.learning.models.training_set import TrainingSet
from odio_desktop.learning.preprocessing import encoder_text, thesis_forms
from tests.learning.lessons import decided, lesson, quiet, recipe_of, validate
from tests.learning.tiny_encoder import needs_neural

ROOT = Path(__file__).parents[2]
VECTORS = "4 3\nTormenta 1 0 0 \ntormenta 9 9 9 \nviolín 0 1 0 \nausente 0 0 1 \n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "#Clima Llueve en 16 PUEBLOS https://example.org/a ...",
            "$HASHTAG$ llueve $NUMBER$ pueblos $URL$ $ELLIPSIS$",
        ),
        (
            "@ana cuántos años??? Vamos!!! jajaja",
            "$MENTION$ cuantos anos $QUESTION$ vamos $EXCLAMATION$ $LAUGH$",
        ),
        ("lluvia👍🏽 :) , granizo!!", "lluvia $EMOJI$ $SMILEY$ , granizo ! !"),
        ("an\u0303o ma\u0301s", "ano"),
        ("de la que", ""),
    ],
)
def test_the_thesis_preprocessing(text, expected):
    assert thesis_forms(text) == expected.split()


def test_an_encoder_keeps_its_stopwords():
    assert encoder_text("La lluvia de @ana", "thesis") == "la lluvia de $MENTION$"
    assert encoder_text("La lluvia de @ana", "default") == "La lluvia de @ana"


def test_a_model_reads_the_chosen_preprocessing():
    texts, snapshot = lesson()
    hashtags = [" ".join(f"#{word}" for word in text.split()) for text in texts]
    assert validate(recipe_of(), hashtags, snapshot)["auc"] > 0.95
    assert validate(recipe_of(preprocessing="thesis"), hashtags, snapshot)["auc"] == 0.5


@pytest.mark.parametrize("window", [1, 2])
def test_the_dynamic_mode_of_a_decaying_vector_is_its_direction(window):
    direction = np.array([0.6, 0, -0.8])
    mode = dynamic_mode(0.9 ** np.arange(6)[:, None] * direction, window)
    assert mode / np.linalg.norm(mode) == pytest.approx(direction)


def test_the_dynamic_mode_is_an_eigenvector_of_the_fitted_map():
    words = np.random.default_rng(0).normal(size=(7, 4))
    left, sizes, right = np.linalg.svd(words[:-1].T)
    step = words[1:].T @ np.linalg.pinv(sizes[0] * np.outer(left[:, 0], right[0]))
    mode = dynamic_mode(words, 1)
    assert mode.any()
    assert step @ mode == pytest.approx(np.trace(step) * mode)


def test_eigensent_sees_word_order_where_the_mean_does_not():
    words = np.random.default_rng(0).normal(size=(6, 4))
    forward, backward = eigensent(words), eigensent(words[::-1])
    assert forward[:4] == pytest.approx(backward[:4])
    assert not np.allclose(forward[4:], backward[4:], atol=0.05)


@pytest.mark.parametrize(("words", "parts"), [(0, 0), (1, 1), (2, 2), (3, 3)])
def test_eigensent_leaves_out_the_modes_that_a_short_text_lacks(words, parts):
    assert (eigensent(np.ones((words, 4))) ** 2).sum() == pytest.approx(parts)


def test_a_telling_word_has_a_longer_vector():
    texts, snapshot = lesson()
    model = TrainingSet(recipe_of("fasttext"), texts, snapshot, quiet).fit(calibrate=False).model
    telling, unknown = np.linalg.norm(model.word_vectors(["tormenta", "zxwyk"]), axis=1)
    assert telling > 2 * unknown


@needs_neural
@pytest.mark.parametrize("name", ["haternet", "cnn"])
def test_a_network_stops_early_and_keeps_its_best_epoch(name):
    from odio_desktop.learning.models.classifier import folds
    from odio_desktop.learning.models.networks import MOST_EPOCHS, PATIENCE

    texts, snapshot = lesson()
    noise = decided(np.random.default_rng(0).permutation(snapshot.gold))
    training = TrainingSet(recipe_of(name), texts, noise, quiet)
    network, check = training.fit().model, training.examples[folds(training.examples, 0)[0][1]]
    assert len(network.losses) == np.argmin(network.losses) + 1 + PATIENCE < MOST_EPOCHS
    assert network._check(check) == pytest.approx(min(network.losses))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("es.vec", VECTORS.encode()),
        ("español.VEC.GZ", gzip.compress(VECTORS.encode())),
        ("windows.vec", VECTORS.replace("\n", "\r\n").encode("utf-8-sig")),
    ],
    ids=["plain", "gzip", "windows"],
)
def test_pretrained_vectors_are_read_for_the_projects_words(tmp_path, name, content):
    (file := tmp_path / name).write_bytes(content)
    found = read_vectors(str(file), {"tormenta", "violin", "piano"})
    assert {word: vector.tolist() for word, vector in found.items()} == {
        "tormenta": [1, 0, 0],
        "violin": [0, 1, 0],
    }


@pytest.mark.parametrize("name", ["fasttext", "eigensent"])
def test_a_model_starts_from_pretrained_vectors(tmp_path, name):
    texts, snapshot = lesson()
    # The last two words are in no text that is trained on, so only the file can tell them apart.
    (file := tmp_path / "es.vec").write_text(
        "8 2\ntormenta 9 0\ngranizo 9 0\nniebla 9 0\npiano 0 9\nviolin 0 9\nguitarra 0 9\nzzz 9 0\nkkk 0 9\n"
    )
    training = TrainingSet(
        recipe_of(name, vectors=str(file)), [*texts, "zzz", "kkk"], decided([*snapshot.gold, 0, 1]), quiet
    )
    assert training.answers(training.fit(np.arange(len(texts))), ["zzz", "kkk"])[0].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("es.bin", b"\xba\x16\x4f\x2f\x0c\x00", "not a whole file"),
        ("empty.vec", b"", "not a whole file"),
        ("short.vec", b"1 3\ntormenta 1 0\n", "not a whole file"),
        ("nan.vec", b"1 2\ntormenta nan 0\n", "not a whole file"),
        ("wide.vec", b"1 5000\n", "at most 1,024"),
        ("cut.vec.gz", gzip.compress(VECTORS.encode())[:-12], "not a whole file"),
        ("plain.vec.gz", VECTORS.encode(), "not a whole file"),
        ("en.vec", b"1 2\nstorm 1 0\n", "none of the project"),
        ("missing.vec", None, "cannot be read"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_bad_file_of_vectors_is_refused_with_the_cause(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(OdioError, match=f"{name}.*{cause}"):
        read_vectors(str(tmp_path / name), {"tormenta"})


def test_the_base_install_needs_no_torch():
    named = " ".join(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    assert "torch" not in named.lower() and "transformers" not in named.lower()
    script = (
        "import sys\n"
        "from odio_desktop.learning.models import MODELS\n"
        "from odio_desktop.learning.models.using import label_texts\n"
        "from tests.learning.lessons import lesson, quiet, recipe_of\n"
        "for name in (name for name, kind in MODELS.items() if not kind.neural):\n"
        "    label_texts(recipe_of(name), *lesson(20), ['hola'], quiet)\n"
        "assert not {'torch', 'transformers'} & sys.modules.keys()\n"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
