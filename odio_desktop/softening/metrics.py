"""Klamra et al.'s metrics: whether the swearing went, the content stayed, and the language reads well."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Progress
from odio_desktop.softening.grammar.languages import lemmas
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.model.files import Loaded


@dataclass(frozen=True)
class MethodScores:
    """None where a metric was not measured."""

    sta: float
    wo: float
    bleu: float
    bleu_references: float | None
    cs: float | None
    ppl: float | None
    ppl_median: float | None
    gm: float | None


def word_overlap(original: Iterable[str], softened: Iterable[str]) -> float:
    before, after = set(original), set(softened)
    return len(before & after) / len(before | after) if before or after else 1.0


def bleu(texts: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """Of the whole corpus, from 0 to 1. Each text has one reference or more."""
    from sacrebleu.metrics.bleu import BLEU

    most = max(map(len, references))
    streams = [[own[min(turn, len(own) - 1)] for own in references] for turn in range(most)]
    # `force` silences advice about tokenised input; `effective_order` lets very short texts score.
    return min(BLEU(force=True, effective_order=True).corpus_score(texts, streams).score / 100, 1.0)


def geometric_mean(clean: bool, similarity: float, perplexity: float | None) -> float:
    """Of one sentence. An empty one has no perplexity, and earns nothing."""
    return (100 * max(similarity, 0.0) * 100 * clean / perplexity) ** (1 / 3) if perplexity else 0.0


def score(
    originals: Sequence[str],
    softened: Sequence[str],
    judge: Lexicon,
    references: Sequence[Sequence[str]] = (),
    similarities: Sequence[float] = (),
    perplexities: Sequence[float | None] = (),
) -> MethodScores:
    clean, language = [not judge.find(text) for text in softened], judge.language
    both = zip(originals, softened, strict=True)
    known = [value for value in perplexities if value is not None]
    means = list(map(geometric_mean, clean, similarities, perplexities))  # none unless both were measured
    return MethodScores(
        sta=fmean(clean),
        wo=fmean(word_overlap(lemmas(before, language), lemmas(after, language)) for before, after in both),
        bleu=bleu(softened, [[text] for text in originals]),
        bleu_references=bleu(softened, references) if references else None,
        cs=fmean(similarities) if similarities else None,
        ppl=fmean(known) if known else None,
        ppl_median=median(known) if known else None,
        gm=fmean(means) if means else None,
    )


def check_measures_perplexity(model: Loaded) -> None:
    if not model.continues:
        raise user_error("Perplexity needs a GPT-2-type model, and that one is of the T5 type.")


def perplexities_of(model: Loaded, texts: Sequence[str], progress: Progress) -> list[float | None]:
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
