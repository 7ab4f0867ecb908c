from functools import partial

import numpy as np
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import ADJUDICATING, VOTING
from odio_desktop.corpus.text import shorten
from odio_desktop.queue.selection import FILTERS
from odio_desktop.teamwork.ballots import (
    BallotDeal,
    BallotOptions,
    default_filter,
    plan_ballots,
    write_ballots,
)
from odio_desktop.teamwork.packets import (
    MOST_PEOPLE,
    SHAREABLE,
    Split,
    SplitOptions,
    people_in,
    plan_split,
    to_share,
    write_packets,
)
from odio_desktop.ui.files import choose_folder, choose_target
from odio_desktop.ui.forms import OutcomePanel, form, list_name
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.widgets import Dialog, dialog_buttons, label, selector

ON_SCREEN, IN_BROWSER = "list", "browser"
_ABOUT_PACKETS = tr(
    "Each person gets a project file that opens on their own tweets. The overlap goes to all "
    "of them, to be decided blind. When the files come back, merge them."
)
_ABOUT_PAGES = tr(
    "Voters need only a browser, on a phone too. Name them to give each a page of their own, or name nobody "
    "to get one page for everybody. When their answer files come back, drop them on Odio’s window."
)


def tweets_choice(state: AdjudicationState, has_votes: bool) -> QComboBox:
    """Which tweets to send out: a filter's, or those of the list on screen."""
    filters = {name: FILTERS[name].title for name in SHAREABLE}
    on_screen = tr("The list on screen: {name}", name=list_name(state))
    return selector(tr("Tweets"), {**filters, ON_SCREEN: on_screen}, "" if has_votes else "unvoted")


