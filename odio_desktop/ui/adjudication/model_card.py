from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from odio_desktop.adjudication.progress import suggestion_hits
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import ASSISTED
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.text import shorten
from odio_desktop.learning.models import MODELS
from odio_desktop.learning.predictions import held_out_score
from odio_desktop.learning.second_opinions import MOST_OPINIONS, heading
from odio_desktop.learning.trainer import Trainer
from odio_desktop.queue.orders import ORDERS
from odio_desktop.ui.learning.second_opinions import SecondOpinions
from odio_desktop.ui.widgets import (
    STRETCH,
    Card,
    LineLabel,
    add_check,
    caption,
    column,
    label,
    row,
    set_kind,
    tab_button,
    tooltip,
)


def _hits_in_words(mode: str, hits: int, total: int) -> str:
    if mode == ASSISTED:
        return tr_n(
            total,
            "The suggestion matched {hits:,} of your {n:,} assisted decision",
            "The suggestion matched {hits:,} of your {n:,} assisted decisions",
            hits=hits,
        )
    return tr_n(
        total,
        "The suggestion matched {hits:,} of your {n:,} blind decision",
        "The suggestion matched {hits:,} of your {n:,} blind decisions",
        hits=hits,
    )


def _score_in_words(question: Question, prediction: Prediction) -> str:
    if prediction.words:
        return tr("out of 1 at finding marked words in unseen tweets (F1)")
    if len(question.labels) != 2:
        return tr("out of 1 at telling the labels apart in unseen tweets (macro F1)")
    first = question.option if question.is_option else question.labels[0]
    return tr("out of 1 at finding “{label}” in unseen tweets (F1)", label=shorten(first.title, 30))


class ModelCard(Card):
    """The SVM's state and scores, and the state of the models beside it."""

    def __init__(self, state: AdjudicationState, trainer: Trainer, own: SecondOpinions) -> None:
        super().__init__()
        self._state, self._trainer, self._own = state, trainer, own
        self.status, self.score = label(kind="small"), label(kind="small", wrap=True)
        self.hits = label(kind="small", wrap=True)
        self.hits.setToolTip(
            tooltip(
                tr(
                    "How often the suggestion of the time matched your answer. Assisted decisions "
                    "flatter it, since you saw it; blind ones are the fair test."
                )
            )
        )
        self.retrain = tab_button(tr("Retrain"), kind="quiet")
        self.others, self.others_menu = tab_button(tr("Others ▾"), kind="quiet"), OthersMenu(self, state, own)
        self.others.setToolTip(
            tr("Choose up to {most} other models to show beside the SVM", most=MOST_OPINIONS)
        )
        self.others.setMenu(self.others_menu)
        # One line whatever it says, so that nothing below it moves.
        self.others_state = LineLabel(kind="small")
        self.figure = label(kind="lead")
        top = row(label(tr("The model (SVM)"), "heading"), STRETCH, self.status)
        tools = row(self.others_state, self.others, self.retrain, spacing=0, grow=self.others_state)
        score = row(self.figure, self.score, grow=self.score)
        self.setLayout(column(top, score, self.hits, tools, spacing=2, margins=(15, 10, 12, 6)))

    def refresh(self) -> None:
        state, trainer = self._state, self._trainer
        result = state.project.predictions.result(state.question)
        trained = isinstance(result, Prediction)
        if trainer.failure and not trainer.busy:
            status, kind = tr("stopped"), "error"
        elif trainer.busy:
            status, kind = tr("training…"), "small"
        else:
            status, kind = (tr("up to date"), "good") if trained else (tr("not trained"), "small")
        self._refresh_others()
        self.status.setText(status)
        set_kind(self.status, kind)
        self.figure.setVisible(trained and not trainer.failure)
        self.score.setToolTip("")
        if trainer.failure:
            self.score.setText(tr("{failure} Your decisions are safe.", failure=trainer.failure))
        elif isinstance(result, Prediction):
            self.figure.setText(f"{result.f1:.2f}")
            self.score.setText(_score_in_words(state.answers.question, result))
            self.score.setToolTip(tooltip(held_out_score(state.answers.question, result)))
        else:
            falls_back = ORDERS[state.selection.order].needs_model
            fallback = " " + tr("Until then, the queue goes by disagreement.") if falls_back else ""
            self.score.setText(
                (result.reason if result else tr("The first training is under way.")) + fallback
            )

    def refresh_hits(self) -> None:
        if self._state.visibility.hides_totals(self._state.row, self._state.last_decided):
            # The count would tell whether the hidden suggestion matched the last answer.
            self.hits.setText(tr("Its record is hidden while you decide these blind"))
            return
        scores = suggestion_hits(self._state.answers, self._state.author)
        lines = [_hits_in_words(mode, hits, total) for mode, (hits, total) in scores.items()]
        self.hits.setText("\n".join(lines) or tr("No assisted or blind decision to compare yet"))

    def _refresh_others(self) -> None:
        state, own = self._state, self._own
        states = [
            f"{heading(name, state.answers)}: {own.state(name, state.question)}" for name in own.choices
        ]
        self.others_state.setText("  ·  ".join(states))
        self.others_state.setToolTip(tooltip("\n".join(states)))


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
