"""A T5-type or GPT-2-type model in a folder, and the record of its fine-tuning."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import user_error

RECORD = "odio-finetuning.json"
_MOST_TOKENS = 512


@dataclass(frozen=True)
class Loaded:
    """A model and its tokenizer."""

    tokenizer: Any
    network: Any

    @property
    def continues(self) -> bool:
        """A GPT-2-type model goes on from its input, so both share its positions."""
        return not self.network.config.is_encoder_decoder

    @property
    def end(self) -> int:
        return int(self.tokenizer.eos_token_id)

    @property
    def positions(self) -> int:
        return min(getattr(self.network.config, "max_position_embeddings", _MOST_TOKENS), _MOST_TOKENS)

    @property
    def room(self) -> int:
        """The most tokens in a text, or in its rewriting, with the mark that ends it."""
        return self.positions // 2 if self.continues else self.positions

    def inputs(self, rows: list[list[int]], *, left: bool = False) -> dict[str, Any]:
        mask = padded([[1] * len(row) for row in rows], 0, left=left)
        return {"input_ids": padded(rows, self.end, left=left), "attention_mask": mask}


def padded(rows: list[list[int]], filler: int, *, left: bool = False) -> Any:
    import torch

    tensors, side = list(map(torch.tensor, rows)), "left" if left else "right"
    return torch.nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=filler, padding_side=side)


def load(folder: str) -> Loaded:
    """Runs no code from the folder: older weight files are read as bare tensors."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    safely = {"local_files_only": True, "trust_remote_code": False}
    try:
        config = transformers.AutoConfig.from_pretrained(folder, **safely)
        kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **safely)
        network, found = getattr(transformers, kind).from_pretrained(
            folder, dtype=torch.float32, weights_only=True, output_loading_info=True, **safely
        )
    except Exception as error:  # each file format raises errors of its own
        reason = str(error).strip().partition("\n")[0]
        raise user_error(
            "The model in “{folder}” cannot be loaded: {reason}", folder=folder, reason=reason
        ) from error
    only_reads = type(config) in transformers.MODEL_FOR_MASKED_LM_MAPPING and not config.is_encoder_decoder
    if only_reads or found["missing_keys"] or tokenizer.eos_token_id is None:
        raise user_error(
            "“{folder}” does not hold a whole model that writes text, such as a T5 or a GPT-2.", folder=folder
        )
    return Loaded(tokenizer, network.eval())


def fingerprint(text: str) -> str:
    """Tells whether a model has met a text, without the text travelling with the model."""
    return sha256(" ".join(text.casefold().split()).encode()).hexdigest()[:16]


def save(model: Loaded, folder: Path, facts: Mapping[str, Any], texts: Iterable[str], base: str) -> None:
    """The weights go into safetensors. What the `base` folder's model had met, this one has met too."""
    model.network.save_pretrained(folder)
    model.tokenizer.save_pretrained(folder)
    record = {**facts, "seen": sorted({*map(fingerprint, texts), *(seen_in_training(base) or ())})}
    (folder / RECORD).write_text(json.dumps(record, indent=1), "utf-8")


def seen_in_training(folder: str) -> set[str] | None:
    """Fingerprints, or None for a model that Odio did not fine-tune."""
    try:
        return set(json.loads(Path(folder, RECORD).read_text("utf-8"))["seen"])
    except (OSError, ValueError, KeyError, TypeError):
        return None
