"""An open project. Each method that changes it is one transaction and one undo step."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from odio_desktop.agreement.live import LiveAlphas
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus import actions
from odio_desktop.corpus.answers import Given, resolve_answers
from odio_desktop.corpus.entries import ASSISTED, MODES, Decision, Entry, Exclusion, Guide, SetAside
from odio_desktop.corpus.model_choice import ModelChoice
from odio_desktop.corpus.snapshot import Prediction, Untrained
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.exporting import ExportOptions, ExportSummary, export
from odio_desktop.learning.evaluation.facts import RunFacts
from odio_desktop.learning.evaluation.runs import plan_keeping
from odio_desktop.learning.predictions import Predictions, suggested
from odio_desktop.project.arguments import (
    ItemId,
    PathLike,
    Paths,
    as_count,
    as_id,
    as_options,
    as_path,
    as_paths,
    as_text,
)
from odio_desktop.project.status import ProjectStatus, project_status
from odio_desktop.queue.lines import QueueLine, queue_lines
from odio_desktop.queue.orders import DEFAULT_ORDER
from odio_desktop.queue.replaying import replay_decisions
from odio_desktop.scheme.files import guide_of
from odio_desktop.softening.softener import Softener
from odio_desktop.store.auto_backup import AutoBackup
from odio_desktop.store.backups import MERGE, back_up, extent, logger
from odio_desktop.store.project_file import create_file
from odio_desktop.store.saved_log import SavedLog

if TYPE_CHECKING:
    from pandas import DataFrame

    from odio_desktop.importing import ImportOptions, ImportSummary
    from odio_desktop.teamwork.merging import MergePlan, MergeSummary


class Project:
    """Use `Project.create` or `Project.open`, best in a `with` block. Faults raise `OdioError`."""

    def __init__(self, path: PathLike) -> None:
        self.path = as_path(path)
        self._saved_log = SavedLog(self.path)
        self._auto_backup = AutoBackup(self._saved_log)
        self._alphas: dict[str, LiveAlphas] = {}
        self.predictions = Predictions(self.corpus, self.uuid, self.path)
        self.softener = Softener(self.corpus)

    @classmethod
    def create(cls, path: PathLike) -> Self:
        """Make a new, empty project. It never replaces a file."""
        create_file(as_path(path))
        return cls(path)

    @classmethod
    def open(cls, path: PathLike) -> Self:
        """Open a project, upgrading an older format after a backup."""
        return cls(path)

    def close(self) -> None:
        """Takes an automatic backup if anything was changed."""
        try:
            if self._saved_log.has_written:
                self._saved_log.has_written = False
                self._auto_backup.finish()
                if self._auto_backup.failure:
                    logger.warning(tr("The backup failed. {cause}", cause=self._auto_backup.failure))
        finally:
            self._saved_log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def uuid(self) -> str:
        """What this project shares with its copies and packets."""
        return self._saved_log.file.uuid

    @property
    def corpus(self) -> Corpus:
        """The present state. A merge or a rejoin replaces it, so do not keep it."""
        return self._saved_log.corpus

    @property
    def guide(self) -> str:
        """The annotation guide in force, as Markdown."""
        return guide_of(self.corpus)

    def commit(self, entries: Sequence[Entry[Any]]) -> Change:
        """Save planned entries as one transaction."""
        return self._noticed(self._saved_log.commit(entries))

    def refresh(self) -> Change | None:
        """Take in what another program has written to the file since."""
        change = self._saved_log.refresh()
        return change and self._noticed(change)

    def refuse_changes(self, reason: str) -> None:
        """Make it read-only, with this message for whoever tries to change it. An empty one lifts that."""
        self._saved_log.refusal = reason

    def keeper(self) -> AutoBackup:
        """What backs this project up while it is open."""
        return self._auto_backup

    def save_copy(self, path: PathLike) -> None:
        """Written from memory, so it works even if the file has gone. The two can be merged later."""
        create_file(as_path(path), self.uuid, list(self.corpus.log), self._saved_log.file.packet_id)

    def import_files(self, files: Paths, options: "ImportOptions | None" = None) -> "ImportSummary":
        """Import votes, decisions, texts or predictions, as one undo step."""
        from odio_desktop.importing import ImportOptions, plan_import

        plan = plan_import(self.corpus, as_paths(files), as_options(options, ImportOptions))
        self.commit(plan.entries)
        return plan.summary

    def import_frame(
        self, frame: "DataFrame", options: "ImportOptions | None" = None, *, name: str = ""
    ) -> "ImportSummary":
        """Import a DataFrame as `import_files` would a file called `name`."""
        from odio_desktop.importing import ImportOptions
        from odio_desktop.importing.plan import plan_records
        from odio_desktop.project.frames import frame_records

        records = partial(frame_records, frame, str(name))
        plan = plan_records(self.corpus, name or "frame", records, as_options(options, ImportOptions))
        self.commit(plan.entries)
        return plan.summary

    def to_frame(self, what: str = "gold", options: ExportOptions | None = None) -> "DataFrame":
        """The items, votes, gold, soft, decisions, spans or predictions. It shows what an export would."""
        from odio_desktop.project.frames import to_frame

        return to_frame(self.corpus, self.predictions, what, as_options(options, ExportOptions))

    def decide(
        self,
        item_id: ItemId,
        answers: Mapping[str, Given],
        *,
        by: str,
        note: str = "",
        tags: Iterable[str] = (),
        detail: str = "",
        mode: str = ASSISTED,
        picked_by: str = "",
        shown: Mapping[str, Prediction | None] | None = None,
        softened: bool = False,
    ) -> Change:
        """Answer questions on an item, each with a label or, for undecidable, None.

        A tick-all question takes a list of options, and a span question one of `(start, end)` or
        `(start, end, label)`. `shown` holds the predictions that were on screen, if they are not the latest.
        """
        if mode not in MODES:
            raise user_error(
                "There is no mode “{mode}”. The modes are {modes}.", mode=mode, modes=", ".join(MODES)
            )
        note, detail = (as_text(note, "note"), as_text(detail, "detail"))
        corpus, tags = self.corpus, actions.tidy_tags(tags)
        action, row = actions.begin_as(corpus, by), corpus.items.require(as_id(item_id))
        resolved = resolve_answers(corpus.scheme, answers, text := corpus.items.texts[row])
        actions.check_asked(corpus, row, {key: answer.label for key, answer in resolved.items()})
        for key, (label, spans) in resolved.items():
            suggestion = suggested((self.predictions if shown is None else shown).get(key), row, text)
            decision = Decision(
                label, mode, note, tags, detail, "", *suggestion, picked_by, softened=softened, spans=spans
            )
            actions.add_decision(corpus, action, row, key, decision)
        actions.add_flag(corpus, action, row, SetAside(False))
        return self.commit(action.entries)

    def annotate(
        self,
        item_id: ItemId,
        question: str,
        *,
        by: str,
        note: str | None = None,
        tags: Iterable[str] | None = None,
        detail: str | None = None,
    ) -> Change:
        """Change the note, tags or free text of one's own decision. None keeps what is there."""
        action, row = actions.begin_as(self.corpus, by), self.corpus.items.require(as_id(item_id))
        tidied = None if tags is None else actions.tidy_tags(tags)
        actions.add_remarks(self.corpus, action, row, question, note=note, tags=tidied, detail=detail)
        return self.commit(action.entries)

    def exclude(self, item_id: ItemId, *, by: str, reason: str) -> Change:
        """Take an item out of the gold corpus and the training."""
        if not isinstance(reason, str) or not reason.strip():
            raise user_error("Excluding an item needs a reason.")
        return self._flag(item_id, by, Exclusion(True, reason.strip()))

    def bring_back(self, item_id: ItemId, *, by: str) -> Change:
        """End an item's exclusion."""
        return self._flag(item_id, by, Exclusion(False))

    def set_aside(
        self, item_id: ItemId, *, by: str, on: bool = True, reason: str = "", tags: Iterable[str] = ()
    ) -> Change:
        """Put an item off until later or, with `on=False`, take it up again."""
        return self._flag(item_id, by, SetAside(on, reason, actions.tidy_tags(tags)))

    def mend(self, item_id: ItemId, text: str | None, *, by: str) -> Change:
        """Correct an item's text or, with None, bring the original back. Spans stay on their words."""
        action = actions.begin_as(self.corpus, by)
        actions.add_mending(self.corpus, action, self.corpus.items.require(as_id(item_id)), text)
        return self.commit(action.entries)

    def save_guide(self, markdown: str, *, by: str) -> Change:
        """Save a new version of the guide, unless it is the one in force."""
        action = actions.begin_as(self.corpus, by)
        standing = self.corpus.log.standing(Guide)
        if markdown != self.guide or len(standing) > 1:
            action.add(Guide(markdown), replaces=standing)
        return self.commit(action.entries)

    def undo(self, *, by: str) -> Change:
        """Take back this person's last action."""
        action = actions.begin_as(self.corpus, by)
        actions.add_undo(self.corpus, action)
        return self.commit(action.entries)

    def redo(self, *, by: str) -> Change:
        """Put back what this person last undid."""
        action = actions.begin_as(self.corpus, by)
        actions.add_redo(self.corpus, action)
        return self.commit(action.entries)

    def plan_merge(self, others: Paths, progress: Progress | None = None) -> "MergePlan":
        """Changes nothing; its `summary` is the preview."""
        from odio_desktop.teamwork.merging import plan_merge

        return plan_merge(self.corpus, self.uuid, as_paths(others), progress)

    def commit_merge(self, plan: "MergePlan") -> Change:
        """Back the file up, then save a planned merge."""
        if not plan.entries:
            return Change((), ())
        self._saved_log.require_writable()
        self.refresh()
        plan.summary.backup = str(back_up(self._saved_log.file, MERGE, extent(self.corpus)))
        return self._noticed(self._saved_log.take_in(plan.entries, plan.merged))

    def merge(self, others: Paths) -> "MergeSummary":
        """Take in the work of packets or copies, after a backup. It is one transaction, but no undo step."""
        plan = self.plan_merge(others)
        self.commit_merge(plan)
        return plan.summary

    def rejoin(self) -> Change:
        """After another copy has taken the open file's place: give that file the work of both, and go on."""
        return self._noticed(self._saved_log.put_back(self.plan_merge([self.path]).merged))

    def status(self) -> ProjectStatus:
        """The counts and alphas of each question, as `odio status --json` prints them."""
        return project_status(self.corpus, self.alphas)

    def alphas(self, question: str) -> LiveAlphas:
        """A question's three alphas, which follow every later change. A tick-all question's are over sets."""
        if question not in self._alphas:
            self._alphas[question] = LiveAlphas(state_of(self.corpus, question))
        return self._alphas[question]

    def train(self) -> list[Prediction | Untrained]:
        """Train a model for each question, in this process, and keep the results for `queue`."""
        from odio_desktop.learning.learner import Learner

        self.corpus.scheme.require()
        learner = Learner(self.corpus.items.for_models(self.corpus.scheme))
        results = [learner.train(answers.snapshot()) for answers in self.corpus.answers.values()]
        self.predictions.adopt(results)
        self.predictions.save()
        return results

    def queue(
        self,
        order: str = DEFAULT_ORDER,
        *,
        limit: int | None = None,
        question: str | None = None,
        filter: str | None = None,
    ) -> list[QueueLine]:
        """A filter's items, by default the open ones or a packet's own, as ranked by the last training.

        An audit's are left out.
        """
        limit = None if limit is None else as_count(limit, "limit")
        return queue_lines(self.corpus, self.predictions, order, limit, question, filter)

    def replay(
        self,
        order: str,
        budget: int,
        *,
        question: str | None = None,
        progress: Progress | None = None,
        filter: str = "open",
    ) -> dict[str, Any]:
        """Hide the decisions in a copy, and count the corrections among an order's first picks."""
        return replay_decisions(
            self.corpus, self.corpus.answers_to(question), order, as_count(budget, "budget"), progress, filter
        )

    def evaluate(
        self,
        choice: ModelChoice | None = None,
        *,
        question: str | None = None,
        curve: bool = False,
        by: str = "",
        progress: Progress | None = None,
    ) -> RunFacts:
        """Cross-validate a model on the gold. With `by`, the run is kept in the project."""
        from odio_desktop.learning.evaluation.tasks import cross_validation

        answers = self.corpus.answers_to(question)
        facts = cross_validation(self.corpus, answers, as_options(choice, ModelChoice), curve=curve).run(
            progress
        )
        if by:
            self.keep_run(facts, by=by)
        return facts

    def keep_run(self, facts: RunFacts, *, by: str) -> Change:
        """Keep an evaluation's result in the project."""
        return self.commit(plan_keeping(self.corpus, facts, by))

    def export(
        self,
        path: PathLike,
        options: ExportOptions | None = None,
        progress: Progress | None = None,
        *,
        overwrite: bool = False,
    ) -> ExportSummary:
        """Without `overwrite`, it replaces no imported file, and no split's file that Odio did not write."""
        return export(
            self.corpus, as_path(path), as_options(options, ExportOptions), progress, overwrite=overwrite
        )

    def _flag(self, item_id: ItemId, by: str, flag: Exclusion | SetAside) -> Change:
        action = actions.begin_as(self.corpus, by)
        actions.add_flag(self.corpus, action, self.corpus.items.require(as_id(item_id)), flag)
        return self.commit(action.entries)

    def _noticed(self, change: Change) -> Change:
        if change.everything:
            self._alphas.clear()
        elif change.rows:
            with self._saved_log.catching_up():
                for alphas in self._alphas.values():
                    alphas.update(self.corpus, np.array(change.rows))
        if change.alters_lexicon:
            self.softener = Softener(self.corpus)
        if change.everything and not change.same_rows:
            self.predictions = Predictions(self.corpus, self.uuid, self.path)
        return change
