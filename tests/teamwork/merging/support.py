import random
from dataclasses import replace

import pytest

from odio_desktop import OdioError
from odio_desktop.agreement.live import LiveAlphas
from odio_desktop.corpus.entries import Removal, Undo
from odio_desktop.corpus.scheme import Label
from odio_desktop.corpus.state import Corpus
from odio_desktop.scheme.editing import plan_scheme


def save(project, scheme, by="Editor"):
    project.commit(plan_scheme(project.corpus, scheme, by))


def edit(project, key, labels=None, by="Editor", **settings):
    """`labels` are Labels, or keys with spaces between them."""
    scheme = project.corpus.scheme
    question = scheme.require(key)
    if isinstance(labels, str):
        known = dict(zip(question.label_keys, question.labels, strict=True))
        labels = [known.get(label, Label(label)) for label in labels.split()]
    save(
        project,
        scheme.with_questions([replace(question, labels=tuple(labels or question.labels), **settings)]),
        by,
    )


def results(corpus):
    answers = {
        key: (
            each.counts.tolist(),
            each.gold.tolist(),
            each.status.tolist(),
            [each.gold_spans(row) for row in range(len(each.gold))],
            {name: alpha.value for name, alpha in LiveAlphas(each).current.items()},
            {name: alpha.value for name, alpha in LiveAlphas(each).by_round.items()},
        )
        for key, each in corpus.answers.items()
    }
    return corpus.items.ids, corpus.items.texts, corpus.rounds, corpus.scheme, answers


def with_other_ids(corpus, seed):
    """The same log as another run would have written it, on other clocks."""
    chance = random.Random(seed)
    new = {old: f"{chance.getrandbits(128):032x}" for entry in corpus.log for old in (entry.id, entry.action)}

    def renamed(body):
        if isinstance(body, Removal):
            later = {new[one]: [*map(new.get, others)] for one, others in body.replaced_by_later.items()}
            return Removal([*map(new.get, body.entries)], later)
        return Undo(new[body.action]) if isinstance(body, Undo) else body

    return Corpus(
        replace(
            entry,
            id=new[entry.id],
            action=new[entry.action],
            time=f"{chance.randrange(1980, 2060)}-01-01T00:00:00+00:00",
            replaces=tuple(new[old] for old in entry.replaces),
            body=renamed(entry.body),
        )
        for entry in corpus.log
    )


def merged(*copies):
    """Merges the others into the first, once it is clear that neither the direction nor the ids matter."""
    plans = [one.plan_merge([other.path for other in copies if other is not one]) for one in copies]
    every = [plan.merged for plan in plans] + [with_other_ids(plans[0].merged, seed) for seed in range(6)]
    assert all(results(corpus) == results(every[0]) for corpus in every)
    copies[0].commit_merge(plans[0])
    return plans[0].summary


def refusal(*copies):
    """The message in the first, once it is clear that each direction is refused."""
    messages = []
    for one in copies:
        before = one.path.read_bytes()
        with pytest.raises(OdioError) as caught:
            one.merge([other.path for other in copies if other is not one])
        assert one.path.read_bytes() == before
        messages.append(str(caught.value))
    return messages[0]


def pool(project, other):
    """Unites two logs unchecked, as an earlier Odio could."""
    project.commit([entry for entry in other.corpus.log if not project.corpus.log.get(entry.id)])
