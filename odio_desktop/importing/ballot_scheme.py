"""Reads a voting page's answers under today's scheme, or says why they no longer fit it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from odio_desktop.common.errors import OdioError
from odio_desktop.common.language import tr
from odio_desktop.corpus.alignment import moved_spans
from odio_desktop.corpus.answers import span_answer
from odio_desktop.corpus.scheme import NO, PICK_ONE, TICK_ALL, YES, Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.formats.tools.ballot import BallotTable, TweetAnswers
from odio_desktop.importing.options import listed


class CastVote(NamedTuple):
    """On a question as it is counted."""

    question: str
    label: str
    detail: str = ""  # free text, or spans


class BallotScheme:
    """Captions, margins, renamed keys and further questions change nothing that the voter said."""

    def __init__(self, corpus: Corpus, table: BallotTable) -> None:
        self._table, self._renames = table, corpus.log.renames
        self.warnings: list[str] = []
        self._questions: dict[str, Question] = {}
        answered = {key for each in table.answers for key in each.given}
        for key in (key for key in table.questions if key in answered):
            question = corpus.scheme.declared.find(corpus.scheme.present_key(key))
            if question is None:
                raise self._refusal(tr("the project no longer has the question “{key}”", key=key))
            if question.kind != table.questions[key].kind:
                raise self._refusal(tr("“{key}” is now a question of another kind", key=key))
            self._questions[key] = question
            self._compare_labels(key, question)

    def votes(self, answers: TweetAnswers, seen: str | None, text: str) -> Iterator[CastVote]:
        """Spans move from the text that was `seen` to the present one. Without the first, they are lost."""
        chosen: Any
        for key, chosen in answers.given.items():
            question = self._questions[key]
            if question.kind == PICK_ONE:
                yield CastVote(question.key, self._label(key, chosen), answers.details.get(key, ""))
            elif question.kind == TICK_ALL:
                ticked, offered = {self._label(key, each) for each in chosen}, self._offered(key)
                for part in question.parts:
                    if part.option.key in offered:
                        yield CastVote(part.key, YES if part.option.key in ticked else NO)
            elif seen is None or any(span.end > len(seen) for span in chosen):
                self.warnings.append(
                    tr(
                        "Some words marked in “{name}” do not fit today’s texts, and are left out.",
                        name=self._table.name,
                    )
                )
            else:
                spans = (span._replace(label=span.label and self._label(key, span.label)) for span in chosen)
                label, packed = span_answer(moved_spans(spans, seen, text))
                yield CastVote(question.key, label or "", packed)

    def _offered(self, key: str) -> set[str]:
        return {*map(self._renames.labels_of(key).present, self._table.questions[key].labels)}

    def _label(self, key: str, label: str) -> str:
        present = self._renames.labels_of(key).present(label)
        if present not in self._questions[key].label_keys:
            raise self._refusal(tr("“{key}” no longer has the label “{label}”", key=key, label=label))
        return present

    def _compare_labels(self, key: str, question: Question) -> None:
        differing = self._offered(key) ^ {*question.label_keys}
        if differing and question.level != "nominal":
            raise self._refusal(tr("the scale “{key}” now has other steps", key=key))
        if differing:
            self.warnings.append(
                tr(
                    "Since the page was written, “{key}” has gained or lost {labels}.",
                    key=question.key,
                    labels=listed(sorted(differing)),
                )
            )

    def _refusal(self, reason: str) -> OdioError:
        return OdioError(
            tr(
                "“{name}” answers another scheme: {reason}. To import it, put the question back as it was.",
                name=self._table.name,
                reason=reason,
            )
        )
