"""The SVM's state and scores."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu

from odio_desktop.corpus.entries import ASSISTED
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.text import counted, shorten
from odio_desktop.project.describe import held_out_score
from odio_desktop.project.desk import MOST_OPINIONS, Desk
from odio_desktop.project.status import foresight
from odio_desktop.project.trainer import Trainer
from odio_desktop.ui.widgets import STRETCH, Card, button, caption, column, label, row, set_kind, tooltip


class ModelCard(Card):
    view_chosen = Signal(object)

    def __init__(self, desk: Desk, trainer: Trainer) -> None:
        super().__init__()
        self._desk, self._trainer = desk, trainer
        self.state, self.score = label(kind="small"), label(kind="small", wrap=True)
        self.score.setToolTip(tooltip("Each label is predicted by a model that was trained without it."))
        self.foresaw = label(kind="small", wrap=True)
        self.foresaw.setToolTip(
            tooltip(
                "How often the suggestion of the time matched your answer. Assisted decisions flatter it, "
                "since you saw it; blind ones are the fair test."
            )
        )
        self.retrain = button("Retrain")
        self.retrain.setStyleSheet("padding: 3px 12px")
        self.retrain.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.others, self.others_menu = button("Others ▾", kind="quiet"), QMenu(self)
        self.others.setToolTip(f"Choose up to {MOST_OPINIONS} other models to show beside the SVM")
        self.others.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.others.setMenu(self.others_menu)
        self.others_menu.aboutToShow.connect(self._list_others)
        top = row(label("SVM", "heading"), self.state, STRETCH, self.others, self.retrain, spacing=6)
        self.setLayout(column(top, self.score, self.foresaw, spacing=2, margins=(15, 8, 12, 10)))

    def refresh(self) -> None:
        desk, trainer = self._desk, self._trainer
        result = desk.project.predictions.result(desk.question)
        trained = isinstance(result, Prediction)
        if trainer.failure and not trainer.busy:
            state, kind = "stopped", "error"
        elif trainer.busy:
            state, kind = "training…", "small"
        else:
            state, kind = ("up to date", "good") if trained else ("not trained", "small")
        self.others.setVisible(bool(desk.answers.opinions))
        self.state.setText(state)
        set_kind(self.state, kind)
        if trainer.failure:
            self.score.setText(f"{trainer.failure} Your decisions are safe.")
        elif isinstance(result, Prediction):
            self.score.setText(held_out_score(desk.answers.question, result))
        else:
            falls_back = desk.selection.order in ("corrections", "uncertain")
            fallback = " Until then, the queue goes by disagreement." if falls_back else ""
            self.score.setText((result.reason if result else "The first training is under way.") + fallback)

    def refresh_foresight(self) -> None:
        if self._desk.veiled:
            # The count would tell whether the hidden suggestion matched the last answer.
            self.foresaw.setText("Its record is hidden while you decide these blind")
            return
        scores = foresight(self._desk.answers, self._desk.author)
        lines = [
            f"Foresaw {hits:,} of your {counted(total, f'{mode} decision')}"
            for mode, (hits, total) in scores.items()
        ]
        self.foresaw.setText("\n".join(lines) or f"No {ASSISTED} or blind decision to compare yet")

    def _list_others(self) -> None:
        desk = self._desk
        shown, every = list(desk.opinions(desk.question)), list(desk.answers.opinions)
        self.others_menu.clear()
        for name in every:
            wanted = [each for each in shown if each != name] if name in shown else [*shown, name]
            hidden = {*desk.view.hidden_models, *every}.difference(wanted[-MOST_OPINIONS:])
            view = replace(desk.view, hidden_models=tuple(sorted(hidden)))
            action = self.others_menu.addAction(
                caption(shorten(name, 50)), partial(self.view_chosen.emit, view)
            )
            action.setCheckable(True)
            action.setChecked(name in shown)
