"""Agreement among the crowd's votes: overall, by label, by round and by a context column."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from odio_desktop.agreement.alpha import Coefficient
from odio_desktop.agreement.chance import alpha_of_label, fleiss_kappa, gwet_ac1, percent_agreement
from odio_desktop.agreement.figures.facts import Alpha, CrowdFacts, PairFacts
from odio_desktop.agreement.intervals import FEWEST_ITEMS, RESAMPLES
from odio_desktop.agreement.live import unit_of, voters_set_aside, warnings_about
from odio_desktop.agreement.tallies import (
    Tally,
    everyone,
    is_scale,
    tallies_by_round,
    tallies_by_span_label,
    tally,
    tolerance_of,
    turnout_of,
)
from odio_desktop.agreement.voters import Pairs
from odio_desktop.common.errors import OdioError, user_error
from odio_desktop.common.language import number, tr, tr_as, tr_n
from odio_desktop.common.wording import all_of, quote
from odio_desktop.corpus.arrays import Flags, Ints
from odio_desktop.corpus.current_scheme import span_labels
from odio_desktop.corpus.gold import turnout
from odio_desktop.corpus.scheme import BY_MARGIN, BY_MEDIAN, LEVELS, Question
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.tick_all import AnyState, TickAllState, parts_of
from odio_desktop.corpus.titles import label_caption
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
_NOT_OVER_SETS = Coefficient(None, tr("It is not defined over sets. Each option has its own."))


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


def alpha_facts(votes: Tally, seed: int = 0) -> Alpha:
    alpha, items = votes.reported_alpha(), votes.pairable_items
    found = None if alpha.value is None else votes.interval(seed)
    interval = list(found) if found else None
    facts = _facts(alpha, items, interval) | {"interval": interval, "items": items}
    if alpha.computed_by:
        facts["computed_by"] = alpha.computed_by
    if votes.question.takes_spans:
        facts["words"] = int((votes.table.sum(axis=1) > 1).sum())
    return facts


def measure_name(question: Question) -> str:
    """What stands in brackets after α."""
    by_unit = {"set": tr("sets, MASI distance"), "word": tr("words, marked or not")}
    return by_unit.get(unit_of(question), LEVEL_NAMES[question.level])


def alpha_name(question: Question) -> str:
    return tr("Krippendorff’s α ({level})", level=measure_name(question))


def steps(count: int) -> str:
    return tr_n(count, "{n:,} step", "{n:,} steps")


def context_columns(corpus: Corpus) -> list[str]:
    items = corpus.items
    return list(dict.fromkeys(name for row in range(len(items)) for name in items.context(row)))


def coefficient_facts(corpus: Corpus, answers: AnyState, by: str = "", seed: int = 0) -> CrowdFacts:
    question, votes = answers.question, tally(answers)
    groups, pairable = _groups(corpus, by) if by else {}, votes.pairable_items
    kappa, ac1, agreeing = (
        _facts(_NOT_OVER_SETS if votes.has_sets else coefficient(votes.table), pairable)
        for coefficient in (fleiss_kappa, gwet_ac1, percent_agreement)
    )
    facts: CrowdFacts = {
        "level": question.level,
        "unit": unit_of(question),
        "votes": turnout_of(answers)[0],
        "alpha": alpha_facts(votes, seed),
        "alpha_with_voters_set_aside": (
            alpha_facts(tally(answers, everyone), seed) if voters_set_aside(answers) else None
        ),
        "alpha_by_level": _by_level(votes, seed),
        "alpha_by_label": _by_label(answers, pairable, seed),
        "alpha_by_round": {name: alpha_facts(own, seed) for name, own in tallies_by_round(answers).items()},
        "by": by or None,
        "groups": len(groups),
        "alpha_by_group": {
            name: alpha_facts(votes.on(np.array(groups[name])), seed) for name in list(groups)[:MOST_GROUPS]
        },
        "fleiss_kappa": kappa,
        "gwet_ac1": ac1,
        "percent_agreement": agreeing,
        "warnings": warnings_about(answers),
    }
    if question.rule == BY_MEDIAN:
        facts["near_agreement"] = percent_agreement(votes.table, question.tolerance).value
    return facts


def merged_labels(corpus: Corpus, answers: AnyState) -> list[str]:
    """A sentence for each label under which votes for several are now counted."""
    key, log = answers.question.key, corpus.log
    keys, saved = log.renames.labels_of(key), defaultdict(set)
    if keys.merged_away:
        for entry in parts_of(answers)[0].votes.batches:
            if (cast := log.get(entry.id)) is not None:
                for label in span_labels([cast.body]) if answers.question.takes_spans else cast.body.labels:
                    saved[keys.present(label)].add(label)
    return [
        tr(
            "The labels {labels} were merged into “{label}” after the voting, and α counts them as one.",
            labels=all_of([*map(quote, sorted(labels))]),
            label=label_caption(answers.question, label),
        )
        for label, labels in sorted(saved.items())
        if len(labels) > 1 and labels & keys.merged_away
    ]


def coefficient_blocks(corpus: Corpus, answers: AnyState, facts: CrowdFacts) -> list[Block]:
    warnings = [*facts["warnings"], *merged_labels(corpus, answers)]
    blocks: list[Block] = [Paragraph(warning, "warning") for warning in warnings]
    if facts["alpha"]["value"] is None:
        return [
            *blocks,
            Paragraph(tr("Agreement is undefined. {reading}", reading=facts["alpha"]["reading"])),
            *_both_ways(facts),
            *(_labels(answers, facts) if facts["unit"] == "set" and facts["votes"] else ()),
        ]
    blocks += [_overall(answers, facts), *_both_ways(facts), *_labels(answers, facts)]
    if len(rounds := facts["alpha_by_round"]) > 1:
        blocks.append(
            TableBlock(
                tr("By round"),
                (tr("Round"), *ALPHA_COLUMNS),
                [alpha_row(*each) for each in rounds.items()],
                picks=[_of_round(answers, name) for name in rounds],
            )
        )
    if facts["by"]:
        blocks.append(_by_group(corpus, answers, facts))
    return blocks


def picking(answers: AnyState, title: str, flags: Flags) -> Pick:
    return Pick(title, parts_of(answers)[0].question.key, lambda: np.flatnonzero(flags))


def picking_rows(answers: AnyState, title: str, rows: Sequence[int] | Ints) -> Pick:
    return Pick(title, parts_of(answers)[0].question.key, lambda: np.asarray(rows, np.int64))


def _of_round(answers: AnyState, name: str) -> Pick:
    every = (part.votes for part in parts_of(answers))
    rows = [votes.standing.row[votes.standing.round == votes.rounds.index(name)] for votes in every]
    return picking_rows(answers, f"{tr('Round')} {name}", np.concatenate(rows))


def plain(number: float) -> float | None:
    """JSON has no NaN."""
    return None if math.isnan(number) else float(number)


def _facts(coefficient: Coefficient, items: int, interval: list[float] | None = None) -> Alpha:
    value = coefficient.value
    return {
        "value": value,
        "reading": coefficient.undefined_because if value is None else reading(value, items, interval),
    }


def _by_level(votes: Tally, seed: int) -> dict[str, Alpha]:
    """Labels that are numbers can be read at any level. With two labels, all levels give the same."""
    found, question = {}, replace(votes.question, rule=BY_MARGIN)
    with suppress(OdioError):
        order = np.argsort(replace(question, level="interval").values)
        ranked = replace(question, labels=tuple(question.labels[place] for place in order))
        for level in LEVELS if len(order) > 2 else ():
            own = replace(votes, question=replace(ranked, level=level), table=votes.table[:, order])
            found[level] = alpha_facts(own, seed)
    return found


def _by_label(answers: AnyState, pairable: int, seed: int) -> dict[str, Alpha]:
    if isinstance(answers, TickAllState):
        return {each.question.option.key: alpha_facts(tally(each), seed) for each in answers.options}
    if answers.spans:
        return {key: alpha_facts(own, seed) for key, own in tallies_by_span_label(answers).items()}
    keys = answers.question.label_keys
    return {key: _facts(alpha_of_label(answers.counts, n), pairable) for n, key in enumerate(keys)}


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


def with_interval(alpha: Alpha) -> str:
    value = tr("undefined") if alpha["value"] is None else figure(alpha["value"])
    return (
        tr("{value} (95% CI {interval})", value=value, interval=span(alpha["interval"]))
        if alpha["interval"]
        else value
    )


def alpha_row(name: str, facts: Alpha) -> tuple[str, ...]:
    items = number(facts["items"]) if "items" in facts else ""
    interval = span(facts["interval"]) if "interval" in facts else ""
    return name, figure(facts["value"]), interval, items, facts["reading"]


def pair_facts(pairs: Pairs, place: int) -> PairFacts:
    """All but the two names."""
    facts: PairFacts = {
        "items": int(pairs.items[place]),
        "agreement": float(pairs.agreement[place]),
        "cohen_kappa": plain(pairs.kappa[place]),
    }
    if pairs.weighted_kappa is not None:
        facts["weighted_kappa"] = plain(pairs.weighted_kappa[place])
    if pairs.words is not None:
        facts["words"] = int(pairs.words[place])
    return facts


def kappa_of(pair: PairFacts) -> float | None:
    """The one to show."""
    return pair.get("weighted_kappa", pair["cohen_kappa"])


def pair_columns(question: Question) -> tuple[str, ...]:
    by_unit = {"set": (tr("Same set"), tr("κ on whole sets")), "word": (tr("Words agreed"), tr("κ on words"))}
    by_item = (
        (tr("Same label"), tr("Weighted κ")) if is_scale(question) else (tr("Agreement"), tr("Cohen’s κ"))
    )
    return tr("Shared tweets"), *by_unit.get(unit_of(question), by_item)


def pair_row(names: Sequence[str], pair: PairFacts) -> tuple[str, ...]:
    return " · ".join(names), number(pair["items"]), share(pair["agreement"]), figure(kappa_of(pair))


def _overall(answers: AnyState, facts: CrowdFacts) -> TableBlock:
    def uncorrected(name: str, value: float | None) -> tuple[str, ...]:
        return name, share(value), "", "", tr("Not corrected for chance")

    question = answers.question
    rows = [
        alpha_row(alpha_name(question), facts["alpha"]),
        *(
            alpha_row(tr("α if the labels were {level}", level=LEVEL_NAMES[other]), alpha)
            for other, alpha in facts["alpha_by_level"].items()
            if other != facts["level"]
        ),
    ]
    agreeing = facts["percent_agreement"]["value"]
    if facts["unit"] == "set":
        remark = tr(
            "Each vote is the set that one voter ticked, and Passonneau’s (2006) MASI distance gives credit "
            "to sets that overlap. Two voters who tick nothing agree."
        )
    elif facts["unit"] == "word":
        remark = tr(
            "The unit is the word, of which {words:,} are pairable. A word is marked if a voter’s span "
            "overlaps it. Percent agreement is left out, since unmarked words would make it look high.",
            words=facts["alpha"]["words"],
        )
    elif question.rule == BY_MEDIAN:
        rows.append(uncorrected(tr("Same label"), agreeing))
        if near := tolerance_of(question):
            rows.append(uncorrected(tr("Within {steps}", steps=steps(near)), facts["near_agreement"]))
        remark = tr("Fleiss’ κ and Gwet’s AC1 are left out, since they would count a near miss as a far one.")
    else:
        rows += [
            alpha_row(tr("Fleiss’ κ"), facts["fleiss_kappa"]),
            alpha_row(tr("Gwet’s AC1"), facts["gwet_ac1"]),
            uncorrected(tr("Percent agreement"), agreeing),
        ]
        remark = tr(
            "The bars of 0.667 and 0.800 are Krippendorff’s, for α: AC1 passes them more easily when one "
            "label is common. κ and AC1 treat the labels as nominal."
        )
    note = tr(
        "From the crowd’s {votes}; no decision moves these. A pairable tweet has two votes or more. The "
        "interval is from {resamples:,} resamples of tweets, and needs {fewest_items} that vary.",
        votes=tr_n(facts["votes"], "{n:,} vote", "{n:,} votes"),
        resamples=RESAMPLES,
        fewest_items=FEWEST_ITEMS,
    )
    header = (tr("Coefficient"), tr("Value"), *ALPHA_COLUMNS[1:])
    pairable = np.any([turnout(part.counts) > 1 for part in parts_of(answers)], axis=0)
    picks = [picking(answers, tr("Pairable tweets"), np.asarray(pairable))] * len(rows)
    return TableBlock(tr("The crowd’s reliability"), header, rows, f"{note} {remark}", picks)


def _both_ways(facts: CrowdFacts) -> list[Block]:
    if not (with_them := facts["alpha_with_voters_set_aside"]):
        return []
    rows = [
        alpha_row(tr_as("voters", "Without them"), facts["alpha"]),
        alpha_row(tr_as("voters", "With them"), with_them),
    ]
    note = tr("Dropping the voters who disagree most raises α by construction.")
    return [
        TableBlock(tr("Voters set aside"), ("", *ALPHA_COLUMNS), rows, note),
        Advice(tr("Report α both with and without these voters.")),
    ]


def _labels(answers: AnyState, facts: CrowdFacts) -> list[Block]:
    """None on a scale that is settled by the median, where a label's neighbours are not just other labels."""
    question, found = answers.question, facts["alpha_by_label"]
    labels = question.labels if facts["unit"] == "item" else question.declared.labels
    rows, header = [alpha_row(each.title, found[each.key]) for each in labels], (tr("Label"), *ALPHA_COLUMNS)

    def pick(part: QuestionState, title: str, place: int) -> Pick:
        return picking(part, tr("With a vote for {title}", title=title), part.counts[:, place] > 0)

    if isinstance(answers, TickAllState):
        picks = [pick(each, each.question.option.title, 0) for each in answers.options]
        note = tr("Each option as a yes or no on each tweet.")
        return [TableBlock(tr("By option"), (tr("Option"), *ALPHA_COLUMNS), rows, note, picks)]
    if answers.spans:
        note = tr("The words under a span of that label, against all other words.")
        picks = [_with_span(answers, each.key, each.title) for each in labels]
        return [TableBlock(tr("By label"), header, rows, note, picks)] if rows else []
    if len(labels) < 3 or question.rule == BY_MEDIAN:
        return []
    short, *rows = [(*line[:2], line[-1]) for line in (header, *rows)]
    picks = [pick(answers, label.title, place) for place, label in enumerate(labels)]
    return [TableBlock(tr("By label"), short, rows, tr("Each label against all the others."), picks)]


def _with_span(answers: QuestionState, key: str, title: str) -> Pick:
    def rows() -> Ints:
        own = tallies_by_span_label(answers)[key]
        return np.unique(own.rows[own.table[:, 0] > 0])

    return Pick(tr("With a vote for {title}", title=title), answers.question.key, rows)


def _by_group(corpus: Corpus, answers: AnyState, facts: CrowdFacts) -> TableBlock:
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
