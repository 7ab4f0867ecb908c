from PySide6.QtWidgets import QSpinBox, QWidget

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.learning.asking.run import AskingRun, prompts_for
from odio_desktop.learning.asking.server import Server
from odio_desktop.ui.asking.server_dialog import ServerDialog
from odio_desktop.ui.forms import question_choice
from odio_desktop.ui.messages import errors_to
from odio_desktop.ui.session import Session

_ABOUT = tr(
    "Start a server such as Ollama, llama.cpp or LM Studio. Odio sends it the prompt below with one tweet "
    "at a time, while you work. The model’s answers are evidence, and never votes or gold."
)


class AskDialog(ServerDialog):
    """Choosing a server and a question. Once accepted it has a `run`, which has sent nothing yet."""

    def __init__(self, parent: QWidget, session: Session, question: str) -> None:
        choice = question_choice(session.project.corpus.scheme.declared, question)
        limit = QSpinBox(maximum=10**7)
        limit.setSpecialValueText(tr("No limit"))
        super().__init__(
            parent, session, _ABOUT, self._plan, {tr("Question"): choice, tr("Most tweets"): limit}
        )
        self.question, self.limit = choice, limit
        self.run: AskingRun | None = None
        self.question.currentIndexChanged.connect(self._show_prompt)
        self._show_prompt()

    def accept(self) -> None:
        super().accept()
        if self.server:
            self.run, self._planned.server = self._planned, self.server

    def _plan(self, server: Server) -> str:
        question, limit = self.question.currentData(), self.limit.value() or None
        self._planned = AskingRun(self._session.project, server, question, limit)
        if not len(self._planned.rows):
            raise OdioError(tr("This model has no tweet left to answer with this prompt."))
        return self._planned.disclosure

    def _show_prompt(self) -> None:
        self.prompt.clear()
        self._refuse("")
        with errors_to(self._refuse):
            self.prompt.setPlainText(
                prompts_for(self._session.project.corpus, self.question.currentData())[0].text
            )
        self.start.setEnabled(self.problem.isHidden())
