"""What may be shown of one question on the item at hand. Whatever is hidden never gets in here."""

from dataclasses import replace
from itertools import islice
from math import isnan

from odio_desktop.adjudication.card_views import UNRATED, Cell, LabelView, QuestionView, without_evidence
from odio_desktop.adjudication.standing import decisions_by_author, summary_of, votes_in_words
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.common.bidi import isolated
from odio_desktop.common.language import number, tr, tr_n
from odio_desktop.corpus.actions import own_decisions
from odio_desktop.corpus.entries import ANONYMOUS, BLIND
from odio_desktop.corpus.gold import Status, is_asked
from odio_desktop.corpus.opinions import Opinion
from odio_desktop.corpus.scheme import PICK_ONE, SPANS, TICK_ALL
from odio_desktop.corpus.snapshot import Prediction
from odio_desktop.corpus.spans import are_sound, unpack_spans
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key, shorten
from odio_desktop.corpus.titles import answers_title, condition_title, decisions_title, percent, spans_title
from odio_desktop.learning.predictions import suggested
from odio_desktop.learning.second_opinions import MOST_OPINIONS
from odio_desktop.queue.reasons import (
    BLIND_IN_PACKET,
    DRAWN,
    WHY_LISTED,
    duplicate_reason,
    reason_for,
    review_reason,
)
from odio_desktop.queue.selection import FILTERS
from odio_desktop.queue.suspects import SPOT_CHECK, why_listed

_MOST_VOTERS = 40


def question_view(state: AdjudicationState, row: int, key: str) -> QuestionView:
    """`key` is a question's as it was declared, so a tick-all question has one card."""
    corpus = state.corpus
    parts = [corpus.answers[part.key] for part in corpus.scheme.parts(key)]
    answers, key = parts[0], parts[0].question.key
    if not state.can_ask(row, key):
        return QuestionView(summary=why_not_asked(state, answers, row))
    hidden, question = state.visibility.hides(row, key), answers.question.declared
    own = own_decisions(corpus, row, question.key, state.author)
    if not hidden:
        summary = summary_of(corpus, key, row, state.author)
    elif own:
        summary = f"✓ {tr('You')}: {decisions_title(corpus.scheme, own)}"
    else:
        summary = tr("Hidden") if state.visibility.keeps_blind(row) else tr("Hidden until you answer")
    if state.answers not in parts:
        unsaved = question.key in state.answer_drafts.unsaved.get(corpus.items.ids[row], ())
        return QuestionView(askable=True, summary=summary, unsaved=unsaved)
    bare = without_evidence(question, state.draft, corpus.items.texts[row] or "")
    view = replace(bare, summary=summary, draft=state.quoting(bare.draft) if bare.draft else "")
    if hidden:
        if question.kind == PICK_ONE:
            chosen = (bool(own) and own[0].body.label == label for label in question.label_keys)
            view = replace(view, labels=tuple(LabelView(chosen=each) for each in chosen))
        return replace(view, footer=summary if own else "")
    voters = _voters(state, parts, row)
    is_plain = question.kind == PICK_ONE and answers.status[row] in (Status.AMBIGUOUS, Status.UNVOTED)
    view = replace(view, footer=voters if is_plain or voters == summary else f"{summary}.    {voters}")
    if question.kind == SPANS:
        return view
    if question.kind == TICK_ALL:
        labels = [_option_view(state, *each, row) for each in zip(parts, view.labels, strict=True)]
    else:
        labels = [_label_view(state, answers, row, index) for index in range(len(question.labels))]
    others = (tr("{model} (off)", model=m) if m in answers.models_off else m for m in state.opinions(key))
    return replace(view, columns=(tr("Crowd"), "SVM", *others), labels=tuple(labels))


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
    reasons.append(reason_for(corpus, answers, state.shown, row, state.selection.order))
    if FILTERS[state.selection.filter].checks_settled and (
        why := why_listed(corpus.answered_with(key), state.shown, row)
    ):
        return WHY_LISTED[why], f"{DRAWN} {reasons[0]}" if why == SPOT_CHECK else reasons[0]
    return tr("Why this one"), reasons[0]


def model_reasons(state: AdjudicationState, row: int) -> str:
    """What the outside models on show say for themselves, a line each."""
    if state.visibility.hides(row, state.question):
        return ""
    said = (
        (name, opinion.reasons.get(row, ""))
        for answers in state.corpus.answered_with(state.question)
        for name, opinion in state.opinions(answers.question.key).items()
        if opinion
    )
    lines = [
        f"{shorten(name, 30)}: {isolated(shorten(state.quoting(why), 240))}"
        for name, why in dict.fromkeys(said)
        if why
    ]
    return "\n".join(lines[:MOST_OPINIONS])


def why_not_asked(state: AdjudicationState, answers: QuestionState, row: int) -> str:
    if state.corpus.audit_question(row):
        return tr("Not asked in this audit")
    when = answers.question.when
    if state.corpus.excluded[row] or when is None:
        return tr("Excluded. The Tweet menu can bring it back")
    return tr("Asked when the answer is {title}", title=condition_title(state.corpus.scheme, when))


def _option_view(state: AdjudicationState, answers: QuestionState, bare: LabelView, row: int) -> LabelView:
    yes, status = _label_view(state, answers, row, 0), answers.status[row]
    votes = (
        f"{yes.cells[0].text}/{number(int(answers.counts[row].sum()))}" if answers.counts[row].any() else "–"
    )
    decided = {Status.EXPERT: tr("✓ decided"), Status.CONFLICT: tr("in conflict")}.get(Status(status))
    return replace(
        yes,
        cells=(replace(yes.cells[0], text=votes), *yes.cells[1:]),
        badges=tuple(filter(None, [decided, yes.suggested and yes.badges[-1]])),
        chosen=bare.chosen,
        open=status in (Status.AMBIGUOUS, Status.CONFLICT),
    )


