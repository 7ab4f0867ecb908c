"""Fine-tuning on pairs of a vulgar text and its softened version."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.softening.model.files import Loaded, padded
from odio_desktop.softening.model.spelling import Spelling

Example = tuple[list[int], list[int]]
_BATCH, _SORTED_TOGETHER = 8, 64
_T5_RATE, _GPT_RATE = 3e-4, 5e-5  # the rates usual for each family under AdamW
_NO_LOSS = -100


@dataclass(frozen=True)
class Training:
    """How a fine-tuning went."""

    pairs: int
    too_long: int  # left out, since half a pair would teach the model to drop text
    limit: int  # in tokens
    learning_rate: float
    losses: list[float]  # the mean of each epoch


def train(
    model: Loaded,
    pairs: Sequence[tuple[str, str]],
    epochs: int,
    seed: int,
    rate: float | None,
    progress: Progress,
) -> Training:
    import torch

    spelling = Spelling(model.tokenizer)
    spelt = (([*spelling.tokens(a), model.end], [*spelling.tokens(b), model.end]) for a, b in pairs)
    examples = [example for example in spelt if max(map(len, example)) <= model.room]
    if not examples:
        raise user_error("Every pair is longer than the model’s limit of {room} tokens.", room=model.room)
    rate = rate or (_GPT_RATE if model.continues else _T5_RATE)
    steps, shuffler, losses = epochs * math.ceil(len(examples) / _BATCH), random.Random(seed), []
    optimiser = torch.optim.AdamW(model.network.train().parameters(), lr=rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, steps)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        for _ in range(epochs):
            seen = []
            for batch in _batches(examples, shuffler):
                progress(schedule.last_epoch, steps)
                loss = _loss(model, batch)
                if not loss.isfinite():
                    raise user_error("The training diverged. Try a lower learning rate.")
                loss.backward()
                torch.nn.utils.clip_grad_norm_(model.network.parameters(), 1.0)
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
                seen.append(loss.item())
            losses.append(fmean(seen))
    model.network.eval()
    progress(steps, steps)
    return Training(len(examples), len(pairs) - len(examples), model.room, rate, losses)


def _batches(examples: list[Example], shuffler: random.Random) -> list[list[Example]]:
    """In random order, each of examples of like length, which need little padding."""
    mixed, batches = shuffler.sample(examples, len(examples)), []
    for start in range(0, len(mixed), _SORTED_TOGETHER):
        run = sorted(mixed[start : start + _SORTED_TOGETHER], key=lambda example: len(example[0]))
        batches += [run[at : at + _BATCH] for at in range(0, len(run), _BATCH)]
    return shuffler.sample(batches, len(batches))


def _loss(model: Loaded, batch: list[Example]) -> Any:
    if model.continues:
        # The model is marked on the softened text alone, or it would learn to swear.
        batch = [(vulgar + soft, [_NO_LOSS] * len(vulgar) + soft) for vulgar, soft in batch]
    labels = padded([wanted for _, wanted in batch], _NO_LOSS)
    return model.network(**model.inputs([given for given, _ in batch]), labels=labels).loss
