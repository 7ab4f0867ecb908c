from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, cast

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from odio_desktop.adjudication.history import describe_action
from odio_desktop.common.language import tr
from odio_desktop.corpus.entries import Decision, Exclusion, KeptPair, RetestAnswer, RetestEnd, SetAside
from odio_desktop.corpus.lexicon import LexiconBody
from odio_desktop.corpus.state import is_voting
from odio_desktop.corpus.text import tweets
from odio_desktop.pages.blocks import Pick
from odio_desktop.project.project import Project
from odio_desktop.store.checking import check_project
from odio_desktop.ui.adjudication.memory import remember_place
from odio_desktop.ui.adjudication.screen import AdjudicationScreen
from odio_desktop.ui.asking.bar import AskingBar
from odio_desktop.ui.commands import SCREENS, Handlers
from odio_desktop.ui.corpus.concordance_offer import ConcordanceOffer
from odio_desktop.ui.exporting.dialog import ExportDialog
from odio_desktop.ui.files import DATA_FILES, PROJECT_FILES, choose_files
from odio_desktop.ui.held_keys import HeldKeys
from odio_desktop.ui.messages import confirm, run_dialog, show_error, show_notice
from odio_desktop.ui.painting import RIGHT
from odio_desktop.ui.preferences.tour import Tour
from odio_desktop.ui.preferences.welcome import TOUR_DUE
from odio_desktop.ui.safety.banner import SafetyBanner
from odio_desktop.ui.screen_tabs import ScreenTabs
from odio_desktop.ui.session import FAILED, NOTICE, Session
from odio_desktop.ui.settings import Settings
from odio_desktop.ui.tasks import attempt, runner
from odio_desktop.ui.teamwork.name_banner import NameBanner
from odio_desktop.ui.widgets import Card, LineLabel, column, label, row, set_kind, stack, tab_button

if TYPE_CHECKING:
    from odio_desktop.ui.corpus.screen import CorpusScreen
    from odio_desktop.ui.pages.screen import PageScreen
    from odio_desktop.ui.softening.screen import LexiconScreen
    from odio_desktop.ui.voting.screen import VotingScreen

Screen: TypeAlias = "AdjudicationScreen | CorpusScreen | PageScreen | VotingScreen | LexiconScreen"


