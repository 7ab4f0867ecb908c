from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from odio_desktop.adjudication.question_view import why_not_asked
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import DIGITS, PICK_ONE
from odio_desktop.corpus.state import Change
from odio_desktop.ui.commands import Handlers

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen


class DecidingInPlace:
    """Decide's keys on the selected item. Whatever takes more than one key goes on there."""

    def __init__(self, screen: "CorpusScreen") -> None:
        self._screen, self._state, self._deciding = screen, screen.state, screen.state.deciding

    def commands(self) -> Handlers:
        return {
            **{f"answer_{digit}": partial(self._press_digit, digit) for digit in DIGITS},
            "undecidable": partial(self._answer, None),
            "set_aside": partial(self._save, self._deciding.toggle_set_aside),
            **{name: partial(self._hand_over, name) for name in ("note", "tags", "exclude")},
        }

    def _press_digit(self, digit: str) -> None:
        question = self._state.question
        if question and question.kind != PICK_ONE:
            self._screen.open_on_decide()
        elif question and digit in question.shortcuts:
            label = question.labels[question.shortcuts.index(digit)]
            if self._answer(label.key) and label.free_text:
                self._screen.adjudicate.ask_detail(label.title)
                self._screen.setFocus()

    def _answer(self, label: str | None) -> bool:
        state = self._state
        if state.row is not None and state.key and not self._deciding.can_ask(state.row, state.key):
            why = why_not_asked(self._deciding, state.corpus.answers[state.key], state.row)
            self._screen.session.notify(f"{why}.")
            return False
        return self._save(partial(self._deciding.answer, label))

    def _save(self, operation: Callable[[], Change]) -> bool:
        screen, state, row = self._screen, self._state, self._state.row
        if row is None or not state.key:
            return False
        before = self._follow_ups(row)
        saved = screen.session.perform(partial(state.act, operation), origin=self) is not None
        state.note_seen(row)  # the counts have just moved by its label
        if saved and (opened := [each for each in self._follow_ups(row) if each not in before]):
            screen.session.notify(
                tr("Saved. That tweet is now also asked: {questions}", questions="; ".join(opened))
            )
        if saved and hasattr(screen.view, "step"):
            screen.view.step()
        return saved

    def _follow_ups(self, row: int) -> list[str]:
        """The titles of those that an answer to this question can open, and that apply to the item."""
        return [
            each.title
            for each in self._state.corpus.scheme.declared.questions
            if each.when
            and each.when.question == self._state.key
            and self._deciding.can_ask(row, each.parts[0].key)
        ]

    def _hand_over(self, command: str) -> None:
        if self._screen.open_on_decide():
            self._screen.adjudicate.commands()[command]()