class SplitDialog(Dialog):
    """Sharing tweets out in packets or on voting pages, with the counts beforehand."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        state: AdjudicationState,
        listed: dict[str, Flags] | None = None,
        *,
        in_browser: bool = False,
    ) -> None:
        """`listed` has the Corpus screen’s tweets for each question, in place of the queue’s."""
        super().__init__(parent, tr("Share out"), 620, 640)
        self._session, self._state, self._listed = session, state, listed
        self._seed = int(np.random.default_rng().integers(2**31))
        self._planned: Split | BallotDeal | None = None
        self.people = QLineEdit(placeholderText=tr("Names, with commas between them"))
        self.purpose = selector(
            tr_as("purpose", "For"),
            {
                ADJUDICATING: tr_as("purpose", "Adjudicating"),
                VOTING: tr_as("purpose", "Voting in Odio"),
                IN_BROWSER: tr_as("purpose", "Voting in a browser"),
            },
            IN_BROWSER if in_browser else ADJUDICATING,
        )
        self.tweets = tweets_choice(state, any(each.counts.any() for each in state.corpus.answers.values()))
        if listed:
            self.tweets.setCurrentIndex(self.tweets.findData(ON_SCREEN))
            self.tweets.setItemText(self.tweets.currentIndex(), tr("From the Corpus screen"))
        self.overlap = QSpinBox(maximum=100, value=10, suffix=" %")
        self.blind = QCheckBox(tr("Wholly blind: leave out the votes and others’ decisions"))
        titles = {each.key: shorten(each.title, 60) for each in state.corpus.scheme.declared.questions}
        self.question = selector(tr("Questions"), {"": tr("All questions"), **titles}, letters=0)
        self.votes, self.checks = QSpinBox(maximum=MOST_PEOPLE), QSpinBox(maximum=1000)
        self.votes.setSpecialValueText(tr("One from each voter"))
        self.checks.setSpecialValueText(tr("No checks"))
        self.checks.setToolTip(tr("Decided tweets to mix into each page. Their answers stay here."))
        self.round = QLineEdit(placeholderText=tr("A new one, if the tweets have votes"))
        self.outcome, self._about = OutcomePanel(), label(kind="muted", wrap=True)
        self._of_pages: dict[str, QWidget] = {
            tr("Questions"): self.question,
            tr("Votes on each tweet"): self.votes,
            tr("Checks"): self.checks,
            tr("Round"): self.round,
        }
        self._fields = form(
            {
                tr("People"): self.people,
                tr_as("purpose", "For"): self.purpose,
                tr("Tweets"): self.tweets,
                tr("Overlap"): self.overlap,
                **self._of_pages,
            }
        )
        buttons, self.write = dialog_buttons(self, tr("Write the packets…"))
        self.lay_out("", self._about, self._fields, self.blind, self.outcome, buttons, grow=self.outcome)
        for changed in (
            *(each.currentIndexChanged for each in (self.purpose, self.tweets, self.question)),
            *(each.valueChanged for each in (self.overlap, self.votes, self.checks)),
            *(self.blind.toggled, self.people.textChanged, self.round.textChanged),
        ):
            changed.connect(self._plan)
        if in_browser and not listed and state.corpus.answers:
            self.tweets.setCurrentIndex(self.tweets.findData(default_filter(state.project)))
        self._plan()

    def accept(self) -> None:
        planned = self._planned
        if planned and (
            self._write_packets(planned) if isinstance(planned, Split) else self._write_pages(planned)
        ):
            super().accept()

    def _write_packets(self, split: Split) -> bool:
        project = self._session.project
        name, beside = f"{project.path.stem}-packets", project.path.absolute().parent
        folder = choose_folder(self, tr("Where to put the packets"), name, beside)
        if not (
            folder
            and attempt(self, tr("Writing the packets…"), partial(write_packets, project, split, folder))
        ):
            return False
        self._session.notify(tr("Wrote the packets to {folder}. Send each person theirs.", folder=folder))
        return True

    def _write_pages(self, dealt: BallotDeal) -> bool:
        project, title = self._session.project, tr("Where to put the voting page")
        name, kinds = f"{project.path.stem}-ballot.html", "HTML (*.html)"
        path = choose_target(self, title, name, kinds, corpus=project.corpus, files=dealt.files)
        paths = path and attempt(
            self, tr("Writing the pages…"), lambda _: write_ballots(project, dealt, path, overwrite=True)
        )
        if not paths:
            return False
        self._session.notify(
            tr_n(
                len(paths),
                "Wrote {n:,} voting page to {folder}. Send it, or put it on a website.",
                "Wrote {n:,} voting pages to {folder}. Send each person theirs.",
                folder=paths[0].parent,
            )
        )
        return True

    def _wanted(self, question: str = "") -> dict[str, Flags]:
        state = self._state
        if self.tweets.currentData() != ON_SCREEN:
            return to_share(
                state.project, self.tweets.currentData(), self.purpose.currentData(), question or None
            )
        if self._listed:
            return self._listed
        listed, selection = state.listing.listed(state.selection), state.selection
        return {
            key: flags & listed
            for key, flags in zip(selection.questions, state.listing.passing(selection), strict=True)
        }

    def _plan(self) -> None:
        purpose = self.purpose.currentData()
        in_browser = purpose == IN_BROWSER
        self.blind.setVisible(purpose == ADJUDICATING)
        self._fields.setRowVisible(self.overlap, not in_browser)
        for field in self._of_pages.values():
            self._fields.setRowVisible(field, in_browser)
        self._about.setText(_ABOUT_PAGES if in_browser else _ABOUT_PACKETS)
        self.write.setText(tr("Write the pages…") if in_browser else tr("Write the packets…"))
        self._planned = None
        try:
            if planned := self._plan_pages() if in_browser else self._plan_packets():
                self.outcome.say(planned.to_text(), planned.warnings)
            else:
                self.outcome.say(tr("Name the people to see what each would get."))
            self._planned = planned
        except OdioError as error:
            self.outcome.refuse(error)
        self.write.setEnabled(self._planned is not None)

    def _plan_packets(self) -> Split | None:
        names, purpose = people_in(self.people.text()), self.purpose.currentData()
        options = SplitOptions(
            names, self.overlap.value() / 100, purpose, self.blind.isChecked(), seed=self._seed
        )
        return plan_split(self._state.corpus, self._wanted(), options) if names else None

    def _plan_pages(self) -> BallotDeal:
        # With the same seed each time, a page that is written again keeps the voters' progress.
        names, key = people_in(self.people.text()), self.question.currentData()
        options = BallotOptions(
            names, self.votes.value(), self.checks.value(), [key] if key else [], self.round.text()
        )
        return plan_ballots(self._state.corpus, self._wanted(key), options)
