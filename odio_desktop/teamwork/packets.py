"""Shares tweets out among people, each in a project file of their own. The project itself does not change."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from odio_desktop.common.errors import StorageError, user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.tasks import Progress
from odio_desktop.common.wording import os_reason
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import (
    ADJUDICATING,
    FIRST_ROUND,
    VOTING,
    Assignment,
    Decision,
    Entry,
    Exclusion,
    Guide,
    ItemBatch,
    Mending,
    OptionSplit,
    Removal,
    Rename,
    Undo,
    VoterBatch,
)
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.lexicon import Expression, Language, Word
from odio_desktop.corpus.scheme import Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import fold, person_key, tidy_name, tweets
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.queue.selection import Selection, default_questions, members
from odio_desktop.store.project_file import create_file

MOST_PEOPLE = 100
SHAREABLE = (
    "open",
    "ties",
    "unvoted",
    "conflicts",
    "model_disagrees",
    "review",
    "set_aside",
    "decided",
    "all",
)
# A list of what may go in, so that a later kind of entry cannot leak votes by default.
_WITHOUT_EVIDENCE = (
    Removal,
    Mending,
    Scheme,
    Rename,
    OptionSplit,
    Guide,
    Exclusion,
    Undo,
    Language,
    Word,
    Expression,
)


@dataclass(frozen=True)
class SplitOptions:
    """How tweets are shared out among people."""

    among: Sequence[str]
    overlap: float = 0  # the share of the tweets that everybody gets
    purpose: str = ADJUDICATING
    blind: bool = False  # a packet for voting always is
    round: str = ""  # for voting; by default a new one if the tweets have votes
    seed: int = 0


@dataclass(frozen=True)
class Split:
    """Each person's packet, before any is written."""

    assignments: list[Assignment]
    tweets: int
    warnings: list[str]

    def to_text(self) -> str:
        first = self.assignments[0]
        lines = [
            tr_n(
                self.tweets,
                "{n:,} tweet, of which {overlap:,} go to everybody.",
                "{n:,} tweets, of which {overlap:,} go to everybody.",
                overlap=len(first.overlap),
            )
        ]
        lines += [f"{each.owner}: " + tweets(tweets_in(each)) for each in self.assignments]
        return "\n".join(
            [*lines, tr("The votes will form round “{round}”.", round=first.round)] if first.round else lines
        )


def people_in(*typed: str) -> list[str]:
    return [name for text in typed for name in re.split("[,;]", text) if name.strip()]


def tweets_in(assignment: Assignment) -> int:
    return len(set().union(*assignment.items.values()))


def to_share(
    project: OpenProject, filter_name: str, purpose: str, question: str | None = None
) -> dict[str, Flags]:
    """By default the open tweets or, for voting or where nothing has votes, those without votes."""
    corpus = project.corpus
    keys = tuple(
        [each.key for each in corpus.scheme.parts(question)] if question else default_questions(corpus)
    )
    first = corpus.answers_to(keys[0] if question else None)
    unvoted = (first.status == Status.UNVOTED).any() if purpose == VOTING else not first.counts.any()
    selection = Selection(keys, filter_name or ("unvoted" if unvoted else "open"))
    return dict(zip(keys, members(corpus, project.predictions, selection), strict=True))


def shareable_rows(corpus: Corpus, wanted: Mapping[str, Flags]) -> Ints:
    return np.flatnonzero(np.logical_or.reduce([*wanted.values()]) & ~corpus.excluded & ~corpus.kept_blind)


def with_texts(corpus: Corpus, rows: Ints) -> tuple[Ints, list[str]]:
    """The rows that a voter could read, and a warning if there are others."""
    readable = rows[corpus.items.first_copy[rows] >= 0]
    if not len(readable):
        raise user_error("No tweet with a text passes this filter, so there is nothing to send out.")
    bare = len(rows) - len(readable)
    warning = tr_n(
        bare, "Left out for lack of a text: {n:,} tweet.", "Left out for lack of a text: {n:,} tweets."
    )
    return readable, [warning] * bool(bare)


def deal(rows: Ints, people: int, times: int = 1) -> list[Ints]:
    """Each row goes to `times` neighbours around the table, so that all are linked by shared tweets."""
    first = np.arange(len(rows)) % people
    return [rows[(person - first) % people < times] for person in range(people)]


