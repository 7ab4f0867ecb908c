"""The Soften switch and the key that shows the original."""

from dataclasses import replace

from PySide6.QtCore import QObject

from odio_desktop.common.language import tr
from odio_desktop.softening.softener import SWITCH
from odio_desktop.ui.adjudication.layout import Board
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.session import NOTICE, Session

_NOTICES = {
    "": tr("Tweets show as they were written."),
    "delete": tr("Swearing is masked on screen."),
    "substitute": tr("Milder words stand in for swearing on screen."),
}


class Soften(QObject):
    def __init__(self, board: Board, session: Session) -> None:
        super().__init__(board)
        self._board, self._desk, self._session = board, board.desk, session
        board.tweet.soften_switch.clicked.connect(self._turn)
        board.tweet.original_switch.clicked.connect(self._toggle_original)

    def commands(self) -> Handlers:
        return {"soften": self._turn, "original": self._toggle_original}

    def _turn(self) -> None:
        desk, methods = self._desk, list(SWITCH)
        method = methods[(methods.index(desk.view.soften) + 1) % len(methods)]
        desk.view, desk.unsoftened = replace(desk.view, soften=method), None
        self._board.looked.emit()
        audit = " " + tr("An audit always shows the original.") if method and desk.in_audit else ""
        self._session.said.emit(NOTICE, _NOTICES[method] + audit)

    def _toggle_original(self) -> None:
        if self._desk.view.soften:
            self._desk.toggle_original()
            self._board.refresh_item()
