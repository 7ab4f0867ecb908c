"""A methods paragraph for a paper. It never gives an alpha that decisions have moved."""

from collections import Counter

from odio_desktop.agreement.intervals import RESAMPLES
from odio_desktop.corpus.entries import ASSISTED, BLIND, BULK, IMPORTED, Import
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.state import Answers, Corpus
from odio_desktop.corpus.text import counted
from odio_desktop.project.demo import DEMO_AUTHOR
from odio_desktop.project.figures.coefficients import LEVEL_NAMES, Facts
from odio_desktop.project.figures.derivation import overruled, rulings
from odio_desktop.project.pages.blocks import figure, share, span

_HOW = {
    BLIND: "blind",
    ASSISTED: "with the votes and any model suggestion in view",
    BULK: "in bulk",
    IMPORTED: "in another tool",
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
    caveat = (
        "This is Odio’s demo. Its tweets are invented, its voters simulated, and its first decisions "
        "model-labelled."
    )
    return [caveat] if is_demo else []


def _with_interval(alpha: Facts) -> str:
    value = figure(alpha["value"])
    return f"{value} (95% CI {span(alpha['interval'])})" if alpha["interval"] else value


def _votes(answers: Answers, facts: Facts) -> list[str]:
    title, voted = answers.question.title, int(answers.counts.any(axis=1).sum())
    if not voted:
        return [f"No crowd votes were used for “{title}”."]
    votes, tweets, known = counted(facts["votes"], "vote"), counted(voted, "tweet"), answers.votes.voter_count
    sentences = [
        f"For “{title}” we used {votes} on {tweets}, a mean of {facts['votes'] / voted:.1f} per tweet."
    ]
    if known:
        voters, named = counted(known, "identified voter"), len(answers.votes.ballots.row)
        sentences.append(
            f"They came from {voters}." if named == facts["votes"] else f"{named:,} came from {voters}."
        )
    return sentences


def _reliability(answers: Answers, facts: Facts) -> list[str]:
    alpha, sentences = facts["alpha"], []
    if alpha["value"] is not None:
        sentences.append(
            f"Before any adjudication, Krippendorff’s α ({LEVEL_NAMES[facts['level']]}) was "
            f"{_with_interval(alpha)}, "
            f"over the {alpha['items']:,} tweets with at least two votes."
        )
    elif facts["votes"]:
        sentences.append(f"Krippendorff’s α is undefined. {alpha['reading']}")
    if alpha["interval"]:
        sentences.append(f"The interval is a percentile bootstrap with {RESAMPLES:,} resamples of tweets.")
    if everyone := facts["alpha_with_voters_set_aside"]:
        voters = counted(len(answers.votes.set_aside), "voter")
        sentences.append(
            f"This leaves out the votes of {voters}; with them, α was {_with_interval(everyone)}."
        )
    if len(rounds := facts["alpha_by_round"]) > 1:
        each = "; ".join(f"{name}: {_with_interval(found)}" for name, found in rounds.items())
        sentences.append(
            f"The pooled figure may be inflated by further votes on doubtful tweets; by round, α was {each}."
        )
    return sentences


def _gold(answers: Answers) -> list[str]:
    status, sentences = answers.status, []
    if answers.counts.any():
        margin = counted(answers.question.margin, "vote")
        sentences.append(f"The crowd’s label was accepted where it led the next by at least {margin}.")
        if answers.question.min_votes > 1:
            sentences.append(f"It also needed {answers.question.min_votes} votes in all.")
    if decided := rulings(answers):
        modes = Counter(decision.mode for decision in decided.values())
        parts = [f"{modes[mode]:,} {words}" for mode, words in _HOW.items() if modes[mode]]
        how = ", ".join(parts) if len(parts) > 1 else _HOW[next(iter(modes))]
        sentences.append(f"Experts adjudicated {counted(len(decided), 'tweet')} ({how}).")
        changed, had_lead = overruled(answers)
        if had_lead:
            sentences.append(
                f"They overruled the crowd’s lead in {changed:,} of the {had_lead:,} that had one."
            )
    expert, crowd = int((status == Status.EXPERT).sum()), int((status == Status.CROWD).sum())
    sentences.append(
        f"The gold corpus has {counted(expert + crowd, 'label')}, {expert:,} from experts and "
        f"{crowd:,} from the crowd."
    )
    if unlabelled := int(is_asked(status).sum()) - expert - crowd:
        sentences.append(f"No label was given to {counted(unlabelled, 'tweet')}.")
    if pending := int(answers.awaiting_review.sum()):
        sentences.append(f"A review was pending for {counted(pending, 'label')}.")
    if excluded := int((status == Status.EXCLUDED).sum()):
        sentences.append(f"We excluded {counted(excluded, 'tweet')}.")
    return sentences


def _experts(facts: Facts) -> list[str]:
    if (alpha := facts["alpha"])["value"] is None:
        return []
    tweets = counted(alpha["items"], "tweet")
    return [
        f"Among {facts['experts']} experts’ first blind answers on {tweets}, α was {_with_interval(alpha)}."
    ]


def _audit(facts: Facts) -> list[str]:
    finished = [a for a in facts["audits"] if a["answered"] == a["size"] and a["gold_error"]["items"]]
    return [
        f"In a blind audit of a stratified random sample, an expert disagreed with {len(rate['ids']):,} of "
        f"{rate['items']:,} unreviewed crowd labels ({share(rate['value'])}, 95% CI "
        f"{span(rate['interval'], share)})."
        for rate in (audit["gold_error"] for audit in finished)
    ]
