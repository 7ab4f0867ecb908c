"""A methods paragraph for a paper. It never gives an alpha that decisions have moved."""

from collections import Counter

from odio_desktop.agreement.intervals import RESAMPLES
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, Import
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.language import number, tr, tr_as, tr_n
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import tweets
from odio_desktop.project.demo import DEMO_AUTHOR
from odio_desktop.project.figures.coefficients import LEVEL_NAMES, Facts
from odio_desktop.project.figures.derivation import overruled, rulings
from odio_desktop.project.pages.blocks import figure, share, span

_HOW = {
    BLIND: tr_as("how decided", "blind"),
    ASSISTED: tr("with the votes and any model suggestion in view"),
    BULK: tr_as("how decided", "in bulk"),
    IMPORTED: tr("in another tool"),
}


def methods_paragraph(answers: Answers, facts: Facts) -> str:
    parts = (
        _votes(answers, facts),
        _reliability(answers, facts),
        _gold(answers),
        _experts(facts["experts"]),
        _audit(facts),
    )
    return " ".join(sentence for part in parts for sentence in part)


def demo_caveat(corpus: Corpus) -> list[str]:
    is_demo = any(entry.author == DEMO_AUTHOR for entry in corpus.log.live(Import))
    caveat = tr(
        "This is Odio’s demo. Its tweets are invented, its voters simulated, and its first decisions "
        "model-labelled."
    )
    return [caveat] if is_demo else []


def _with_interval(alpha: Facts) -> str:
    value = figure(alpha["value"])
    return (
        tr("{value} (95% CI {interval})", value=value, interval=span(alpha["interval"]))
        if alpha["interval"]
        else value
    )


def _votes(answers: Answers, facts: Facts) -> list[str]:
    title, voted = answers.question.title, int(answers.counts.any(axis=1).sum())
    if not voted:
        return [tr("No crowd votes were used for “{title}”.", title=title)]
    votes, voted_on, known = (
        tr_n(facts["votes"], "{n:,} vote", "{n:,} votes"),
        tweets(voted),
        answers.votes.voter_count,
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
    if known:
        named = len(answers.votes.ballots.row)
        sentences.append(
            tr_n(known, "They came from {n:,} identified voter.", "They came from {n:,} identified voters.")
            if named == facts["votes"]
            else tr_n(
                known,
                "{named:,} came from {n:,} identified voter.",
                "{named:,} came from {n:,} identified voters.",
                named=named,
            )
        )
    return sentences


def _reliability(answers: Answers, facts: Facts) -> list[str]:
    alpha, sentences = facts["alpha"], []
    if alpha["value"] is not None:
        sentences.append(
            tr(
                "Before any adjudication, Krippendorff’s α ({level}) was {alpha}, over the {tweets} with at "
                "least two votes.",
                level=LEVEL_NAMES[facts["level"]],
                alpha=_with_interval(alpha),
                tweets=tweets(alpha["items"]),
            )
        )
    elif facts["votes"]:
        sentences.append(tr("Krippendorff’s α is undefined. {reading}", reading=alpha["reading"]))
    if alpha["interval"]:
        sentences.append(
            tr(
                "The interval is a percentile bootstrap with {resamples:,} resamples of tweets.",
                resamples=RESAMPLES,
            )
        )
    if everyone := facts["alpha_with_voters_set_aside"]:
        voters = tr_n(len(answers.votes.set_aside), "{n:,} voter", "{n:,} voters")
        sentences.append(
            tr(
                "This leaves out the votes of {voters}; with them, α was {alpha}.",
                voters=voters,
                alpha=_with_interval(everyone),
            )
        )
    if len(rounds := facts["alpha_by_round"]) > 1:
        each = "; ".join(f"{name}: {_with_interval(found)}" for name, found in rounds.items())
        sentences.append(
            tr(
                "The pooled figure may be inflated by further votes on doubtful tweets; by round, α was "
                "{each}.",
                each=each,
            )
        )
    return sentences


def _gold(answers: Answers) -> list[str]:
    status, sentences = answers.status, []
    if answers.counts.any():
        margin = tr_n(answers.question.margin, "{n:,} vote", "{n:,} votes")
        sentences.append(
            tr("The crowd’s label was accepted where it led the next by at least {margin}.", margin=margin)
        )
        if answers.question.min_votes > 1:
            sentences.append(
                tr("It also needed {min_votes} votes in all.", min_votes=answers.question.min_votes)
            )
    if decided := rulings(answers):
        modes = Counter(decision.mode for decision in decided.values())
        parts = [f"{number(modes[mode])} {words}" for mode, words in _HOW.items() if modes[mode]]
        how = ", ".join(parts) if len(parts) > 1 else _HOW[next(iter(modes))]
        sentences.append(
            tr(
                "Experts adjudicated {tweets} ({how}).",
                tweets=tweets(len(decided)),
                how=how,
            )
        )
        changed, had_lead = overruled(answers)
        if had_lead:
            sentences.append(
                tr(
                    "They overruled the crowd’s lead in {changed:,} of the {had_lead:,} that had one.",
                    changed=changed,
                    had_lead=had_lead,
                )
            )
    expert, crowd = int((status == Status.EXPERT).sum()), int((status == Status.CROWD).sum())
    sentences.append(
        tr(
            "The gold corpus has {labels}, {expert:,} from experts and {crowd:,} from the crowd.",
            labels=tr_n(expert + crowd, "{n:,} label", "{n:,} labels"),
            expert=expert,
            crowd=crowd,
        )
    )
    if unlabelled := int(is_asked(status).sum()) - expert - crowd:
        sentences.append(tr("No label was given to {tweets}.", tweets=tweets(unlabelled)))
    if pending := int(answers.awaiting_review.sum()):
        sentences.append(
            tr("A review was pending for {labels}.", labels=tr_n(pending, "{n:,} label", "{n:,} labels"))
        )
    if excluded := int((status == Status.EXCLUDED).sum()):
        sentences.append(tr("We excluded {tweets}.", tweets=tweets(excluded)))
    return sentences


def _experts(facts: Facts) -> list[str]:
    if (alpha := facts["alpha"])["value"] is None:
        return []
    return [
        tr(
            "Among {experts} experts’ first blind answers on {tweets}, α was {alpha}.",
            experts=facts["experts"],
            tweets=tweets(alpha["items"]),
            alpha=_with_interval(alpha),
        )
    ]


def _audit(facts: Facts) -> list[str]:
    finished = [a for a in facts["audits"] if a["answered"] == a["size"] and a["gold_error"]["items"]]
    return [
        tr(
            "In a blind audit of a stratified random sample, an expert disagreed with {wrong:,} of {total:,} "
            "unreviewed crowd labels ({share}, 95% CI {interval}).",
            wrong=len(rate["ids"]),
            total=rate["items"],
            share=share(rate["value"]),
            interval=span(rate["interval"], share),
        )
        for rate in (audit["gold_error"] for audit in finished)
    ]
