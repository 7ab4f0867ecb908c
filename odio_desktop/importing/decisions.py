"""Turns a file's answers into decisions, each of which replaces only its adjudicator's own."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.actions import tidy_tags
from odio_desktop.corpus.answers import Answer
from odio_desktop.corpus.entries import BLIND, IMPORTED, Action, Decision, Entry
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.importing.answer_file import AnswerFile, RowAccount, digest
from odio_desktop.importing.left_out import KNOWN, REPEATED, contradicting
from odio_desktop.importing.options import ImportProblem, Kind
from odio_desktop.importing.summary import ImportSummary


@dataclass
class _Draft:
    decision: Decision
    item: str
    question: str
    author: str
    replaces: list[Entry[Decision]]
    follows: "_Draft | None"  # the same adjudicator's, in an earlier file of this import
    entry: Entry[Decision] | None = None


def _record(decision: Decision) -> str:
    """As it was before decisions had spans, so that a file imported then is still recognised."""
    return re.sub(r", spans=''\)$", ")", str(decision))


def _says_all(old: Decision, new: Decision) -> bool:
    remarks = zip((old.note, old.tags, old.detail), (new.note, new.tags, new.detail), strict=True)
    return old.answer == new.answer and all(was == given or not given for was, given in remarks)


class DecisionDraft:
    """The decisions that an import would add."""

    def __init__(
        self, corpus: Corpus, scheme: Scheme, digests: set[str], summary: ImportSummary, blind: bool
    ) -> None:
        self._mode = BLIND if blind else IMPORTED
        self._declared = {question.key: question.declared.key for question in scheme.expanded.questions}
        self._counted: set[tuple[str, str, str, str]] = set()  # the options of one answer count once
        self._corpus, self._digests, self._summary = corpus, digests, summary
        self._drafts: list[_Draft] = []
        self._latest: dict[tuple[str, str, str], _Draft] = {}

    def __len__(self) -> int:
        """How many entries it will write."""
        return len(self._drafts)

    def take(self, sheet: AnswerFile, account: RowAccount) -> list[str]:
        """Returns a digest for each question that the file adds to."""
        people, names = sheet.people()
        found: dict[str, dict[tuple[str, str], dict[int, str | None]]] = defaultdict(dict)
        for row, question, label in sheet.answers():
            if not people[row]:
                cause = tr("The decisions of “{name}” need an adjudicator.", name=sheet.name)
                raise ImportProblem(
                    sheet.table.fault(row, tr("the row names no adjudicator.")) if any(people) else cause,
                    flag=tr("Add --by NAME, or name their column with --annotator."),
                    window=tr("Type a name under “Decided by”."),
                )
            found[question].setdefault((sheet.items.of_row[row], people[row]), {})[row] = label
        digests = []
        for question, slots in found.items():
            decided = self._one_each(sheet, question, slots, account)
            records = (
                f"{item}\0{who}\0{_record(decision)}" for (item, who), (_, decision) in decided.items()
            )
            # not translated: the log keeps it
            fingerprint = digest(f"decisions on {question}", records)
            if self._came_before_a_renaming(question, decided):
                self._digests.add(fingerprint)
            before = len(self._drafts)
            for (item, who), (row, decision) in decided.items():
                if fingerprint not in self._digests and self._add(
                    sheet.name, item, question, names[who], decision
                ):
                    account.take([row])
                else:
                    account.leave_out([row], KNOWN)
            if added := self._drafts[before:]:
                self._warn_of_conflicts(sheet, question, added)
                self._digests.add(fingerprint)
                digests.append(fingerprint)
        return digests

    def write(self, action: Action) -> None:
        for draft in self._drafts:
            replaces = [draft.follows.entry] if draft.follows and draft.follows.entry else draft.replaces
            draft.entry = action.add(
                draft.decision,
                item=draft.item,
                question=draft.question,
                author=draft.author,
                replaces=replaces,
            )

    def _one_each(
        self,
        sheet: AnswerFile,
        question: str,
        slots: dict[tuple[str, str], dict[int, str | None]],
        account: RowAccount,
    ) -> dict[tuple[str, str], tuple[int, Decision]]:
        """One adjudicator's different answers on one item are listed, and neither is taken."""
        # The options of a tick-all question share its note, unless they have columns of their own.
        asked = {role.question for role in sheet.columns.roles.values()}
        owner = question if question in asked else self._declared[question]
        remarks = [sheet.columns.cells(kind, owner) for kind in (Kind.NOTE, Kind.TAGS, Kind.DETAIL)]
        spans, decided = sheet.spans.get(question) or [""] * len(sheet.table), {}
        for slot, labels in slots.items():
            if len({(label, spans[row]) for row, label in labels.items()}) > 1:
                account.list_and_leave_out(labels, contradicting(question))
                continue
            account.leave_out(labels, REPEATED)
            note, tags, detail = (
                "\n".join(dict.fromkeys(cells[row] for row in labels if cells[row].strip())) if cells else ""
                for cells in remarks
            )
            row = max(labels)
            tidied = tidy_tags(re.split(r"[,;|\n]", tags))
            decided[slot] = (
                row,
                Decision(labels[row], self._mode, note, tidied, detail.strip(), spans=spans[row]),
            )
        return decided

    def _came_before_a_renaming(
        self, question: str, decided: dict[tuple[str, str], tuple[int, Decision]]
    ) -> bool:
        """Its digest then held other keys. It is known by each of its decisions having been made once."""
        log, renamed = self._corpus.log, False
        for (item, who), (_, new) in decided.items():
            made = [
                entry
                for entry in (log.chain(Decision, item, question) if log.rereads else ())
                if log.is_live(entry) and person_key(entry.author) == who and _says_all(entry.body, new)
            ]
            if not made:
                return False
            renamed = renamed or any(e.body.mode == IMPORTED and e is not log.get(e.id) for e in made)
        return renamed

    def _standing(self, item: str, question: str) -> list[Entry[Decision]]:
        answers = self._corpus.answers.get(question)
        return answers.decisions.get(self._corpus.items.rows.get(item, -1), []) if answers else []

    def _add(self, file: str, item: str, question: str, author: str, decision: Decision) -> bool:
        who = person_key(author)
        own = [entry for entry in self._standing(item, question) if person_key(entry.author) == who]
        follows = self._latest.get((item, question, who))
        earlier = [follows.decision] if follows else [entry.body for entry in own]
        if len(earlier) == 1 and (old := earlier[0]).answer == decision.answer:
            # A file without notes must not wipe those of a decision that it agrees with.
            note, tags = decision.note or old.note, decision.tags or old.tags
            decision = replace(decision, note=note, tags=tags, detail=decision.detail or old.detail)
            if (note, tags, decision.detail) == (old.note, old.tags, old.detail):
                if decision.mode == BLIND and old.mode == IMPORTED:
                    warning = tr(
                        "Decisions that were imported before stay as they are. To record them as blind, "
                        "remove that import first."
                    )
                    self._summary.warnings += [warning] * (warning not in self._summary.warnings)
                return False
        draft = self._latest[item, question, who] = _Draft(decision, item, question, author, own, follows)
        self._drafts.append(draft)
        if (answer := (file, item, self._declared[question], who)) not in self._counted:
            self._counted.add(answer)
            self._summary.decisions += 1
            self._summary.decisions_by_question[self._declared[question]] += 1
            self._summary.decisions_replaced += len(earlier)
        return True

    def _warn_of_conflicts(self, sheet: AnswerFile, question: str, added: list[_Draft]) -> None:
        labels: dict[str, dict[str, Answer]] = {}
        for draft in added:
            if draft.item not in labels:
                standing = self._standing(draft.item, question)
                labels[draft.item] = {person_key(entry.author): entry.body.answer for entry in standing}
        for (item, asked, who), draft in self._latest.items():
            if asked == question and item in labels:
                labels[item][who] = draft.decision.answer
        if conflicts := sum(len(set(own.values())) > 1 for own in labels.values()):
            self._summary.warnings.append(
                tr_n(
                    conflicts,
                    "With “{name}”, adjudicators disagree on {question} for {n:,} item. Each is a conflict, "
                    "with no gold label until somebody settles it.",
                    "With “{name}”, adjudicators disagree on {question} for {n:,} items. Each is a conflict, "
                    "with no gold label until somebody settles it.",
                    name=sheet.name,
                    question=question,
                )
            )
