"""The thesis's two neural networks. Importing this needs the extra `neural`."""

from copy import deepcopy
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import nn

from odio_desktop.corpus.arrays import Floats
from odio_desktop.learning.models.base import Examples, Inputs, Model
from odio_desktop.learning.models.fast_text import FastText
from odio_desktop.learning.svm import balanced

MOST_WORDS, MOST_EPOCHS, PATIENCE = 64, 30, 3
_BATCH, _LEAST_STEPS, _UNITS = 64, 10, 64
_KERNELS = (2, 3, 4)


class Network(Model):
    """Sums up a text's word vectors, adds its LSA and encoder vectors, and ends in dense layers."""

    stops_early = True

    def layers(self, dimensions: int, beside: int) -> dict[str, Any]:
        raise NotImplementedError

    def sum_up(self, words: Any, lengths: Any) -> Any:
        raise NotImplementedError

    def fit(self, examples: Examples, check: Examples) -> None:
        self._words = FastText(self.recipe, self.label_count, self.pretrained)
        self._words.fit(examples, check)
        inputs, random = examples.inputs, np.random.default_rng(self.recipe.choice.seed)
        sample = self._words.word_vectors(
            [token for tokens in inputs.tokens[:500] for token in tokens] + ["."]
        )
        self._scale = 1 / max(float(np.linalg.norm(sample, axis=1).mean()), 1e-9)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.recipe.choice.seed)
            beside = inputs.lsa.shape[1] + inputs.encoded.shape[1]
            self.net = nn.ModuleDict(self.layers(self._words.dimensions, beside))
            optimiser = torch.optim.Adam(self.net.parameters(), lr=2e-3)
            weights = balanced(examples.gold, self.importance(examples))
            self.losses: list[float] = []  # on `check`, after each epoch
            for epoch in range(MOST_EPOCHS):
                self.net.train()
                steps = min(max(len(examples) // _BATCH, _LEAST_STEPS), len(examples))
                for rows in np.array_split(random.permutation(len(examples)), steps):
                    optimiser.zero_grad()
                    _loss(self._forward(inputs[rows]), examples[rows], weights[rows]).backward()
                    optimiser.step()
                self.losses.append(self._check(check if len(check) else examples))
                if (best := int(np.argmin(self.losses))) == epoch:
                    kept = deepcopy(self.net.state_dict())
                elif epoch - best >= PATIENCE:
                    break
            self.net.load_state_dict(kept)

    def scores(self, inputs: Inputs) -> Floats:
        self.net.eval()
        batches = np.array_split(np.arange(len(inputs)), len(inputs) // 256 + 1)
        with torch.no_grad():
            return np.concatenate([self._forward(inputs[rows]).numpy() for rows in batches]).astype(float)

    def _check(self, check: Examples) -> float:
        scores = torch.from_numpy(self.scores(check.inputs))
        return float(_loss(scores, check, balanced(check.gold, self.importance(check))))

    def _forward(self, inputs: Inputs) -> Any:
        lengths = [min(max(len(tokens), 1), MOST_WORDS) for tokens in inputs.tokens]
        words = np.zeros((len(inputs), max(lengths), self._words.dimensions), np.float32)
        for row, tokens in enumerate(inputs.tokens):
            vectors = self._words.word_vectors(tokens[:MOST_WORDS])
            words[row, : len(vectors)] = vectors * self._scale
        beside = torch.from_numpy(np.hstack([inputs.lsa, inputs.encoded]).astype(np.float32))
        summary = self.sum_up(torch.from_numpy(words), torch.tensor(lengths))
        return self.net["dense"](torch.cat([summary, beside], dim=1))

    def _dense(self, *widths: int) -> Any:
        layers = []
        for inward, outward in pairwise(widths):
            layers += [nn.Linear(inward, outward), nn.ReLU(), nn.Dropout(0.5)]
        return nn.Sequential(*layers, nn.Linear(widths[-1], self.label_count))


def _loss(scores: Any, examples: Examples, weights: Floats) -> Any:
    each = nn.functional.cross_entropy(scores, torch.tensor(examples.gold).long(), reduction="none")
    return (each * torch.tensor(weights)).mean()


class Haternet(Network):
    """The thesis's LSTM."""

    def layers(self, dimensions: int, beside: int) -> dict[str, Any]:
        lstm = nn.LSTM(dimensions, _UNITS, batch_first=True)
        return {"lstm": lstm, "dense": self._dense(_UNITS + beside, 256, 64)}

    def sum_up(self, words: Any, lengths: Any) -> Any:
        return self.net["lstm"](words)[0][torch.arange(len(words)), lengths - 1]


class Cnn(Network):
    """The thesis's convolutional network."""

    def layers(self, dimensions: int, beside: int) -> dict[str, Any]:
        filters = nn.ModuleList(nn.Conv1d(dimensions, _UNITS, size, padding=size - 1) for size in _KERNELS)
        return {"filters": filters, "dense": self._dense(_UNITS * len(_KERNELS) + beside, 128)}

    def sum_up(self, words: Any, lengths: Any) -> Any:
        # Without the mask, a text's score would depend on the longest text in its batch.
        inside = (torch.arange(words.shape[1]) < lengths[:, None])[:, None, :]
        found = (each(words.transpose(1, 2))[:, :, : words.shape[1]].relu() for each in self.net["filters"])
        return torch.cat([(each * inside).amax(dim=2) for each in found], dim=1)
