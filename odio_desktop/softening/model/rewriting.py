"""The method `model`: texts rewritten by a fine-tuned model."""

from collections.abc import Sequence
from dataclasses import dataclass

from odio_desktop.common.tasks import Progress
from odio_desktop.softening.model.files import Loaded
from odio_desktop.softening.model.spelling import Spelling, pieces

_BATCH = 8
_PIECE_TOKENS = 128  # a model that learnt from sentences loses its way in longer input
_SPARE_TOKENS = 16


@dataclass(frozen=True)
class Rewriting:
    """The last three list positions among the texts."""

    texts: list[str]
    in_pieces: list[int]
    unfinished: list[int]  # for some piece the model wrote nothing or never stopped, so it stays as it was
    shrunk: list[int]  # some piece came back at under half its length


def rewrite(model: Loaded, texts: Sequence[str], progress: Progress) -> Rewriting:
    spelling, limit = Spelling(model.tokenizer), min(_PIECE_TOKENS, model.room * 2 // 3)
    spans = [list(pieces(text, lambda piece: len(spelling.tokens(piece)) < limit)) for text in texts]
    distinct = {text[start:end] for text, own in zip(texts, spans, strict=True) for start, end in own}
    waiting, written = sorted(distinct, key=lambda piece: (len(piece), piece)), dict[str, str]()
    for at in range(0, len(waiting), _BATCH):
        progress(at, len(waiting))
        batch = waiting[at : at + _BATCH]
        answers = _generate(model, [[*spelling.tokens(piece), model.end] for piece in batch])
        for piece, answer in zip(batch, map(spelling.text, answers), strict=True):
            # One line stays one line, or a saved file would slip against its original.
            written[piece] = (answer if "\n" in piece else " ".join(answer.splitlines())).strip()
    progress(len(waiting), len(waiting))
    result = Rewriting([], [place for place, own in enumerate(spans) if len(own) > 1], [], [])
    for place, (text, own) in enumerate(zip(texts, spans, strict=True)):
        olds = [text[start:end] for start, end in own]
        if not all(written[old] for old in olds):
            result.unfinished.append(place)
        if any(0 < len(written[old]) < len(old) / 2 for old in olds):
            result.shrunk.append(place)
        for (start, end), old in zip(reversed(own), reversed(olds), strict=True):
            text = text[:start] + (written[old] or old) + text[end:]
        result.texts.append(text)
    return result


def _generate(model: Loaded, prompts: list[list[int]]) -> list[list[int]]:
    """Greedy, so that a text always gets the same answer. One that does not end is empty."""
    import torch
    import transformers

    allowances = [min(2 * len(prompt) + _SPARE_TOKENS, model.room) for prompt in prompts]
    # The folder's own settings may ask for sampling or penalties.
    model.network.generation_config = transformers.GenerationConfig(
        max_new_tokens=max(allowances),
        eos_token_id=model.end,
        pad_token_id=model.end,
        decoder_start_token_id=getattr(model.network.config, "decoder_start_token_id", None),
    )
    inputs = model.inputs(prompts, left=model.continues)
    with torch.inference_mode():
        output = model.network.generate(**inputs)
    rows = output[:, inputs["input_ids"].shape[1] if model.continues else 1 :].tolist()
    return [
        row[: row.index(model.end)] if model.end in row[:allowance] else []
        for row, allowance in zip(rows, allowances, strict=True)
    ]
