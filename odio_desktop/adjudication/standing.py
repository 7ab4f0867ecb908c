"""Where an item stands on a question of any kind, in a few words."""

import numpy as np

from odio_desktop.common.language import tr, tr_n
from odio_desktop.corpus.entries import Decision, Entry
from odio_desktop.corpus.gold import Status, turnout
from odio_desktop.corpus.scheme import BY_MEDIAN, MARKED_OR_NOT
from odio_desktop.corpus.state import Corpus, QuestionState
from odio_desktop.corpus.text import person_key
from odio_desktop.corpus.titles import crowd_lead, decisions_title, vote_split


def votes_in_words(corpus: Corpus, key: str, row: int) -> str:
    """`Hate 2–1`; the options that most voters ticked; or how many words most of them marked."""
    answers = corpus.answers[key]
    if not any(each.counts[row].any() for each in corpus.answered_with(key)):
        return tr("no votes")
    if answers.spans:
        marked = int(np.count_nonzero(answers.spans[row].is_marked))
        return tr_n(marked, "{n:,} word marked", "{n:,} words marked") if marked else MARKED_OR_NOT[1].title
    if answers.question.is_option:
        ticked = [each for each in corpus.answered_with(key) if each.counts[row, 0] > each.counts[row, 1]]
        return _options(ticked) or tr("Nothing ticked")
    return crowd_lead(answers.question, answers.counts[row])


def decisions_by_author(corpus: Corpus, key: str, row: int) -> dict[str, list[Entry[Decision]]]:
    found: dict[str, list[Entry[Decision]]] = {}
    for answers in corpus.answered_with(key):
        for entry in answers.decisions.get(row, ()):
            found.setdefault(entry.author, []).append(entry)
    return found


def summary_of(corpus: Corpus, key: str, row: int, reader: str) -> str:
    """For the card."""
    parts = corpus.answered_with(key)
    statuses = {Status(each.status[row]) for each in parts}
    you = {person_key(reader): tr("You")}
    rulings = "; ".join(
        f"{you.get(person_key(name), name)}: {decisions_title(corpus.scheme, own)}"
        for name, own in decisions_by_author(corpus, key, row).items()
    )
    if Status.CONFLICT in statuses:
        return tr("In conflict. {rulings}", rulings=rulings)
    if Status.AMBIGUOUS in statuses:
        return tr("Open: {lead}", lead=_in_dispute(parts, row) or votes_in_words(corpus, key, row))
    if rulings:
        return f"✓ {rulings}"
    if Status.CROWD in statuses:
        return tr("Settled by the crowd: {lead}", lead=votes_in_words(corpus, key, row))
    return tr("No votes")


def standing(corpus: Corpus, key: str, row: int) -> str:
    """For the queue, which has less room."""
    answers, parts = corpus.answers[key], corpus.answered_with(key)
    question, counts = answers.question, answers.counts[row]
    statuses = {Status(each.status[row]) for each in parts}
    if Status.CONFLICT in statuses:
        return tr("conflict")
    if disputed := _in_dispute(parts, row):
        return disputed
    if Status.UNDECIDABLE in statuses:
        return tr("undecidable")
    if Status.EXPERT in statuses:
        if question.is_option:
            return "✓ " + (_options([each for each in parts if each.gold[row] == 0]) or tr("Nothing ticked"))
        if answers.spans:
            return "✓ " + decisions_title(corpus.scheme, answers.decisions[row][:1])
        return f"✓ {question.labels[answers.gold[row]].title}"
    if question.is_option or answers.spans or not counts.any():
        return votes_in_words(corpus, key, row)
    if question.rule == BY_MEDIAN:
        voted = [question.labels[index].title for index in np.flatnonzero(counts)]
        return voted[0] if len(voted) == 1 else tr("{low} to {high}", low=voted[0], high=voted[-1])
    return vote_split(counts) + ("  " + tr("tie") if answers.tied[row] else "")


def _in_dispute(parts: list[QuestionState], row: int) -> str:
    """The words or options that the crowd has left open. Nothing on a pick-one question."""
    first, ambiguous = parts[0], [each for each in parts if each.status[row] == Status.AMBIGUOUS]
    if first.spans and ambiguous:
        if turnout(first.counts[row : row + 1])[0] < max(first.question.min_votes, first.question.margin):
            return tr("too few votes")
        words = int(np.count_nonzero(first.spans[row].disputed(first.question)))
        return tr_n(words, "{n:,} word disputed", "{n:,} words disputed")
    if first.question.is_option and len(ambiguous) > 3:
        return tr("{n:,} options disputed", n=len(ambiguous))
    return (
        tr("{options} disputed", options=_options(ambiguous))
        if first.question.is_option and ambiguous
        else ""
    )


def _options(parts: list[QuestionState]) -> str:
    return ", ".join(each.question.option.title for each in parts)
