"""From the user's choice of a model to what the learning layer needs to build it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from odio_desktop.common.array_cache import digest
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.folders import cache_folder
from odio_desktop.common.language import tr
from odio_desktop.corpus.items import columns_read
from odio_desktop.corpus.model_choice import DEFAULT_ENCODER, PREPROCESSINGS, ModelChoice, Recipe
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning import hub
from odio_desktop.learning.models import MODELS

MOST_SEED = 2**31 - 1
ONLY_BY_WORD = tr(
    "These models label whole texts, so a span question has only the word model that makes its suggestions."
)


def tidy_choice(choice: ModelChoice) -> ModelChoice:
    """Checked, and without the settings that its model does not read."""
    if choice.model not in MODELS:
        raise user_error(
            "There is no model “{model}”. The models are {names}.",
            model=choice.model,
            names=", ".join(MODELS),
        )
    if choice.preprocessing not in PREPROCESSINGS:
        raise user_error("The preprocessing is one of {names}.", names=", ".join(PREPROCESSINGS))
    if not 0 <= choice.seed <= MOST_SEED:
        raise user_error("The seed is a whole number from 0 to {most_seed:,}.", most_seed=MOST_SEED)
    reads = MODELS[choice.model].reads
    encoder = choice.encoder.strip() or (DEFAULT_ENCODER if choice.model == "encoder" else "")
    return replace(
        choice,
        encoder=encoder if "encoder" in reads else "",
        vectors=choice.vectors if "words" in reads else "",
    )


def recipe_for(answers: QuestionState, choice: ModelChoice) -> Recipe:
    if answers.question.takes_spans:
        raise OdioError(ONLY_BY_WORD)
    choice = tidy_choice(choice)
    if MODELS[choice.model].neural:
        hub.require_neural(tr("The model “{model}”", model=choice.model))
    if not choice.encoder:
        return Recipe(choice, answers.svm)
    hub.require_neural(tr("An encoder"))
    folder = hub.local_folder(choice.encoder)
    return Recipe(choice, answers.svm, folder, vector_file(folder))


def vector_file(encoder_folder: str) -> str:
    # A folder's model may be trained again under the same name.
    files = sorted(Path(encoder_folder).glob("*.*"))
    version = repr([encoder_folder, *((file.name, file.stat().st_mtime_ns) for file in files)])
    return str(cache_folder() / f"vectors-{digest([version])[:24]}.sqlite")


def material(
    corpus: Corpus, answers: QuestionState, choice: ModelChoice, *, for_other_texts: bool = False
) -> tuple[Recipe, Sequence[str], Snapshot]:
    """The first three arguments of every task that fits a model. Other texts come without context."""
    texts = corpus.items.with_context(() if for_other_texts else columns_read(corpus.scheme))
    return recipe_for(answers, choice), texts, answers.snapshot()
