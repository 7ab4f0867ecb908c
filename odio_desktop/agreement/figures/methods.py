"""A methods paragraph for a paper. It never gives an alpha that decisions have moved."""

import numpy as np

from odio_desktop.agreement.figures.adjudication import Adjudication, counted
from odio_desktop.agreement.figures.coefficients import measure_name, merged_labels, steps, with_interval
from odio_desktop.agreement.figures.derivation import crowd_rule
from odio_desktop.agreement.figures.facts import (
    AuditFacts,
    CrowdFacts,
    ExpertFacts,
    RetestFacts,
    VerdictFacts,
)
from odio_desktop.agreement.figures.retests import retest_sentences
from odio_desktop.agreement.figures.verdict import verdict_sentences
from odio_desktop.agreement.intervals import RESAMPLES
from odio_desktop.agreement.live import clashing_items, voters_set_aside
from odio_desktop.agreement.tallies import tolerance_of
from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.scheme import Question
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tweets
from odio_desktop.corpus.tick_all import AnyState, parts_of, voted_rows
from odio_desktop.exporting.summary import mended_in_words

_UNLABELLED = {
    Status.AMBIGUOUS: tr("with votes that settle nothing and no decision"),
    Status.UNVOTED: tr("with no votes and no decision"),
    Status.CONFLICT: tr("with conflicting decisions"),
    Status.UNDECIDABLE: tr("ruled impossible to decide"),
}


def methods_paragraph(
    corpus: Corpus,
    answers: AnyState,
    adjudication: Adjudication,
    facts: CrowdFacts,
    experts: ExpertFacts,
    audits: list[AuditFacts],
    retests: list[RetestFacts],
    verdict: VerdictFacts,
) -> str:
    parts = (
        _votes(answers, facts),
        _reliability(answers, facts),
        merged_labels(corpus, answers),
        _left_out(corpus, answers),
        _rule(answers),
        adjudication.sentences(),
        _between_adjudicators(experts, adjudication.people),
        *(retest_sentences(answers.question, retest) for retest in retests),
        _gold(answers),
        _audit(answers.question, audits),
        verdict_sentences(verdict),
    )
    return " ".join(sentence for part in parts for sentence in part)


def _votes(answers: AnyState, facts: CrowdFacts) -> list[str]:
    title, voted = answers.question.title, int(voted_rows(answers).sum())
    cast = max(parts_of(answers), key=lambda part: part.counts.sum()).votes
    if not voted:
        return [tr("No crowd votes were used for “{title}”.", title=title)]
    votes, voted_on, known = (
        tr_n(facts["votes"], "{n:,} vote", "{n:,} votes"),
        tweets(voted),
        cast.voter_count,
    )
    sentences = [
        tr(
            "For “{title}” we used {votes} on {tweets}, a mean of {mean:.1f} per tweet.",
            title=title,
            votes=votes,
            tweets=voted_on,
            mean=facts["votes"] / voted,
        )
    ]
    named = len(cast.ballots.row)
    if not known:
        sentences.append(tr("Who voted, and how many people did, is not recorded."))
    elif named == facts["votes"]:
        sentences.append(
            tr_n(known, "One identified voter took part.", "In all, {n:,} identified voters took part.")
        )
    else:
        sentences.append(
            tr_n(
                known,
                "One identified voter cast {named:,} of the votes; who cast the rest is not recorded.",
                "In all, {n:,} identified voters cast {named:,} of the votes; who cast the rest is not "
                "recorded.",
                named=named,
            )
        )
    if (rounds := len(facts["alpha_by_round"])) > 1:
        sentences.append(tr("The votes came in {rounds:,} rounds.", rounds=rounds))
        if len(cast.everyone) < len(cast.standing):
            sentences.append(tr("Where a voter answered on a tweet again, the latest round’s vote counts."))
    return sentences


def _reliability(answers: AnyState, facts: CrowdFacts) -> list[str]:
    alpha, sentences = facts["alpha"], []
    if alpha["value"] is not None:
        sentences.append(
            tr(
                "On the votes alone, Krippendorff’s α ({level}) was {alpha}, over the {tweets} with at least "
                "two votes.",
                level=measure_name(answers.question),
                alpha=with_interval(alpha),
                tweets=tweets(alpha["items"]),
            )
        )
    elif facts["votes"]:
        sentences.append(tr("Krippendorff’s α is undefined. {reading}", reading=alpha["reading"]))
    sentences += _units(answers.question, facts)
    if package := alpha.get("computed_by"):
        sentences.append(
            tr("α was computed with the Python package {package} (Castro, 2017).", package=package)
        )
    elif alpha["value"] is not None:
        sentences.append(
            tr("α was computed by Odio, as the table is too large for the package krippendorff.")
        )
    if alpha["interval"]:
        sentences.append(
            tr(
                "The interval is a percentile bootstrap with {resamples:,} resamples of tweets.",
                resamples=RESAMPLES,
            )
        )
    if everyone := facts["alpha_with_voters_set_aside"]:
        voters = tr_n(voters_set_aside(answers), "{n:,} voter", "{n:,} voters")
        sentences.append(
            tr(
                "All figures leave out the votes of {voters} whom we set aside; with them, α was {alpha}.",
                voters=voters,
                alpha=with_interval(everyone),
            )
        )
    if len(rounds := facts["alpha_by_round"]) > 1 and alpha["value"] is not None:
        each = "; ".join(f"{name}: {with_interval(found)}" for name, found in rounds.items())
        sentences.append(
            tr(
                "The pooled figure may be inflated by further votes on doubtful tweets; by round, α was "
                "{each}.",
                each=each,
            )
        )
    return sentences


