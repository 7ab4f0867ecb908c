"""Intra-annotator agreement: a person's decisions against their blind answers in a re-test."""

from collections.abc import Sequence
from statistics import median

import numpy as np

from odio_desktop.agreement.figures.coefficients import (
    alpha_facts,
    alpha_name,
    picking_rows,
    steps,
    with_interval,
)
from odio_desktop.agreement.figures.facts import RetestFacts
from odio_desktop.agreement.intervals import share_interval
from odio_desktop.agreement.tallies import Tally, word_tally
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.corpus.consistency import differ, near_steps
from odio_desktop.corpus.entries import ASSISTED
from odio_desktop.corpus.retests import Repeated, RetestRecord, retests_of
from odio_desktop.corpus.scheme import TICK_ALL, YES, Question
from odio_desktop.corpus.span_votes import MarkedText, Marking
from odio_desktop.corpus.spans import Units, unpack_spans
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key, tweets
from odio_desktop.corpus.tick_all import AnyState
from odio_desktop.pages.blocks import Block, Paragraph, TableBlock, figure, share, span


def retest_facts(corpus: Corpus, answers: AnyState, names: bool) -> list[RetestFacts]:
    """Of each ended re-test. One option of a tick-all question has none of its own."""
    people: dict[str, int] = {}
    found = []
    for retest in [] if answers.question.is_option else retests_of(corpus, answers.question.declared):
        if retest.repeated():
            place = people.setdefault(person_key(retest.entry.author), len(people) + 1)
            who = retest.entry.author if names else tr("Adjudicator {place}", place=place)
            found.append(facts_of(corpus, retest) | {"expert": who})
    return found


def facts_of(corpus: Corpus, retest: RetestRecord) -> RetestFacts:
    """It must have an answer."""
    repeated, question = retest.repeated(), retest.question
    differing = [each for each in repeated if not each.is_same]
    labelled = [
        e for e in repeated if all(a.label is not None for a in (*e.first.values(), *e.second.values()))
    ]
    days, same = [each.days for each in repeated], len(repeated) - len(differing)
    near = [each for each in labelled if not each.is_same and near_steps(question)]
    return {
        "expert": retest.entry.author,
        "drawn": len(retest.entry.body.decisions),
        "population": retest.entry.body.population,
        "items": len(repeated),
        "same": same,
        "same_interval": [*share_interval(same, len(repeated))],
        "near_misses": sum(not differ(question, each.first, each.second, ("", "")) for each in near),
        "undecidable": len(repeated) - len(labelled),
        "assisted": sum(any(entry.body.mode == ASSISTED for entry in each.decisions) for each in repeated),
        "alpha": alpha_facts(_tally(corpus, question, sorted(labelled, key=lambda each: each.row))),
        "days": {"least": min(days), "median": median(days), "most": max(days)},
        "differing_ids": [corpus.items.ids[each.row] for each in differing],
    }


def _tally(corpus: Corpus, question: Question, repeated: Sequence[Repeated]) -> Tally:
    """As if two voters had given the two answers. An option without a decision is unticked in both."""
    rows = np.array([each.row for each in repeated], np.int64)
    both = [answers for each in repeated for answers in (each.first, each.second)]
    if question.takes_spans:
        markings = [Marking(at % 2, unpack_spans(own[question.key].spans)) for at, own in enumerate(both)]
        texts = {
            row: MarkedText(Units(corpus.items.texts[row] or ""), markings[2 * at : 2 * at + 2])
            for at, row in enumerate(rows.tolist())
        }
        return word_tally(question.parts[0], texts)
    if question.kind == TICK_ALL:
        ticks = [[part.key in own and own[part.key].label == YES for part in question.parts] for own in both]
        return Tally(question, rows.repeat(2), np.array(ticks, np.int64).reshape(-1, len(question.parts)))
    chosen = [[own[question.key].label == key for key in question.label_keys] for own in both]
    return Tally(question, rows, np.array(chosen, np.int64).reshape(-1, 2, len(question.labels)).sum(axis=1))


def retest_sentences(question: Question, facts: RetestFacts) -> list[str]:
    """For a methods paragraph."""
    alpha = facts["alpha"]
    sentences = [
        tr(
            "{expert} answered again a random sample of their own decisions ({items:,} of {population:,}), a "
            "median of {time} later, and gave the same answer on {same:,} ({share}, 95% CI {interval}).",
            expert=facts["expert"],
            items=facts["items"],
            population=facts["population"],
            time=duration(facts["days"]["median"]),
            same=facts["same"],
            share=share(facts["same"] / facts["items"]),
            interval=span(facts["same_interval"], share),
        ),
        _how_blind(),
    ]
    if near := facts["near_misses"]:
        within = steps(near_steps(question))
        sentences.append(tr("Of the others, {n:,} differed by at most {steps}.", n=near, steps=within))
    sentences.append(
        tr(
            "Intra-annotator α was {alpha}, over {tweets}.",
            alpha=with_interval(alpha),
            tweets=tweets(alpha["items"]),
        )
    )
    if facts["undecidable"]:
        sentences.append(
            tr("It leaves out {tweets} once ruled undecidable.", tweets=tweets(facts["undecidable"]))
        )
    if facts["items"] < facts["drawn"]:
        sentences.append(
            tr("The re-test was ended before all {drawn:,} drawn were answered.", drawn=facts["drawn"])
        )
    if facts["assisted"]:
        sentences.append(
            tr(
                "The first answer had been given with the votes on show for {tweets}.",
                tweets=tweets(facts["assisted"]),
            )
        )
    return sentences


def _how_blind() -> str:
    return tr("The re-test hid the first answers, but they could be seen on other screens if it was paused.")


def duration(days: float) -> str:
    if days >= 2:
        return tr_n(int(days), "{n:,} day", "{n:,} days")
    if days >= 1 / 24:
        return tr_n(int(days * 24), "{n:,} hour", "{n:,} hours")
    return tr_n(int(days * 24 * 60), "{n:,} minute", "{n:,} minutes")


def retest_blocks(corpus: Corpus, answers: AnyState, retests: Sequence[RetestFacts]) -> list[Block]:
    if not retests:
        return []
    header = (
        *(tr("Who"), tr("Tweets"), tr("Same answer"), tr("Interval (95%)")),
        *(alpha_name(answers.question), tr("Interval (95%)"), tr("Time between (median)")),
    )
    lines = [
        (
            each["expert"],
            number(each["items"]),
            share(each["same"] / each["items"]),
            span(each["same_interval"], share),
            figure(each["alpha"]["value"]),
            span(each["alpha"]["interval"]),
            duration(each["days"]["median"]),
        )
        for each in retests
    ]
    differing = ([corpus.items.rows[item] for item in each["differing_ids"]] for each in retests)
    picks = [
        picking_rows(answers, tr("Answered otherwise in the re-test"), own) if own else None
        for own in differing
    ]
    note = tr(
        "Each decision as it stood when the sample was drawn, against its author’s blind answer. Changing a "
        "decision afterwards does not move it. It shows steadiness, not whether the labels are right."
    )
    cautions = [each["alpha"]["reading"] for each in retests if each["alpha"]["value"] is None]
    if any(each["days"]["median"] < 1 for each in retests):
        cautions.append(tr("A re-test within a day measures memory as much as judgement, and flatters."))
    table = TableBlock(tr("Agreement with oneself"), header, lines, f"{note} {_how_blind()}", picks)
    return [table, *(Paragraph(text, "warning") for text in dict.fromkeys(cautions))]
