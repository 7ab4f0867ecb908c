from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.learning.asking.run import AskingRun, prompts_for
from odio_desktop.learning.asking.server import TIMEOUT, Server, key_from_environment
from odio_desktop.ui.forms import form, question_choice
from odio_desktop.ui.messages import confirm, errors_to
from odio_desktop.ui.session import Session
from odio_desktop.ui.widgets import Dialog, dialog_buttons, label, named

_ABOUT = tr(
    "Start a server such as Ollama, llama.cpp or LM Studio. Odio sends it the prompt below with one tweet "
    "at a time, while you work. The model’s answers are evidence, and never votes or gold."
)
_URL, _MODEL, _TIMEOUT = "asking/url", "asking/model", "asking/timeout"


class AskDialog(Dialog):
    """Choosing a server and a question. Once accepted it has a `run`, which has sent nothing yet."""

    def __init__(self, parent: QWidget, session: Session, question: str) -> None:
        super().__init__(parent, tr("Ask a language model"), 640, 620)
        self._session, settings = session, session.settings
        self.run: AskingRun | None = None
        example = tr("such as {url}", url="http://localhost:11434/v1")
        self.url = QLineEdit(settings.get(_URL, ""), placeholderText=example)
        self.model = QLineEdit(settings.get(_MODEL, ""), placeholderText=tr("as the server lists it"))
        self.key = QLineEdit(placeholderText=tr("only if the server wants one; it is never saved"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.question = question_choice(session.project.corpus.scheme.declared, question)
        self.limit = QSpinBox(maximum=10**7)
        self.limit.setSpecialValueText(tr("No limit"))
        self.timeout = QSpinBox(minimum=1, maximum=3600, value=settings.get(_TIMEOUT, TIMEOUT))
        self.prompt = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Prompt"))
        self.problem = label(kind="error", wrap=True)
        fields = {
            tr("Address"): self.url,
            tr("Model"): self.model,
            tr("Key"): self.key,
            tr("Question"): self.question,
            tr("Most tweets"): self.limit,
            tr("Seconds to wait"): self.timeout,
        }
        buttons, self.start = dialog_buttons(self, tr("Start asking"))
        self.lay_out(_ABOUT, form(fields), self.prompt, self.problem, buttons, grow=self.prompt)
        self.question.currentIndexChanged.connect(self._show_prompt)
        self._show_prompt()

    def accept(self) -> None:
        session, key = self._session, self.key.text().strip() or key_from_environment()
        with errors_to(self._refuse):
            server = Server(self.url.text().strip(), self.model.text().strip(), key, self.timeout.value())
            run = AskingRun(session.project, server, self.question.currentData(), self.limit.value() or None)
            if not len(run.rows):
                raise OdioError(tr("This model has no tweet left to answer with this prompt."))
            if server.needs_consent:
                if not confirm(self, run.disclosure, tr("Send to {host}", host=server.host)):
                    return
                run.server = replace(server, consent=server.host)
            for name, value in ((_URL, server.url), (_MODEL, server.model), (_TIMEOUT, server.timeout)):
                session.settings.set(name, value)
            self.run = run
            super().accept()

    def _show_prompt(self) -> None:
        self.prompt.clear()
        self._refuse("")
        with errors_to(self._refuse):
            self.prompt.setPlainText(
                prompts_for(self._session.project.corpus, self.question.currentData())[0].text
            )
        self.start.setEnabled(self.problem.isHidden())

    def _refuse(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
