"""Fine-tuning a pretrained model into a new folder."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from odio_desktop.common.atomic import new_folder, require_unused
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.common.tasks import Progress, Task
from odio_desktop.learning import hub
from odio_desktop.softening.model.files import load, save
from odio_desktop.softening.model.training import train

PAPERS_MODELS = ("allegro/plt5-base", "allegro/plt5-large", "flax-community/papuGaPT2")
BASES = (*PAPERS_MODELS, "google/flan-t5-small", "google/flan-t5-base")
DEFAULT_EPOCHS, MOST_EPOCHS, MOST_SEED = 3, 100, 2**31 - 1


@dataclass(frozen=True)
class FinetuneOptions:
    """The model to start from, and how to train it."""

    base: str  # a hub name or a folder
    epochs: int = DEFAULT_EPOCHS
    seed: int = 0
    learning_rate: float | None = None  # by default, the usual one for the model's type

    def check(self) -> None:
        hub.require_neural(tr_as("subject of a sentence", "Fine-tuning"))
        if not self.base.strip():
            raise user_error("Choose the pretrained model to start from.")
        if not 1 <= self.epochs <= MOST_EPOCHS:
            raise user_error("The number of epochs must be from 1 to {most_epochs}.", most_epochs=MOST_EPOCHS)
        if not 0 <= self.seed <= MOST_SEED:
            raise user_error("The seed must be from 0 to {most_seed:,}.", most_seed=MOST_SEED)
        if self.learning_rate is not None and not 0 < self.learning_rate < 1:
            raise user_error("The learning rate must be between 0 and 1, such as 0.0003.")


def check_pairs(pairs: Sequence[tuple[str, str]]) -> None:
    if not pairs:
        raise user_error(
            "There are no pairs to learn from. Annotate some expressions, or use a file of pairs."
        )


def finetuning(pairs: Sequence[tuple[str, str]], options: FinetuneOptions, out: Path) -> Task[dict[str, Any]]:
    """All that can be refused is refused now, since the work may take hours."""
    options.check()
    out = out.resolve()
    check_pairs(pairs)
    require_unused(out)
    if not (out.parent.is_dir() and os.access(out.parent, os.W_OK)):
        raise user_error("The folder “{parent}” does not exist, or is read-only.", parent=out.parent)
    return Task(partial(run, list(pairs), options, hub.local_folder(options.base), out))


def run(
    pairs: list[tuple[str, str]], options: FinetuneOptions, base: str, out: Path, progress: Progress
) -> dict[str, Any]:

    model = load(base)
    training = train(model, pairs, options.epochs, options.seed, options.learning_rate, progress)
    facts = asdict(options) | asdict(training)
    with new_folder(out) as draft:
        save(model, draft, facts, [text for text, _ in pairs], base)
    return {"folder": str(out), **facts}


def summary(facts: dict[str, Any]) -> str:
    losses = ", ".join(f"{loss:.2f}" for loss in facts["losses"])
    return tr(
        "Fine-tuned {base} on {pairs}, into {folder}. Training loss by epoch: {losses}. To know how good the "
        "model is, score it on other texts.",
        base=facts["base"],
        pairs=tr_n(facts["pairs"], "{n:,} pair", "{n:,} pairs"),
        folder=facts["folder"],
        losses=losses,
    )


def warnings(facts: dict[str, Any]) -> list[str]:
    left_out = tr(
        "Pairs left out for being over the model’s {limit} tokens: {too_long:,}.",
        limit=facts["limit"],
        too_long=facts["too_long"],
    )
    return [left_out] if facts["too_long"] else []
