"""A transformer with random weights, small enough to build in a test and needing no download."""

import string
from importlib.util import find_spec
from pathlib import Path

import pytest

DIMENSIONS = 16
_NO_EXTRA = "The extra `neural` is not installed."
_HAS_EXTRA = all(find_spec(name) for name in ("torch", "transformers"))
needs_neural = pytest.mark.skipif(not _HAS_EXTRA, reason=_NO_EXTRA)


def make_tiny_encoder(folder):
    """Returns the folder as a string. Without the extra, it skips the test."""
    if not _HAS_EXTRA:
        pytest.skip(_NO_EXTRA)
    import torch
    import transformers

    transformers.logging.disable_progress_bar()
    signs = string.ascii_lowercase + string.digits
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *signs, *(f"##{sign}" for sign in signs)]
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=DIMENSIONS,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=DIMENSIONS,
        max_position_embeddings=128,
    )
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        transformers.BertModel(config).save_pretrained(folder)
    Path(folder, "vocab.txt").write_text("\n".join(pieces), "utf-8")
    return str(folder)
