"""A desk whose screen can be behind another one."""

from odio_desktop.project.desk import Desk


class StandbyDesk(Desk):
    """What it reaches while it is not on show has not been seen, so it can still be decided blind."""

    on_show = True

    def arrive(self, question: str = "") -> None:
        seen = self._seen if self.on_show else self._seen.copy()
        super().arrive(question)
        self._seen = seen

    def glimpse(self, row: int, key: str) -> None:
        if self.on_show:
            super().glimpse(row, key)