def _units(question: Question, facts: CrowdFacts) -> list[str]:
    if facts["unit"] == "item" or not facts["votes"]:
        return []
    by_label = facts["alpha_by_label"]
    each = "; ".join(
        f"{label.title}: {with_interval(by_label[label.key])}" for label in question.declared.labels
    )
    if facts["unit"] == "set":
        return [
            tr(
                "A vote is the set of options that one voter ticked, and the distance is Passonneau’s (2006)."
            ),
            tr("By option, as a yes or no, α was {each}.", each=each),
        ]
    unit = tr(
        "Its units are the {words:,} words of those tweets, a word being marked if a voter’s span "
        "overlaps it.",
        words=facts["alpha"]["words"],
    )
    by_span_label = [tr("By the spans’ label, α was {each}.", each=each)] if each else []
    return [] if facts["alpha"]["value"] is None else [unit, *by_span_label]


def _left_out(corpus: Corpus, answers: AnyState) -> list[str]:
    status, sentences = answers.status, []
    if corpus.items.mended:
        sentences.append(mended_in_words(len(corpus.items.mended)))
    if clashes := clashing_items(answers):
        sentences.append(
            tr("On {tweets}, votes with contradictory versions were not counted.", tweets=tweets(clashes))
        )
    if when := parts_of(answers)[0].question.when:
        parent = corpus.scheme.require(when.question)
        sentences.append(
            tr(
                "The question applies only where the gold label for “{parent}” is “{label}”, which holds for "
                "{tweets}.",
                parent=parent.title,
                label=parent.label(when.label).title,
                tweets=tweets(int(is_asked(status).sum())),
            )
        )
    if excluded := int((status == Status.EXCLUDED).sum()):
        sentences.append(tr("We excluded {tweets}.", tweets=tweets(excluded)))
    if outside := int((voted_rows(answers) & ~is_asked(status)).sum()):
        sentences.append(
            tr(
                "The figures on the votes include {tweets} thus left out of the gold corpus.",
                tweets=tweets(outside),
            )
        )
    return sentences


def _rule(answers: AnyState) -> list[str]:
    if not voted_rows(answers).any():
        return []
    question = answers.question
    sentences = [crowd_rule(question)]
    if question.min_votes > 1:
        sentences.append(
            tr("The tweet also needed at least {min_votes} votes.", min_votes=question.min_votes)
        )
    return sentences


def _gold(answers: AnyState) -> list[str]:
    sizes = np.bincount(answers.status, minlength=len(Status)).tolist()
    expert, crowd = sizes[Status.EXPERT], sizes[Status.CROWD]
    sentences = [
        tr(
            "The gold corpus has {labels}, {expert:,} from adjudication and {crowd:,} from the crowd.",
            labels=tr_n(expert + crowd, "{n:,} label", "{n:,} labels"),
            expert=expert,
            crowd=crowd,
        )
        if expert + crowd
        else tr("There are no gold labels for this question.")
    ]
    if unlabelled := sum(sizes[status] for status in _UNLABELLED):
        reasons = {words: sizes[status] for status, words in _UNLABELLED.items() if sizes[status]}
        why = counted(reasons) if len(reasons) > 1 else next(iter(reasons))
        sentences.append(tr("No label was given to {tweets} ({why}).", tweets=tweets(unlabelled), why=why))
    if pending := int(answers.awaiting_review.sum()):
        sentences.append(
            tr("A review was pending for {labels}.", labels=tr_n(pending, "{n:,} label", "{n:,} labels"))
        )
    return sentences


def _between_adjudicators(facts: ExpertFacts, people: int) -> list[str]:
    if not (alpha := facts["alpha"])["items"]:
        unmeasured = tr(
            "No tweet has blind labels from two adjudicators, so their agreement was not measured."
        )
        return [unmeasured] if people > 1 else []
    return [
        tr(
            "Among {experts} experts’ first blind answers on {tweets}, α was {alpha}.",
            experts=facts["experts"],
            tweets=tweets(alpha["items"]),
            alpha=with_interval(alpha),
        )
    ]


def _audit(question: Question, audits: list[AuditFacts]) -> list[str]:
    sentences = []
    for audit in (a for a in audits if a["answered"] == a["size"] and a["gold_error"]["items"]):
        rate = audit["gold_error"]
        sentences.append(
            tr(
                "In an audit, a stratified random sample of {size:,} was drawn from the {population} then "
                "undecided. Where the crowd had settled a label, the blind answer differed from it on "
                "{wrong:,} of {total:,}.",
                size=audit["size"],
                population=tweets(audit["population"]),
                wrong=len(rate["ids"]),
                total=rate["items"],
            )
        )
        if near := tolerance_of(question):
            far = len(audit["gold_far_error"]["ids"])
            sentences.append(
                tr("On {n:,} of these it differed by more than {steps}.", n=far, steps=steps(near))
            )
    return sentences
