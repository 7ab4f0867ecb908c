from dataclasses import replace

from PySide6.QtCore import QObject

from odio_desktop.common.language import tr
from odio_desktop.softening.softener import SWITCH
from odio_desktop.ui.adjudication.layout import AdjudicationLayout
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.session import NOTICE, Session

_NOTICES = {
    "": tr("Tweets show as they were written."),
    "delete": tr("Swearing is masked on screen."),
    "substitute": tr("Milder words stand in for swearing on screen."),
}


class Soften(QObject):
    """The Soften switch and the key that shows the original."""

    def __init__(self, screen: AdjudicationLayout, session: Session) -> None:
        super().__init__(screen)
        self._screen, self._state, self._session = screen, screen.state, session
        screen.tweet.soften_switch.clicked.connect(self._turn)
        screen.tweet.original_switch.clicked.connect(self._toggle_original)

    def commands(self) -> Handlers:
        return {"soften": self._turn, "original": self._toggle_original}

    def _turn(self) -> None:
        state, methods = self._state, list(SWITCH)
        method = methods[(methods.index(state.view.soften) + 1) % len(methods)]
        state.view, state.unsoftened = replace(state.view, soften=method), None
        self._screen.looked.emit()
        audit = " " + tr("An audit always shows the original.") if method and state.in_audit else ""
        self._session.said.emit(NOTICE, _NOTICES[method] + audit)

    def _toggle_original(self) -> None:
        if self._state.view.soften:
            self._state.toggle_original()
            self._screen.refresh_item()