def plan_split(corpus: Corpus, wanted: Mapping[str, Flags], options: SplitOptions) -> Split:
    team = team_of(options.among)
    if not 0 <= options.overlap <= 1:
        raise user_error("The overlap is a share from 0 to 1, such as 0.1 or 10%.")
    pool = shareable_rows(corpus, wanted)
    if not len(pool):
        raise user_error("No tweet passes this filter, so there is nothing to share out.")
    pool = np.random.default_rng(options.seed).permutation(pool)
    common, rest = np.split(pool, [round(options.overlap * len(pool))])
    if not len(common) and len(rest) < len(team):
        raise user_error("There are more people than tweets to share out ({count:,}).", count=len(pool))
    wanted = _with_all_options(corpus.scheme, wanted)
    ids, voting = corpus.items.ids, options.purpose == VOTING
    assignments = [
        Assignment(
            owner=owner,
            team=team,
            purpose=options.purpose,
            items={key: [ids[row] for row in rows[flags[rows]].tolist()] for key, flags in wanted.items()},
            overlap=[ids[row] for row in common.tolist()],
            blind=options.blind or voting,
            round=(tidy_name(options.round) or round_for(corpus, pool.tolist())) if voting else "",
        )
        for owner, own in zip(team, deal(rest, len(team)), strict=True)
        for rows in [np.sort(np.concatenate([common, own]))]
    ]
    warnings = []
    if len(team) > 1 and not len(common) and not voting:
        warnings.append(tr("Without an overlap, there will be no figure for agreement between the experts."))
    if len(team) > 1 and len(rest) and voting:
        warnings.append(
            tr("Outside the overlap, each tweet gets one vote. For more votes on each, raise the overlap.")
        )
    columns = [name for name in corpus.items.context(int(pool[0])) if name not in corpus.scheme.context]
    if assignments[0].blind and columns:
        warnings.append(
            tr("The context columns go into the packets too: {columns}.", columns=", ".join(columns))
        )
    return Split(assignments, len(pool), warnings)


def write_packets(
    project: OpenProject, split: Split, folder: Path, progress: Progress | None = None
) -> list[Path]:
    """All of them or none. A packet never takes the place of a file, which may hold somebody's work."""
    owners = [each.owner for each in split.assignments]
    paths = [folder / f"{name}.odio" for name in file_names(project.path.stem, owners)]
    if taken := [path.name for path in paths if path.exists()]:
        raise user_error(
            "“{name}” already exists, and may hold somebody’s work. Choose another folder.", name=taken[0]
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(
            tr("The folder “{folder}” cannot be made: {reason}.", folder=folder, reason=os_reason(error))
        ) from error
    written: list[Path] = []
    try:
        for path, assignment in zip(paths, split.assignments, strict=True):
            if progress:
                progress(len(written), len(paths))
            # It has no author, so that nobody's undo can take it away.
            own = project.corpus.begin("").add(assignment)
            create_file(path, project.uuid, [*_contents(project.corpus, assignment), own], packet=own.id)
            written.append(path)
    except BaseException:
        for path in written:
            path.unlink()
        raise
    return paths


def _with_all_options(scheme: Scheme, wanted: Mapping[str, Flags]) -> dict[str, Flags]:
    """A tick-all question is answered whole, so whoever gets one of its options gets them all."""
    found: dict[str, Flags] = {}
    for key, flags in wanted.items():
        for part in scheme.parts(key)[0].declared.parts:
            found[part.key] = found.get(part.key, flags) | flags
    return found


def team_of(names: Sequence[str]) -> list[str]:
    team = [tidy_name(name) for name in names]
    if not 1 <= len(team) <= MOST_PEOPLE or not all(team):
        raise user_error("Name from 1 to {most} people.", most=MOST_PEOPLE)
    people = [*map(person_key, team)]
    if twice := [name for name in team if people.count(person_key(name)) > 1]:
        raise user_error("“{name}” is named twice.", name=twice[0])
    return team


def round_for(corpus: Corpus, rows: Sequence[int]) -> str:
    if not any(answers.counts[rows].any() for answers in corpus.answers.values()):
        return corpus.rounds[-1] if corpus.rounds else FIRST_ROUND
    return new_round(corpus)


def new_round(corpus: Corpus) -> str:
    return next(name for name in map(str, count(len(corpus.rounds) + 1)) if name not in corpus.rounds)


def file_names(stem: str, people: Sequence[str]) -> list[str]:
    names = [re.sub(r"\W+", "-", each)[:40].strip("-") for each in people]
    # Some file systems take names for the same whatever their case or accents.
    distinct = len(set(map(fold, names))) == len(names)
    return [f"{stem}-{name}" if distinct else f"{stem}-{n}-{name}" for n, name in enumerate(names, 1)]


def _is_needed(corpus: Corpus, batch: Entry[ItemBatch]) -> bool:
    """A file may have been read again because its context gave the answers away."""
    return batch.id in corpus.items.drawn_on or not corpus.log.is_removed(batch)


def _contents(corpus: Corpus, assignment: Assignment) -> list[Entry[Any]]:
    if not assignment.blind:
        # What is known about voters stays at home.
        return [entry for entry in corpus.log if not isinstance(entry.body, VoterBatch)]
    # The owner's earlier decisions stay, or their new ones could not replace them.
    owner = person_key(assignment.owner) if assignment.purpose == ADJUDICATING else None
    return [
        entry
        for entry in corpus.log
        if isinstance(entry.body, _WITHOUT_EVIDENCE)
        or (isinstance(entry.body, ItemBatch) and _is_needed(corpus, entry))
        or (isinstance(entry.body, Decision) and person_key(entry.author) == owner)
    ]
