from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.learning.asking.server import TIMEOUT, Server, key_from_environment
from odio_desktop.ui.forms import form
from odio_desktop.ui.messages import confirm, errors_to
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import Dialog, dialog_buttons, label, named

_URL, _MODEL, _TIMEOUT = "asking/url", "asking/model", "asking/timeout"


class ServerDialog(Dialog):
    """Choosing a language model's server. Once accepted it has a `server`, with any consent that it needs."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        about: str,
        disclosure: Callable[[Server], str],
        more: Mapping[str, QWidget],
    ) -> None:
        """`disclosure` says what a server would be sent, or raises to refuse it. `more` adds fields."""
        super().__init__(parent, tr("Ask a language model"), 640, 620)
        self._session, self._disclosure, settings = session, disclosure, session.settings
        self.server: Server | None = None
        example = tr("such as {url}", url="http://localhost:11434/v1")
        self.url = QLineEdit(settings.get(_URL, ""), placeholderText=example)
        self.model = QLineEdit(settings.get(_MODEL, ""), placeholderText=tr("as the server lists it"))
        self.key = QLineEdit(placeholderText=tr("only if the server wants one; it is never saved"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.timeout = QSpinBox(minimum=1, maximum=3600, value=settings.get(_TIMEOUT, TIMEOUT))
        self.prompt = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Prompt"))
        self.problem = label(kind="error", wrap=True)
        fields = {
            tr("Address"): self.url,
            tr("Model"): self.model,
            tr("Key"): self.key,
            **more,
            tr("Seconds to wait"): self.timeout,
        }
        buttons, self.start = dialog_buttons(self, tr("Start asking"))
        self.lay_out(about, form(fields), self.prompt, self.problem, buttons, grow=self.prompt)
        self._refuse("")

    def accept(self) -> None:
        key = self.key.text().strip() or key_from_environment()
        with errors_to(self._refuse):
            server = Server(self.url.text().strip(), self.model.text().strip(), key, self.timeout.value())
            disclosure = self._disclosure(server)
            if server.needs_consent:
                if not confirm(self, disclosure, tr("Send to {host}", host=server.host)):
                    return
                server = replace(server, consent=server.host)
            for name, value in ((_URL, server.url), (_MODEL, server.model), (_TIMEOUT, server.timeout)):
                self._session.settings.set(name, value)
            self.server = server
            super().accept()

    def _refuse(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
