"""How many gold labels are still wrong, each label's true share, and whether to stop."""

import numpy as np

from odio_desktop.agreement.audit_sample import NOT_ON_SPANS
from odio_desktop.agreement.estimation import Count
from odio_desktop.agreement.figures.coefficients import steps
from odio_desktop.agreement.figures.facts import Estimate, VerdictFacts
from odio_desktop.agreement.gold_estimate import GoldEstimate, accepted_error, require_share
from odio_desktop.agreement.tallies import tolerance_of
from odio_desktop.common.language import tr, tr_as, tr_n
from odio_desktop.corpus.gold import Status
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.text import tweets
from odio_desktop.corpus.tick_all import AnyState, TickAllState, parts_of
from odio_desktop.pages.blocks import NOTHING, Advice, Block, Headline, Paragraph, TableBlock, share, span

IMPORT_AS_BLIND = tr(
    "If the audit’s answers were decided blind and then imported, remove that import under Sources and "
    "import it again as blind (--blind). Otherwise draw a new audit."
)


def verdict_facts(corpus: Corpus, answers: AnyState, accept: float | None = None) -> VerdictFacts:
    """Without `accept`, it goes by the error that was last named in the project."""
    accept = accepted_error(corpus, answers) if accept is None else require_share(accept)
    found, first = GoldEstimate(corpus, answers), parts_of(answers)[0]
    gold, items = int(found.has_gold.sum()), int(found.asked.sum())
    facts: VerdictFacts = {
        "wrong": None,
        "wrong_by_far": None,
        "shares": None,
        "gold": gold,
        "unchecked": int((found.has_gold & found.unchecked).sum()),
        "items": items,
        "without_gold": items - gold - int((answers.status == Status.UNDECIDABLE).sum()),
        "drawn": len(first.checks.audit_rows),
        "answered": found.answered,
        "waiting": int(first.awaiting_audit.sum()),
        "beyond_audits": found.beyond_audits,
        "accept": accept,
        "stop": None,
        "more_decisions": None,
        "more_in_audit": None,
        "decide_next": [],
    }
    if not found.audits or not items or answers.question.takes_spans:
        return facts
    if isinstance(answers, TickAllState):
        counts = [found.label_counts(at)[0] for at in range(len(answers.options))]
    else:
        counts = found.label_counts(0)
    keys = answers.question.label_keys
    facts["shares"] = {key: _share(count, items) for key, count in zip(keys, counts, strict=True)}
    if not gold:
        return facts
    facts["wrong"] = _share(wrong := found.wrong(), gold)
    if near := tolerance_of(answers.question):
        facts["wrong_by_far"] = _share(found.wrong(near), gold)
    if accept is not None:
        allowed = int(np.floor(accept * gold + 1e-9))
        rows, size = (np.zeros(0, np.int64), 0) if wrong.high <= allowed else found.more_decisions(allowed)
        facts |= {"stop": wrong.high <= allowed, "more_decisions": len(rows) + size, "more_in_audit": size}
        facts["decide_next"] = [] if facts["waiting"] else [corpus.items.ids[row] for row in rows.tolist()]
    return facts


def _share(count: Count, total: int) -> Estimate:
    return {"estimate": count.estimate / total, "low": count.low / total, "high": count.high / total}


def _interval(found: Estimate) -> str:
    return span((found["low"], found["high"]), share)


def verdict_text(answers: AnyState, facts: VerdictFacts) -> str:
    return " ".join(filter(None, _verdict(answers, facts)))


def _verdict(answers: AnyState, facts: VerdictFacts) -> tuple[str, str]:
    """The finding, and the advice, which a report leaves out."""
    if not (wrong := facts["wrong"]):
        return _unknown(answers, facts)
    high, more, size = share(wrong["high"]), facts["more_decisions"] or 0, facts["more_in_audit"] or 0
    text = tr("Up to {high} of the gold labels may be wrong.", high=high)
    if facts["accept"] is None:
        return text, tr("Name the error that you can accept, to learn how much work is left.")
    if facts["stop"]:
        text += " " + tr("That is within the accepted {accept}.", accept=share(facts["accept"]))
        advice = tr("You can stop checking the settled labels.")
        if missing := facts["without_gold"]:
            text += " " + tr("There is still no gold label on {tweets}.", tweets=tweets(missing))
            advice += " " + tr("The tweets without a gold label remain to be decided.")
        return text, advice
    text += " " + tr_n(
        more,
        "To be within the accepted {accept} will take about {n:,} more decision.",
        "To be within the accepted {accept} will take about {n:,} more decisions.",
        accept=share(facts["accept"]),
    )
    if facts["waiting"]:
        return text, tr("Finish the audit first.")
    if size == more:
        return text, tr("Draw a further audit of that size.")
    advice = likeliest_advice(facts)
    return text, f"{advice} " + tr("Then draw a further audit of {n:,}.", n=size) if size else advice


