"""What may be shown of one question on the item at hand. Whatever is hidden never gets in here."""

from dataclasses import dataclass
from math import isnan

from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.corpus.entries import ANONYMOUS, BLIND
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.titles import answer_title, crowd_lead, percent
from odio_desktop.queue.reasons import BLIND_IN_PACKET, duplicate_reason, reason_for, review_reason

_MOST_VOTERS = 40


@dataclass(frozen=True)
class Cell:
    """One source's figure for a label: the share that its bar fills, and its text."""

    share: float | None
    text: str


@dataclass(frozen=True)
class LabelView:
    """What a label's row shows."""

    cells: tuple[Cell, ...] = ()
    badges: tuple[str, ...] = ()
    chosen: bool = False


@dataclass(frozen=True)
class QuestionView:
    """What a question's card shows."""

    askable: bool = False
    expanded: bool = False
    summary: str = ""
    columns: tuple[str, ...] = ()
    labels: tuple[LabelView, ...] = ()
    footer: str = ""


def question_view(state: AdjudicationState, row: int, key: str) -> QuestionView:
    answers = state.corpus.answers[key]
    if not state.can_ask(row, key):
        return QuestionView(summary=_why_not_asked(state, answers, row))
    hidden = state.visibility.hides(row, key)
    own = answers.own_decision(row, state.author)
    if not hidden:
        summary = _summary(state, answers, row)
    elif own:
        summary = f"✓ {tr('You')}: {answer_title(state.corpus.scheme, own)}"
    else:
        summary = tr("Hidden") if state.visibility.keeps_blind(row) else tr("Hidden until you answer")
    if key != state.question:
        return QuestionView(askable=True, summary=summary)
    if hidden:
        chosen = (own is not None and own.body.label == label for label in answers.question.label_keys)
        return QuestionView(
            True, True, summary, (), tuple(LabelView(chosen=each) for each in chosen), summary if own else ""
        )
    labels = tuple(_label_view(state, answers, row, index) for index in range(len(answers.question.labels)))
    columns = (tr("Crowd"), "SVM", *state.opinions(key))
    return QuestionView(True, True, summary, columns, labels, _footer(state, answers, row, summary))


def why_line(state: AdjudicationState, row: int) -> tuple[str, str]:
    """A heading, and a sentence on why the item is on screen."""
    corpus, answers, key = state.corpus, state.answers, state.question
    if state.visibility.hides(row, key) and state.mode != BLIND:
        return tr("Audit") if state.in_audit else tr("Blind"), tr(
            "You may have seen this tweet’s evidence, so your answer will count as assisted."
        )
    if state.in_audit:
        return tr("Audit"), tr("Drawn at random. Decide it from the text alone: the evidence stays hidden.")
    if corpus.blind_in_packet(row):
        return tr("Blind"), BLIND_IN_PACKET
    if state.visibility.hides(row, key):
        return tr("Blind"), tr("The evidence stays hidden until you have answered.")
    reasons = []
    if state.selection.filter == "inconsistent" and len(
        duplicates := state.listing.differing_duplicates(row, key)
    ):
        reasons.append(duplicate_reason(corpus, answers, row, duplicates))
    if answers.checks.unreviewed[row] and is_asked(answers.status[row]):
        return tr("To review"), " ".join([review_reason(answers, row), *reasons])
    reasons.append(reason_for(corpus, answers, state.shown.get(key), row, state.selection.order))
    return tr("Why this one"), reasons[0]


def _why_not_asked(state: AdjudicationState, answers: QuestionState, row: int) -> str:
    if state.corpus.audit_question(row):
        return tr("Not asked in this audit")
    when = answers.question.when
    if state.corpus.excluded[row] or when is None:
        return tr("Excluded. The Tweet menu can bring it back")
    return tr(
        "Asked when the answer is {title}",
        title=state.corpus.scheme.require(when.question).label(when.label).title,
    )


def _summary(state: AdjudicationState, answers: QuestionState, row: int) -> str:
    status, lead = answers.status[row], crowd_lead(answers.question, answers.counts[row])
    if status == Status.UNVOTED:
        return tr("No votes")
    if status == Status.CROWD:
        return tr("Settled by the crowd: {lead}", lead=lead)
    if status == Status.AMBIGUOUS:
        return tr("Open: {lead}", lead=lead)
    rulings = "; ".join(
        f"{tr('You') if state.visibility.is_mine(entry) else entry.author}: "
        f"{answer_title(state.corpus.scheme, entry)}"
        for entry in answers.decisions[row]
    )
    return tr("In conflict. {rulings}", rulings=rulings) if status == Status.CONFLICT else f"✓ {rulings}"


