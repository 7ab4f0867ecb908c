from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from odio_desktop.adjudication.voting import HIGHEST_CAP, VotingState
from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.ui.documents import DocumentView
from odio_desktop.ui.look import sized
from odio_desktop.ui.widgets import STRETCH, Card, as_widget, button, column, label, offer, row, selector

SIDE_WIDTH = 280


class GuidePage(QWidget):
    """The guide, with the cap and the round beside it."""

    done = Signal()

    def __init__(self, voting: VotingState) -> None:
        super().__init__()
        self._voting = voting
        self.reader = DocumentView(tr("Guide"))
        self.cap, self.round = QSpinBox(minimum=1, maximum=HIGHEST_CAP), selector(tr("Round"))
        self.cap.setAccessibleName(tr("Most votes per tweet"))
        self._intro, self.start = label(kind="muted", wrap=True), button("", self.done.emit, "primary")
        self._choices = as_widget(
            column(
                label(tr("Most votes per tweet"), "heading"),
                self.cap,
                label(
                    tr("A tweet with this many votes in the round is no longer offered."), "small", wrap=True
                ),
                label(tr("Round"), "heading"),
                self.round,
                label(tr("Start a new one if the voters or the guide have changed."), "small", wrap=True),
            )
        )
        title = label(tr("Read the guide"), "title")
        side = Card(column(title, self._intro, self._choices, STRETCH, self.start, spacing=14, margins=18))
        sized(side, width=SIDE_WIDTH)
        guide = Card(column(self.reader, margins=(24, 14, 14, 14)))
        self.setLayout(row(guide, side, spacing=11, grow=guide))
        self.setFocusProxy(self.reader)

    def refresh(self) -> None:
        voting = self._voting
        self.reader.show_markdown(voting.project.guide)
        self._choices.setVisible(not voting.in_packet)
        self.cap.setValue(voting.cap)
        # The latest round has no name here, so that it stays the latest after an import.
        rounds = {"": tr("Round {round} (latest)", round=shorten(voting.latest_round, 14))}
        if voting.corpus.rounds:
            rounds[voting.new_round] = tr("Round {round} (new)", round=voting.new_round)
        if voting.chosen_round != voting.latest_round:
            rounds.setdefault(voting.chosen_round, shorten(voting.chosen_round, 30))
        offer(self.round, rounds, voting.chosen_round)
        self._intro.setText(
            tr(
                "You vote as {voter}, from the text alone. Nobody else’s answers are shown. The "
                "Guide button brings this back at any time.",
                voter=shorten(voting.voter, 40),
            )
        )
        self.start.setText(tr("Go on voting (Enter)") if voting.has_started else tr("Start voting (Enter)"))
