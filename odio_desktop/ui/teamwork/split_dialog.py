from functools import partial

import numpy as np
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_as
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import ADJUDICATING, VOTING
from odio_desktop.queue.selection import FILTERS
from odio_desktop.teamwork.packets import (
    SHAREABLE,
    Split,
    SplitOptions,
    people_in,
    plan_split,
    to_share,
    write_packets,
)
from odio_desktop.ui.files import choose_folder
from odio_desktop.ui.forms import OutcomePanel, form, list_name
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Dialog, dialog_buttons, selector

ON_SCREEN = "list"


def tweets_choice(state: AdjudicationState, has_votes: bool) -> QComboBox:
    """Which tweets to send out: a filter's, or those of the list on screen."""
    filters = {name: FILTERS[name].title for name in SHAREABLE}
    on_screen = tr("The list on screen: {name}", name=list_name(state))
    return selector(tr("Tweets"), {**filters, ON_SCREEN: on_screen}, "" if has_votes else "unvoted")


class SplitDialog(Dialog):
    """Sharing tweets out in packets, with the counts beforehand."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        state: AdjudicationState,
        listed: dict[str, Flags] | None = None,
    ) -> None:
        """`listed` has the Corpus screen’s tweets for each question, in place of the queue’s."""
        super().__init__(parent, tr("Share out"), 620, 560)
        self._session, self._state, self._listed = session, state, listed
        self._seed = int(np.random.default_rng().integers(2**31))
        self._split: Split | None = None
        self.people = QLineEdit(placeholderText=tr("Names, with commas between them"))
        self.purpose = selector(
            tr_as("purpose", "For"),
            {ADJUDICATING: tr_as("purpose", "Adjudicating"), VOTING: tr_as("purpose", "Voting")},
        )
        self.tweets = tweets_choice(state, any(each.counts.any() for each in state.corpus.answers.values()))
        if listed:
            self.tweets.setCurrentIndex(self.tweets.findData(ON_SCREEN))
            self.tweets.setItemText(self.tweets.currentIndex(), tr("From the Corpus screen"))
        self.overlap = QSpinBox(maximum=100, value=10, suffix=" %")
        self.blind = QCheckBox(tr("Wholly blind: leave out the votes and others’ decisions"))
        self.outcome = OutcomePanel()
        about = tr(
            "Each person gets a project file that opens on their own tweets. The overlap goes to all "
            "of them, to be decided blind. When the files come back, merge them."
        )
        fields = form(
            {
                tr("People"): self.people,
                tr_as("purpose", "For"): self.purpose,
                tr("Tweets"): self.tweets,
                tr("Overlap"): self.overlap,
            }
        )
        buttons, self.write = dialog_buttons(self, tr("Write the packets…"))
        self.lay_out(about, fields, self.blind, self.outcome, buttons, grow=self.outcome)
        changes = (self.purpose.currentIndexChanged, self.tweets.currentIndexChanged, self.blind.toggled)
        for changed in (*changes, self.people.textChanged, self.overlap.valueChanged):
            changed.connect(self._plan)
        self._plan()

    def accept(self) -> None:
        project, split = self._session.project, self._split
        name, beside = f"{project.path.stem}-packets", project.path.absolute().parent
        if not (split and (folder := choose_folder(self, tr("Where to put the packets"), name, beside))):
            return
        if attempt(self, tr("Writing the packets…"), partial(write_packets, project, split, folder)):
            self._session.notify(tr("Wrote the packets to {folder}. Send each person theirs.", folder=folder))
            super().accept()

    def _wanted(self) -> dict[str, Flags]:
        state = self._state
        if self.tweets.currentData() != ON_SCREEN:
            return to_share(state.project, self.tweets.currentData(), self.purpose.currentData())
        if self._listed:
            return self._listed
        listed, selection = state.listing.listed(state.selection), state.selection
        return {
            key: flags & listed
            for key, flags in zip(selection.questions, state.listing.passing(selection), strict=True)
        }

    def _plan(self) -> None:
        purpose = self.purpose.currentData()
        self.blind.setVisible(purpose != VOTING)
        names = people_in(self.people.text())
        options = SplitOptions(
            names, self.overlap.value() / 100, purpose, self.blind.isChecked(), seed=self._seed
        )
        self._split = None
        try:
            if names:
                self._split = plan_split(self._state.corpus, self._wanted(), options)
                self.outcome.say(self._split.to_text(), self._split.warnings)
            else:
                self.outcome.say(tr("Name the people to see what each would get."))
        except OdioError as error:
            self.outcome.refuse(error)
        self.write.setEnabled(self._split is not None)
