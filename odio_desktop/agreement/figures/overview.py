"""The first page of Results: how far along, how reliable, and what to do next.

Settled is not right, so nothing here calls the work done because nothing is open.
"""

from collections.abc import Iterator

import numpy as np

from odio_desktop.agreement.audit_sample import audit_frame
from odio_desktop.agreement.figures.coefficients import alpha_facts, alpha_name, picking, picking_rows
from odio_desktop.agreement.figures.facts import VerdictFacts
from odio_desktop.agreement.figures.verdict import (
    IMPORT_AS_BLIND,
    likeliest_advice,
    verdict_headline,
    verdict_text,
)
from odio_desktop.agreement.live import warnings_about
from odio_desktop.agreement.tallies import tally
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.gold import Status, is_open
from odio_desktop.corpus.progress import progress
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tweets
from odio_desktop.corpus.tick_all import AnyState, parts_of, state_of
from odio_desktop.corpus.workload import Headway, Workload
from odio_desktop.pages.blocks import (
    Headline,
    NextSteps,
    Paragraph,
    ScreenBlock,
    Step,
    TableBlock,
    figure,
    span,
)


def overview_blocks(corpus: Corpus, answers: AnyState, verdict: VerdictFacts) -> list[ScreenBlock]:
    questions, steps = corpus.scheme.declared.keys, [*_steps(corpus, answers, verdict)]
    return [
        _how_far(corpus, answers),
        _agreement(answers),
        verdict_headline(answers, verdict),
        *_when_to_stop(answers, verdict),
        *(Paragraph(warning, "warning") for warning in warnings_about(answers)),
        *([NextSteps(tr("What to do next"), steps)] if steps else []),
        *([_by_question(corpus)] if len(questions) > 1 else []),
    ]


def _count(answers: AnyState, status: Status) -> int:
    return int(np.count_nonzero(answers.status == status.value))


def _headway(corpus: Corpus, answers: AnyState) -> Headway:
    return Workload(corpus, [part.question.key for part in parts_of(answers)]).headway()


def _of(headway: Headway) -> str:
    return tr("{done:,} of {total:,}", done=headway.done, total=headway.total)


def _how_far(corpus: Corpus, answers: AnyState) -> Headline:
    headway = _headway(corpus, answers)
    gold = tr(
        "Gold labels: {expert:,} from experts, and {crowd:,} from the crowd alone.",
        expert=_count(answers, Status.EXPERT),
        crowd=_count(answers, Status.CROWD),
    )
    name = tr("tweets dealt with on this question, of those that its votes leave without a label")
    return Headline(tr("How far along"), _of(headway), name, gold, headway.done / max(headway.total, 1))


def _agreement(answers: AnyState) -> Headline:
    facts = alpha_facts(tally(answers))
    text = facts["reading"].removesuffix(".") + "."
    if facts["interval"]:
        text += " " + tr("The 95% interval is {interval}.", interval=span(facts["interval"]))
    return Headline(
        tr("How reliable the votes are"), figure(facts["value"]), alpha_name(answers.question), text
    )


def _when_to_stop(answers: AnyState, verdict: VerdictFacts) -> list[NextSteps]:
    if not verdict["wrong"]:
        return []
    caption = tr("Name the error…") if verdict["accept"] is None else tr("Change the error…")
    return [NextSteps(tr("When to stop"), [Step(verdict_text(answers, verdict), caption, command="accept")])]


def _steps(corpus: Corpus, answers: AnyState, verdict: VerdictFacts) -> Iterator[Step]:
    """The most pressing first."""
    if rows := [corpus.items.rows[item] for item in verdict["decide_next"]]:
        pick = picking_rows(answers, tr("Likeliest to be wrong"), rows)
        yield Step(likeliest_advice(verdict), tr("Go to those tweets"), pick=pick)
    if n := _count(answers, Status.CONFLICT):
        yield Step(tr("Experts disagree on {tweets}.", tweets=tweets(n)), tr("Settle conflicts"), "conflicts")
    if n := int(corpus.awaiting_audit[parts_of(answers)[0].checks.audit_rows].sum()):
        text = tr("The audit has {tweets} left to decide.", tweets=tweets(n))
        yield Step(text, tr("Go to the audit"), "audit")
    if n := int(answers.awaiting_review.sum()):
        text = tr("The review has {tweets} left to confirm or change.", tweets=tweets(n))
        yield Step(text, tr("Go to the review"), "review")
    if n := _count(answers, Status.AMBIGUOUS):
        text = tr("The votes are too close to give a label on {tweets}.", tweets=tweets(n))
        yield Step(text, tr("Go to the open tweets"), "open")
    if n := _count(answers, Status.UNVOTED):
        text = tr("There is no vote or decision on {tweets}.", tweets=tweets(n))
        yield Step(text, tr("Go to those tweets"), "unvoted")
    wants_audit = not verdict["waiting"] and not verdict["wrong"]
    if not verdict["stop"] and not rows and (settled := _count(answers, Status.CROWD)):
        unchecked = tr("No expert has checked the crowd’s label on {tweets}.", tweets=tweets(settled))
        if answers.question.takes_spans:
            pick = picking(answers, tr("Gold, from the crowd"), answers.status == Status.CROWD)
            yield Step(unchecked, tr("Go to those tweets"), pick=pick)
        elif wants_audit and len(audit_frame(corpus, answers.question.key)):
            why = (
                IMPORT_AS_BLIND if verdict["drawn"] else tr("A blind random sample tells how many are wrong.")
            )
            yield Step(f"{unchecked} {why}", tr("Draw an audit…"), command="audit")
        else:
            why = tr("Start with those that the model doubts.")
            yield Step(f"{unchecked} {why}", tr("Go to those tweets"), filter="suspect")
    if (size := verdict["more_in_audit"]) and not verdict["waiting"]:
        text = tr("A further audit of {tweets} will narrow the interval.", tweets=tweets(size))
        yield Step(text, tr("Draw an audit…"), command="audit")
    if progress(answers)["gold"]:
        text = tr("The report describes the corpus as it stands, with a methods paragraph.")
        yield Step(text, tr("Write the report…"), command="report")


def _by_question(corpus: Corpus) -> TableBlock:
    rows, picks = [], []
    for answers in (state_of(corpus, key) for key in corpus.scheme.declared.keys):
        title, counts, alpha = answers.question.title, progress(answers), tally(answers).alpha().value
        rows.append(
            (
                title,
                _of(_headway(corpus, answers)),
                number(counts["open"]),
                number(counts["gold"]),
                figure(alpha),
            )
        )
        picks.append(picking(answers, title, is_open(answers.status)) if counts["open"] else None)
    note = tr("A question that depends on another also waits for the tweets that are open on that one.")
    note *= any(question.when for question in corpus.scheme.declared.questions)
    header = (tr("Question"), tr("Dealt with"), tr_as("tweets", "Open"), tr("Gold"), tr("Crowd’s alpha"))
    return TableBlock(tr("All questions"), header, rows, note, picks)
