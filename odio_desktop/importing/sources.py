"""The files that a project was imported from, and the plans that remove one or read it again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import all_of
from odio_desktop.corpus.actions import begin_as
from odio_desktop.corpus.entries import (
    Decision,
    Entry,
    Import,
    ItemBatch,
    PredictionBatch,
    Removal,
    ReturnedBallot,
    VoteBatch,
    VoterBatch,
    unpack_context,
)
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.scheme_pruning import pruned
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tweets
from odio_desktop.formats.files import checksum
from odio_desktop.importing.earlier_files import voter_of_file
from odio_desktop.importing.options import DECISIONS, PREDICTIONS, VOTERS, VOTES, ImportOptions
from odio_desktop.importing.plan import ImportPlan
from odio_desktop.importing.readings import options_from_json
from odio_desktop.scheme.files import built_in_scheme

_BRINGS = {VOTES: VoteBatch, DECISIONS: Decision, PREDICTIONS: PredictionBatch, VOTERS: VoterBatch}


@dataclass(eq=False)
class ImportedFile:
    """One file's import. The sheets of a workbook, or the members of an archive, make one."""

    imports: list[Entry[Import]]
    entries: list[Entry[Any]] = field(default_factory=list)  # those that it alone brought
    shared: list[Entry[Any]] = field(default_factory=list)  # they go with the last file of its action
    number: int = 0

    @property
    def first(self) -> Entry[Import]:
        return self.imports[0]

    @property
    def file(self) -> str:
        return ", ".join(dict.fromkeys(map(_file_of, self.imports)))

    def facts(self, scheme: Scheme) -> dict[str, Any]:
        """As `odio imports --json` prints them."""
        items, voters, first = set[str](), 0, self.first
        for entry in self.entries:
            if isinstance(body := entry.body, VoterBatch):
                voters += len(body.voters)
            elif isinstance(body, ItemBatch | VoteBatch | PredictionBatch):
                items.update(body.ids if isinstance(body, ItemBatch) else body.items)
            elif entry.item:
                items.add(entry.item)
        votes = ((e.question, int(e.body.count.sum())) for e in self.entries if isinstance(e.body, VoteBatch))
        return {
            "number": self.number,
            "file": self.file,
            "kind": first.body.role,
            "items": len(items),
            "votes": count_votes(scheme, votes),
            "decisions": len(answers_in(scheme, self.entries)),
            "predictions": sum(
                len(e.body.items) for e in self.entries if isinstance(e.body, PredictionBatch)
            ),
            "voters": voters,
            "round": first.body.round,
            "time": first.time,
            "author": first.author,
            "reading": first.body.reading,
        }

    def options(self, author: str) -> ImportOptions:
        """For reading it again: its round and whom it is credited to stay, and the rest is guessed."""
        chosen = options_from_json(self.first.body.options)
        batches = [entry.body for entry in self.entries if isinstance(entry.body, VoteBatch)]
        rounds = {batch.round for batch in batches}
        deciders = {entry.author for entry in self.entries if isinstance(entry.body, Decision)}
        is_voter = len(self.imports) == 1 and any(map(voter_of_file, batches))
        return ImportOptions(
            author=author,
            by=deciders.pop() if len(deciders) == 1 else chosen.by,
            round=rounds.pop() if len(rounds) == 1 else None,
            voter_per_file=True if is_voter else None,
            replaces=chosen.replaces,
            blind=chosen.blind,
        )

    def find(self, candidates: Iterable[Path]) -> Path | None:
        """The first that has the bytes that were imported."""
        wanted = self.first.body.checksum
        return next((path for path in candidates if wanted and checksum(path) == wanted), None)


def sources_of(corpus: Corpus) -> list[ImportedFile]:
    return [source for source in _every_source(corpus.log) if corpus.log.is_live(source.first)]


def require_source(corpus: Corpus, number: int) -> ImportedFile:
    for source in _every_source(corpus.log):
        if source.number == number:
            if not corpus.log.is_live(source.first):
                raise user_error("Import {number} has been removed or undone already.", number=number)
            return source
    raise user_error("There is no import {number}. “odio imports PROJECT” lists them.", number=number)


