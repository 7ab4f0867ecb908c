"""Agreement among the crowd's votes: overall, by label, by round and by a context column."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from odio_desktop.agreement.alpha import Coefficient, Coincidences
from odio_desktop.agreement.chance import alpha_of_label, fleiss_kappa, gwet_ac1, percent_agreement
from odio_desktop.agreement.figures.facts import Alpha, CrowdFacts, PairFacts
from odio_desktop.agreement.intervals import FEWEST_ITEMS, RESAMPLES, alpha_interval
from odio_desktop.agreement.live import warnings_about
from odio_desktop.agreement.voters import Pairs
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.scheme import LEVELS, Question
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.pages.blocks import NOTHING, Advice, Block, Paragraph, Pick, TableBlock, figure, share, span

TENTATIVE, RELIABLE = 0.667, 0.800
ENOUGH_TO_JUDGE, MOST_GROUPS, LONGEST_GROUP_NAME = 30, 40, 80
LEVEL_NAMES = {
    "nominal": tr_as("scale", "nominal"),
    "ordinal": tr_as("scale", "ordinal"),
    "interval": tr_as("scale", "interval"),
    "ratio": tr_as("scale", "ratio"),
}
ALPHA_COLUMNS = (tr("Alpha"), tr("Interval (95%)"), tr("Pairable tweets"), tr_as("interpretation", "Reading"))


def reading(value: float, items: int, interval: list[float] | None = None) -> str:
    if items < ENOUGH_TO_JUDGE:
        return tr("Too few tweets to judge")
    if value < TENTATIVE:
        verdict = tr("Below 0.667: too low to rely on")
    elif value < RELIABLE:
        verdict = tr("From 0.667 to 0.800: for tentative conclusions")
    else:
        verdict = tr("0.800 or more: reliable")
    crossed = [f"{bar:.3f}" for bar in (TENTATIVE, RELIABLE) if interval and interval[0] < bar <= interval[1]]
    return (
        tr("{verdict}, but the interval includes {bars}", verdict=verdict, bars=", ".join(crossed))
        if crossed
        else verdict
    )


def alpha_facts(question: Question, counts: Ints, seed: int = 0) -> Alpha:
    coincidences = Coincidences.of(counts)
    alpha = coincidences.alpha(question.level, question.values)
    found = None if alpha.value is None else alpha_interval(counts, question.level, question.values, seed)
    interval = list(found) if found else None
    return _facts(alpha, coincidences.items, interval) | {"interval": interval, "items": coincidences.items}


def context_columns(corpus: Corpus) -> list[str]:
    items = corpus.items
    return list(dict.fromkeys(name for row in range(len(items)) for name in items.context(row)))


def coefficient_facts(corpus: Corpus, answers: QuestionState, by: str = "", seed: int = 0) -> CrowdFacts:
    question, counts, votes = answers.question, answers.counts, answers.votes
    groups, pairable = _groups(corpus, by) if by else {}, int((counts.sum(axis=1) > 1).sum())
    everyone = votes.everyone.tally(*counts.shape) if votes.set_aside else None
    return {
        "level": question.level,
        "votes": int(counts.sum()),
        "alpha": alpha_facts(question, counts, seed),
        "alpha_with_voters_set_aside": None if everyone is None else alpha_facts(question, everyone, seed),
        "alpha_by_level": _by_level(question, counts, seed),
        "alpha_by_label": {
            k: _facts(alpha_of_label(counts, n), pairable) for n, k in enumerate(question.label_keys)
        },
        "alpha_by_round": {
            name: alpha_facts(question, tally, seed) for name, tally in votes.tallies_by_round(*counts.shape)
        },
        "by": by or None,
        "groups": len(groups),
        "alpha_by_group": {
            name: alpha_facts(question, counts[groups[name]], seed) for name in list(groups)[:MOST_GROUPS]
        },
        "fleiss_kappa": _facts(fleiss_kappa(counts), pairable),
        "gwet_ac1": _facts(gwet_ac1(counts), pairable),
        "percent_agreement": _facts(percent_agreement(counts), pairable),
        "warnings": warnings_about(answers),
    }


def coefficient_blocks(corpus: Corpus, answers: QuestionState, facts: CrowdFacts) -> list[Block]:
    blocks: list[Block] = [Paragraph(warning, "warning") for warning in facts["warnings"]]
    if facts["alpha"]["value"] is None:
        return [
            *blocks,
            Paragraph(tr("Agreement is undefined. {reading}", reading=facts["alpha"]["reading"])),
            *_both_ways(facts),
        ]
    blocks += [_overall(facts), *_both_ways(facts)]
    if len(answers.question.labels) > 2:
        blocks.append(_labels(answers, facts))
    if len(rounds := facts["alpha_by_round"]) > 1:
        blocks.append(
            TableBlock(
                tr("By round"), (tr("Round"), *ALPHA_COLUMNS), [alpha_row(*each) for each in rounds.items()]
            )
        )
    if facts["by"]:
        blocks.append(_by_group(corpus, answers, facts))
    return blocks


def picking(answers: QuestionState, title: str, flags: Flags) -> Pick:
    return Pick(title, answers.question.key, lambda: np.flatnonzero(flags))


def picking_rows(answers: QuestionState, title: str, rows: Sequence[int] | Ints) -> Pick:
    return Pick(title, answers.question.key, lambda: np.asarray(rows, np.int64))


def plain(number: float) -> float | None:
    """JSON has no NaN."""
    return None if math.isnan(number) else float(number)


def _facts(coefficient: Coefficient, items: int, interval: list[float] | None = None) -> Alpha:
    value = coefficient.value
    return {
        "value": value,
        "reading": coefficient.undefined_because if value is None else reading(value, items, interval),
    }


def _by_level(question: Question, counts: Ints, seed: int) -> dict[str, Alpha]:
    """Labels that are numbers can be read at any level. With two labels, all levels give the same."""
    found = {}
    with suppress(OdioError):
        order = np.argsort(replace(question, level="interval").values)
        ranked = replace(question, labels=tuple(question.labels[place] for place in order))
        for level in LEVELS if len(order) > 2 else ():
            found[level] = alpha_facts(replace(ranked, level=level), counts[:, order], seed)
    return found


def _groups(corpus: Corpus, column: str) -> dict[str, list[int]]:
    """The largest first."""
    groups = defaultdict(list)
    for row in range(len(corpus.items)):
        groups[corpus.items.context(row).get(column, "").strip()].append(row)
    if not any(groups) and column not in (known := context_columns(corpus)):
        raise user_error(
            "There is no context column “{column}”. The project has: {names}.",
            column=column,
            names=", ".join(known) or NOTHING,
        )
    if max(map(len, groups), default=0) > LONGEST_GROUP_NAME:
        raise user_error(
            "The column “{column}” holds running text, not groups, so alpha cannot be broken down by it.",
            column=column,
        )
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def alpha_row(name: str, facts: Alpha) -> tuple[str, ...]:
    items = number(facts["items"]) if "items" in facts else ""
    interval = span(facts["interval"]) if "interval" in facts else ""
    return name, figure(facts["value"]), interval, items, facts["reading"]


def pair_facts(pairs: Pairs, place: int) -> PairFacts:
    """All but the two names."""
    return {
        "items": int(pairs.items[place]),
        "agreement": float(pairs.agreement[place]),
        "cohen_kappa": plain(pairs.kappa[place]),
    }


def pair_row(names: Sequence[str], pair: PairFacts) -> tuple[str, ...]:
    return " · ".join(names), number(pair["items"]), share(pair["agreement"]), figure(pair["cohen_kappa"])


def _overall(facts: CrowdFacts) -> TableBlock:
    level, agreeing = facts["level"], share(facts["percent_agreement"]["value"])
    rows = [
        alpha_row(tr("Krippendorff’s α ({level})", level=LEVEL_NAMES[level]), facts["alpha"]),
        *(
            alpha_row(tr("α if the labels were {level}", level=LEVEL_NAMES[other]), alpha)
            for other, alpha in facts["alpha_by_level"].items()
            if other != level
        ),
        alpha_row(tr("Fleiss’ κ"), facts["fleiss_kappa"]),
        alpha_row(tr("Gwet’s AC1"), facts["gwet_ac1"]),
        (tr("Percent agreement"), agreeing, "", "", tr("Not corrected for chance")),
    ]
    note = tr(
        "From the crowd’s {votes}; no decision moves these. A pairable tweet has two votes or more. The "
        "interval is from {resamples:,} resamples of tweets, and needs {fewest_items} that vary. The bars of "
        "0.667 and 0.800 are Krippendorff’s, for α: AC1 passes them more easily when one label is common. κ "
        "and AC1 treat the labels as nominal.",
        votes=tr_n(facts["votes"], "{n:,} vote", "{n:,} votes"),
        resamples=RESAMPLES,
        fewest_items=FEWEST_ITEMS,
    )
    return TableBlock(
        tr("The crowd’s reliability"), (tr("Coefficient"), tr("Value"), *ALPHA_COLUMNS[1:]), rows, note
    )


def _both_ways(facts: CrowdFacts) -> list[Block]:
    if not (everyone := facts["alpha_with_voters_set_aside"]):
        return []
    rows = [
        alpha_row(tr_as("voters", "Without them"), facts["alpha"]),
        alpha_row(tr_as("voters", "With them"), everyone),
    ]
    note = tr("Dropping the voters who disagree most raises α by construction.")
    return [
        TableBlock(tr("Voters set aside"), ("", *ALPHA_COLUMNS), rows, note),
        Advice(tr("Report α both with and without these voters.")),
    ]


def _labels(answers: QuestionState, facts: CrowdFacts) -> TableBlock:
    labels, found = answers.question.labels, facts["alpha_by_label"]
    rows = [(each.title, figure(found[each.key]["value"]), found[each.key]["reading"]) for each in labels]
    picks = [
        picking(answers, tr("With a vote for {title}", title=label.title), answers.counts[:, place] > 0)
        for place, label in enumerate(labels)
    ]
    return TableBlock(
        tr("By label"),
        (tr("Label"), tr("Alpha"), tr_as("interpretation", "Reading")),
        rows,
        tr("Each label against all the others."),
        picks,
    )


def _by_group(corpus: Corpus, answers: QuestionState, facts: CrowdFacts) -> TableBlock:
    column, groups = facts["by"] or "", facts["alpha_by_group"]
    members = _groups(corpus, column)

    note = tr("α falls in a group whose tweets nearly all deserve one label, however well the voters agree.")
    if facts["groups"] > MOST_GROUPS:
        note += " " + tr(
            "These are the {most_groups} largest of {groups:,} groups.",
            most_groups=MOST_GROUPS,
            groups=facts["groups"],
        )
    rows = [alpha_row(name or tr_as("group", "(empty)"), alpha) for name, alpha in groups.items()]
    picks = [picking_rows(answers, f"{column}: {name}", members[name]) for name in groups]
    return TableBlock(tr("By {column}", column=column), (column, *ALPHA_COLUMNS), rows, note, picks)
