"""Decisions that take the place of a colleague's other answer."""

import numpy as np

from odio_desktop.corpus.arrays import Flags
from odio_desktop.corpus.entries import Decision, Entry
from odio_desktop.corpus.gold import is_decided
from odio_desktop.corpus.log import Log
from odio_desktop.corpus.state import Answers
from odio_desktop.corpus.text import person_key


def overruled(log: Log, standing: Entry[Decision]) -> list[Entry[Decision]]:
    """Each colleague's last answer among those that it replaces, if that was another."""
    replaced = log.replaced_by([standing])
    last = {
        person_key(entry.author): entry
        for entry in log.chain(Decision, standing.item, standing.question)
        if log.is_live(entry) and entry.id in replaced
    }
    last.pop(person_key(standing.author), None)
    return [entry for entry in last.values() if entry.body.label != standing.body.label]


def overruling(log: Log, answers: Answers) -> Flags:
    found = np.zeros(len(answers.gold), bool)
    for row, standing in answers.decisions.items():
        if any(entry.replaces and overruled(log, entry) for entry in standing):
            found[row] = True
    return found & is_decided(answers.status)


def rival_answers(log: Log, answers: Answers, row: int) -> list[tuple[Entry[Decision], bool]]:
    """The answers to set side by side, each with whether it stands. None if the experts agree."""
    standing = answers.decisions.get(row, [])
    beaten = {loser: False for entry in standing if entry.replaces for loser in overruled(log, entry)}
    differ = beaten or len({entry.body.label for entry in standing}) > 1
    return [*(dict.fromkeys(standing, True) | beaten).items()] if differ else []
