"""The entries of the log, and what each kind holds."""

import json
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Generic, TypeAlias, TypeVar

from odio_desktop.corpus.answers import Answer
from odio_desktop.corpus.arrays import Ints
from odio_desktop.corpus.lexicon import LexiconBody
from odio_desktop.corpus.scheme import MARKED, Scheme
from odio_desktop.corpus.spans import pack_spans, unpack_spans
from odio_desktop.corpus.text import tidy_name

FORMAT = 3  # of the project file, and of the rules by which its log is read
BLIND, ASSISTED, BULK, IMPORTED = MODES = ("blind", "assisted", "bulk", "imported")
# not translated: stored as they are, and shown through `built_in_caption`
DEFAULT_TAGS = ("irony", "quotation", "dialect", "needs context")
ANONYMOUS = -1
FIRST_ROUND = "1"
ADJUDICATING, VOTING = "adjudicating", "voting"


@dataclass(frozen=True, slots=True)
class Import:
    """A file that was read. Its items, votes and decisions are other entries of the same action."""

    file: str
    digest: str  # of the content as it was understood, to recognise the file under another name
    role: str
    round: str = ""
    checksum: str = ""  # SHA-256 of the file's bytes, so that no export replaces it; from format 3
    reading: str = ""  # how it was read, in a sentence in the importer's language; from format 3
    options: str = ""  # what the importer chose, as JSON; from format 3
    # Its share of an action that imports several files, whose entries are in their order; from format 3.
    item_batches: int = 0
    answers: int = 0  # entries of the kind that its role brings


@dataclass(frozen=True, slots=True, eq=False)
class Removal:
    """Takes one file's import out of force, whoever made it. Its action may import the file anew."""

    entries: list[str]  # its `Import` first
    # For each of the later entries that the new import must not override, the new ones that it replaces.
    replaced_by_later: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class ItemBatch:
    """New items, or the text and context that known ones lacked."""

    ids: list[str]
    texts: list[str | None]
    contexts: list[str]  # from `pack_context`, and unpacked only when shown


@dataclass(frozen=True, slots=True, eq=False)
class VoteBatch:
    """Votes on one question, packed in columns. It replaces other batches vote by vote, not whole."""

    round: str
    source: str  # the file's name, which stands in for the voter of anonymous counts
    items: list[str]
    voters: list[str]
    labels: list[str]
    item: Ints  # these three index the lists above; a voter may be ANONYMOUS
    voter: Ints
    label: Ints
    count: Ints
    details: Mapping[int, str] = field(
        default_factory=dict
    )  # by the vote's position: free text, or its spans
    mendings: Mapping[str, str] = field(default_factory=dict)  # by item, as `Decision.mending`


@dataclass(frozen=True, slots=True, eq=False)
class VoterBatch:
    """What a file says about voters, such as their age or politics."""

    voters: list[str]
    attributes: dict[str, list[str]]  # for each voter a value, which may be empty


@dataclass(frozen=True, slots=True, eq=False)
class PredictionBatch:
    """An outside model's answers to one question."""

    model: str
    items: list[str]
    labels: list[str]
    label: list[int]  # for each item, an index into `labels`
    probabilities: list[list[float | None]]  # for each item and label; None where the model gave none
    reasons: list[str] = field(default_factory=list)  # for each item, or none at all
    # If Odio asked the model, a digest of the prompt. Such a batch arrives between other work: no undo step.
    prompt_id: str = ""
    prompt: str = ""  # without the tweet; only in the first batch of its `prompt_id`
    failures: dict[str, list[str]] = field(default_factory=dict)  # by cause, each failed request's item


@dataclass(frozen=True, slots=True)
class Decision:
    """An expert's answer to one question on one item."""

    label: str | None  # None: undecidable
    mode: str
    note: str = ""
    tags: tuple[str, ...] = ()
    detail: str = ""  # the free text of a label such as "other"
    guide: str = ""  # the id of the guide's version
    suggestion: str | None = None  # recorded in every mode, and on show only when assisted
    confidence: float | None = None
    picked_by: str = ""  # the filter and order that brought the item up
    review: str = ""  # the id of the review that it answers
    softened: bool = False  # the text on screen was not the original
    spans: str = ""  # from `pack_spans`, on a span question
    # The id of the one in whose text the spans count. An import's digest is made from the `repr`.
    mending: str = field(default="", repr=False)

    @property
    def answer(self) -> Answer:
        """Two decisions agree if this is equal."""
        return Answer(self.label, self.spans)

    @property
    def matches_suggestion(self) -> bool:
        """Spans are suggested packed and without labels, and match if their offsets are the same."""
        offsets = pack_spans(span._replace(label="") for span in unpack_spans(self.spans))
        return self.suggestion == (offsets or self.label)


