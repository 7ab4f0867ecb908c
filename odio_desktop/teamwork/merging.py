"""Merging is a union of logs. This plans one: it reads the other files, and says what they would bring."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from odio_desktop.common.errors import OdioError, StorageError, user_error
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.common.tasks import Progress
from odio_desktop.common.wording import one_of, quote
from odio_desktop.corpus.entries import (
    Decision,
    Entry,
    Exclusion,
    Guide,
    ItemBatch,
    Mending,
    Removal,
    Undo,
    VoteBatch,
    log_order,
)
from odio_desktop.corpus.lexicon import LexiconBody
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import shorten, tweets
from odio_desktop.store.bodies import encode_body
from odio_desktop.store.connection import damaged
from odio_desktop.store.project_file import ProjectFile
from odio_desktop.store.validation import is_sound
from odio_desktop.teamwork.clashes import Copy, check_schemes, check_texts
from odio_desktop.teamwork.effects import effects
from odio_desktop.teamwork.names import name_warnings, names_in_packet, vote_file_warnings

_NOT_MERGED = tr("Nothing was merged. Ask for a new copy of the file, or merge without it.")


@dataclass
class MergeSummary:
    """What `Project.merge` brings in, and what that does to the gold."""

    entries: int = 0  # new to this project
    files: list[dict[str, Any]] = field(default_factory=list)
    questions: dict[str, dict[str, int]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    backup: str | None = None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def to_text(self, name: Callable[[str], str] = str) -> str:
        """`name` gives what to call a question, by its key."""
        lines = []
        for file in self.files:
            brings = _brought(file) or (tr("no decisions or votes") if file["entries"] else tr("nothing new"))
            people = ", ".join(f"{by} {number(count)}" for by, count in file["by"].items())
            lines.append(
                f"{file['file']}: {brings}."
                + (" " + tr("Decisions by {people}.", people=people) if people else "")
            )
        for key, counts in self.questions.items() if self.entries else ():
            lines.append(_effect(name(key), counts))
        return "\n".join(lines)


def _effect(key: str, counts: dict[str, int]) -> str:
    totals = tr(
        "{key}: gold {gold_before:,} → {gold:,}, conflicts {conflicts_before:,} → {conflicts:,}",
        key=key,
        **counts,
    )
    worded = {
        "reopened": tr("settled conflicts that reopen: {reopened:,}", **counts),
        "unlabelled": tr("tweets that lose their gold label: {unlabelled:,}", **counts),
        "relabelled": tr("tweets that get another gold label: {relabelled:,}", **counts),
    }
    return ", ".join([totals, *(words for name, words in worded.items() if counts[name])]) + "."


def _brought(file: dict[str, Any]) -> str:
    worded = {
        "decisions": tr_n(file["decisions"], "{n:,} decision", "{n:,} decisions"),
        "notes": tr_n(file["notes"], "{n:,} note", "{n:,} notes"),
        "votes": tr_n(file["votes"], "{n:,} vote", "{n:,} votes"),
        "items": tweets(file["items"]),
        "exclusions": tr_n(file["exclusions"], "{n:,} exclusion", "{n:,} exclusions"),
        "mendings": tr_n(file["mendings"], "{n:,} mended text", "{n:,} mended texts"),
        "guide_versions": tr_n(file["guide_versions"], "{n:,} guide version", "{n:,} guide versions"),
        "scheme_versions": tr_n(file["scheme_versions"], "{n:,} scheme version", "{n:,} scheme versions"),
        "lexicon_changes": tr_n(file["lexicon_changes"], "{n:,} lexicon change", "{n:,} lexicon changes"),
        "undos": tr_n(file["undos"], "{n:,} undo step", "{n:,} undo steps"),
    }
    return ", ".join(words for name, words in worded.items() if file[name])


@dataclass(frozen=True)
class MergePlan:
    """The entries that a merge would add, and the corpus that results."""

    entries: Sequence[Entry[Any]]
    merged: Corpus
    summary: MergeSummary


def plan_merge(
    corpus: Corpus, uuid: str, paths: Sequence[Path], progress: Progress | None = None
) -> MergePlan:
    summary, known = MergeSummary(), {entry.id: entry for entry in corpus.log}
    brought: list[Entry[Any]] = []
    files, packets, held = [], [], [(tr("this project"), set(known))]
    for done, path in enumerate(paths):
        if progress:
            progress(done, len(paths) + 1)
        with _blaming(path):
            entries, packet = _read(path, uuid, known)
            new = [entry for entry in entries if entry.id not in known]
            held.append((quote(path.name), {entry.id for entry in entries}))
            known |= {entry.id: entry for entry in new}
            files.append((path, new))
            packets += names_in_packet(path.name, known.get(packet), new)
        brought += new
    with _blaming(*paths):
        merged = Corpus(known.values(), corpus.packet_id) if brought else corpus
        merged.log.affected(merged.log.live(Undo))
        # Only once all the files are in, since a later one can settle what two others differ on.
        if brought:
            copies = [Copy(name, ids, merged.log) for name, ids in held]
            check_texts(copies)
            check_schemes(copies, merged.scheme_clashes)
    for path, new in files:
        with _blaming(path):
            summary.files.append(_describe(path, new, merged))
    summary.entries, summary.questions = len(brought), effects(corpus, merged)
    if brought:
        summary.warnings += name_warnings(packets, corpus, merged) + _warnings(corpus, merged)
    if reopened := sum(counts["reopened"] for counts in summary.questions.values()):
        summary.warnings.append(
            tr_n(
                reopened,
                "This reopens {n:,} settled conflict, with answers that were not there when the settling was "
                "done. Such a tweet has no gold label until it is settled again.",
                "This reopens {n:,} settled conflicts, with answers that were not there when the settling "
                "was done. Such a tweet has no gold label until it is settled again.",
            )
        )
    return MergePlan(sorted(brought, key=log_order), merged, summary)


@contextmanager
def _blaming(*paths: Path) -> Iterator[None]:
    """Entries that each have the right shape can still contradict each other, as undos in a circle do."""
    try:
        yield
    except (LookupError, ValueError, TypeError, RecursionError) as error:
        raise _damaged(*paths) from error


def _damaged(*paths: Path) -> StorageError:
    names = one_of(quote(path.name) for path in paths)
    return StorageError(tr("{names} is damaged. {not_merged}", names=names, not_merged=_NOT_MERGED))


def _read(path: Path, uuid: str, known: dict[str, Entry[Any]]) -> tuple[list[Entry[Any]], str]:
    """Also the id of the file's assignment, if it is a packet."""
    try:
        with closing(ProjectFile(path, read_only=True)) as file:
            related = file.uuid == uuid
            if related and file.faults():
                raise damaged(path)
            entries = file.read_new() if related else []
    except OdioError as error:
        raise type(error)(f"{error} {_NOT_MERGED}") from error
    if not related:
        raise user_error(
            "“{name}” belongs to another project. Only copies and packets of this one can be merged. To "
            "bring its work in, export its votes or its log there, and import them here.",
            name=path.name,
        )
    if not all(_same(entry, known[entry.id]) if entry.id in known else is_sound(entry) for entry in entries):
        raise _damaged(path)
    return entries, file.packet_id


