"""How surprising a GPT-2-type model finds each text."""

import math
from collections.abc import Sequence

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.softening.model.files import Loaded


def check_measures_perplexity(model: Loaded) -> None:
    if not model.continues:
        raise user_error("Perplexity needs a GPT-2-type model, and that one is of the T5 type.")


def perplexities(model: Loaded, texts: Sequence[str], progress: Progress) -> list[float | None]:
    """Over all of a text's tokens, in as many windows as it takes. An empty text has none."""
    import torch

    check_measures_perplexity(model)
    values: list[float | None] = []
    for text in texts:
        progress(len(values), len(texts))
        tokens, surprise = model.tokenizer.encode(text.strip(), add_special_tokens=False, verbose=False), 0.0
        for start in range(0, len(tokens), model.positions - 1):
            # The mark between texts comes first, so that the first word is scored too.
            window = torch.tensor([[model.end, *tokens[start : start + model.positions - 1]]])
            with torch.inference_mode():
                surprise += model.network(window, labels=window).loss.item() * (window.shape[1] - 1)
        values.append(math.exp(surprise / len(tokens)) if tokens else None)
    return values
