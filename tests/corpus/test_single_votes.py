"""Votes taken in one at a time must amount to the same as the log read afresh."""

import random

import pytest

from odio_desktop import OdioError
from odio_desktop.agreement.live import LiveAlphas
from odio_desktop.corpus.entries import Skip, VoterAside
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.votes import single_vote
from tests.support import import_text

PEOPLE = ("A", "B", "C", "v0", " a ")  # one has imported votes, and one is A under another spelling


def commit(project, by, body, **about):
    action = project.corpus.begin(by)
    action.add(body, **about)
    return project.commit(action.entries)


def figures(corpus, alphas):
    found = {"rounds": corpus.rounds, "skips": corpus.skips.tolist(), "ids": corpus.items.ids}
    for key, answers in corpus.answers.items():
        votes, rows = answers.votes, range(len(corpus.items))
        for name in ("counts", "gold", "status", "ambiguous", "tied"):
            found[key, name] = getattr(answers, name).tolist()
        found[key, "voters"] = votes.voters, votes.voter_count, votes.set_aside
        found[key, "by item"] = [sorted(votes.on_item(row).voter.tolist()) for row in rows]
        values = {name: alpha.value for name, alpha in alphas(key).current.items()}
        found[key, "alphas"] = {name: value and round(value, 9) for name, value in values.items()}
        found[key, "by round"] = alphas(key).by_round
    return found


def random_step(project, chance):
    corpus, by = project.corpus, chance.choice(PEOPLE).strip()
    item, question = chance.choice(corpus.items.ids), chance.choice(corpus.scheme.questions)
    vote = single_vote(chance.choice("1112"), item, by, chance.choice(question.label_keys))
    last = list(corpus.log)[-1].author
    steps = {
        lambda: commit(project, by, vote, item=item, question=question.key): 12,
        lambda: project.undo(by=last if last != "Importer" else by): 5,
        lambda: project.redo(by=last): 3,
        lambda: project.undo(by=by): 2,
        lambda: commit(project, by, Skip(), item=item): 1,
        lambda: project.decide(item, {"hate": chance.choice("10")}, by=by): 1,
        lambda: project.exclude(item, by=by, reason="spam"): 0.3,
        lambda: commit(project, by, VoterAside(on=True, voter=chance.choice("BC"))): 0.3,
    }
    return chance.choices(list(steps), list(steps.values()))[0]()


@pytest.mark.parametrize("seed", range(12))
def test_voting_undoing_and_redoing_equal_a_rebuild(empty, seed):
    rows = "".join(f"t{n},texto {n},v{n % 3},{n % 2},1,racism\n" for n in range(8))
    import_text(empty, f"id,text,voter,hate,offensive,hate_type\n{rows}", by="Importer")
    chance, incremental = random.Random(seed), 0
    for _ in range(100):
        try:
            change = random_step(empty, chance)
        except OdioError:  # nothing to undo or redo, or the item is excluded
            continue
        incremental += change.is_voting and not change.everything
        fresh = Corpus(list(empty.corpus.log))
        expected = figures(fresh, lambda key, fresh=fresh: LiveAlphas(fresh.answers[key]))
        assert figures(empty.corpus, empty.alphas) == expected
    assert incremental > 25  # or this compares a rebuild with a rebuild