def _same(theirs: Entry[Any], ours: Entry[Any]) -> bool:
    """An entry never changes, so two versions of one mean damage."""

    def stamp(entry: Entry[Any]) -> tuple[object, ...]:
        return entry.action, entry.author, entry.rank, entry.item, entry.question, entry.replaces

    bodies = (theirs.body, ours.body)
    return stamp(theirs) == stamp(ours) and (bodies[0] == bodies[1] or len({*map(encode_body, bodies)}) == 1)


def _describe(path: Path, new: Sequence[Entry[Any]], merged: Corpus) -> dict[str, Any]:
    """Work that was undone or replaced in the other file comes too, but is not counted."""
    undone = Log(entry for entry in new if isinstance(entry.body, Undo))
    live = [entry for entry in new if undone.is_live(entry)]
    replaced = {each for entry in live for each in entry.replaces}
    kinds, actions = Counter(type(entry.body) for entry in live), {entry.action for entry in new}
    # The options of a tick-all question are answered together, and count once.
    wholes = {each.key: each.declared.key for each in merged.scheme.questions if each.is_option}
    answers: dict[object, list[Entry[Decision]]] = defaultdict(list)
    ballots: dict[object, Counter[str]] = defaultdict(Counter)
    for entry in map(merged.log.read, live):
        whole = wholes.get(entry.question)
        if isinstance(entry.body, Decision) and entry.id not in replaced:
            answers[(whole, entry.item, entry.author) if whole else entry.id].append(entry)
        elif isinstance(entry.body, VoteBatch):
            ballots[whole or entry.question][entry.question] += int(entry.body.count.sum())
    decisions = answers.values()
    return {
        "file": path.name,
        "entries": len(new),
        "decisions": len(decisions),
        "by": dict(Counter(shorten(own[0].author, 60) for own in decisions).most_common()),
        "notes": sum(any(entry.body.note for entry in own) for own in decisions),
        "votes": sum(max(by_option.values()) for by_option in ballots.values()),
        "items": sum(len(entry.body.ids) for entry in live if isinstance(entry.body, ItemBatch)),
        "exclusions": sum(entry.body.on for entry in live if isinstance(entry.body, Exclusion)),
        "mendings": len({entry.item for entry in live if isinstance(entry.body, Mending)}),
        "guide_versions": kinds[Guide],
        "scheme_versions": kinds[Scheme],
        "lexicon_changes": sum(isinstance(entry.body, LexiconBody) for entry in live),
        "undos": sum(isinstance(entry.body, Undo) and entry.body.action not in actions for entry in live),
    }


def _warnings(before: Corpus, after: Corpus) -> list[str]:
    def clashes(corpus: Corpus) -> int:
        return sum(len(answers.votes.clashes) for answers in corpus.answers.values())

    warnings = vote_file_warnings(before, after)
    for removal in after.log.live(Removal):
        removed = before.log.get(removal.body.entries[0])
        if removed and before.log.is_live(removed):
            warnings.append(
                tr(
                    "{name} removed the import of “{file}”, or read it again.",
                    name=removal.author,
                    file=removed.body.file,
                )
            )
    versions = after.log.standing(Scheme)
    if (
        after.scheme != before.scheme
        and len({version.body for version in versions} | {after.scheme.declared}) > 1
    ):
        warnings.append(
            tr(
                "The scheme now has the changes of each copy, and every label that is in use. Check it under "
                "Edit ▸ Questions and labels."
            )
        )
    if len({entry.body for entry in after.log.standing(Guide)}) > 1:
        warnings.append(
            tr(
                "Two copies changed the guide. Both versions are in its editor; save the one that should "
                "hold."
            )
        )
    warnings += after.log.mendings.conflict_warning()
    if clashes(after) > clashes(before):
        warnings.append(
            tr("Two copies hold different versions of some votes. Those count once they are imported again.")
        )
    if before.packet:
        warnings.append(
            tr(
                "This file is a packet. Merging into it can reveal votes and colleagues’ answers; packets "
                "are usually merged into the project that they came from."
            )
        )
    return warnings
