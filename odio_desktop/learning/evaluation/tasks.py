"""The tasks whose results are runs."""

from dataclasses import asdict
from functools import partial

from odio_desktop.common.errors import user_error
from odio_desktop.common.tasks import Task
from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.model_choice import MOST_TRIALS, ModelChoice
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.learning import entry_points
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.runs import SEARCH, SECOND_FILE, VALIDATION, heading
from odio_desktop.learning.recipes import material
from odio_desktop.learning.text_file import FileColumns, TextFile


def cross_validation(
    corpus: Corpus, answers: QuestionState, choice: ModelChoice, *, curve: bool
) -> Task[RunFacts]:
    recipe, texts, snapshot = material(corpus, answers, choice)
    facts, ids = heading(VALIDATION, answers, recipe.choice, corpus.scheme), corpus.items.ids

    def finish(result: RunFacts) -> RunFacts:
        return {**facts, **result, "errors": [[ids[row], *rest] for row, *rest in result["errors"]]}

    arguments = (recipe, texts, snapshot, _sources(answers), curve)
    return Task(partial(entry_points.cross_validate, *arguments), finish)


def _sources(answers: QuestionState) -> list[str]:
    sources = ["" if label == NO_LABEL else "crowd" for label in answers.gold.tolist()]
    for row, decisions in answers.decisions.items():
        if decisions and answers.status[row] == Status.EXPERT:
            sources[row] = decisions[-1].body.mode
    return sources


def second_file(
    corpus: Corpus, answers: QuestionState, choice: ModelChoice, file: TextFile, columns: FileColumns
) -> Task[RunFacts]:
    recipe, texts, snapshot = material(corpus, answers, choice, for_other_texts=True)
    cases = file.cases(answers.question, columns)
    facts = heading(SECOND_FILE, answers, recipe.choice)
    facts |= {"file": file.path.name, "left_out": cases.left_out}
    facts["columns"] = asdict(file.resolved(answers.question, columns)) | {"values": cases.names}
    arguments = (recipe, texts, snapshot, (cases.texts, cases.gold, cases.groups))
    return Task(partial(entry_points.score_on_file, *arguments), facts.__or__)


def svm_search(corpus: Corpus, answers: QuestionState, trials: int, seed: int) -> Task[RunFacts]:
    if not 0 < trials <= MOST_TRIALS:
        raise user_error("A search tries from 1 to {most_trials} settings.", most_trials=MOST_TRIALS)
    # Adopted settings serve the queue's SVM, which always uses the default preprocessing.
    recipe, texts, snapshot = material(corpus, answers, ModelChoice(seed=seed))
    facts = heading(SEARCH, answers, recipe.choice, corpus.scheme)
    return Task(partial(entry_points.search_svm, recipe, texts, snapshot, trials), facts.__or__)