@dataclass(frozen=True, slots=True)
class Mending:
    """Corrects an item's text, or brings the original back."""

    text: str
    original: str  # as it was imported


@dataclass(frozen=True, slots=True)
class Exclusion:
    """Takes an item out of the gold corpus, or brings it back."""

    on: bool
    reason: str = ""


@dataclass(frozen=True, slots=True)
class SetAside:
    """Puts an item off until later, or takes it up again."""

    on: bool
    reason: str = ""  # with the tags, what its author has noted towards a decision
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class VoterAside:
    """While it is on, the voter's votes are kept but not counted."""

    on: bool
    voter: str
    reason: str = ""


@dataclass(frozen=True, slots=True)
class ModelAside:
    """While it is on, an outside model's predictions are kept but have no part in any suggestion."""

    on: bool
    model: str


@dataclass(frozen=True, slots=True, eq=False)
class Audit:
    """A random sample of the items that were undecided on one question, to be decided blind."""

    items: list[str]  # in the order of asking
    splits: list[str]  # each one's votes when it was drawn
    leads: list[str | None]  # the crowd's leading label then; None for a tie
    settled: list[bool]  # whether that label was gold
    population: int
    population_settled: int
    seed: int
    hold_out: bool  # the model does not train on them
    # From format 3, the whole population as it stood at the draw, so that no later answer has a part in it:
    frame: list[str] = field(default_factory=list)  # of a tick-all question, on the first option only
    frame_labels: list[str] = field(default_factory=list)
    gold: list[int] = field(default_factory=list)  # for each item, an index into those, or -1
    chances: dict[str, str] = field(default_factory=dict)  # by source: 0 to 255 by item and label, in hex


@dataclass(frozen=True, slots=True)
class AcceptedError:
    """The share of one question's gold labels that may be wrong."""

    share: float


@dataclass(frozen=True, slots=True, eq=False)
class Review:
    """Asks for these items' labels on one question to be confirmed or changed."""

    items: list[str]
    reason: str


@dataclass(frozen=True, slots=True, eq=False)
class KeptPair:
    """Two similar items are meant to differ, for as long as their answers are those of these decisions."""

    decisions: dict[str, list[str]]  # for each of the two items, their ids


@dataclass(frozen=True, slots=True, eq=False)
class Retest:
    """A random sample of its author's own decisions on one question, to be answered again blind."""

    decisions: dict[str, list[str]]  # for each item in the order of asking, their ids
    population: int
    least_days: int  # since any of them was made
    seed: int


@dataclass(frozen=True, slots=True)
class RetestAnswer:
    """As a `Decision`, but no gold. It names its item itself, so that no screen follows it there."""

    retest: str
    item: str
    label: str | None
    spans: str = ""
    mending: str = ""

    @property
    def answer(self) -> Answer:
        return Answer(self.label, self.spans)


@dataclass(frozen=True, slots=True, eq=False)
class RetestEnd:
    """Its author has asked for the result, so these answers count even if they are undone and given again."""

    retest: str
    answers: list[str]


@dataclass(frozen=True, slots=True, eq=False)
class Release:
    """A name for the state that these actions make up."""

    name: str
    actions: list[str]
    splits: list[int]
    seed: int
    no_text: bool
    anonymise: bool
    documents: dict[str, str]  # its report, guide and data statement, by file name
    checksums: dict[str, str]  # of its files as they were first written
    format: int = 2  # it is always written by the rules of the format in which it was frozen
    placed: dict[str, list[str]] = field(default_factory=dict)  # its items by split; from format 3


@dataclass(frozen=True, slots=True, eq=False)
class Assignment:
    """One person's share of a split."""

    owner: str
    team: list[str]
    purpose: str
    items: dict[str, list[str]]  # by question
    overlap: list[str]  # the items that the whole team has
    blind: bool  # the packet holds no votes
    round: str  # for the owner's votes


@dataclass(frozen=True, slots=True, eq=False)
class ReturnedBallot:
    """What an answer file of the voting page holds besides its votes and skips."""

    ballot: str
    voter: str
    begun: int  # both in milliseconds by the voter's device, on which `changed` never goes back
    changed: int
    entries: list[str]  # the ids of the file's other entries, its `Import` first
    seconds: list[float]  # on each tweet that was answered
    checks: list[list[str]]  # each an item, a question, a label, spans and a mending. They are no votes


@dataclass(frozen=True, slots=True)
class Skip:
    """A voter passed the item over."""


