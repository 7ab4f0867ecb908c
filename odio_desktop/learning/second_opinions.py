"""Odio's other models as columns beside the SVM: which are chosen, what they said, and what is due."""

import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from odio_desktop.common.array_cache import UNREADABLE, cache_file, digest, read_arrays, write_arrays
from odio_desktop.common.errors import Cancelled, OdioError
from odio_desktop.common.language import tr, tr_as
from odio_desktop.common.tasks import Progress, Task
from odio_desktop.corpus.arrays import NO_LABEL
from odio_desktop.corpus.entries import SvmSettings
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.model_choice import ModelChoice, Recipe
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.scheme import PICK_ONE
from odio_desktop.corpus.snapshot import Snapshot, Untrained
from odio_desktop.corpus.state import Change, QuestionState
from odio_desktop.learning import entry_points
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.learning.recipes import recipe_for, tidy_choice

MOST_OPINIONS = 2
UP_TO_DATE, BEHIND = tr_as("model", "up to date"), tr("will retrain later")
TRAINING, WAITING = tr("training…"), tr("waiting…")
# After gold changes, a model rests this long, or ten times its last training if that is longer.
REST_SECONDS, _REST_PER_SECOND = 300, 10

Subject = tuple[ModelChoice, str]  # a model, and a question's key


@dataclass(frozen=True)
class OpinionResult:
    """A model's opinion or its failure, and what it learnt from."""

    opinion: Opinion | None = None
    failure: str = ""
    taught: str = ""  # a digest of the gold that it learnt from
    seconds: float = 0
    vector_file: str = ""


@dataclass(frozen=True)
class OpinionRequest:
    """Reads one opinion from the cache or, given a snapshot, trains it. It runs on another thread."""

    subject: Subject
    answers: QuestionState  # only its question and settings are read, and those never change
    ids: list[str]
    texts: Sequence[str]
    file: Path
    snapshot: Snapshot | None = None
    taught: str = ""

    def run(self, progress: Progress) -> OpinionResult:
        try:
            recipe, texts = recipe_for(self.answers, self.subject[0]), self.texts
            # New settings for the SVM, like new gold, make an opinion old but not void.
            model = repr((replace(recipe, svm=SvmSettings()), self.answers.question.label_keys))
            fingerprint = digest([model, *self.ids, *texts])
            if self.snapshot is None:
                return self._recall(recipe, fingerprint)
            return self._train(recipe, texts, fingerprint, progress)
        except Cancelled:
            raise
        except OdioError as error:
            return OpinionResult(failure=str(error))
        except Exception as error:  # an extra column is never worth an interruption
            cause = (str(error).strip() or type(error).__name__).splitlines()[-1]
            return OpinionResult(failure=tr("The model ran into an error ({cause}).", cause=cause))

    def _recall(self, recipe: Recipe, fingerprint: str) -> OpinionResult:
        with suppress(*UNREADABLE):
            (saved_for, taught, seconds), arrays = read_arrays(self.file)
            if saved_for == fingerprint:
                return OpinionResult(
                    Opinion(arrays["label"], arrays["probabilities"]), "", taught, seconds, recipe.vector_file
                )
        return OpinionResult()

    def _train(
        self, recipe: Recipe, texts: Sequence[str], fingerprint: str, progress: Progress
    ) -> OpinionResult:
        start = time.monotonic()
        task = Task[Opinion](partial(entry_points.second_opinion, recipe, texts, self.snapshot))
        opinion = task.in_process(progress)
        seconds = time.monotonic() - start
        arrays = {"label": opinion.label, "probabilities": opinion.probabilities}
        write_arrays(self.file, [fingerprint, self.taught, seconds], arrays)
        return OpinionResult(opinion, "", self.taught, seconds, recipe.vector_file)


