"""One person's queue: the filters, with their search, their picked tweets and the duplicates found."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from odio_desktop.corpus.arrays import NO_LABEL, Flags, Ints
from odio_desktop.corpus.near_duplicates import NearDuplicates
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.queue.selection import FILTERS, Selection, arrange, members


@dataclass(frozen=True, eq=False)
class Picked:
    """Tweets that another screen asked to show."""

    flags: Flags
    title: str
    question: str


class Listing:
    """One person's queue, with their search, their picked tweets and the duplicates found."""

    def __init__(self, project: OpenProject) -> None:
        self._project = project
        self.found: Flags | None = None  # by the search
        self.picked: Picked | None = None
        self.duplicates: NearDuplicates | None = None  # until they have been looked for
        self._texts = self.texts

    @property
    def texts(self) -> Sequence[str]:
        """Those among which duplicates are looked for."""
        return self._project.corpus.items.with_context(self._project.corpus.scheme.context)

    def forget_rows(self) -> None:
        """After rows may have changed their meaning. The duplicates hold for as long as the texts do."""
        texts = self.texts
        if texts != self._texts:
            self.duplicates = None
        self.found, self.picked, self._texts = None, None, texts

    def title(self, filter_name: str) -> str:
        return self.picked.title if self.picked and filter_name == "picked" else FILTERS[filter_name].title

    def own_questions(self, filter_name: str) -> tuple[str, ...]:
        """The questions that a filter brings with it, whichever the adjudicator works on."""
        every = self._project.corpus.answers.items()
        if filter_name == "packet" and (packet := self._project.corpus.packet):
            return packet.questions
        if filter_name == "conflicts":
            return self._project.corpus.scheme.keys
        if filter_name == "audit":
            return tuple(key for key, answers in every if answers.checks.audits)
        if filter_name == "review":
            return tuple(key for key, answers in every if answers.checks.reviews)
        return (self.picked.question,) if self.picked and filter_name == "picked" else ()

    def passing(self, selection: Selection) -> list[Flags]:
        """For each of the selection's questions, the items that pass its filter."""
        passing = members(self._project.corpus, self._project.predictions, selection)
        if selection.filter == "picked":
            return [flags & (self.picked.flags if self.picked else False) for flags in passing]
        if selection.filter == "inconsistent":
            if duplicates := self.duplicates:
                return [duplicates.differing(self._visible_gold(key)) for key in selection.questions]
            return [np.zeros_like(flags) for flags in passing]
        return passing

    def listed(self, selection: Selection) -> Flags:
        listed = np.zeros(len(self._project.corpus.items), bool)
        for passing in self.passing(selection):
            listed |= passing
        return listed if self.found is None else listed & self.found

    def arranged(self, selection: Selection) -> Ints:
        among = self.listed(selection) if selection.filter in ("picked", "inconsistent") else self.found
        if self.duplicates and among is not None and selection.filter == "inconsistent":
            return self.duplicates.rows[among[self.duplicates.rows]]
        return arrange(self._project.corpus, self._project.predictions, selection, among)

    def differing_duplicates(self, row: int, key: str) -> Ints:
        gold = self._visible_gold(key)
        if self.duplicates is None or gold[row] < 0:
            return np.empty(0, np.int64)
        duplicates = self.duplicates.of(row)
        return np.extract((gold[duplicates] >= 0) & (gold[duplicates] != gold[row]), duplicates)

    def _visible_gold(self, key: str) -> Ints:
        corpus = self._project.corpus
        return np.where(corpus.kept_blind, NO_LABEL, corpus.answers[key].gold)
