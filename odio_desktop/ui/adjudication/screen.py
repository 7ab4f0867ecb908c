import time
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from odio_desktop.adjudication.answer_drafts import Draft
from odio_desktop.adjudication.drafting import from_colleague, from_majority, from_suggestion, select_disputed
from odio_desktop.adjudication.empty_queue import empty_queue
from odio_desktop.adjudication.enter_key import EnterAction, enter_action
from odio_desktop.adjudication.history import describe_action
from odio_desktop.adjudication.question_view import reveal
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.view import Remarks
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Audit, Guide
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Change
from odio_desktop.learning.trainer import TrainerUpdate
from odio_desktop.queue.cursor import QueueCursor
from odio_desktop.softening.softener import SWITCH, Softened
from odio_desktop.ui.adjudication.answering import Answering
from odio_desktop.ui.adjudication.batches import Batches
from odio_desktop.ui.adjudication.duplicate_search import DuplicateSearch
from odio_desktop.ui.adjudication.guide_dialog import GuideDialog
from odio_desktop.ui.adjudication.layout import AdjudicationLayout
from odio_desktop.ui.adjudication.memory import remember_view, remembered_view, restore_display, restore_place
from odio_desktop.ui.adjudication.mend_dialog import mend_text
from odio_desktop.ui.commands import Handlers
from odio_desktop.ui.messages import ask_text, run_dialog
from odio_desktop.ui.session import SAVED, Session

_HASTY_SECONDS = 1
_SOFTEN_NOTICES = {
    "": tr("Tweets show as they were written."),
    "delete": tr("Swearing is masked on screen."),
    "substitute": tr("Milder words stand in for swearing on screen."),
}
_EXCLUSION_REASONS = (
    tr("Unintelligible"),
    tr("In another language"),
    tr("Duplicate"),
    tr("Spam"),
    tr("Holds personal data"),
)


