from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.softening.applying import Method, softening
from odio_desktop.softening.lexicon.saved import Wordlist
from odio_desktop.softening.metrics import perplexities_of
from odio_desktop.softening.model import files as model_files
from odio_desktop.softening.model import rewriting as model
from odio_desktop.softening.model.finetuning import FinetuneOptions, finetuning, warnings
from odio_desktop.softening.model.spelling import Spelling, pieces
from tests.learning.tiny_encoder import make_tiny_encoder
from tests.softening.tiny_writers import PAIRS, make_tiny_writer


@pytest.fixture(scope="module", params=["t5", "gpt2"])
def base(request, tmp_path_factory):
    return make_tiny_writer(request.param, tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="module")
def spelling(base):
    return Spelling(model_files.load(base).tokenizer)


def rewritten(folder, texts):
    return softening(texts, Method("model", str(folder)), Wordlist("es")).run()


def test_a_model_learns_its_pairs_even_with_letters_that_its_tokenizer_lacks(base, tmp_path):
    facts = finetuning(PAIRS, FinetuneOptions(base, 100, learning_rate=0.005), tmp_path / "new").run()
    result = rewritten(facts["folder"], ["puto año", "", "  qué mierda "])
    assert (result.texts, result.warnings) == (["mal año", "", "  qué lío "], [])
    assert {path.suffix for path in (tmp_path / "new").iterdir()} == {".json", ".safetensors"}
    assert "puto" not in (tmp_path / "new" / model_files.RECORD).read_text("utf-8")


def test_the_seed_decides_the_weights(base, tmp_path):
    def weights(name, seed):
        pairs = [(f"mierda {number}", f"lío {number}") for number in range(20)]
        finetuning(pairs, FinetuneOptions(base, 1, seed), tmp_path / name).run()
        return (tmp_path / name / "model.safetensors").read_bytes()

    assert weights("a", 1) == weights("b", 1) != weights("c", 2)


def test_a_cancelled_run_leaves_nothing_and_a_full_folder_is_refused_at_once(base, tmp_path):
    def cancel_midway(done, total):
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        finetuning(PAIRS, FinetuneOptions(base, 5), tmp_path / "new").run(cancel_midway)
    assert not list(tmp_path.iterdir())
    with pytest.raises(OdioError, match="not an empty folder"):
        finetuning(PAIRS, FinetuneOptions(base), Path(base))


def test_a_pair_over_the_limit_is_counted_and_never_cut(base, tmp_path):
    long = ("mierda " * 100, "lío")
    facts = finetuning([*PAIRS, long], FinetuneOptions(base, 1), tmp_path / "new").run()
    assert facts["pairs"] == 2
    assert warnings(facts)[0].endswith("tokens: 1.")
    with pytest.raises(OdioError, match="Every pair is longer"):
        finetuning([long], FinetuneOptions(base), tmp_path / "other").run()


@settings(derandomize=True, deadline=None, max_examples=60)
@given(text=st.text(st.sampled_from("añ ż&#12;</s>😭\n\t…\u0303▁")).map(str.strip))
@example(text="Zażółć  gęślą &#241; </s> <unk> ¿año? 🤷‍♀️")
def test_every_character_survives_the_tokenizer(spelling, text):
    assert spelling.text(spelling.tokens(text)) == text


@settings(derandomize=True)
@given(st.text("ab .\n", max_size=60), st.integers(1, 20))
def test_pieces_fit_and_hold_every_letter(text, limit):
    found = [text[start:end] for start, end in pieces(text, lambda piece: len(piece) <= limit)]
    assert all(0 < len(piece) <= limit for piece in found)
    assert "".join("".join(found).split()) == "".join(text.split())


def test_a_long_text_is_rewritten_to_its_end_and_troubles_are_told(base, spelling, monkeypatch):
    def answer(_, prompts):
        texts = [spelling.text(prompt) for prompt in prompts]
        special = {"sin fin": "", "todo esto se pierde": "todo"}
        return [spelling.tokens(special.get(text, text.upper())) for text in texts]

    monkeypatch.setattr(model, "_generate", answer)
    long = "Una frase de mierda.  Y otra. " * 40
    result = rewritten(base, [long, "sin fin", "todo esto se pierde"])
    assert result.texts == [long.upper(), "sin fin", "todo"]
    for number, trouble in enumerate(["in pieces", "could not finish", "under half"]):
        assert trouble in result.warnings[number]
        assert f"1 (no. {number + 1})" in result.warnings[number]
    assert "did not fine-tune" in result.warnings[3]


def test_a_model_that_cannot_write_or_is_damaged_is_refused(tmp_path):
    with pytest.raises(OdioError, match="writes text"):
        rewritten(make_tiny_encoder(tmp_path / "bert"), ["hola"])
    Path(make_tiny_writer("t5", tmp_path / "t5"), "model.safetensors").write_bytes(b"cut")
    with pytest.raises(OdioError, match="cannot be loaded"):
        rewritten(tmp_path / "t5", ["hola"])


def test_a_model_that_knows_nothing_is_as_perplexed_as_its_vocabulary_is_large(tmp_path):
    reader = model_files.load(make_tiny_writer("gpt2", tmp_path))
    reader.network.lm_head.weight.data.zero_()
    size = pytest.approx(len(reader.tokenizer), rel=1e-4)
    assert perplexities_of(reader, ["a", "", "largo " * 100], lambda *_: None) == [size, None, size]
