"""A desk whose screen can be behind another one."""

from odio_desktop.adjudication.state import AdjudicationState, View
from odio_desktop.learning.second_opinions import SecondOpinionSchedule
from odio_desktop.project.project import Project


class StandbyState(AdjudicationState):
    """What it reaches while it is not on show has not been seen, so it can still be decided blind."""

    def __init__(
        self,
        project: Project,
        author: str,
        view: View | None = None,
        own: SecondOpinionSchedule | None = None,
    ) -> None:
        self.on_show = True
        self.glimpsed: set[str] = set()  # the items whose evidence has shown since this was last cleared
        super().__init__(project, author, view, own)

    def stand_by(self) -> None:
        """Another screen's figures and lists can tell how an answer compares with the votes."""
        self.on_show = False
        self._unrevealed.clear()

    def glimpse(self, row: int, key: str) -> None:
        if self.on_show:
            self.glimpsed.add(self.corpus.items.ids[row])
            super().glimpse(row, key)