class Workspace(QWidget):
    """An open project: the top bar, the screens and the status line."""

    command_wanted = Signal(str)
    screen_changed = Signal()

    def __init__(self, project: Project, author: str, settings: Settings) -> None:
        super().__init__()
        HeldKeys(self)
        self.session = Session(self, project, author, settings)
        self.adjudicate = AdjudicationScreen(self.session)
        self.adjudicate.command_wanted.connect(self.command_wanted)
        tweet = self.adjudicate.tweet.text
        ConcordanceOffer(tweet, self.show_concordance, lambda: tweet.spans is not None)
        self._screens, self.screen_name = stack(self.adjudicate), "adjudicate"
        # Every other screen would show a voter whatever votes a merge brings into their packet.
        is_for_voting = project.corpus.packet and project.corpus.packet.is_for_voting
        self._offered = ["vote"] if is_for_voting else list(SCREENS)
        self._built: dict[str, Screen] = {"adjudicate": self.adjudicate}
        self.tabs = ScreenTabs(self._offered)
        self.tabs.chosen.connect(self.show_screen)
        self._who = LineLabel(kind="muted")
        self._who.setAlignment(RIGHT)
        buttons = (
            tab_button(tr("Import…"), self.import_files),
            tab_button(tr("Export…"), self.export, "primary"),
        )
        bar = Card(
            row(self.tabs, self._who, *buttons, spacing=10, margins=(20, 0, 13, 0), grow=self._who), "bar"
        )
        self.state, self.message = label(kind="good"), LineLabel(kind="small")
        status = row(self.state, self.message, margins=(16, 6, 16, 7), grow=self.message)
        self.name_banner = NameBanner(self.session, lambda: self.command_wanted.emit("name"))
        self.safety_banner = SafetyBanner(self.session, self.merge)
        self.asking = AskingBar(self.session)
        parts = (bar, self.safety_banner, self.name_banner, self._screens, self.asking, status)
        self.setLayout(column(*parts, spacing=0, grow=self._screens))
        self.safety_banner.refresh()
        self.session.said.connect(self._say)
        self.session.renamed.connect(self._show_names)
        self._show_names()
        self._greet()
        self.session.watcher.changed.connect(self._greet)
        self._screen_key = self.session.file_key("screen")
        last = settings.get(self._screen_key, "")
        self.show_screen(last if last in self._offered else self._offered[0])
        self._show_tabs()
        self.session.changed.connect(lambda change: self._show_tabs() if change.everything else None)
        if settings.get(TOUR_DUE, False):
            self.session.changed.connect(self._tour_if_due)
            self._tour_if_due()

    def commands(self) -> Handlers:
        leading: Handlers = {
            "sources": self._show_sources,
            "split": self._share_out,
            "conflicts": self._show_conflicts,
            "ballot": lambda: self._share_out(in_browser=True),
            "tasks": self._send_out,
            "ask": self._ask_model,
        }
        return {
            **(leading if "adjudicate" in self._offered else {}),
            "import": self.import_files,
            "export": self.export,
            "check": self._check,
            "merge": self.merge,
            "save": self._reassure,
            "undo": self._undo,
            "redo": self._redo,
            "scheme": self._edit_scheme,
            "rename": self._rename_keys,
            "promote": self._promote,
            **{f"show_{name}": partial(self.show_screen, name) for name in self._offered},
            **({"tour": self.show_tour} if self.current is self.adjudicate else {}),
        }

    @property
    def current(self) -> Screen:
        return self._built[self.screen_name]

    def show_screen(self, name: str) -> None:
        if name == self.screen_name:
            return
        self.adjudicate.remarks.flush()
        if name not in self._built:
            self._built[name] = self._build(name)
            self._screens.addWidget(self._built[name])
        self.screen_name = name
        self._show_tabs()
        self.adjudicate.set_on_show(self.current is self.adjudicate)
        self._screens.setCurrentWidget(self.current)
        for each in self._built.values():  # a screen out of view must not ask for room
            policy = QSizePolicy.Policy.Preferred if each is self.current else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        if not self.tabs.bar.hasFocus():
            self.current.setFocus()
        self.session.settings.set(self._screen_key, name)
        self.screen_changed.emit()
        self._tour_if_due()

    def show_concordance(self, query: str) -> None:
        """In all tweets, with their labels on the question at hand."""
        self.show_screen("corpus")
        screen, state = cast("CorpusScreen", self.current), self.adjudicate.state
        question = state.declared_key if state.question else ""
        screen.look(replace(screen.state.view, question=question, filters={}))
        screen.show_concordance(query)

    def _show_tabs(self) -> None:
        self.tabs.refresh(self.session.project.corpus, self.screen_name)

    def show_tour(self) -> None:
        if self.adjudicate.state.row is None:
            self._say(NOTICE, tr("The hints need a tweet on screen."))
        elif not self.findChild(Tour):
            self.session.settings.set(TOUR_DUE, False)
            Tour(self, self.adjudicate).finished.connect(self.adjudicate.ignore_hasty_enter)

    def _tour_if_due(self) -> None:
        def begin() -> None:
            ready = self.current is self.adjudicate and self.adjudicate.state.row is not None
            if ready and self.session.settings.get(TOUR_DUE, False):
                self.show_tour()

        QTimer.singleShot(0, self, begin)

    def _build(self, name: str) -> Screen:
        # Screens are loaded on first use, to keep the window's start quick.
        if name == "corpus":
            from odio_desktop.ui.corpus.screen import CorpusScreen

            corpus = CorpusScreen(self.session, self.adjudicate)
            corpus.command_wanted.connect(self.command_wanted)
            return corpus
        if name == "vote":
            from odio_desktop.ui.voting.screen import VotingScreen

            self.adjudicate.state.visibility.newly_seen.clear()
            vote = VotingScreen(self.session, self.adjudicate.state.visibility.newly_seen)
            vote.command_wanted.connect(self.command_wanted)
            return vote
        if name == "lexicon":
            from odio_desktop.ui.softening.screen import LexiconScreen

            return LexiconScreen(self.session)
        if name == "models":
            from odio_desktop.ui.learning.screen import ModelsScreen

            models = ModelsScreen(self.session, lambda: self.adjudicate.state.visibility.switch)
            models.picked.connect(self._open_pick)
            return models
        from odio_desktop.ui.agreement.screen import AgreementScreen

        agreement = AgreementScreen(self.session, lambda: self.adjudicate.state.visibility.switch)
        agreement.picked.connect(self._open_pick)
        agreement.audit_wanted.connect(self._start_audit)
        agreement.filter_wanted.connect(self._open_filter)
        return agreement

    def _open_pick(self, pick: Pick) -> None:
        self.show_screen("adjudicate")
        self.adjudicate.batches.show_rows(pick.rows().tolist(), pick.title, pick.question)
        if pick.first is not None and pick.first in self.adjudicate.state.cursor.rows:
            self.adjudicate.go_to(pick.first, pick.question)

    def _open_filter(self, name: str, question: str) -> None:
        # Before the queue is on show, or the tweet that it was left on would count as seen.
        if self.adjudicate.batches.show_filter(name, question):
            self.show_screen("adjudicate")

    def _start_audit(self, question: str) -> None:
        # Showing the queue first would put a tweet's votes on screen, so the dialog opens from here.
        if self.adjudicate.batches.start_audit(question):
            self.show_screen("adjudicate")

    def may_close(self) -> bool:
        self.adjudicate.remarks.flush()
        drafts = self.adjudicate.state.unsaved_remarks
        question = tr(
            "You wrote a note or tags on {tweets} that you have not decided. "
            "They are saved only with a decision. Close without them?",
            tweets=tweets(drafts),
        )
        if runner().is_held or (drafts and not confirm(self, question, tr("Close"))):
            return False
        vote = self._voting
        drafted = [self.adjudicate.state.answer_drafts, *([vote.voting.answer_drafts] if vote else [])]
        if unsaved := len({item for each in drafted for item in each.unsaved}):
            question = tr(
                "Your ticks or spans on {tweets} are not saved. Close without them?", tweets=tweets(unsaved)
            )
            if not confirm(self, question, tr("Close")):
                return False
        lexicon = cast("LexiconScreen | None", self._built.get("lexicon"))
        remember_place(self.session, self.adjudicate.state)
        return (lexicon is None or lexicon.may_close()) and self.session.back_up()

    def import_files(self, files: Sequence[Path] = ()) -> None:
        # Loaded on first use, to keep the window's start quick.
        from odio_desktop.ui.importing.dialog import import_files

        self.adjudicate.remarks.flush()
        if not (
            self.session.may_write() and (files := files or choose_files(self, tr("Import"), DATA_FILES))
        ):
            return
        import_files(self, self.session, files)
        self.current.setFocus()

    def _show_sources(self) -> None:
        from odio_desktop.ui.importing.sources_dialog import SourcesDialog

        self.adjudicate.remarks.flush()
        run_dialog(SourcesDialog(self, self.session))

    def export(self) -> None:
        self.adjudicate.remarks.flush()
        run_dialog(ExportDialog(self, self.session))

    def merge(self, files: Sequence[Path] = ()) -> None:
        from odio_desktop.ui.teamwork.merge_dialog import merge_files

        self.adjudicate.remarks.flush()
        if not self.session.may_write():
            return
        files = files or choose_files(self, tr("Packets or copies to merge"), PROJECT_FILES)
        if files and merge_files(self, self.session, files) and "adjudicate" in self._offered:
            self._show_conflicts(self.state.text(), self.message.text())

    def _share_out(self, *, in_browser: bool = False) -> None:
        from odio_desktop.ui.teamwork.split_dialog import SplitDialog

        self.adjudicate.remarks.flush()
        run_dialog(SplitDialog(self, self.session, self.adjudicate.state, in_browser=in_browser))

    def _send_out(self) -> None:
        from odio_desktop.ui.teamwork.tasks_dialog import TasksDialog

        self.adjudicate.remarks.flush()
        run_dialog(TasksDialog(self, self.session, self.adjudicate.state))

    def _ask_model(self) -> None:
        self.adjudicate.remarks.flush()
        self.asking.ask(self.adjudicate.state.declared_key if self.adjudicate.state.question else "")

    def _show_conflicts(self, state: str = NOTICE, news: str = "") -> None:
        self.show_screen("adjudicate")
        if self.adjudicate.state.visibility.switch:
            self._say(state, tr("Blind is off, to show the experts’ answers. {news}", news=news).strip())
        self.adjudicate.look(replace(self.adjudicate.state.view, filter="conflicts", query="", blind=False))
        self.adjudicate.queue.search.clear()

    def _edit_scheme(self) -> None:
        from odio_desktop.ui.scheme.dialog import SchemeDialog

        self.adjudicate.remarks.flush()
        if self.session.may_write():
            run_dialog(SchemeDialog(self, self.session))

    def _rename_keys(self) -> None:
        from odio_desktop.ui.scheme.rename_dialog import RenameDialog

        self.adjudicate.remarks.flush()
        if self.session.may_write():
            run_dialog(RenameDialog(self, self.session))

    def _promote(self) -> None:
        from odio_desktop.ui.scheme.promote_dialog import PromoteDialog

        self.adjudicate.remarks.flush()
        if self.session.may_write():
            run_dialog(PromoteDialog(self, self.session))

    @property
    def _voting(self) -> "VotingScreen | None":
        return cast("VotingScreen | None", self._built.get("vote"))

    def _undo(self) -> None:
        self.adjudicate.remarks.flush()
        if any(
            each and each is self.current and each.answering.undo()
            for each in (self.adjudicate, self._voting)
        ):
            return
        session, corpus = self.session, self.session.project.corpus
        action = corpus.log.next_undo(session.author)
        if action is None:
            self._say(NOTICE, tr("You have nothing to undo."))
            return
        undo = partial(session.project.undo, by=session.author)
        if not self._is_large(action):
            self._show_if_voting(action)
            session.perform(undo, verb=tr("Undid"))
            return
        what = describe_action(corpus, corpus.log.action(action))
        if confirm(self, tr("Undo {action}? You can redo it.", action=what), tr("Undo")):
            session.perform(undo, verb=tr("Undid"), slow=tr("Undoing…"))

    def _redo(self) -> None:
        self.adjudicate.remarks.flush()
        session = self.session
        action = session.project.corpus.log.next_redo(session.author)
        if action is None:
            self._say(NOTICE, tr("You have nothing to redo."))
        else:
            self._show_if_voting(action)
            slow = tr("Redoing…") if self._is_large(action) else ""
            session.perform(lambda: session.project.redo(by=session.author), verb=tr("Redid"), slow=slow)

    def _show_if_voting(self, action: str) -> None:
        # The Decide screen would bring the tweet up with its votes, and it has to be voted on blind.
        if is_voting(self.session.project.corpus.log.action(action)):
            self.show_screen("vote")

    def _is_large(self, action: str) -> bool:
        """More than one tweet's worth, which a Ctrl+Z too many should not take back unasked."""
        entries = self.session.project.corpus.log.action(action)
        if len(entries) == 1 and isinstance(entries[0].body, LexiconBody | KeptPair | RetestEnd):
            return False
        on_items = all(
            isinstance(entry.body, Decision | Exclusion | SetAside | RetestAnswer) for entry in entries
        )
        return not (on_items or is_voting(entries)) or len({entry.item for entry in entries}) > 1

    def _check(self) -> None:
        path = self.session.project.path
        if checkup := attempt(self, tr("Checking…"), lambda _: check_project(path)):
            (show_error if checkup.problems else show_notice)(self, checkup.to_text())

    def _greet(self) -> None:
        self._say(
            NOTICE, "" if self.session.watcher.refusal else tr("Each decision is saved as you make it.")
        )

    def _reassure(self) -> None:
        self.adjudicate.remarks.flush()
        self._say(NOTICE, tr("There is no need to save: each decision is on disk as soon as you make it."))

    def _show_names(self) -> None:
        project = self.session.project
        packet = project.corpus.packet
        owner = [tr("packet for {owner}", owner=packet.assignment.owner)] if packet else []
        self._who.setText("  ·  ".join([project.path.name, *owner, self.session.author]))
        self.name_banner.refresh()

    def _say(self, state: str, text: str) -> None:
        self.state.setText(state)
        self.state.setVisible(state != NOTICE)
        set_kind(self.state, "error" if state == FAILED else "good")
        self.message.setText(self.adjudicate.state.quoting(text))