class AdjudicationScreen(AdjudicationLayout):
    """What each key and click on the Decide screen does."""

    def __init__(self, session: Session) -> None:
        own = session.second_opinions.opinions
        super().__init__(
            AdjudicationState(session.project, session.author, remembered_view(session), own), session
        )
        self._session, self._deaf_until = session, 0.0
        self._return_to: tuple[int, str] | None = None
        self._retrain_was_asked = self._missed_votes = self._missed_predictions = False
        self.batches, self._duplicates = Batches(self, session), DuplicateSearch(self, session)
        self.answering = Answering(self, session.notify)
        self._connect()
        restore_display(session, self.tweet)
        restore_place(session, self.state)
        self.rebuild()
        self._duplicates.start_if_needed()

    def _connect(self) -> None:
        self._session.changed.connect(self._project_changed)
        self._session.news.connect(self._trainer_reported)
        self._session.renamed.connect(self._renamed)
        self.looked.connect(self._display_changed)
        self.looked.connect(self._duplicates.start_if_needed)
        self.queue.has_marks.connect(self.show_queue)
        self.queue.view_chosen.connect(self.look)
        self.model.others_menu.view_chosen.connect(self.look)
        self.queue.row_chosen.connect(self.go_to)
        self.queue.done_typing.connect(self.setFocus)
        self.side.row_chosen.connect(self.go_to)
        self.guide.edit.clicked.connect(self._edit_guide)
        self.question_area.activated.connect(self._activate)
        self.question_area.answered.connect(self.answering.choose)
        self.question_area.done_typing.connect(self.setFocus)
        self.tweet.text.picked.connect(self.answering.pick)
        self.tweet.soften_switch.clicked.connect(self._switch_softening)
        self.tweet.original_switch.clicked.connect(self._toggle_original)
        self.tweet.blind_switch.clicked.connect(self._toggle_blind)
        self.tweet.evidence_switch.clicked.connect(self.tweet.toggle_evidence)
        self.tweet.display_changed.connect(self._display_changed)
        self.remarks.edited.connect(self._write_remarks)
        self.remarks.done_typing.connect(self._finish_typing)
        self.remarks.on_last.clicked.connect(lambda: self._remark_on_last(self._start_note))
        self.model.retrain.clicked.connect(self._retrain)
        self.empty.button.clicked.connect(self._empty_button_clicked)

    def commands(self) -> Handlers:
        def moving(move: Callable[..., bool], *distance: int) -> Callable[[], None]:
            return lambda: self._move(lambda: move(self.state.cursor, *distance))

        def in_queue(choice: QComboBox) -> None:
            self.show_queue()
            choice.showPopup()

        return {
            **self.answering.commands(),
            **self.batches.commands(),
            "mark": self._press_space,
            "next_words": self._select_disputed,
            "draft_majority": lambda: self._start_draft(from_majority),
            "draft_colleague": lambda: self._start_draft(from_colleague),
            "draft_suggestion": lambda: self._start_draft(from_suggestion),
            **self.tweet.text.scrolling(),
            "leave_field": self._press_escape,
            "take_suggestion": self._press_enter,
            "undecidable": lambda: self.answer(None),
            "set_aside": self._set_aside,
            "exclude": self._exclude,
            "mend": self._mend,
            "note": self._start_note,
            "tags": self._pick_tag,
            "note_last": self.remarks.on_last.click,
            "tag_last": self._tag_last,
            "next_question": self._next_question,
            "back": lambda: self._press_arrow(-1, QueueCursor.back),
            "forward": lambda: self._press_arrow(1, QueueCursor.forward),
            "up": moving(QueueCursor.step, -1),
            "down": moving(QueueCursor.step, 1),
            "page_up": moving(QueueCursor.step, -10),
            "page_down": moving(QueueCursor.step, 10),
            "search": self._start_search,
            "filter": lambda: in_queue(self.queue.filter),
            "order": lambda: in_queue(self.queue.order),
            "blind": self._toggle_blind,
            "evidence": self.tweet.toggle_evidence,
            "soften": self._switch_softening,
            "original": self._toggle_original,
            "context": self.tweet.toggle_context,
            "guide": self.toggle_guide,
            "history": self.side.toggle_history,
            "edit_guide": self._edit_guide,
            "retrain": self._retrain,
        }

    def set_on_show(self, on_show: bool) -> None:
        """Behind another screen, it lets votes and trainings go by, and catches up when it is back."""
        state, returning = self.state, on_show and not self.state.visibility.on_show
        if returning and self._missed_votes:
            state.reload()
        elif returning and self._missed_predictions and state.question:
            state.reorder_ahead()
        if not on_show:
            state.visibility.leave_screen()
        elif returning:
            state.visibility.on_show = True
            self._missed_votes = self._missed_predictions = False
            state.arrive(state.question)
            self.refresh(None)

    def ignore_hasty_enter(self) -> None:
        """Whoever hurries through hints with Enter must not go on to take a suggestion unread."""
        self._deaf_until = time.monotonic() + _HASTY_SECONDS

    def go_to(self, row: int, question: str = "") -> None:
        self.remarks.flush()
        self.state.go_to(row, question)
        self.setFocus()
        self.refresh([])

    @property
    def asked(self) -> Question | None:
        return self.state.answers.question.declared if self.state.question else None

    @property
    def draft(self) -> Draft | None:
        return self.state.draft

    @property
    def shown_text(self) -> Softened:
        return self.tweet.softened

    def find_label(self) -> None:
        if self.asked and (finder := self.questions[self.asked.key].finder).isVisible():
            finder.setFocus()

    def answer(self, label: str | None) -> None:
        question = self.asked
        saved = self._save(lambda: self.state.answer(label))
        if saved and question and label is not None and question.label(label).free_text:
            self.ask_detail(question.label(label).title)

    def _save(self, operation: Callable[[], Change]) -> bool:
        state, row = self.state, self.state.row
        if row is None or not state.question:
            return False
        if not state.can_ask(row, state.question):
            self._session.notify(self.questions[state.declared_key].view.summary + ".")
            return False
        answers, prediction = state.answers, state.shown[state.question]
        hidden = state.hidden and not state.visibility.keeps_blind(row)
        change = self._do(operation)
        if change and hidden and not change.everything:
            last = describe_action(state.corpus, change.entries)
            revealed = reveal(state.corpus, answers.question.key, prediction, row, state.author)
            self._session.said.emit(SAVED, tr("Last: {last}. {revealed}", last=last, revealed=revealed))
        return change is not None

    def _do(self, operation: Callable[[], Change]) -> Change | None:
        self.remarks.flush()
        self.setFocus()
        self._return_to, self._retrain_was_asked = None, False
        return self._session.perform(operation, origin=self)

    def _press_arrow(self, step: int, move: Callable[[QueueCursor], bool]) -> None:
        """On a span question it goes from word to word, but Left goes back until a word is selected."""
        if (draft := self.answering.spans) and len(draft.units) and (draft.selection or step > 0):
            self.answering.move(step)
        else:
            self._move(lambda: move(self.state.cursor))

    def _press_space(self) -> None:
        focus = QApplication.focusWidget()
        if isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.showPopup()
        elif self.answering.spans:
            self.answering.toggle_words()
        else:
            self.batches.mark_current()

    def _select_disputed(self) -> None:
        if self.answering.spans and select_disputed(self.state):
            self.show_draft()
        elif self.answering.spans:
            self._session.notify(tr("No voter’s marks are on show."))

    def _start_draft(self, start: Callable[[AdjudicationState], bool]) -> None:
        if self.draft and start(self.state):
            self.show_draft()
        elif self.draft:
            self._session.notify(
                tr("The evidence is hidden.")
                if self.state.hidden
                else tr("This tweet has none to start from.")
            )

    def _press_enter(self) -> None:
        focus = QApplication.focusWidget()
        if time.monotonic() < self._deaf_until:
            self.ignore_hasty_enter()
        elif isinstance(focus, QAbstractButton):
            focus.click()
        elif isinstance(focus, QComboBox):
            focus.showPopup()
        elif focus is self.queue.search:
            self.queue.search.returnPressed.emit()
        elif focus is self.remarks.note:
            self._finish_typing()
        else:
            self._take(enter_action(self.state))

    def _take(self, action: EnterAction) -> None:
        if action.notice:
            self._session.notify(action.notice)
        if action.step == "move":
            self._move(self.state.cursor.forward)
        elif action.step == "save":
            self._save(self.state.save_draft)
        elif action.step == "confirm":
            self._do(lambda: self.state.answer(action.label))
        elif action.step == "take":
            self.answer(action.label)

    def ask_detail(self, title: str) -> None:
        assert self.state.last_decided
        item, key = self.state.last_decided
        standing = self.state.corpus.answers[key].decisions.values()
        known = sorted({entry.body.detail for entries in standing for entry in entries} - {""})
        prompt = tr("“{title}” is saved. Say which, or press Esc to go on.", title=title)
        if detail := ask_text(self, tr("{title}: which?", title=title), prompt, tr("Save"), known):
            self._do(lambda: self.state.project.annotate(item, key, by=self.state.author, detail=detail))

    def _set_aside(self) -> None:
        if self.state.row is not None:
            self._do(self.state.toggle_set_aside)

    def _exclude(self) -> None:
        if self.state.row is None:
            return
        prompt = tr("It leaves the gold corpus and the training, and can be brought back. Why?")
        if self.state.corpus.excluded[self.state.row]:
            self._do(lambda: self.state.toggle_excluded(""))
        elif reason := ask_text(self, tr("Exclude this tweet"), prompt, tr("Exclude"), _EXCLUSION_REASONS):
            self._do(lambda: self.state.toggle_excluded(reason))

    def _mend(self) -> None:
        self.remarks.flush()
        mend_text(self, self._session, self.state.row)

    def _move(self, move: Callable[[], bool]) -> None:
        self.remarks.flush()
        self._return_to = None
        self.setFocus()
        if move():
            self.state.arrive()
            self.refresh([])

    def _activate(self, key: str) -> None:
        key = self.state.corpus.scheme.parts(key)[0].key
        if self.state.row is not None and self.state.can_ask(self.state.row, key):
            self.remarks.flush()
            self.state.question = key
            self.setFocus()
            self.refresh([])

    def _next_question(self) -> None:
        state, scheme = self.state, self.state.corpus.scheme
        keys = [question.parts[0].key for question in scheme.declared.questions]
        if state.row is not None and keys:
            after = scheme.declared.keys.index(state.declared_key) + 1
            self._activate(
                next((key for key in keys[after:] + keys[:after] if state.can_ask(state.row, key)), keys[0])
            )

    def _start_search(self) -> None:
        self.show_queue()
        self.queue.search.setFocus()
        self.queue.search.selectAll()

    def _start_note(self) -> None:
        if self.state.row is not None:
            self.remarks.note.setFocus()
            self.remarks.note.end(False)

    def _pick_tag(self) -> None:
        if self.state.row is not None:
            self.remarks.more.showMenu()

    def _tag_last(self) -> None:
        self._remark_on_last(self._pick_tag)
        self._finish_typing()

    def _remark_on_last(self, start: Callable[[], None]) -> None:
        state = self.state
        if state.last_decided and state.last_decided[0] in state.corpus.items.rows:
            here = None if state.row is None else (state.row, state.question)
            self.go_to(state.corpus.items.rows[state.last_decided[0]], state.last_decided[1])
            self._return_to = here
            start()

    def _press_escape(self) -> None:
        if self.hasFocus():
            self.batches.unmark()
            self.answering.deselect()
        self._finish_typing()

    def _finish_typing(self) -> None:
        self.remarks.flush()
        self.setFocus()
        if self._return_to:
            place, self._return_to = self._return_to, None
            self.go_to(*place)

    def _write_remarks(self, remarks: Remarks) -> None:
        if self.state.row is not None:
            change = self._session.perform(lambda: self.state.write_remarks(remarks), origin=self)
            if change and not change.entries and not self.state.own_decision and remarks != Remarks():
                self._session.notify(tr("The note and tags will be saved with your decision on this tweet."))

    def _toggle_blind(self) -> None:
        order, blind = self.state.selection.order, not self.state.view.blind
        self.look(replace(self.state.view, blind=blind))
        on = tr("Blind is on.")
        if order != self.state.selection.order and self.isVisible():
            on += " " + tr("The queue is in random order, since its own order would reveal the votes.")
        off = (
            tr("Blind is off, but an audit’s tweets and a packet’s overlap stay blind.")
            if self.state.visibility.keeps_blind(self.state.row)
            else tr("Blind is off.")
        )
        self._session.notify(on if blind else off)

    def _switch_softening(self) -> None:
        state, methods = self.state, list(SWITCH)
        method = methods[(methods.index(state.view.soften) + 1) % len(methods)]
        state.view, state.unsoftened = replace(state.view, soften=method), None
        self.looked.emit()
        audit = " " + tr("An audit always shows the original.") if method and state.in_audit else ""
        self._session.notify(_SOFTEN_NOTICES[method] + audit)

    def _toggle_original(self) -> None:
        if self.state.view.soften:
            self.state.toggle_original()
            self.refresh_item()

    def _display_changed(self) -> None:
        remember_view(self._session, self.state.view, self.tweet)
        self.refresh(None)

    def _edit_guide(self) -> None:
        project = self.state.project

        def save(markdown: str) -> bool:
            return self._do(lambda: project.save_guide(markdown, by=self.state.author)) is not None

        if run_dialog(GuideDialog(self, project, save)):
            self.batches.offer_review()

    def _retrain(self) -> None:
        self._retrain_was_asked = True
        self._session.trainer.retrain()
        self._session.second_opinions.opinions.retrain()
        if self.state.question:
            self.model.refresh()

    def _empty_button_clicked(self) -> None:
        empty = empty_queue(self.state)
        if empty.filter:
            self.look(replace(self.state.view, filter=empty.filter))
            self.setFocus()
        else:
            self.command_wanted.emit(empty.command)

    def _renamed(self) -> None:
        self.state.visibility.person, self.state.last_decided = self._session.author, None
        self.refresh(None)

    def _project_changed(self, change: Change, origin: object) -> None:
        if (
            not self.state.visibility.on_show
            and change.is_voting
            and (change.same_rows or not change.everything)
        ):
            self._missed_votes = True
            return
        if origin is self._session or change.is_mending:
            self.state.follow_in_place(change)
        elif origin is not self or change.everything:
            self.state.follow(change, show=origin is None)
        if change.everything:
            self._return_to = None
            self.rebuild()
            self._duplicates.start_if_needed()
            return
        if any(isinstance(entry.body, Guide) for entry in change.entries):
            self.guide.refresh(self.state.project)
        if any(isinstance(entry.body, Audit) and entry.body.hold_out for entry in change.entries):
            self._session.trainer.retrain()
        self.refresh(None if change.alters_checks or change.alters_lexicon else list(change.rows))

    def _trainer_reported(self, news: TrainerUpdate) -> None:
        state = self.state
        if not state.question or not state.visibility.on_show:
            self._missed_predictions |= news.predictions
            return
        if news.predictions:
            was_empty = state.row is None
            state.reorder_ahead()
            if self._retrain_was_asked:
                self._retrain_was_asked = self._session.trainer.busy
                state.show_latest_predictions()
                self.refresh_item()
            elif state.show_first_predictions():
                self.refresh_item()
            self.ask_for_explanations()
            self.refresh([]) if was_empty else self.queue.refresh([], scroll=False)
        if news.explanations:
            self.refresh_explanation()
        if news.state:
            self.model.refresh()