@dataclass(frozen=True, slots=True)
class SvmSettings:
    """As an entry, the settings that the user adopted for one question."""

    cost: float = 0.1
    expert_weight: float = 3.0
    emphasis: float = 0.25  # the power of its naive-Bayes log ratio by which a feature is scaled

    @property
    def are_usable(self) -> bool:
        return 0 < self.cost <= 100 and 0 < self.expert_weight <= 100 and 0 <= self.emphasis <= 2


@dataclass(frozen=True, slots=True)
class Run:
    """A finished evaluation, search or replay. It arrives between other work, so it is no undo step."""

    kind: str
    model: str
    facts: str  # a JSON object: the settings and the results


@dataclass(frozen=True, slots=True)
class Rename:
    """The entry's question, or one of its labels, goes by another key."""

    label: str  # none: the question itself
    to: str
    merges: bool = False  # `to` is another label, and the two become one


@dataclass(frozen=True, slots=True)
class OptionSplit:
    """New options were split off the entry's option, so a no to that one is a no to them."""

    into: tuple[str, ...]  # the keys by which they are counted


@dataclass(frozen=True, slots=True)
class Guide:
    """A whole version of the annotation guide."""

    markdown: str


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back one of its author's actions."""

    action: str


Body: TypeAlias = (
    Import
    | Removal
    | ItemBatch
    | VoteBatch
    | VoterBatch
    | PredictionBatch
    | Decision
    | Mending
    | Exclusion
    | SetAside
    | VoterAside
    | ModelAside
    | Audit
    | AcceptedError
    | Review
    | KeptPair
    | Retest
    | RetestAnswer
    | RetestEnd
    | Release
    | Assignment
    | ReturnedBallot
    | Skip
    | SvmSettings
    | Run
    | LexiconBody
    | Scheme
    | Rename
    | OptionSplit
    | Guide
    | Undo
)
BodyT = TypeVar("BodyT", bound=Body, covariant=True)


@dataclass(frozen=True, slots=True, eq=False)
class Entry(Generic[BodyT]):
    """One immutable step of the log."""

    id: str
    action: str  # shared by the entries of one key press or command: one undo step
    author: str
    time: str  # for people to read; no rule depends on it
    rank: int  # above that of every entry its author could see, so all copies sort the log alike
    body: BodyT
    item: str = ""
    question: str = ""
    replaces: tuple[str, ...] = ()


def is_asked_for(entry: Entry[Any]) -> bool:
    """Whether it holds a language model's answers to Odio's own prompt."""
    return isinstance(entry.body, PredictionBatch) and bool(entry.body.prompt_id)


def log_order(entry: Entry[Any]) -> tuple[int, str]:
    return entry.rank, entry.id


class Action:
    """Collects the entries of one key press or command, to be saved together."""

    def __init__(self, author: str, after_rank: int, mendings: Mapping[str, str] = {}) -> None:
        """`mendings` has the id of the one in force for each mended item."""
        self.id = uuid.uuid4().hex
        self.author = tidy_name(author)
        self.entries: list[Entry[Any]] = []
        self._time = datetime.now(UTC).isoformat(timespec="seconds")
        self._after_rank, self._mendings = after_rank, mendings

    def add(
        self,
        body: Body,
        *,
        item: str = "",
        question: str = "",
        replaces: Iterable[Entry[Any]] = (),
        author: str | None = None,
    ) -> Entry[Any]:
        """The action belongs to the author of its first entry; a later one may credit somebody else."""
        entry = Entry(
            id=uuid.uuid4().hex,
            action=self.id,
            author=self.author if author is None else tidy_name(author),
            time=self._time,
            rank=self._after_rank + len(self.entries) + 1,
            body=body.declared if isinstance(body, Scheme) else self._on_present_texts(body, item),
            item=item,
            question=question,
            replaces=tuple(replaced.id for replaced in replaces),
        )
        self.entries.append(entry)
        return entry

    def _on_present_texts(self, body: Body, item: str) -> Body:
        if isinstance(body, Decision | RetestAnswer):
            mending = self._mendings.get(body.item if isinstance(body, RetestAnswer) else item, "")
            return body if mending == body.mending else replace(body, mending=mending)
        if isinstance(body, VoteBatch) and MARKED in body.labels:
            return replace(body, mendings={i: self._mendings[i] for i in body.items if i in self._mendings})
        return body


_encode_context = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def pack_context(columns: Mapping[str, str]) -> str:
    return _encode_context(columns) if columns else ""


def unpack_context(packed: str) -> dict[str, str]:
    return dict(json.loads(packed)) if packed else {}


DEMO_AUTHOR = "Demo (model-labelled)"  # not translated: it is written to the log
