"""What an export shows of people and of what they wrote."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from odio_desktop.corpus.entries import (
    ANONYMOUS,
    Decision,
    Exclusion,
    Guide,
    SetAside,
    Undo,
    VoteBatch,
    VoterAside,
    log_order,
)
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.exporting.masking import Masker
from odio_desktop.exporting.options import ExportOptions

ADJUDICATORS_WORK = (Decision, Exclusion, SetAside, VoterAside, Scheme, Guide, Undo)


class Privacy:
    """Pseudonyms count people in order of arrival, undone work too, so that later work keeps them.

    A hash of the name would not do: anybody with a list of names could test them against it.
    """

    def __init__(self, corpus: Corpus, options: ExportOptions) -> None:
        self._corpus, self._options = corpus, options

    def mask(self, text: str) -> str:
        return self._masker.mask(text) if self._options.anonymise else text

    def remark(self, text: str) -> str:
        """An adjudicator's note, tag, free text or reason."""
        return self.mask(text) if self._options.private else ""

    def adjudicator(self, name: str) -> str:
        if not name or (self._options.private and not self._options.anonymise):
            return name
        # not translated: a value in the export
        return f"adjudicator {self._adjudicators[person_key(name)]}"

    def voter(self, name: str) -> str:
        # not translated: a value in the export
        return f"voter {self._voters[person_key(name)]}" if self._options.anonymise else name

    @cached_property
    def _masker(self) -> Masker:
        return Masker(self._corpus.items.texts)

    @cached_property
    def _adjudicators(self) -> dict[str, int]:
        entries = sorted(self._corpus.log, key=log_order)
        return _numbered(e.author for e in entries if e.author and isinstance(e.body, ADJUDICATORS_WORK))

    @cached_property
    def _voters(self) -> dict[str, int]:
        names: list[str] = []
        for entry in self._corpus.log.of_kind(VoteBatch):
            batch = entry.body
            voters, first_vote = np.unique(batch.voter[batch.voter != ANONYMOUS], return_index=True)
            names += [batch.voters[voter] for voter in voters[np.argsort(first_vote)].tolist()]
            names += batch.voters
        return _numbered([*names, *(entry.body.voter for entry in self._corpus.log.of_kind(VoterAside))])


def _numbered(names: Iterable[str]) -> dict[str, int]:
    people = dict.fromkeys(map(person_key, dict.fromkeys(names)))
    return {person: number for number, person in enumerate(people, 1)}
