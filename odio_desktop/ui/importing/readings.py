from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QRadioButton, QSpinBox, QWidget

from odio_desktop.common.language import tr
from odio_desktop.importing.options import DECISIONS, Kind, listed
from odio_desktop.importing.readings import Reading
from odio_desktop.importing.trial import ImportTrial
from odio_desktop.importing.votes import MAX_COUNT
from odio_desktop.ui.widgets import STRETCH, caption, column, label, named, row, tooltip


def _both_ends(title: str) -> str:
    """Long titles often differ only in how they end."""
    return title if len(title) <= 130 else f"{title[:65]}…{title[-64:]}"


class _Question(QWidget):
    """Rival readings, of which the user picks one."""

    chosen = Signal(object)  # the reading's ImportOptions, or None while it lacks its number

    def __init__(self, cause: str, readings: Sequence[Reading]) -> None:
        """Without a `cause` the import does not ask, and has taken the first."""
        super().__init__()
        self.readings, self.is_answered = readings, False
        self.buttons = [QRadioButton(caption(_both_ends(each.title))) for each in readings]
        self.numbers: dict[int, QSpinBox] = {}
        layout = column(label(cause or tr("How should it be read?"), "heading", wrap=True), spacing=6)
        for at, (reading, button) in enumerate(zip(readings, self.buttons, strict=True)):
            button.setToolTip(tooltip(reading.title))
            button.clicked.connect(partial(self._choose, at))
            layout.addWidget(button)
            if reading.asks_number:
                number = QSpinBox(minimum=reading.least - 1, maximum=max(reading.least, MAX_COUNT))
                number.setSpecialValueText("?")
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
        if (number := self.numbers.get(at)) is None:
            self.chosen.emit(reading.options)
        else:
            if number.value() < reading.least:
                number.setFocus()
                number.selectAll()
            self.chosen.emit(reading.with_number(number.value()) if number.value() >= reading.least else None)


def _final_labels(trial: ImportTrial, reading: Reading) -> list[str]:
    """The columns that the import leaves out, and that this reading takes as decisions."""
    left_out = {name for columns in trial.columns for name in columns.named(Kind.IGNORED)}
    roles = reading.options.columns if reading.options.role == DECISIONS else {}
    return [name for name, role in roles.items() if role.kind is Kind.LABEL and name in left_out]


class ReadingChoices(QWidget):
    """What the import has asked, and what it asks now. Changing an answer drops those after it."""

    chosen = Signal(object)  # as a question’s

    def __init__(self) -> None:
        super().__init__()
        self.questions: list[_Question] = []
        self._final: Reading | None = None
        self.final_labels, self._layout = QCheckBox(), column(spacing=12)
        self.setLayout(column(self._layout, self.final_labels, spacing=12))
        self.hide()

    @property
    def then(self) -> Reading | None:
        return self._final if self.final_labels.isChecked() else None

    def clear(self, keep: int = 0) -> None:
        for question in self.questions[keep:]:
            question.hide()
            question.deleteLater()
        del self.questions[keep:]

    def show_trial(self, trial: ImportTrial) -> None:
        self.clear(sum(question.is_answered for question in self.questions))
        readings = list(trial.readings)
        # Once the votes are in, their final labels are a reading like any other.
        finals = (
            each for each in readings[1:] if trial.plan and trial.plan.entries and _final_labels(trial, each)
        )
        self._final = next(finals, None)
        if self._final:
            names = listed(_final_labels(trial, self._final))
            self.final_labels.setText(caption(tr("Then import {names} as decisions", names=names)))
        self.final_labels.setVisible(self._final is not None)
        if trial.plan:
            offered = {each.title for question in self.questions for each in question.readings}
            readings[1:] = [e for e in readings[1:] if e.title not in offered and e is not self._final]
        if len(readings) > bool(trial.plan):
            question = _Question(trial.problem, readings)
            question.chosen.connect(partial(self._choose, len(self.questions)))
            self.questions.append(question)
            self._layout.addWidget(question)
        self.setVisible(bool(self.questions or self._final))

    def _choose(self, at: int, options: object) -> None:
        self.clear(at + 1)
        self.chosen.emit(options)
