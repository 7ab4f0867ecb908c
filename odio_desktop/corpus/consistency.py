"""Whether two items were decided alike, on a question of any kind, and the pairs that are meant to differ."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from odio_desktop.common.language import tr
from odio_desktop.corpus.alignment import words_of
from odio_desktop.corpus.answers import Answer
from odio_desktop.corpus.entries import Decision, Entry, KeptPair, log_order
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold, person_key

MOST_COMPARED = 5000  # the work grows with the square of this
Answers: TypeAlias = Mapping[str, Answer]  # to a declared question, by the keys under which it is counted
_DORMANT = (Status.EXCLUDED, Status.NOT_ASKED)


class SimilarPair(NamedTuple):
    """Two similar items, by row."""

    one: int
    other: int
    similarity: float


def decisions_on(corpus: Corpus, question: Question, row: int, person: str | None) -> list[Entry[Decision]]:
    """One person's in force or, for None, those that give the gold. An option may have none."""
    found = []
    for part in question.parts:
        answers = corpus.answers[part.key]
        if row in answers.decisions and (status := int(answers.status[row])) not in _DORMANT:
            gold = answers.decisions[row][-1] if status == Status.EXPERT else None
            entry = gold if person is None else answers.own_decision(row, person)
            if entry and entry.question == part.key:
                found.append(entry)
    return found


def decided_rows(corpus: Corpus, question: Question, person: str | None) -> dict[int, list[Entry[Decision]]]:
    """`decisions_on` every item that has a text and that nothing keeps blind."""
    rows, blind = (
        {row for part in question.parts for row in corpus.answers[part.key].decisions},
        corpus.kept_blind,
    )
    shown = (row for row in sorted(rows) if corpus.items.texts[row] and not blind[row])
    return {row: own for row in shown if (own := decisions_on(corpus, question, row, person))}


def answers_of(entries: Iterable[Entry[Decision]]) -> Answers:
    return {entry.question: entry.body.answer for entry in entries}


def saved_decisions(log: Log, ids: Iterable[str]) -> list[Entry[Decision]]:
    """As they are read today, whatever has become of them."""
    return [log.read(entry) for entry in map(log.get, ids) if entry and isinstance(entry.body, Decision)]


def near_steps(question: Question) -> int:
    """By how many steps two answers may differ and be a near miss."""
    return question.tolerance if question.level != "nominal" and len(question.labels) > 2 else 0


def differ(question: Question, one: Answers, other: Answers, texts: tuple[str, str]) -> bool:
    """Undecidable contradicts nothing, and options count only where both items have a decision."""
    for key in one.keys() & other.keys():
        ours, theirs = one[key], other[key]
        if ours.label is None or theirs.label is None:
            continue
        if question.takes_spans:
            return _is_unmarked(ours, theirs, *texts) or _is_unmarked(theirs, ours, *texts[::-1])
        if near := near_steps(question):
            return abs(question.label_keys.index(ours.label) - question.label_keys.index(theirs.label)) > near
        if ours.label != theirs.label:
            return True
    return False


def _is_unmarked(ours: Answer, theirs: Answer, text: str, their_text: str) -> bool:
    """Whether the other text has the words of one of our spans, and nowhere marks them so."""
    if not ours.spans:
        return False
    own, places, marked = words_of(text), words_of(their_text), unpack_spans(theirs.spans)
    words = [fold(their_text[start:end]) for start, end in places]
    for span in unpack_spans(ours.spans):
        phrase = [fold(text[start:end]) for start, end in own if start < span.end and end > span.start]
        alike = [each for each in marked if "" in (span.label, each.label) or each.label == span.label]
        is_marked = [any(start < each.end and end > each.start for each in alike) for start, end in places]
        uses = [at for at in range(len(words)) if words[at : at + len(phrase)] == phrase]
        if uses and not any(all(is_marked[at : at + len(phrase)]) for at in uses):
            return True
    return False


@dataclass(frozen=True, eq=False)
class Decided:
    """The latest decided items, as the worker gets them in order to find the pairs that differ."""

    question: Question
    rows: Sequence[int]  # ascending
    answers: Sequence[Answers]
    texts: Sequence[str]
    left_out: int

    @classmethod
    def of(cls, corpus: Corpus, question: Question, person: str | None) -> "Decided":
        every = decided_rows(corpus, question, person)
        rows = sorted(sorted(every, key=lambda row: max(map(log_order, every[row])))[-MOST_COMPARED:])
        texts = [corpus.items.texts[row] or "" for row in rows]
        return cls(question, rows, [answers_of(every[row]) for row in rows], texts, len(every) - len(rows))

    @property
    def warnings(self) -> list[str]:
        warning = tr("Only the latest {n:,} decided tweets are compared.", n=MOST_COMPARED)
        return [warning] if self.left_out else []

    def differ(self, one: int, other: int) -> bool:
        """Of two places in `rows`."""
        texts = self.texts[one], self.texts[other]
        return differ(self.question, self.answers[one], self.answers[other], texts)


def kept_pairs(corpus: Corpus, question: Question, person: str | None) -> set[frozenset[int]]:
    """Those that this person, or anybody, has kept and whose answers are still the same."""
    log, rows, kept = corpus.log, corpus.items.rows, set()
    for entry in log.chain(KeptPair, "", question.key):
        is_theirs = person is None or person_key(entry.author) == person_key(person)
        if (
            is_theirs
            and log.is_live(entry)
            and all(
                item in rows
                and answers_of(saved_decisions(log, ids))
                == answers_of(decisions_on(corpus, question, rows[item], person))
                for item, ids in entry.body.decisions.items()
            )
        ):
            kept.add(frozenset(map(rows.__getitem__, entry.body.decisions)))
    return kept