class SecondOpinionSchedule:
    """Hands out one request at a time, and never waits for it."""

    def __init__(self, project: OpenProject, clock: Callable[[], float] = time.monotonic) -> None:
        self._project, self.clock = project, clock
        self.choices: dict[str, ModelChoice] = {}  # by model name, the latest last
        self.questions: tuple[str, ...] = ()  # those being worked on
        self.request: OpinionRequest | None = None  # under way, and still wanted
        self._outcomes: dict[Subject, OpinionResult] = {}
        self._due: dict[Subject, float] = {}  # when those that are behind may train
        self._taught: dict[str, str] = {}
        self._digested: dict[str, tuple[tuple[bytes, ...], str]] = {}  # each digest, with what it came from

    def choose(self, choice: ModelChoice) -> None:
        """It takes the earliest one's place if there is no room. After a failure, it is tried again."""
        choice = tidy_choice(choice)
        if choice.model != "svm":
            self.choices.pop(choice.model, None)
            self.choices = dict([*self.choices.items(), (choice.model, choice)][-MOST_OPINIONS:])
            self._forget(lambda each, outcome: each == choice and bool(outcome.failure))

    def drop(self, model: str) -> None:
        self.choices.pop(model, None)
        self._forget(lambda *_: False)

    def retrain(self) -> None:
        """End the rest of those that are behind, and try again those that failed."""
        self._forget(lambda _, outcome: bool(outcome.failure))
        self._due = dict.fromkeys(self._subjects(), self.clock())

    def notice(self, change: Change) -> None:
        if change.everything or change.rows or change.alters_checks:
            self._taught.clear()
        if change.everything and not change.same_rows:
            self.request = None
            self._outcomes.clear()
            self._due.clear()

    def columns(self, answers: QuestionState, held: dict[Subject, Opinion]) -> dict[str, Opinion | None]:
        """By heading, with None until a result. An opinion goes into `held`, and is not replaced there."""
        key, found = answers.question.key, {}
        for choice in self.choices.values() if key in self.questions and self._takes_opinions(key) else ():
            if opinion := self._outcomes.get((choice, key), OpinionResult()).opinion:
                held.setdefault((choice, key), opinion)
            found[heading(choice.model, answers)] = held.get((choice, key))
        return found

    def state(self, model: str, question: str) -> str:
        if model == "svm":
            return tr("always on show")
        if model not in self.choices:
            return tr("not on show")
        if not self._takes_opinions(question):
            return tr("shown on pick-one questions only")
        if question not in self.questions:
            return tr("not trained, since you are not working on this question")
        subject = (self.choices[model], question)
        outcome, svm = (
            self._outcomes.get(subject, OpinionResult()),
            self._project.predictions.result(question),
        )
        if self.request and self.request.snapshot and self.request.subject == subject:
            return TRAINING
        if outcome.failure:
            return outcome.failure
        if outcome.opinion and outcome.taught == self._taught_on(question):
            return UP_TO_DATE
        if isinstance(svm, Untrained):
            return svm.reason
        return BEHIND if outcome.opinion and self._due.get(subject, np.inf) > self.clock() else WAITING

    @property
    def vector_file(self) -> str:
        """The latest chosen encoder's cache, once it holds the vectors of the texts as they are written."""
        for choice in reversed(self.choices.values()):
            for (each, _), outcome in self._outcomes.items():
                if each == choice and choice.preprocessing == "default" and outcome.vector_file:
                    return outcome.vector_file
        return ""

    def next_request(self, *, may_train: bool) -> OpinionRequest | None:
        subjects = list(self._subjects())
        if unread := [subject for subject in subjects if subject not in self._outcomes]:
            self.request = self._request(unread[0])
        elif (due := [subject for subject in subjects if self._is_due(subject)]) and may_train:
            request, key = self._request(due[0]), due[0][1]
            self.request = replace(request, snapshot=request.answers.snapshot(), taught=self._taught_on(key))
            self._due.pop(due[0], None)
        return self.request

    def receive(self, request: OpinionRequest, outcome: OpinionResult) -> None:
        if request is self.request:
            self._outcomes[request.subject], self.request = outcome, None

    def _subjects(self) -> Iterator[Subject]:
        keys = filter(self._takes_opinions, self.questions)
        return ((choice, key) for key in keys for choice in self.choices.values())

    def _takes_opinions(self, key: str) -> bool:
        """No other card has a column for one, and forty options would keep a processor busy for nothing."""
        answers = self._project.corpus.answers.get(key)
        return answers is not None and answers.question.declared.kind == PICK_ONE

    def _request(self, subject: Subject) -> OpinionRequest:
        project, (choice, key) = self._project, subject
        file = cache_file("opinion", project.uuid, project.path, choice.model, key)
        corpus = project.corpus
        texts = corpus.items.for_models(corpus.scheme)
        return OpinionRequest(subject, corpus.answers[key], corpus.items.ids, texts, file)

    def _is_due(self, subject: Subject) -> bool:
        outcome, key = self._outcomes[subject], subject[1]
        # Labels that are too few for the SVM are too few for any model.
        if outcome.failure or self._project.predictions.get(key) is None:
            return False
        if outcome.taught == self._taught_on(key):
            self._due.pop(subject, None)
            return False
        rest = max(REST_SECONDS, _REST_PER_SECOND * outcome.seconds) if outcome.opinion else 0
        return self._due.setdefault(subject, self.clock() + rest) <= self.clock()

    def _taught_on(self, key: str) -> str:
        if key not in self._taught:
            answers = self._project.corpus.answers[key]
            # Comparing is far quicker than digesting, and a key press seldom changes every question.
            held_out, svm = answers.checks.held_out, repr(answers.svm).encode()
            source = (answers.gold.tobytes(), answers.status.tobytes(), held_out.tobytes(), svm)
            if key not in self._digested or self._digested[key][0] != source:
                gold = np.where(is_asked(answers.status) & ~held_out, answers.gold, NO_LABEL)
                parts = (gold.tobytes(), (answers.status == Status.EXPERT.value).tobytes(), svm)
                self._digested[key] = source, hashlib.sha256(b"".join(parts)).hexdigest()
            self._taught[key] = self._digested[key][1]
        return self._taught[key]

    def _forget(self, also: Callable[[ModelChoice, OpinionResult], bool]) -> None:
        """Whatever belongs to a model that is no longer chosen, and `also`."""
        chosen = self.choices.values()
        self._outcomes = {s: o for s, o in self._outcomes.items() if s[0] in chosen and not also(s[0], o)}
        self._due = {subject: when for subject, when in self._due.items() if subject[0] in chosen}
        if self.request and self.request.subject[0] not in chosen:
            self.request = None


def heading(model: str, answers: QuestionState) -> str:
    """The model's title, told apart from the imported models' names."""
    taken, title = {name.strip().casefold() for name in answers.opinions}, MODELS[model].title
    own = tr("Odio’s {model}", model=title)
    candidates = (title, own, *(f"{own} {n + 2}" for n in range(len(taken))))
    return next(each for each in candidates if each.casefold() not in taken)