def contents_in_words(facts: dict[str, Any]) -> str:
    """Of `ImportedFile.facts`."""
    worded = {
        "items": tweets(facts["items"]),
        "votes": tr_n(facts["votes"], "{n:,} vote", "{n:,} votes"),
        "decisions": tr_n(facts["decisions"], "{n:,} decision", "{n:,} decisions"),
        "predictions": tr_n(facts["predictions"], "{n:,} prediction", "{n:,} predictions"),
        "voters": tr_n(facts["voters"], "attributes of {n:,} voter", "attributes of {n:,} voters"),
    }
    parts = [words for name, words in worded.items() if facts[name]]
    return all_of(parts) if parts else tr("only the scheme")


def count_votes(scheme: Scheme, counts: Iterable[tuple[str, int]]) -> int:
    """From counts by question. One voter's ticks are one vote, so the option with the most speaks for all."""
    by_question: dict[str, Counter[str]] = defaultdict(Counter)
    for key, count in counts:
        by_question[_declared(scheme, key)][key] += count
    return sum(max(by_option.values()) for by_option in by_question.values())


def answers_in(scheme: Scheme, entries: Iterable[Entry[Any]]) -> set[tuple[str, str, str]]:
    """The item, question and author of the decisions among them. The options of one answer count once."""
    decisions = (entry for entry in entries if isinstance(entry.body, Decision))
    return {(e.item, _declared(scheme, e.question), person_key(e.author)) for e in decisions}


def plan_removal(corpus: Corpus, source: ImportedFile, by: str, *, for_good: bool = True) -> list[Entry[Any]]:
    """One action. If it is not `for_good`, an import follows it, which brings questions of its own."""
    action, log = begin_as(corpus, by), corpus.log
    files = [e for e in log.action(source.first.action) if isinstance(e.body, Import) and log.is_live(e)]
    shared = source.shared if len(files) == len(source.imports) else []
    action.add(Removal([entry.id for entry in (*source.imports, *source.entries, *shared)]))
    after, before = Corpus([*log, *action.entries], corpus.packet_id), corpus.scheme.declared
    scheme = pruned(before, log, after.log)
    if for_good and len(after.items) and not scheme.questions:
        scheme = replace(built_in_scheme(), context=scheme.context)
    if lapsed := _lapsed_context(source, after):
        context = tuple(name for name in scheme.context if name not in lapsed)
        scheme = replace(
            scheme, context=context, model_reads_context=bool(context) and scheme.model_reads_context
        )
    if scheme != before:
        action.add(scheme, replaces=log.standing(Scheme))
    return action.entries


class Rereading:
    """Plan the new import on `without`; `plan` then joins it and the removal into one step."""

    def __init__(self, corpus: Corpus, source: ImportedFile, by: str) -> None:
        self.source, self.corpus, self.options = source, corpus, source.options(by)
        self._removal = plan_removal(corpus, source, by, for_good=False)
        self.without = Corpus([*corpus.log, *self._removal], corpus.packet_id)
        self._places = _places(corpus.log)
        self._old: dict[tuple[type, str, str], list[Entry[Any]]] = defaultdict(list)
        for entry in source.entries:
            self._old[type(entry.body), entry.item, entry.question].append(entry)

    def plan(self, imported: ImportPlan) -> ImportPlan:
        """The new reading takes the old one's place: a vote or decision that came later still prevails."""
        first, *rest = self._removal
        later: dict[str, list[str]] = defaultdict(list)
        added = []
        for new in imported.entries:
            under, over = self._neighbours(new) if isinstance(new.body, VoteBatch | Decision) else (None, ())
            for entry_id in over:
                later[entry_id].append(new.id)
            added.append(replace(new, action=first.action, replaces=new.replaces if under is None else under))
        removal = replace(first, body=Removal(first.body.entries, dict(later)))
        summary = replace(imported.summary, votes_replaced=0, decisions_replaced=0)
        return replace(imported, entries=[removal, *rest, *added], summary=summary)

    def _neighbours(self, new: Entry[Any]) -> tuple[tuple[str, ...], list[str]]:
        """The ids that a new entry replaces, and those that replace it."""
        log, subject = self.corpus.log, (type(new.body), new.item, new.question)
        own, place = self._old[subject], self._places[self.source.first.id]
        ids = {entry.id for entry in own}
        over = [
            entry.id
            for entry in log.chain(*subject)
            if entry.id not in ids
            and self._places.get(entry.id, entry.rank) > place
            and (entry.id in new.replaces or ids & log.replaced_by([entry]))
        ]
        under = dict.fromkeys([*new.replaces, *(each for entry in own for each in entry.replaces)])
        return tuple(each for each in under if each not in ids and each not in over), over


