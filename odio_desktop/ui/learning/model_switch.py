from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from odio_desktop.common.language import tr
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.text import shorten
from odio_desktop.learning.evaluation.against_experts import plan_switching
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import add_check, caption


class ModelSwitch(QPushButton):
    """Ticks the outside models that may enter the suggestion."""

    def __init__(self, session: Session, key: Callable[[], str]) -> None:
        super().__init__(tr("Switch models on or off"))
        self._session, self._key = session, key
        self.models = QMenu(self)
        self.models.aboutToShow.connect(self._list)
        self.setMenu(self.models)

    @property
    def has_models(self) -> bool:
        return bool(self._answers and self._answers.opinions)

    @property
    def _answers(self) -> QuestionState | None:
        return self._session.project.corpus.answers.get(self._key())

    def _list(self) -> None:
        self.models.clear()
        if answers := self._answers:
            for name in answers.opinions:
                on = name not in answers.models_off
                add_check(self.models, caption(shorten(name, 50)), on, partial(self._switch, name, not on))

    def _switch(self, name: str, on: bool) -> None:
        session = self._session
        plan = partial(plan_switching, session.project.corpus, name, session.author, on=on)
        session.commit(plan, slow=tr("Switching the model…"))
