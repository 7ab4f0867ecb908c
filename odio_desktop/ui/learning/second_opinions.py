from contextlib import suppress
from dataclasses import asdict, replace

from PySide6.QtCore import QObject, Signal

from odio_desktop.common.errors import OdioError
from odio_desktop.common.tasks import Job
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.learning.recipes import tidy_choice
from odio_desktop.learning.second_opinions import OpinionRequest, OpinionResult, SecondOpinionSchedule
from odio_desktop.learning.trainer import Trainer
from odio_desktop.project.project import Project
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.tasks import Background

# The names of the models on show: by itself for a project without a choice, else under the project's UUID.
SETTING = "second_opinions"
_CLOSING_SECONDS = 5
_MOST_BY_DEFAULT = 50_000  # items: beyond, fastText takes minutes and a gigabyte, so it waits to be asked for


class SecondOpinions(QObject):
    """The models that the user shows beside the SVM, kept trained in the background."""

    changed = Signal()  # a choice, a state or a result

    def __init__(self, parent: QObject, project: Project, trainer: Trainer, settings: Settings) -> None:
        super().__init__(parent)
        self.opinions = SecondOpinionSchedule(project)
        self._trainer, self._settings, self._key = trainer, settings, f"{project.uuid}/{SETTING}"
        self._request: OpinionRequest | None = None
        self._background = Background(self)
        self._background.finished.connect(self._arrived)
        self._announced: object = None
        by_default = ["fasttext"] if len(project.corpus.items) <= _MOST_BY_DEFAULT else []
        for model in settings.get(self._key, settings.get(SETTING, by_default)):
            with suppress(OdioError):  # another version's
                self.opinions.choose(self.last_choice(str(model)))

    @property
    def choices(self) -> dict[str, ModelChoice]:
        return dict(self.opinions.choices)

    def last_choice(self, model: str) -> ModelChoice:
        """The settings with which the model was last on show, or else its defaults."""
        saved = self._settings.get(f"{self._key}_{model}", {})
        usable = {k: saved[k] for k, v in asdict(ModelChoice()).items() if type(saved.get(k)) is type(v)}
        return replace(ModelChoice(**usable), model=model)

    def show(self, choice: ModelChoice) -> None:
        """A third model takes the earliest one's place. One that has failed is tried again."""
        self.opinions.choose(choice)
        self._settings.set(f"{self._key}_{choice.model}", asdict(tidy_choice(choice)))
        self._remember()

    def hide(self, model: str) -> None:
        self.opinions.drop(model)
        self._remember()

    def state(self, model: str, question: str) -> str:
        return self.opinions.state(model, question)

    def poll(self) -> None:
        """Take in what has arrived, and start what is due. Call it between key presses."""
        opinions = self.opinions
        if self._request is not opinions.request:
            self._background.cancel()
        if not self._background.busy:
            self._request = opinions.next_request(may_train=not self._trainer.busy)
            if self._request:
                self._background.start(self._request.run)
        self._trainer.find_precedents_in(opinions.vector_file)
        states = [self.state(model, key) for model in opinions.choices for key in opinions.questions]
        if (states, opinions.request and opinions.request.subject) != self._announced:
            self._announced = states, opinions.request and opinions.request.subject
            self.changed.emit()

    def close(self) -> None:
        self._background.cancel(wait=_CLOSING_SECONDS)

    def _arrived(self, job: Job[OpinionResult]) -> None:
        assert self._request
        self.opinions.receive(self._request, job.result())

    def _remember(self) -> None:
        self._settings.set(self._key, list(self.opinions.choices))
        self.changed.emit()
