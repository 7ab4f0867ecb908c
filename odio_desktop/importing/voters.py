"""Turns a file about voters into their attributes."""

from collections import defaultdict

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import Action, VoterBatch
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tidy_name
from odio_desktop.corpus.voter_attributes import voter_attributes
from odio_desktop.importing.answer_file import RowAccount, digest
from odio_desktop.importing.columns import Columns
from odio_desktop.importing.left_out import KNOWN, REPEATED, contradicting
from odio_desktop.importing.options import VOTERS, Kind, listed
from odio_desktop.importing.summary import ImportSummary


class VoterDraft:
    """The attributes that an import would add or change. Those of unknown voters wait for their votes."""

    def __init__(self, corpus: Corpus, summary: ImportSummary) -> None:
        self._corpus, self._summary = corpus, summary
        self._known = voter_attributes(corpus.log)
        self._names: dict[str, str] = {}
        self._batches: list[VoterBatch] = []

    def take(self, columns: Columns, account: RowAccount) -> str:
        """Returns a digest if the file adds anything."""
        table, spelt = columns.table, {name.casefold(): name for name in self._known}
        rows_of: dict[str, list[int]] = defaultdict(list)
        for row, cell in enumerate(columns.cells(Kind.PERSON) or ()):
            if not (name := tidy_name(cell)):
                raise table.error(row, tr("the row names no voter."))
            rows_of[person_key(name)].append(row)
            self._names.setdefault(person_key(name), name)
        cells = {spelt.get(n.casefold(), n): table.columns[n] for n in columns.named(Kind.ATTRIBUTE)}
        # `Left` and `left` are one group.
        forms = {name: {v.casefold(): v for v in self._known.get(name, {}).values()} for name in cells}
        new: dict[str, dict[str, str]] = {}
        for person, rows in rows_of.items():
            said = {
                name: {forms[name].setdefault(v.casefold(), v) for row in rows if (v := tidy_name(own[row]))}
                for name, own in cells.items()
            }
            if rival := next((name for name, values in said.items() if len(values) > 1), None):
                account.list_and_leave_out(rows, contradicting(rival))
                continue
            given = {name: values.pop() for name, values in said.items() if values}
            account.leave_out(rows[:-1], REPEATED)
            if any(self._known.get(name, {}).get(person) != value for name, value in given.items()):
                account.take(rows[-1:])
                new[person] = given
                for name, value in given.items():
                    self._known.setdefault(name, {})[person] = value
            elif given:
                account.leave_out(rows[-1:], KNOWN)
        if not new:
            return ""
        attributes = {name: [given.get(name, "") for given in new.values()] for name in cells}
        self._batches.append(VoterBatch([self._names[person] for person in new], attributes))
        self._summary.voters_described += len(new)
        return digest(VOTERS, map(str, new.items()))

    def report(self) -> None:
        if not self._names:
            return
        voted = {person_key(v): v for answers in self._corpus.answers.values() for v in answers.votes.voters}
        summary, unmatched = self._summary, [name for key, name in self._names.items() if key not in voted]
        summary.voters_matched, summary.voters_unmatched = len(self._names) - len(unmatched), unmatched
        if unmatched:
            summary.warnings.append(
                tr_n(
                    len(unmatched),
                    "{n:,} voter has no votes in the project: {names}. The attributes are kept.",
                    "{n:,} voters have no votes in the project: {names}. The attributes are kept.",
                    names=listed(unmatched),
                )
            )
        if bare := [
            name for key, name in voted.items() if not any(key in own for own in self._known.values())
        ]:
            summary.warnings.append(
                tr_n(
                    len(bare),
                    "{n:,} of the project’s voters has no attributes: {names}.",
                    "{n:,} of the project’s voters have no attributes: {names}.",
                    names=listed(bare),
                )
            )

    def write(self, action: Action) -> None:
        for batch in self._batches:
            action.add(batch)