def likeliest_advice(facts: VerdictFacts) -> str:
    return tr("Decide the {n:,} settled labels that are likeliest to be wrong.", n=len(facts["decide_next"]))


def _unknown(answers: AnyState, facts: VerdictFacts) -> tuple[str, str]:
    if answers.question.takes_spans:
        return NOT_ON_SPANS, ""
    if not facts["gold"]:
        return tr("There are no gold labels for this question."), ""
    if not facts["unchecked"]:
        return tr("An expert has decided every gold label, so none is left to audit."), ""
    if facts["waiting"]:
        text = tr("Odio is waiting for blind answers to the audit, to tell how many gold labels are wrong.")
        return text, tr("The audit has {tweets} left to decide.", tweets=tweets(facts["waiting"]))
    if facts["drawn"]:
        text = tr(
            "No answer to the audit is recorded as blind, so Odio cannot know how many gold labels are wrong."
        )
        return text, IMPORT_AS_BLIND
    text = tr(
        "Odio cannot know how many gold labels are wrong without an audit: a random sample, decided blind."
    )
    return text, tr("Draw one under Results, or with “odio audit”.")


def verdict_headline(answers: AnyState, facts: VerdictFacts) -> Headline:
    title, name = tr("Errors in the gold"), tr("the share of the gold labels that the expert would change")
    if not (wrong := facts["wrong"]):
        return Headline(
            title, tr("Unknown") if facts["unchecked"] else NOTHING, name, _unknown(answers, facts)[0]
        )
    text = tr("The 95% interval is {interval}.", interval=_interval(wrong))
    return Headline(title, share(wrong["estimate"]), name, " ".join([text, *_cautions(facts)]))


def verdict_blocks(answers: AnyState, facts: VerdictFacts) -> list[Block]:
    text, advice = _verdict(answers, facts)
    blocks: list[Block] = [Paragraph(text), Advice(advice)] if advice else [Paragraph(text)]
    if not (shares := facts["shares"]):
        return blocks
    near = steps(tolerance_of(answers.question))
    figures = [
        (tr("Gold labels that the expert would change"), facts["wrong"], facts["gold"]),
        (tr("By more than {steps}", steps=near), facts["wrong_by_far"], facts["gold"]),
        *(
            (
                tr("Tweets that the expert would label “{label}”", label=label.title),
                shares[label.key],
                facts["items"],
            )
            for label in answers.question.labels
        ),
    ]
    rows = [
        (
            name,
            share(own["estimate"]),
            _interval(own),
            tr("{done:,} of {total:,}", done=round(own["estimate"] * total), total=total),
        )
        for name, own, total in figures
        if own
    ]
    header = ("", tr_as("proportion", "Share"), tr("Interval (95%)"), tr("About"))
    note = tr(
        "From blind answers on {tweets} drawn at random, sharpened by the votes and models. Decided tweets "
        "count as they were decided. An undecidable answer changes a gold label, and is in no label’s share.",
        tweets=tweets(facts["answered"]),
    )
    note += " " + tr(
        "Later decisions on the tweets that an audit was drawn from move the labels’ shares only to keep "
        "them within what is certain."
    )
    blocks += [Paragraph(text, "warning") for text in _cautions(facts)]
    return [*blocks, TableBlock(tr("The gold as it stands, by the audits"), header, rows, note)]


def _cautions(facts: VerdictFacts) -> list[str]:
    found = []
    if facts["answered"] < facts["drawn"]:
        found.append(
            tr(
                "Only {answered:,} of the {drawn:,} tweets drawn count: they need blind answers, in the "
                "order of the draw.",
                answered=facts["answered"],
                drawn=facts["drawn"],
            )
        )
    if beyond := facts["beyond_audits"]:
        found.append(
            tr(
                "The last audit could not draw {tweets} that nobody has checked, which widens the intervals.",
                tweets=tweets(beyond),
            )
        )
    return found


def verdict_sentences(facts: VerdictFacts) -> list[str]:
    """For the methods paragraph."""
    if not (wrong := facts["wrong"]):
        return []
    return [
        tr(
            "From blind answers on {tweets} drawn at random, with prediction-powered inference (Angelopoulos "
            "et al. 2023), we estimate that the expert would change {share} of the final gold labels (95% CI "
            "{interval}).",
            tweets=tweets(facts["answered"]),
            share=share(wrong["estimate"]),
            interval=_interval(wrong),
        )
    ]
