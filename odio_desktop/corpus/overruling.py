"""Decisions that take the place of a colleague's other answer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from odio_desktop.common.language import tr_as
from odio_desktop.corpus.answers import Answer
from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import BLIND, Decision, Entry
from odio_desktop.corpus.gold import is_decided
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.state import QuestionState
from odio_desktop.corpus.text import person_key

STANDS = ""
AGREED = tr_as("an expert’s answer", "agreed")
OVERRULED = tr_as("an expert’s answer", "overruled")
CHANGED = tr_as("an expert’s answer", "changed later")


@dataclass(frozen=True)
class Side:
    """The experts who gave one answer."""

    label: str | None
    voices: list[tuple[Entry[Decision], str]]  # each with what became of it


def overruled(log: Log, standing: Entry[Decision]) -> list[Entry[Decision]]:
    """Each colleague's last answer among those that it replaces, if that was another."""
    replaced = log.replaced_by([standing])
    last = {
        person_key(entry.author): entry
        for entry in log.chain(Decision, standing.item, standing.question)
        if log.is_live(entry) and entry.id in replaced
    }
    last.pop(person_key(standing.author), None)
    return [entry for entry in last.values() if entry.body.answer != standing.body.answer]


def overruling(log: Log, answers: QuestionState) -> Flags:
    found = np.zeros(len(answers.gold), bool)
    for row, standing in answers.decisions.items():
        if any(entry.replaces and overruled(log, entry) for entry in standing):
            found[row] = True
    return found & is_decided(answers.status)


def settles_conflict(log: Log, standing: Sequence[Entry[Decision]]) -> bool:
    """Whether these decisions, or any that they go back to, replaced answers that differed."""
    chain = {entry.id: entry for entry in log.chain(Decision, standing[0].item, standing[0].question)}
    lineage = log.replaced_by(standing) | {entry.id for entry in standing}
    return any(
        len({chain[each].body.answer for each in chain[link].replaces if each in chain}) > 1
        for link in lineage & chain.keys()
    )


def rival_answers(log: Log, answers: QuestionState, row: int) -> list[Side]:
    """Every expert's answer, by label in the scheme's order. None if the experts always agreed."""
    standing = answers.decisions.get(row, [])
    if not standing:
        return []
    by_person: dict[str, list[Entry[Decision]]] = {}
    for entry in log.chain(Decision, standing[0].item, standing[0].question):
        if log.is_live(entry):
            by_person.setdefault(person_key(entry.author), []).append(entry)
    losers = {loser.id for entry in standing if entry.replaces for loser in overruled(log, entry)}
    voices = [(entry, STANDS) for entry in standing]
    for own in by_person.values():
        first, last = own[0], own[-1]
        held = [entry for entry in own if entry in standing]
        if not held:
            voices.append((last, OVERRULED if last.id in losers else AGREED))
        # Agreement between experts counts this answer, so it must be there to see.
        if len(by_person) > 1 and first.body.mode == BLIND and first not in held:
            voices += [(first, CHANGED)] if first.body.answer != last.body.answer else []
    by_answer: dict[Answer, list[tuple[Entry[Decision], str]]] = {}
    for voice in voices:
        by_answer.setdefault(voice[0].body.answer, []).append(voice)
    labels = (*answers.question.label_keys, None)
    sides = [
        Side(each.label, by_answer[each]) for label in labels for each in by_answer if each.label == label
    ]
    return sides if len(sides) > 1 else []
