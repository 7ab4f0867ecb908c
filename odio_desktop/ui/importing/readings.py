from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QSpinBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.corpus.text import shorten
from odio_desktop.importing.readings import Reading
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.importing.votes import MAX_COUNT
from odio_desktop.ui.widgets import STRETCH, caption, column, label, named, row, tooltip


class _Question(QWidget):
    """Rival readings, of which the user picks one."""

    chosen = Signal(object)  # the reading's ImportOptions

    def __init__(self, cause: str, readings: Sequence[Reading]) -> None:
        """Without a `cause` the import does not ask, and has taken the first."""
        super().__init__()
        self.readings, self.is_answered = readings, False
        self.buttons = [QRadioButton(caption(shorten(each.title, 130))) for each in readings]
        self.numbers: dict[int, QSpinBox] = {}
        layout = column(label(cause or tr("How should it be read?"), "heading", wrap=True), spacing=6)
        for at, (reading, button) in enumerate(zip(readings, self.buttons, strict=True)):
            button.setToolTip(tooltip(reading.title))
            button.clicked.connect(partial(self._choose, at))
            layout.addWidget(button)
            if reading.asks_number:
                number = QSpinBox(minimum=reading.least, maximum=max(reading.least, MAX_COUNT))
                number.setKeyboardTracking(False)
                number.valueChanged.connect(button.click)
                self.numbers[at] = named(number, reading.asks_number)
                layout.addLayout(
                    row(label(reading.asks_number, "muted"), number, STRETCH, margins=(26, 0, 0, 0))
                )
        self.buttons[0].setChecked(not cause)
        self.setLayout(layout)

    def _choose(self, at: int, _: bool = True) -> None:
        self.is_answered, reading = True, self.readings[at]
        self.chosen.emit(
            reading.with_number(self.numbers[at].value()) if at in self.numbers else reading.options
        )


class ReadingChoices(QWidget):
    """What the import has asked, and what it asks now. Changing an answer drops those after it."""

    chosen = Signal(object)  # ImportOptions

    def __init__(self) -> None:
        super().__init__()
        self.questions: list[_Question] = []
        self._layout = column(spacing=12)
        self.setLayout(self._layout)
        self.hide()

    def clear(self, keep: int = 0) -> None:
        for question in self.questions[keep:]:
            question.hide()
            question.deleteLater()
        del self.questions[keep:]
        self.setVisible(bool(self.questions))

    def show_trial(self, trial: ImportTrial) -> None:
        self.clear(sum(question.is_answered for question in self.questions))
        readings = list(trial.readings)
        if trial.plan:
            offered = {each.title for question in self.questions for each in question.readings}
            readings[1:] = [each for each in readings[1:] if each.title not in offered]
        if len(readings) > bool(trial.plan):
            question = _Question(trial.problem, readings)
            question.chosen.connect(partial(self._choose, len(self.questions)))
            self.questions.append(question)
            self._layout.addWidget(question)
            self.show()

    def _choose(self, at: int, options: object) -> None:
        self.clear(at + 1)
        self.chosen.emit(options)
