"""A small invented study with a question of each kind. Its votes are model-labelled."""

from odio_desktop import Project
from odio_desktop.corpus.answers import resolve_answers
from odio_desktop.corpus.entries import FIRST_ROUND, ItemBatch, pack_context
from odio_desktop.corpus.scheme_data import scheme_from_data
from odio_desktop.corpus.votes import single_vote

TONE = {"key": "tone", "caption": "Tone", "kind": "multiple", "labels": ["irony", "anger", "fear"]}
STRENGTH = {"key": "strength", "level": "ordinal", "rule": "median", "margin": 1, "labels": [1, 2, 3, 4, 5]}
WORDS = {"key": "words", "caption": "Which words?", "kind": "spans", "labels": ["insult", "threat"]}
TEXTS = {"a": "😡 vete ya, rata inmunda", "b": "qué día tan bonito", "c": "te voy a encontrar 👀 idiota"}
# By item, then voter. On each question `b` is settled, and `a` and `c` are open.
VOTES = {
    "a": {
        "v1": {"tone": ["anger"], "strength": "1", "words": [(11, 23, "insult")]},
        "v2": {"tone": ["anger", "irony"], "strength": "3", "words": [(11, 15, "insult")]},
        "v3": {"tone": ["anger"], "strength": "5", "words": [(11, 23, "insult")]},
    },
    "b": {voter: {"tone": [], "strength": "1", "words": []} for voter in ("v1", "v2", "v3")},
    "c": {
        "v1": {"tone": ["fear"], "strength": "1", "words": [(0, 18, "threat"), (21, 27, "insult")]},
        "v2": {"tone": ["anger"], "strength": "5", "words": [(21, 27, "insult")]},
    },
}


def study(path, questions=(TONE, STRENGTH, WORDS), texts=TEXTS, votes=VOTES, posts=None):
    """`posts` gives some items the post that they answer, as context."""
    project, posts = Project.create(path), posts or {}
    scheme = scheme_from_data({"questions": [*questions], "context": ["post"] if posts else []})
    action = project.corpus.begin("setup")
    action.add(scheme)
    contexts = [pack_context({"post": posts[item]} if item in posts else {}) for item in texts]
    action.add(ItemBatch([*texts], [*texts.values()], contexts))
    for item, by_voter in votes.items():
        for voter, given in by_voter.items():
            asked = {key: value for key, value in given.items() if key in scheme.keys}
            for key, (label, spans) in resolve_answers(scheme.expanded, asked, texts[item]).items():
                action.add(single_vote(FIRST_ROUND, item, voter, label, spans), item=item, question=key)
    project.commit(action.entries)
    return project
