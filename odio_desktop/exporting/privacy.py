"""What an export shows of people and of what they wrote."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from odio_desktop.corpus.entries import (
    ANONYMOUS,
    Decision,
    Exclusion,
    Guide,
    OptionSplit,
    Rename,
    SetAside,
    Undo,
    VoteBatch,
    VoterAside,
    log_order,
)
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.spans import Span
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.exporting.options import ExportOptions

ADJUDICATORS_WORK = (Decision, Exclusion, SetAside, VoterAside, Scheme, Rename, OptionSplit, Guide, Undo)


LINK, EMAIL = "<link>", "<email>"

# No word boundary comes first: scraped tweets often have a link glued to the word before it.
_LINK = re.compile(r"(?:https?://|pic\.twitter\.com/|t\.co/|www\.(?=[\w-]{1,63}\.\w))\S*", re.IGNORECASE)
# Without a scheme it takes a known ending and a path, or “bien.y/o mal” would be a link.
_BARE_LINK = re.compile(
    r"\b(?:[\w-]{1,63}\.){1,4}(?:com|org|net|info|edu|gov|ly|gl|be|co|io|me|tv|es|pl|uy|ar|mx|cl)/\S+",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"\b[\w.+-]{1,64}@(?!s\.)(?:[a-zA-Z0-9-]{1,63}\.){1,4}[a-zA-Z]{2,24}\b")
# Inside a word, a short tail is spelling and not a name, as in “tod@s”.
_MENTIONS = re.compile(r"(?:(?<!\w)[@＠]\w+|[@＠]\w{3,})(?:[@＠]\w+)*")
_HANDLE = re.compile(r"[@＠](\w+)")


class Masker:
    """Takes mentions, links and email addresses out of a text.

    An account's number is its place among those that the texts mention, so it says nothing of the name.
    """

    def __init__(self, texts: Iterable[str | None]) -> None:
        self._numbers: dict[str, int] = {}
        for text in texts:
            if text and ("@" in text or "＠" in text):
                for handle in _HANDLE.findall("".join(_MENTIONS.findall(_LINK.sub(" ", text)))):
                    self._numbers.setdefault(handle.casefold(), len(self._numbers) + 1)

    def mask(self, text: str) -> str:
        return self.mask_marked(text, ())[0]

    def mask_marked(self, text: str, spans: Sequence[Span]) -> tuple[str, Sequence[Span]]:
        """Also where the spans lie in the masked text."""
        for pattern, replacement in self._steps(text):
            if spans:
                edits = [(found, replacement(found)) for found in pattern.finditer(text)]
                spans = [_moved(span, edits) for span in spans]
            text = pattern.sub(replacement, text)
        return text, spans

    def _steps(self, text: str) -> Iterator[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]]:
        yield _LINK, _link
        if "/" in text:
            yield _BARE_LINK, _link
        if "@" in text or "＠" in text:
            yield _EMAIL, lambda _: EMAIL
            yield _MENTIONS, lambda run: _HANDLE.sub(self._pseudonym, run[0])

    def _pseudonym(self, mention: re.Match[str]) -> str:
        return f"@user{self._numbers.get(mention[1].casefold(), '')}"


def _moved(span: Span, edits: Iterable[tuple[re.Match[str], str]]) -> Span:
    """A span that touches what is replaced takes in all of the replacement."""
    start, end, shift = span.start, span.end, 0
    for found, new in edits:
        new_end = found.start() + shift + len(new)
        shift = new_end - found.end()
        if found.start() <= span.start:
            start = new_end - len(new.lstrip()) if span.start < found.end() else span.start + shift
        if found.start() < span.end:
            end = max(new_end, span.end + shift)
    return span._replace(start=start, end=end)


def _link(found: re.Match[str]) -> str:
    glued = found.string[found.start() - 1 : found.start()].isalnum()
    return f" {LINK}" if glued else LINK


class Privacy:
    """Pseudonyms count people in order of arrival, undone work too, so that later work keeps them.

    A hash of the name would not do: anybody with a list of names could test them against it.
    """

    def __init__(self, corpus: Corpus, options: ExportOptions) -> None:
        self._corpus, self._options = corpus, options

    def mask(self, text: str) -> str:
        return self._masker.mask(text) if self._options.anonymise else text

    def mask_marked(self, text: str, spans: Sequence[Span]) -> tuple[str, Sequence[Span]]:
        """Without the texts, offsets count in the originals, since the reader has no others."""
        is_altered = self._options.anonymise and not self._options.no_text
        return self._masker.mask_marked(text, spans) if is_altered else (text, spans)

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
        items, columns = self._corpus.items, self._corpus.scheme.context
        turns = (turn for row in range(len(items) if columns else 0) for _, turn in items.turns(row, columns))
        return Masker(chain(items.texts, turns))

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
