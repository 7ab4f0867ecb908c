"""Agreement and answers by an attribute of the voters. It is private, so no report or release holds it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from odio_desktop.agreement.figures.coefficients import (
    ALPHA_COLUMNS,
    MOST_GROUPS,
    alpha_facts,
    alpha_name,
    alpha_row,
    picking_rows,
)
from odio_desktop.agreement.figures.facts import GroupDifference, Share, VoterGroup, VoterGroupFacts
from odio_desktop.agreement.groups import FEWEST_VOTES, Choices, choices_on, differences
from odio_desktop.agreement.live import unit_of
from odio_desktop.agreement.tallies import Which, is_scale, tally
from odio_desktop.common.errors import user_error
from odio_desktop.common.language import number, tr, tr_as
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.tick_all import AnyState
from odio_desktop.corpus.voter_attributes import voter_attributes
from odio_desktop.corpus.votes import Votes, VoteTable
from odio_desktop.pages.blocks import Block, Paragraph, TableBlock, share, span

FEWEST_VOTERS, MOST_DIFFERENCES = 5, 50
DIFFERENCES_TABLE = "differences"


def group_facts(corpus: Corpus, answers: AnyState, attribute: str, seed: int = 0) -> VoterGroupFacts:
    group_of, choices = _groups_by_person(corpus, attribute), choices_on(answers)
    group = np.array([group_of.get(person_key(name), "") for name in choices.people], object)
    voting = np.bincount(choices.person, minlength=len(group)) > 0
    sizes = Counter(group[voting].tolist())
    ranked = sorted(filter(None, sizes), key=lambda name: (-sizes[name], name))
    shown = [name for name in ranked[:MOST_GROUPS] if sizes[name] >= FEWEST_VOTERS]
    # The totals less the groups on show would tell how the few others voted.
    few_left = len(shown) < len(ranked) and sizes.total() - sum(sizes[name] for name in shown) < FEWEST_VOTERS
    own = {name: choices.by(group == name) for name in shown}
    groups: dict[str, VoterGroup] = {
        name: {
            "voters": sizes[name],
            "alpha": alpha_facts(tally(answers, _votes_of(group_of, name)), seed),
            "shares": None if few_left and name == shown[-1] else _shares(own[name]),
        }
        for name in shown
    }
    differing: list[GroupDifference] = [
        {
            "id": corpus.items.ids[each.row],
            "groups": [*each.groups],
            "label": each.label.key if each.label else None,
            "votes": None if few_left else [*each.votes],
            "means": None if few_left else [*each.means],
        }
        for each in differences(answers.question, own, ~corpus.kept_blind, MOST_DIFFERENCES)
    ]
    return {
        "attribute": attribute,
        "groups": groups,
        "groups_not_shown": len(ranked) - len(shown),
        "differences": differing,
    }


def group_blocks(corpus: Corpus, answers: AnyState, facts: VoterGroupFacts) -> list[Block]:
    attribute, groups, question = facts["attribute"], facts["groups"], answers.question
    if not groups:
        text = tr(
            "No group by {attribute} has {fewest} known voters on this question, so none is shown.",
            attribute=attribute,
            fewest=FEWEST_VOTERS,
        )
        return [Paragraph(text)]
    rows = [
        (name, number(each["voters"]), *alpha_row(name, each["alpha"])[1:]) for name, each in groups.items()
    ]
    note = tr("Agreement among each group’s own votes. The intervals are from resamples of tweets.")
    if facts["groups_not_shown"]:
        note += " " + tr(
            "Groups under {fewest} voters, or beyond the {most} largest, are not shown: {n:,}.",
            fewest=FEWEST_VOTERS,
            most=MOST_GROUPS,
            n=facts["groups_not_shown"],
        )
    title = tr("{alpha} by {attribute}", alpha=alpha_name(question), attribute=attribute)
    blocks = [
        TableBlock(title, (attribute, tr("Voters"), *ALPHA_COLUMNS), rows, note),
        _share_table(question, facts),
    ]
    return [*blocks, _differences(corpus, answers, facts["differences"])] if len(groups) > 1 else blocks


def _groups_by_person(corpus: Corpus, attribute: str) -> dict[str, str]:
    known = voter_attributes(corpus.log)
    if not known:
        raise user_error("The project knows nothing about its voters. Import a file of voters first.")
    if attribute not in known:
        raise user_error(
            "The voters have no attribute “{attribute}”. They have: {names}.",
            attribute=attribute,
            names=", ".join(known),
        )
    return known[attribute]


def _votes_of(group_of: Mapping[str, str], group: str) -> Which:
    def own(votes: Votes) -> VoteTable:
        members = [n for n, name in enumerate(votes.voters) if group_of.get(person_key(name)) == group]
        return votes.counted.select(np.isin(votes.counted.voter, members))

    return own


def _shares(choices: Choices) -> dict[str, Share]:
    found = map(choices.share, range(len(choices.labels)))
    return {
        label.key: {"value": value, "interval": [*interval]}
        for label, (value, interval) in zip(choices.labels, found, strict=True)
    }


def _titles(question: Question) -> dict[str, str]:
    if question.takes_spans:
        return {"": tr_as("words", "Marked")} | {each.key: each.title for each in question.declared.labels}
    return {each.key: each.title for each in question.labels}


def _share_table(question: Question, facts: VoterGroupFacts) -> Block:
    shares = {name: own for name, each in facts["groups"].items() if (own := each["shares"])}
    withheld = [
        tr(
            "The shares of “{group}” are withheld: with the totals, they would tell how a group under "
            "{fewest} voted.",
            group=name,
            fewest=FEWEST_VOTERS,
        )
        for name in facts["groups"].keys() - shares.keys()
    ]
    if not shares:
        return Paragraph(withheld[0])
    rows = [
        (
            title,
            *(f"{share(own[key]['value'])} ({span(own[key]['interval'], share)})" for own in shares.values()),
        )
        for key, title in _titles(question).items()
    ]
    note = tr(
        "The 95% intervals allow for chance in both the voters and the tweets. Groups that saw different "
        "tweets can differ for that reason alone."
    )
    title = tr("Shares of the words") if unit_of(question) == "word" else tr("Shares of the votes")
    return TableBlock(title, ("", *shares), rows, " ".join([note, *withheld]))


def _differences(corpus: Corpus, answers: AnyState, listed: Sequence[GroupDifference]) -> Block:
    if not listed:
        text = tr("No two groups differ on a tweet that has {n} votes or more from each.", n=FEWEST_VOTES)
        return Paragraph(text)
    question, title = answers.question, tr("Where the groups differ most")
    titles = _titles(question)

    def side(each: GroupDifference, place: int) -> str:
        if not each["means"] or not each["votes"]:
            return each["groups"][place]
        mean, votes, group = each["means"][place], each["votes"][place], each["groups"][place]
        if is_scale(question):
            return tr("{group}: step {mean:.1f} from {n:,} votes", group=group, mean=mean + 1, n=votes)
        return tr("{group}: {hits:,} of {n:,}", group=group, hits=round(mean * votes), n=votes)

    rows = [
        (
            each["id"],
            *([] if each["label"] is None else [titles[each["label"]]]),
            side(each, 0),
            side(each, 1),
        )
        for each in listed
    ]
    header = (tr("Tweet"), *([] if is_scale(question) else [tr("Label")]), tr("Higher"), tr("Lower"))
    note = tr(
        "Each group needs {n} votes on the tweet, and a gap counts for more with more votes. Among many "
        "tweets, some differ this much by chance: read them before drawing a conclusion.",
        n=FEWEST_VOTES,
    )
    if question.takes_spans:
        note += " " + tr("The votes are those on the word where the groups differ most.")
    elif is_scale(question):
        note += " " + tr("A step is the mean place on the scale, whose first label is step 1.")
    every = [corpus.items.rows[each["id"]] for each in listed]
    picks = [replace(picking_rows(answers, title, every), first=row) for row in every]
    return TableBlock(title, header, rows, note, picks, DIFFERENCES_TABLE)
