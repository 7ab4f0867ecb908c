from PySide6.QtWidgets import QLineEdit, QWidget

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import VOTING
from odio_desktop.teamwork.crowd_round import CrowdRound, configuration_file, plan_round, write_round
from odio_desktop.teamwork.packets import new_round, to_share
from odio_desktop.ui.files import choose_target
from odio_desktop.ui.forms import OutcomePanel, form
from odio_desktop.ui.session import Session
from odio_desktop.ui.tasks import attempt
from odio_desktop.ui.teamwork.split_dialog import ON_SCREEN, tweets_choice
from odio_desktop.ui.widgets import Dialog, column, dialog_buttons, label

_ABOUT = tr(
    "Odio writes two files. In a new Label Studio project, paste the .xml file as the labelling interface’s "
    "code, and import the .json file. When the voting is over, export as JSON and import that here. "
    "The tasks hold no votes or decisions, and of the context only the scheme’s turns."
)


class TasksDialog(Dialog):
    """Sending tweets to Label Studio for a further round, with the count beforehand."""

    def __init__(self, parent: QWidget, session: Session, state: AdjudicationState) -> None:
        super().__init__(parent, tr("Label Studio tasks"), 620, 420)
        self._session, self._state = session, state
        self._planned: CrowdRound | None = None
        self.tweets = tweets_choice(state, bool(state.corpus.rounds))
        self.round, self.outcome = QLineEdit(new_round(state.corpus)), OutcomePanel()
        buttons, self.write = dialog_buttons(self, tr("Write the tasks…"))
        top = (label(tr("Another round in Label Studio"), "title"), label(_ABOUT, "muted", wrap=True))
        fields = form({tr("Tweets"): self.tweets, tr("Round"): self.round})
        self.setLayout(column(*top, fields, self.outcome, buttons, spacing=12, margins=20, grow=self.outcome))
        self.tweets.currentIndexChanged.connect(self._plan)
        self.round.textChanged.connect(self._plan)
        self._plan()

    def accept(self) -> None:
        planned, name = self._planned, f"{self._session.project.path.stem}-tasks.json"
        path = planned and choose_target(
            self,
            tr("Where to put the tasks"),
            name,
            "JSON (*.json)",
            corpus=planned.corpus,
            files=lambda tasks: (tasks, configuration_file(tasks)),
        )
        if not planned or not path:
            return
        names = {"tasks": path.name, "interface": configuration_file(path).name}
        if attempt(self, tr("Writing the tasks…"), lambda _: write_round(planned, path, overwrite=True)):
            self._session.notify(
                tr("Wrote {tasks} and {interface} to {folder}.", **names, folder=path.parent)
            )
            super().accept()

    def _wanted(self) -> dict[str, Flags]:
        state = self._state
        if self.tweets.currentData() == ON_SCREEN:
            state.corpus.scheme.require()
            return {ON_SCREEN: state.listing.listed(state.selection)}
        return to_share(state.project, self.tweets.currentData(), VOTING)

    def _plan(self) -> None:
        self._planned = None
        try:
            self._planned = plan_round(self._state.corpus, self._wanted(), self.round.text())
            self.outcome.say(self._planned.to_text(), self._planned.warnings)
        except OdioError as error:
            self.outcome.refuse(error)
        self.write.setEnabled(self._planned is not None)
