"""From the user's choice of a model to what the learning layer needs to build it."""

from dataclasses import replace
from pathlib import Path

from odio_desktop.common.array_cache import digest
from odio_desktop.common.errors import user_error
from odio_desktop.common.folders import cache_folder
from odio_desktop.common.language import tr
from odio_desktop.corpus.model_choice import DEFAULT_ENCODER, PREPROCESSINGS, ModelChoice, Recipe
from odio_desktop.corpus.snapshot import Snapshot
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning import hub
from odio_desktop.learning.models import MODELS

MOST_SEED = 2**31 - 1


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
    corpus: Corpus, answers: QuestionState, choice: ModelChoice
) -> tuple[Recipe, list[str], Snapshot]:
    """The first three arguments of every task that fits a model."""
    return recipe_for(answers, choice), [text or "" for text in corpus.items.texts], answers.snapshot()
