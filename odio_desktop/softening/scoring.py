"""Methods scored side by side on a test file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypedDict

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress, Task, part_of
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.model_choice import DEFAULT_ENCODER
from odio_desktop.learning import hub
from odio_desktop.softening.applying import (
    MODEL,
    PROMPT,
    PROMPT_ALONE,
    Method,
    SoftenedTexts,
    shown_title,
    soften_all,
)
from odio_desktop.softening.files import Texts
from odio_desktop.softening.lexicon.saved import Wordlist
from odio_desktop.softening.lexicon.word_lists import read_words
from odio_desktop.softening.model.files import fingerprint, load, seen_in_training
from odio_desktop.softening.prompting.examples import unrelated_to
from odio_desktop.softening.prompting.outcomes import CLEAN, REWRITTEN, fallbacks

ENCODERS = (DEFAULT_ENCODER,)
FLUENCY_MODELS = ("flax-community/papuGaPT2",)
_LOOK_UP = ("delete", "substitute", PROMPT)


@dataclass(frozen=True)
class Measures:
    """The optional word list and models that the scores are measured with."""

    judge: Path | None = None  # a word list for STA, in place of the methods' own lexicon
    encoder: str = ""  # for CS; a hub name or a folder
    perplexity: str = ""  # for PPL; likewise


class SofteningScores(TypedDict, total=False):
    """The methods' scores on one file, with what measured them."""

    file: str
    texts: int
    language: str
    judge: str
    judge_is_own_lexicon: bool
    encoder: str | None
    perplexity_model: str | None
    vulgar_before: int
    methods: list[dict[str, Any]]  # each with the fields of `metrics.MethodScores`
    warnings: list[str]


def scoring(
    file: Texts, methods: Sequence[Method], wordlist: Wordlist, measures: Measures
) -> Task[SofteningScores]:
    if not methods:
        raise user_error("Choose at least one method to score.")
    located = list(dict.fromkeys(method.located() for method in methods))
    if measures.encoder or measures.perplexity:
        hub.require_neural(tr("Cosine similarity or perplexity"))
    folders = [name and hub.local_folder(name) for name in (measures.encoder, measures.perplexity)]
    judge = Wordlist(wordlist.language, tuple(read_words(measures.judge))) if measures.judge else None
    references, warnings = _cases(file, located)
    if judge is None and (flattered := [shown_title(each.name) for each in located if each.name in _LOOK_UP]):
        warnings.append(
            tr(
                "STA and GM flatter {names}: the judge is their own lexicon, so it misses whatever they "
                "miss. Choose another word list as the judge.",
                names=all_of(flattered),
            )
        )
    heading: SofteningScores = {
        "file": file.name,
        "texts": len(references),
        "language": wordlist.language,
        "judge": tr("the word list “{name}”", name=measures.judge.name)
        if measures.judge
        else _described(wordlist),
        "judge_is_own_lexicon": judge is None,
        "encoder": measures.encoder or None,
        "perplexity_model": measures.perplexity or None,
    }
    return Task(
        partial(
            run, references, [*file.texts, *file.references], located, wordlist, judge, folders[0], folders[1]
        ),
        lambda result: heading | result | {"warnings": [*warnings, *result["warnings"]]},
    )


def _described(wordlist: Wordlist) -> str:
    lexicon = {"es": tr("Odio’s Spanish lexicon"), "pl": tr("Odio’s Polish lexicon")}[wordlist.language]
    return tr("{lexicon}, with your words", lexicon=lexicon) if wordlist.terms else lexicon


