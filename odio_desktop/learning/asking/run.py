"""One run of asking: a thread talks to the server, and the project's own thread saves what has arrived."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr
from odio_desktop.common.tasks import Progress
from odio_desktop.corpus.entries import Entry, PredictionBatch
from odio_desktop.corpus.state import Change, Corpus
from odio_desktop.corpus.text import tweets
from odio_desktop.learning.asking.client import ChatClient
from odio_desktop.learning.asking.order import most_useful_first, unanswered
from odio_desktop.learning.asking.prompt import ModelAnswer, Prompt
from odio_desktop.learning.asking.record import AskingRecord, asking_records, counts_line
from odio_desktop.learning.asking.server import Server
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.scheme.files import guide_of

SECONDS_BETWEEN_SAVES = 5


class _Outcome(NamedTuple):
    prompt: Prompt
    item: str
    result: ModelAnswer | str  # or the cause of a failure


def prompts_for(corpus: Corpus, question: str | None) -> list[Prompt]:
    """One, but for a tick-all question, where each option is asked by itself."""
    parts = corpus.scheme.parts(question or corpus.scheme.declared_question().key)
    return [Prompt(part, guide_of(corpus)) for part in parts]


class AskingRun:
    """The tweets that a model has yet to answer with the present prompt. Making it sends nothing."""

    def __init__(
        self, project: OpenProject, server: Server, question: str | None = None, limit: int | None = None
    ) -> None:
        corpus = project.corpus
        self._project, self.server, self.prompts = project, server, prompts_for(corpus, question)
        self._items, self._columns, self._excluded = corpus.items, corpus.scheme.context, corpus.excluded
        parts = [corpus.answers[prompt.question.key] for prompt in self.prompts]
        records = [
            asking_records(corpus, prompt.question.key).get((server.model_name, prompt.id), AskingRecord())
            for prompt in self.prompts
        ]
        self._recorded = {p.id for p, record in zip(self.prompts, records, strict=True) if record.prompt}
        self._wanted = np.array([*map(partial(unanswered, corpus), parts, records)])  # prompts by rows
        declined = [item for record in records for item in record.declined]
        rows = most_useful_first(corpus, parts, project.predictions, declined)
        rows = rows[self._wanted[:, rows].any(axis=0)]
        self.rows = rows[:limit]
        self.answered = self.with_probabilities = 0  # these count what is saved
        self.failures = Counter[str]()
        self._unsaved = deque[_Outcome]()
        self._streak: list[str] = []  # the causes of the failures since the last answer

    @property
    def disclosure(self) -> str:
        what = tr("the guide, the question and the text of {tweets}", tweets=tweets(len(self.rows)))
        if self._columns:
            what = tr("{what}, with their context ({columns})", what=what, columns=", ".join(self._columns))
        return self.server.disclosure(what)

    @property
    def remaining(self) -> int:
        """The tweets that still lack a saved answer."""
        return int(self._wanted.any(axis=0).sum())

    @property
    def summary(self) -> str:
        """It names no tweet and no label, so it may show in blind mode."""
        left = tr("Tweets left to ask: {count:,}.", count=self.remaining)
        said = [f"{self.server.model_name}:", counts_line(self.answered, self.failures), left]
        if self.answered and not self.with_probabilities:
            said.append(tr("The answers came without probabilities."))
        return " ".join(said)

    def work(self, progress: Progress) -> None:
        """For a `Job`. Whatever ends it, `save` still has all that arrived."""
        total, done = len(self.rows), 0
        with closing(ChatClient(self.server, lambda: progress(done, total))) as client:
            for row in self.rows.tolist():
                for prompt in compress(self.prompts, self._wanted[:, row]):
                    if not self._excluded[row]:
                        self._ask(client, prompt, row)
                done += 1
        progress(total, total)

    def _ask(self, client: ChatClient, prompt: Prompt, row: int) -> None:
        def note(result: ModelAnswer | str) -> None:
            self._unsaved.append(_Outcome(prompt, self._items.ids[row], result))
            self._streak = [*self._streak, result] if isinstance(result, str) else []

        data = Prompt.data(self._items.texts[row] or "", self._items.turns(row, self._columns))
        if reply := client.complete(prompt.text, data, note, schema=prompt.schema, logprobs=True):
            note(prompt.read(reply))
        client.stop_if_failing(self._streak)

    def follow(self) -> None:
        """After the project has changed. Raises if the run would go on with old texts or an old prompt."""
        corpus = self._project.corpus
        parts = [corpus.scheme.find(prompt.question.key) for prompt in self.prompts]
        if (
            [part and Prompt(part, guide_of(corpus)).id for part in parts] != [p.id for p in self.prompts]
            or corpus.scheme.context != self._columns
            or (corpus.items is not self._items and corpus.items.texts != self._items.texts)
        ):
            raise user_error("The tweets, the question or the guide changed, so the asking stopped.")
        self._excluded = corpus.excluded

    def save(self, commit: Callable[[Sequence[Entry[Any]]], Change], by: str) -> Change:
        """What has arrived, in one transaction. If that fails, it is all kept for the next call."""
        arrived, action = self._unsaved.copy(), self._project.corpus.begin(by)
        for prompt in self.prompts:
            if outcomes := [each for each in arrived if each.prompt is prompt]:
                action.add(self._batch(prompt, outcomes), question=prompt.question.key)
        change = commit(action.entries)
        for prompt, item, result in arrived:
            self._unsaved.popleft()
            self._recorded.add(prompt.id)
            if isinstance(result, str):
                self.failures[result] += 1
            else:
                self._wanted[self.prompts.index(prompt), self._items.rows[item]] = False
                self.answered += 1
                self.with_probabilities += None not in result.probabilities
        return change

    def _batch(self, prompt: Prompt, outcomes: Sequence[_Outcome]) -> PredictionBatch:
        text, labels = "" if prompt.id in self._recorded else prompt.text, [*prompt.question.label_keys]
        batch = PredictionBatch(self.server.model_name, [], labels, [], [], prompt_id=prompt.id, prompt=text)
        for _, item, result in outcomes:
            if isinstance(result, str):
                batch.failures.setdefault(result, []).append(item)
            else:
                batch.items.append(item)
                batch.label.append(result.label)
                batch.probabilities.append(result.probabilities)
                batch.reasons.append(result.reason)
        return batch
