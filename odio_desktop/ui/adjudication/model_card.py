"""The SVM's state and scores, and the state of the models beside it."""

from PySide6.QtCore import Qt

from odio_desktop.adjudication.progress import foresight
from odio_desktop.adjudication.state import Desk
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import ASSISTED
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.learning.predictions import held_out_score
from odio_desktop.learning.second_opinions import MOST_OPINIONS, heading
from odio_desktop.learning.trainer import Trainer
from odio_desktop.queue.orders import ORDERS
from odio_desktop.ui.adjudication.others_menu import OthersMenu
from odio_desktop.ui.learning.second_opinions import SecondOpinions
from odio_desktop.ui.widgets import STRETCH, Card, LineLabel, button, column, label, row, set_kind, tooltip


def _foresaw(mode: str, hits: int, total: int) -> str:
    if mode == ASSISTED:
        return tr_n(
            total,
            "Foresaw {hits:,} of your {n:,} assisted decision",
            "Foresaw {hits:,} of your {n:,} assisted decisions",
            hits=hits,
        )
    return tr_n(
        total,
        "Foresaw {hits:,} of your {n:,} blind decision",
        "Foresaw {hits:,} of your {n:,} blind decisions",
        hits=hits,
    )


class ModelCard(Card):
    def __init__(self, desk: Desk, trainer: Trainer, own: SecondOpinions) -> None:
        super().__init__()
        self._desk, self._trainer, self._own = desk, trainer, own
        self.state, self.score = label(kind="small"), label(kind="small", wrap=True)
        self.score.setToolTip(tooltip(tr("Each label is predicted by a model that was trained without it.")))
        self.foresaw = label(kind="small", wrap=True)
        self.foresaw.setToolTip(
            tooltip(
                tr(
                    "How often the suggestion of the time matched your answer. Assisted decisions "
                    "flatter it, since you saw it; blind ones are the fair test."
                )
            )
        )
        self.retrain = button(tr("Retrain"))
        self.retrain.setStyleSheet("padding: 3px 12px")
        self.retrain.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.others, self.others_menu = button(tr("Others ▾"), kind="quiet"), OthersMenu(self, desk, own)
        self.others.setToolTip(
            tr(
                "Choose up to {most} other models to show beside the SVM",
                most=MOST_OPINIONS,
            )
        )
        self.others.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.others.setMenu(self.others_menu)
        # One line whatever it says, so that nothing below it moves.
        self.others_state = LineLabel(kind="small")
        top = row(label("SVM", "heading"), self.state, STRETCH, self.others, self.retrain, spacing=6)
        self.setLayout(
            column(top, self.score, self.foresaw, self.others_state, spacing=2, margins=(15, 8, 12, 10))
        )

    def refresh(self) -> None:
        desk, trainer = self._desk, self._trainer
        result = desk.project.predictions.result(desk.question)
        trained = isinstance(result, Prediction)
        if trainer.failure and not trainer.busy:
            state, kind = tr("stopped"), "error"
        elif trainer.busy:
            state, kind = tr("training…"), "small"
        else:
            state, kind = (tr("up to date"), "good") if trained else (tr("not trained"), "small")
        self._refresh_others()
        self.state.setText(state)
        set_kind(self.state, kind)
        if trainer.failure:
            self.score.setText(tr("{failure} Your decisions are safe.", failure=trainer.failure))
        elif isinstance(result, Prediction):
            self.score.setText(held_out_score(desk.answers.question, result))
        else:
            falls_back = ORDERS[desk.selection.order].needs_model
            fallback = " " + tr("Until then, the queue goes by disagreement.") if falls_back else ""
            self.score.setText(
                (result.reason if result else tr("The first training is under way.")) + fallback
            )

    def refresh_foresight(self) -> None:
        if self._desk.veiled:
            # The count would tell whether the hidden suggestion matched the last answer.
            self.foresaw.setText(tr("Its record is hidden while you decide these blind"))
            return
        scores = foresight(self._desk.answers, self._desk.author)
        lines = [_foresaw(mode, hits, total) for mode, (hits, total) in scores.items()]
        self.foresaw.setText("\n".join(lines) or tr("No assisted or blind decision to compare yet"))

    def _refresh_others(self) -> None:
        desk, own = self._desk, self._own
        states = [f"{heading(name, desk.answers)}: {own.state(name, desk.question)}" for name in own.choices]
        self.others_state.setText("  ·  ".join(states))
        self.others_state.setToolTip(tooltip("\n".join(states)))
        self.others_state.setVisible(bool(states))
