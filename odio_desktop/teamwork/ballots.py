"""Deals tweets into ballots, which voters fill in with a browser. The project itself does not change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from odio_desktop.common.atomic import write_together
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import tr, tr_n
from odio_desktop.common.wording import quote
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.entries import VOTING
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tidy_name, tweets
from odio_desktop.corpus.tick_all import state_of
from odio_desktop.exporting.overwriting import check_overwrite
from odio_desktop.learning.predictions import OpenProject
from odio_desktop.scheme.files import guide_of
from odio_desktop.teamwork.ballot_html import Ballot, ballot_html
from odio_desktop.teamwork.packets import (
    deal,
    file_names,
    round_for,
    shareable_rows,
    team_of,
    to_share,
    with_texts,
)

MOST_TWEETS = 50_000  # on one page
ENDINGS = (".html", ".htm")


@dataclass(frozen=True)
class BallotOptions:
    """Who votes in a browser, and on what."""

    among: Sequence[str] = ()  # nobody: one page, on which each voter types a name
    votes: int = 0  # on each tweet; by default everybody's
    checks: int = 0  # on each page
    questions: Sequence[str] = ()  # by default all
    round: str = ""  # by default a new one if the tweets have votes
    seed: int = 0


@dataclass(frozen=True)
class BallotDeal:
    """The pages, before they are written."""

    ballots: list[Ballot]
    tweets: int  # without the checks
    votes: int | None  # on each; None if anybody may vote
    warnings: list[str]

    def to_text(self) -> str:
        first = self.ballots[0]
        asked = ", ".join(quote(question.title) for question in first.questions)
        lines = [tr("{tweets}, asking {questions}.", tweets=tweets(self.tweets), questions=asked)]
        if self.votes is None:
            lines.append(tr("One page for everybody, on which each voter types a name."))
        else:
            lines.append(tr_n(self.votes, "Each tweet gets {n:,} vote.", "Each tweet gets {n:,} votes."))
            lines += [f"{each.voter}: {tweets(len(each.rows))}" for each in self.ballots]
        if n := len(first.checks):
            lines.append(tr_n(n, "Each page also has {n:,} check.", "Each page also has {n:,} checks."))
        return "\n".join([*lines, tr("The votes will form round “{round}”.", round=first.round)])

    def files(self, path: Path) -> list[Path]:
        if self.votes is None:
            return [path]
        names = file_names(path.stem, [each.voter for each in self.ballots])
        return [path.with_name(name + path.suffix) for name in names]


def default_filter(project: OpenProject, question: str | None = None) -> str:
    """The tweets without votes, or else the open ones, or else all."""
    corpus = project.corpus
    readable = (corpus.items.first_copy >= 0) & ~corpus.excluded & ~corpus.kept_blind
    for name in ("unvoted", "open"):
        if any((flags & readable).any() for flags in to_share(project, name, VOTING, question).values()):
            return name
    return "all"


def plan_ballots(corpus: Corpus, wanted: Mapping[str, Flags], options: BallotOptions) -> BallotDeal:
    team = team_of(options.among) if options.among else [""]
    if options.votes > len(options.among):
        raise user_error(
            "To give each tweet a set number of votes, name at least that many people ({votes:,}).",
            votes=options.votes,
        )
    votes, random = options.votes or len(team), np.random.default_rng(options.seed)
    questions = _asked(corpus, options.questions)
    pool, warnings = with_texts(corpus, shareable_rows(corpus, wanted))
    known = _known(corpus, questions, pool, options.checks, random)
    pool = random.permutation(np.setdiff1d(pool, known))
    shares = deal(pool, len(team), votes)
    if not all(map(len, shares)):
        raise user_error("There are more people than tweets to share out ({count:,}).", count=len(pool))
    if max(map(len, shares)) > MOST_TWEETS:
        raise user_error(
            "A page holds at most {most:,} tweets. Choose fewer, or deal them among more people.",
            most=MOST_TWEETS,
        )
    round_name = tidy_name(options.round) or round_for(corpus, pool.tolist())
    # Side by side, two pages must not show the checks: they differ only if the other tweets do.
    if votes == len(team):
        known = random.choice(known, options.checks, False)
    ballots = [
        Ballot(
            voter, rows.tolist(), random.choice(known, options.checks, False).tolist(), questions, round_name
        )
        for voter, rows in zip(team, shares, strict=True)
    ]
    return BallotDeal(ballots, len(pool), votes if options.among else None, warnings)


def write_ballots(
    project: OpenProject, dealt: BallotDeal, path: Path, *, overwrite: bool = False
) -> list[Path]:
    """All of them or none."""
    if path.suffix.lower() not in ENDINGS:
        raise user_error("A browser needs the ending .html on a page, which “{name}” lacks.", name=path.name)
    corpus, paths = project.corpus, dealt.files(path)
    check_overwrite(corpus, path, paths, overwrite=overwrite)

    def write(ballot: Ballot, draft: Path) -> None:
        draft.write_bytes(ballot_html(corpus, ballot, project.path.stem).encode())

    write_together({file: partial(write, each) for file, each in zip(paths, dealt.ballots, strict=True)})
    return paths


def _asked(corpus: Corpus, keys: Sequence[str]) -> tuple[Question, ...]:
    """A question brings those that it depends on."""
    corpus.scheme.require()
    every = corpus.scheme.declared.questions
    asked = {corpus.scheme.declared_question(key).key for key in keys}
    for question in reversed(every):
        if question.when and question.key in asked:
            asked.add(question.when.question)
    return tuple(question for question in every if question.key in asked or not keys)


def _known(
    corpus: Corpus, questions: Sequence[Question], pool: Ints, checks: int, random: np.random.Generator
) -> Ints:
    """The tweets to draw checks from. One that is up for votes is taken only if there are too few others."""
    if not checks:
        return pool[:0]
    guide, texts = guide_of(corpus), corpus.items.texts
    decided = {q.key: state_of(corpus, q.key).status == Status.EXPERT for q in questions if not q.when}
    # The guide may give away the answer on a tweet that it quotes.
    rows = np.array(
        [row for row in shareable_rows(corpus, decided) if (texts[row] or "").strip() not in guide]
    )
    if len(rows) < checks:
        raise user_error(
            "A check needs a tweet that an expert has decided, and there are too few of those ({count:,}).",
            count=len(rows),
        )
    others = np.setdiff1d(rows, pool)
    more = random.permutation(np.intersect1d(rows, pool))[: max(checks - len(others), 0)]
    return np.concatenate([others, more])
