from collections.abc import Callable
from functools import partial
from typing import Protocol

from odio_desktop.adjudication.answer_drafts import Draft, SpanDraft
from odio_desktop.adjudication.span_view import units_between
from odio_desktop.common.language import tr
from odio_desktop.corpus.scheme import DIGITS, Question
from odio_desktop.softening.softener import Softened
from odio_desktop.ui.commands import Handlers


class Screen(Protocol):
    """What Adjudicate and Vote each say about the question at hand."""

    @property
    def asked(self) -> Question | None: ...

    @property
    def draft(self) -> Draft | None: ...

    @property
    def shown_text(self) -> Softened: ...

    def answer(self, label: str) -> None: ...

    def show_draft(self) -> None: ...

    def find_label(self) -> None: ...


class Answering:
    """The keys and clicks that answer a question of any kind, or change its draft."""

    def __init__(self, screen: Screen, notify: Callable[[str], None]) -> None:
        self._screen, self._notify = screen, notify

    def commands(self) -> Handlers:
        return {
            **{f"answer_{digit}": partial(self._press_digit, digit) for digit in DIGITS},
            "find_label": self._screen.find_label,
            "clear_answer": self._clear,
            "select_left": partial(self.move, -1, extend=True),
            "select_right": partial(self.move, 1, extend=True),
        }

    @property
    def spans(self) -> SpanDraft | None:
        draft = self._screen.draft
        return draft if isinstance(draft, SpanDraft) else None

    def choose(self, label: str) -> None:
        draft = self._screen.draft
        if draft is None:
            self._screen.answer(label)
        elif not self._lacks_selection():
            draft.choose(label)
            self._screen.show_draft()

    def move(self, step: int, *, extend: bool = False) -> None:
        if draft := self.spans:
            draft.move(step, extend=extend)
            self._screen.show_draft()

    def toggle_words(self) -> None:
        if (draft := self.spans) and not self._lacks_selection():
            draft.toggle()
            self._screen.show_draft()

    def pick(self, start: int, end: int) -> None:
        """A click on a word, or a drag over several, marks or unmarks them."""
        if (draft := self.spans) and (ends := units_between(draft, self._screen.shown_text, start, end)):
            draft.select(ends)
            self.toggle_words()

    def deselect(self) -> None:
        if draft := self.spans:
            draft.select(None)
            self._screen.show_draft()

    def undo(self) -> bool:
        """Take back the last change to a draft that is not saved. False if there is none."""
        if is_changed := (draft := self._screen.draft) is not None and draft.changed:
            draft.undo()
            self._screen.show_draft()
        return is_changed

    def _clear(self) -> None:
        if draft := self._screen.draft:
            draft.replace()
            self._screen.show_draft()

    def _press_digit(self, digit: str) -> None:
        if (question := self._screen.asked) and digit in question.shortcuts:
            self.choose(question.label_keys[question.shortcuts.index(digit)])

    def _lacks_selection(self) -> bool:
        if lacks := (draft := self.spans) is not None and draft.selection is None:
            self._notify(tr("Select words first, with the arrow keys or the mouse."))
        return lacks
