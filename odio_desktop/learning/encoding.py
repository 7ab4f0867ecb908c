"""A transformer's vectors for whole texts, from a folder on this computer."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.arrays import Floats
from odio_desktop.learning.vector_cache import cached_vectors, keep_vectors

_BATCH, _MOST_TOKENS = 32, 128


def encode(texts: Sequence[str], folder: str, file: str, progress: Progress) -> Floats:
    """Unit vectors. Those in the cache `file` are not computed again."""
    known = cached_vectors(file, texts)
    # Texts of like length need little padding.
    missing = sorted(set(texts) - known.keys(), key=lambda text: (len(text), text))
    for start in range(0, len(missing), _BATCH):
        progress(start, len(missing))
        batch = missing[start : start + _BATCH]
        fresh = dict(zip(batch, _mean_of_tokens(batch, folder), strict=True))
        keep_vectors(file, fresh)
        known |= fresh
    return np.array([known[text] for text in texts])


def _mean_of_tokens(texts: list[str], folder: str) -> Floats:
    import torch

    tokenizer, model = _load(folder)
    texts = [text if text.strip() else "." for text in texts]
    inputs = tokenizer(texts, padding=True, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt")
    with torch.inference_mode():
        states = model(**inputs).last_hidden_state
        total = (states * inputs["attention_mask"][:, :, None]).sum(dim=1)
        return np.asarray(torch.nn.functional.normalize(total.float()).numpy())


@lru_cache(maxsize=1)
def _load(folder: str) -> tuple[Any, Any]:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    safely = {"local_files_only": True, "trust_remote_code": False}
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **safely)
        model = transformers.AutoModel.from_pretrained(folder, **safely).eval()
    except Exception as error:  # each file format raises errors of its own
        raise user_error(
            "The encoder in “{folder}” cannot be loaded: {error}", folder=folder, error=error
        ) from error
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return tokenizer, model.get_encoder() if model.config.is_encoder_decoder else model
