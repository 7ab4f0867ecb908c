from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.second_opinions import MOST_OPINIONS, heading
from odio_desktop.ui.learning.second_opinions import SecondOpinions
from odio_desktop.ui.widgets import add_check, caption, tooltip


class OthersMenu(QMenu):
    """Which other models show beside the SVM: Odio's own, and those whose predictions were imported."""

    view_chosen = Signal(object)

    def __init__(self, parent: QWidget, state: AdjudicationState, own: SecondOpinions) -> None:
        super().__init__(parent)
        self._state, self._own = state, own
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self._list)

    def _list(self) -> None:
        answers, shown = self._state.answers, self._imported_on_show
        self.clear()
        for name in answers.opinions:
            self._add(name, name in shown, tr("Imported predictions"), partial(self._toggle_imported, name))
        self.addSeparator()
        for model, kind in MODELS.items():
            if model != "svm":
                toggle = partial(self._toggle_own, model)
                self._add(heading(model, answers), model in self._own.choices, kind.summary, toggle)

    def _add(self, title: str, shown: bool, summary: str, toggle: Callable[[], None]) -> None:
        add_check(self, caption(shorten(title, 50)), shown, toggle).setToolTip(tooltip(summary))

    @property
    def _imported_on_show(self) -> list[str]:
        state = self._state
        return [name for name in state.opinions(state.question) if name in state.answers.opinions]

    def _toggle_own(self, model: str) -> None:
        if model in self._own.choices:
            self._own.hide(model)
        else:
            self._own.show(self._own.last_choice(model))

    def _toggle_imported(self, name: str) -> None:
        state, shown = self._state, self._imported_on_show
        if name in shown:
            shown.remove(name)
        else:
            if len(state.opinions(state.question)) >= MOST_OPINIONS:
                shown.pop(0) if shown else self._own.hide(next(iter(self._own.choices)))
            shown.append(name)
        hidden = {*state.view.hidden_models, *state.answers.opinions}.difference(shown)
        self.view_chosen.emit(replace(state.view, hidden_models=tuple(sorted(hidden))))