def _places(log: Log) -> dict[str, int]:
    """For each imported entry, the rank at which its file was first imported."""
    places: dict[str, int] = {}
    for source in _every_source(log):
        opening = log.action(source.first.action)[0].body
        place = places.get(opening.entries[0]) if isinstance(opening, Removal) else None
        places |= {entry.id: place or source.first.rank for entry in (*source.imports, *source.entries)}
    return places


def _lapsed_context(source: ImportedFile, after: Corpus) -> set[str]:
    """The columns read before the text that this file had, and that no item has without it."""
    items, names = after.items, set(after.scheme.context)
    for row in range(len(items)):
        if not names:
            break
        names.difference_update(items.context(row))
    batches = (e.body for e in (*source.entries, *source.shared) if names and isinstance(e.body, ItemBatch))
    return {name for batch in batches for packed in batch.contexts for name in unpack_context(packed)} & names


def _declared(scheme: Scheme, key: str) -> str:
    return question.declared.key if (question := scheme.find(key)) else key


def _file_of(entry: Entry[Import]) -> str:
    return entry.body.file.partition(": ")[0]


def _every_source(log: Log) -> list[ImportedFile]:
    """Removed and undone ones too, so that a number stays."""
    actions = dict.fromkeys(entry.action for entry in log.of_kind(Import))
    sources = [source for action in actions for source in _sources_in(log, log.action(action))]
    for number, source in enumerate(sources, 1):
        source.number = number
    return sources


def _supersessions(log: Log, action: Sequence[Entry[Any]], ballot: ReturnedBallot) -> Iterator[Entry[Any]]:
    """What took the voter's earlier files out. A removal that opens the action is a rereading's."""
    for entry in action[1:]:
        earlier = log.get(entry.body.entries[-1]) if isinstance(entry.body, Removal) else None
        old = earlier.body if earlier and isinstance(earlier.body, ReturnedBallot) else None
        if old and (old.ballot, person_key(old.voter)) == (ballot.ballot, person_key(ballot.voter)):
            yield entry


def _answer_files(
    log: Log, action: Sequence[Entry[Any]], imports: list[Entry[Import]]
) -> Iterator[ImportedFile]:
    """Each is a source by itself, even from an archive, since the voter's next file replaces it."""
    by_id = {entry.id: entry for entry in action}
    for entry in action:
        if isinstance(ballot := entry.body, ReturnedBallot):
            first, *others = (*(by_id[each] for each in ballot.entries if each in by_id), entry)
            if first in imports:
                yield ImportedFile([first], [*others, *_supersessions(log, action, ballot)])


def _sources_in(log: Log, action: Sequence[Entry[Any]]) -> list[ImportedFile]:
    imports = [entry for entry in action if isinstance(entry.body, Import)]
    rest = [entry for entry in action if not isinstance(entry.body, Import | Removal | Scheme)]
    if any(isinstance(entry.body, ReturnedBallot) for entry in rest):
        return [*_answer_files(log, action, imports)]
    by_file: dict[tuple[str, str], ImportedFile] = {}
    of_import = {e.id: by_file.setdefault((_file_of(e), e.body.checksum), ImportedFile([])) for e in imports}
    for entry in imports:
        of_import[entry.id].imports.append(entry)
    owners = dict(_owners(imports, rest))
    shared = [entry for entry in rest if entry.id not in owners]
    # Format 2 did not record whose they are, so such files go together.
    if len(by_file) == 1 or any(type(entry.body) in _BRINGS.values() for entry in shared):
        return [ImportedFile(imports, rest)]
    for entry in rest:
        if entry.id in owners:
            of_import[owners[entry.id].id].entries.append(entry)
    return [replace(source, shared=shared) for source in by_file.values()]


def _owners(imports: list[Entry[Import]], entries: list[Entry[Any]]) -> Iterator[tuple[str, Entry[Import]]]:
    for role, kind in (*_BRINGS.items(), ("", ItemBatch)):
        own = [entry for entry in entries if type(entry.body) is kind]
        files = [entry for entry in imports if role in ("", entry.body.role)]
        counts = [entry.body.answers if role else entry.body.item_batches for entry in files]
        named = {entry.body.file: entry for entry in files}
        if sum(counts) == len(own):
            in_order = (file for file, count in zip(files, counts, strict=True) for _ in range(count))
            yield from zip((entry.id for entry in own), in_order, strict=True)
        elif len(files) == 1:
            yield from ((entry.id, files[0]) for entry in own)
        elif kind is VoteBatch and len(named) == len(files):
            yield from ((entry.id, named[entry.body.source]) for entry in own if entry.body.source in named)