def _label_view(state: AdjudicationState, answers: QuestionState, row: int, index: int) -> LabelView:
    counts, prediction = answers.counts[row], state.shown.get(answers.question.key)
    crowd = Cell(float(counts[index] / max(counts.sum(), 1)), number(int(counts[index])))
    model, badges, sure = Cell(None, "–"), [], ""
    chosen = any(e.body.label == answers.question.label_keys[index] for e in answers.decisions.get(row, ()))
    if chosen:
        badges.append(tr("✓ decided") if answers.status[row] == Status.EXPERT else tr("in conflict"))
    if prediction:
        probability = float(prediction.model[row, index])
        if state.corpus.items.texts[row]:
            pick = UNRATED * bool(prediction.label[row] == index)
            model = Cell(probability, percent(probability) if prediction.is_calibrated(row) else pick)
        label, confidence = suggested(prediction, row)
        if label == answers.question.label_keys[index] and confidence is not None:
            sure = percent(confidence) if prediction.is_calibrated(row) else UNRATED
            badges.append(
                tr("Suggested") if sure == UNRATED else tr("Suggested, {percent} sure", percent=sure)
            )
    others = (_opinion_cell(opinion, row, index) for opinion in state.opinions(answers.question.key).values())
    return LabelView((crowd, model, *others), tuple(badges), chosen, suggested=sure)


def _opinion_cell(opinion: Opinion | None, row: int, index: int) -> Cell:
    if opinion is None:
        return Cell(None, "–")
    probability = float(opinion.probabilities[row, index])
    if not isnan(probability):
        return Cell(probability, percent(probability))
    return Cell(
        None, "–" if opinion.label[row] < 0 else tr("● its pick") if opinion.label[row] == index else ""
    )


def _voters(state: AdjudicationState, parts: list[QuestionState], row: int) -> str:
    by_voter: dict[str, list[tuple[str, str | None, str]]] = {}
    anonymous = 0
    for answers in parts:
        votes, question = answers.votes, answers.question
        table = votes.on_item(row)
        known = table.select(table.voter != ANONYMOUS)
        anonymous = max(anonymous, int(table.count.sum() - known.count.sum()))
        columns = (known.voter, known.label, known.batch, known.position)
        for voter, label, batch, position in zip(*(column.tolist() for column in columns), strict=True):
            vote = (question.key, question.label_keys[label], votes.detail(batch, position))
            by_voter.setdefault(votes.voters[voter], []).append(vote)
    colon = ":" * (parts[0].question.level != "nominal")  # or a name and a number would run together
    told = [
        f"{name}{colon} {_vote(state, parts[0], row, own)}"
        for name, own in islice(by_voter.items(), _MOST_VOTERS)
    ]
    if len(by_voter) > _MOST_VOTERS:
        told.append(tr("{n:,} more", n=len(by_voter) - _MOST_VOTERS))
    if anonymous:
        told.append(tr_n(anonymous, "{n:,} anonymous vote", "{n:,} anonymous votes"))
    voters = (tr("Voters:") + "  ") * bool(by_voter) + "  ·  ".join(told) or tr("No votes")
    if skips := int(state.corpus.skips[row]):
        # First, since a long line of voters is cut short.
        voters = "  ·  ".join([tr_n(skips, "{n:,} skip", "{n:,} skips"), voters])
    return voters


def _vote(
    state: AdjudicationState, answers: QuestionState, row: int, own: list[tuple[str, str | None, str]]
) -> str:
    if answers.spans and are_sound(packed := own[0][2]):
        text = state.corpus.items.texts[row] or ""
        return state.quoting(spans_title(answers.question, unpack_spans(packed), text))
    return answers_title(state.corpus.scheme, own)


def swearing_line(state: AdjudicationState, row: int) -> str:
    prediction = None if state.draft else state.shown.get(state.question)
    if prediction is None or prediction.without_cuts is None or state.visibility.hides(row, state.question):
        return ""
    index = int(prediction.label[row])
    title = state.answers.question.labels[index].title
    if not prediction.is_calibrated(row):
        if prediction.changed_by_cuts is None or not prediction.changed_by_cuts[row]:
            return ""
        return tr("Without the swearing, the SVM says something other than {title}.", title=title)
    whole, cut = prediction.model[row, index], prediction.without_cuts[row, index]
    if isnan(cut) or f"{cut:.0%}" == f"{whole:.0%}":
        return ""
    return tr(
        "Without the swearing, the SVM says {cut:.0%} {title} instead of {whole:.0%}.",
        cut=cut,
        title=title,
        whole=whole,
    )


def reveal(corpus: Corpus, key: str, prediction: Prediction | None, row: int, author: str) -> str:
    """What was hidden from a blind adjudicator, for once the answer is in."""
    question = corpus.answers[key].question
    parts = [tr("Crowd: {lead}", lead=votes_in_words(corpus, key, row))]
    label, sure = suggested(prediction, row) if question.declared.kind == PICK_ONE else (None, None)
    if prediction and label is not None and sure is not None:
        title, stated = question.label(label).title, percent(sure) * prediction.is_calibrated(row)
        parts.append(tr("Suggested: {label} {percent}", label=title, percent=stated).strip())
    for name, own in decisions_by_author(corpus, key, row).items():
        if person_key(name) != person_key(author):
            parts.append(f"{name}: {decisions_title(corpus.scheme, own)}")
    return "  ·  ".join(parts)