def _cases(file: Texts, methods: Sequence[Method]) -> tuple[dict[str, list[str]], list[str]]:
    """Each text once, with all its references, unless a model has learnt from it. Then the warnings."""

    seen = {mark for each in methods if each.name == MODEL for mark in seen_in_training(each.model) or ()}
    references = defaultdict[str, list[str]](list)
    for place, text in enumerate(file.texts):
        if text.strip():
            references[text] += file.references[place : place + 1]
    fresh = {text: own for text, own in references.items() if fingerprint(text) not in seen}
    if not references:
        raise user_error("“{name}” has no texts.", name=file.name)
    if not fresh:
        raise user_error(
            "“{name}” has only texts that a model has learnt from. Score it on others.", name=file.name
        )
    warnings = list(file.warnings)
    if learnt := len(references) - len(fresh):
        warnings.append(
            tr(
                "Texts left out for every method, since a model has learnt from them: {learnt:,}.",
                learnt=learnt,
            )
        )
    return fresh, warnings


def run(
    cases: dict[str, list[str]],
    held_out: Sequence[str],
    methods: Sequence[Method],
    wordlist: Wordlist,
    judge: Wordlist | None,
    encoder: str,
    fluency: str,
    progress: Progress,
) -> SofteningScores:
    from odio_desktop.learning.encoding import encode
    from odio_desktop.softening import metrics
    from odio_desktop.softening.lexicon.finder import Lexicon

    stage = partial(part_of, progress, parts=len(methods) + 2)
    reader = load(fluency) if fluency else None
    if reader:
        metrics.check_measures_perplexity(reader)
    texts, references = list(cases), [own for own in cases.values() if own]
    outputs = [
        output
        for number, method in enumerate(methods)
        for output in _outputs(texts, held_out, method, wordlist, stage(number))
    ]
    distinct = sorted({text for _, output in outputs for text in output.texts})
    values = metrics.perplexities_of(reader, distinct, stage(len(methods))) if reader else []
    perplexity = dict(zip(distinct, values, strict=False))
    every = sorted({*texts, *distinct})
    vectors = (
        dict(zip(every, encode(every, encoder, "", stage(len(methods) + 1)), strict=True)) if encoder else {}
    )
    detector = Lexicon(judge.language, judge.terms, starter=False) if judge else wordlist.lexicon()
    rows, warnings = [], []
    for heading, output in outputs:
        both = list(zip(texts, output.texts, strict=True))
        similarities = [min(float(vectors[a] @ vectors[b]), 1.0) for a, b in both if vectors]
        perplexities = [perplexity[text] for text in output.texts if perplexity]
        scores = metrics.score(texts, output.texts, detector, references, similarities, perplexities)
        changed = sum(before != after for before, after in both)
        rows.append({**heading, "changed": changed, **asdict(scores)})
        warnings += [f"{shown_title(heading['title'])}: {warning}" for warning in output.warnings]
    stage(len(methods) + 1)(1, 1)
    flagged = sum(bool(detector.find(text)) for text in texts)
    return {"vulgar_before": flagged, "methods": rows, "warnings": warnings}


def _outputs(
    texts: Sequence[str], held_out: Sequence[str], method: Method, wordlist: Wordlist, progress: Progress
) -> Iterator[tuple[dict[str, Any], SoftenedTexts]]:
    """The start of each of the method's rows, with the texts to score in it."""
    heading = {"method": method.name, "title": method.title}
    if method.name != PROMPT:
        yield heading, soften_all(texts, method, wordlist, progress)
        return
    pairs = unrelated_to(held_out, method.pairs)
    output = soften_all(texts, replace(method, pairs=pairs), wordlist, progress)
    if left_out := len(method.pairs) - len(pairs):
        warning = tr("Pairs not used as examples, since the test file has them: {count:,}.", count=left_out)
        output = replace(output, warnings=[warning, *output.warnings])
    causes, outcomes = fallbacks(output.outcomes), output.outcomes
    counts = {"rewritten": outcomes.count(REWRITTEN), "clean": outcomes.count(CLEAN), "fallbacks": causes}
    yield heading | counts, output
    if any(causes.values()):
        # The row above is partly the work of `substitute`, and this one is the model's alone.
        each = zip(texts, output.texts, outcomes, strict=True)
        own = [result if outcome == REWRITTEN else text for text, result, outcome in each]
        title = PROMPT_ALONE + method.title.removeprefix(PROMPT)
        yield {"method": PROMPT_ALONE, "title": title}, SoftenedTexts(own)