def _label_view(state: AdjudicationState, answers: QuestionState, row: int, index: int) -> LabelView:
    counts, prediction = answers.counts[row], state.shown.get(answers.question.key)
    crowd = Cell(float(counts[index] / max(counts.sum(), 1)), number(int(counts[index])))
    model, badges = Cell(None, "–"), []
    chosen = any(e.body.label == answers.question.label_keys[index] for e in answers.decisions.get(row, ()))
    if chosen:
        badges.append(tr("✓ decided") if answers.status[row] == Status.EXPERT else tr("in conflict"))
    if prediction:
        probability = float(prediction.model[row, index])
        if state.corpus.items.texts[row]:
            model = Cell(probability, percent(probability))
        if prediction.suggestion[row].argmax() == index:
            badges.append(tr("suggested {percent}", percent=percent(prediction.suggestion[row, index])))
    others = (_opinion_cell(opinion, row, index) for opinion in state.opinions(answers.question.key).values())
    return LabelView((crowd, model, *others), tuple(badges), chosen)


def _opinion_cell(opinion: Opinion | None, row: int, index: int) -> Cell:
    if opinion is None:
        return Cell(None, "–")
    probability = float(opinion.probabilities[row, index])
    if not isnan(probability):
        return Cell(probability, percent(probability))
    return Cell(
        None, "–" if opinion.label[row] < 0 else tr("● its pick") if opinion.label[row] == index else ""
    )


def _footer(state: AdjudicationState, answers: QuestionState, row: int, summary: str) -> str:
    votes, labels = answers.votes, answers.question.labels
    table = votes.on_item(row)
    known = table.select(table.voter != ANONYMOUS)
    parts = []
    for at in range(min(len(known), _MOST_VOTERS)):
        detail = votes.detail(int(known.batch[at]), int(known.position[at]))
        choice = labels[known.label[at]].title + (f" ({detail})" if detail else "")
        parts.append(f"{votes.voters[known.voter[at]]} {choice}")
    if len(known) > _MOST_VOTERS:
        parts.append(tr("{n:,} more", n=len(known) - _MOST_VOTERS))
    if anonymous := int(table.count.sum() - known.count.sum()):
        parts.append(tr_n(anonymous, "{n:,} anonymous vote", "{n:,} anonymous votes"))
    voters = (tr("Voters:") + "  ") * bool(len(known)) + "  ·  ".join(parts) or tr("No votes")
    if skips := int(state.corpus.skips[row]):
        # First, since a long line of voters is cut short.
        voters = "  ·  ".join([tr_n(skips, "{n:,} skip", "{n:,} skips"), voters])
    return voters if answers.status[row] in (Status.AMBIGUOUS, Status.UNVOTED) else f"{summary}.    {voters}"


def swearing_line(state: AdjudicationState, row: int) -> str:
    prediction = state.shown.get(state.question)
    if prediction is None or prediction.without_cuts is None or state.visibility.hides(row, state.question):
        return ""
    index = int(prediction.label[row])
    whole, cut = prediction.model[row, index], prediction.without_cuts[row, index]
    if isnan(cut) or f"{cut:.0%}" == f"{whole:.0%}":
        return ""
    title = state.answers.question.labels[index].title
    return tr(
        "Without the swearing, the SVM says {cut:.0%} {title} instead of {whole:.0%}.",
        cut=cut,
        title=title,
        whole=whole,
    )


def reveal(
    corpus: Corpus, answers: QuestionState, prediction: Prediction | None, row: int, author: str
) -> str:
    """What was hidden from a blind adjudicator, for once the answer is in."""
    parts = [tr("Crowd: {lead}", lead=crowd_lead(answers.question, answers.counts[row]))]
    if prediction:
        best = int(prediction.suggestion[row].argmax())
        label, sure = answers.question.labels[best].title, percent(prediction.suggestion[row, best])
        parts.append(tr("Suggested: {label} {percent}", label=label, percent=sure))
    for entry in answers.decisions.get(row, ()):
        if person_key(entry.author) != person_key(author):
            parts.append(f"{entry.author}: {answer_title(corpus.scheme, entry)}")
    return "  ·  ".join(parts)
