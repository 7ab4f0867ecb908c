"""Three copies import, edit the scheme, rename, decide, remove imports, undo and merge at random."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from odio_desktop import OdioError
from odio_desktop.corpus.answers import resolve_answers
from odio_desktop.corpus.entries import Decision
from odio_desktop.corpus.scheme import Condition, Label, Question, Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.corpus.votes import single_vote
from odio_desktop.importing.sources import plan_removal, sources_of
from odio_desktop.scheme.renaming import plan_merging, plan_renaming, plan_splitting
from odio_desktop.teamwork.merging import plan_merge
from tests.support import import_text, read_again
from tests.teamwork.merging.support import edit, results, save, with_other_ids

SCHEME = Scheme(
    (
        Question("tone", tuple(map(Label, ["low", "mid", "high"])), level="ordinal"),
        Question("score", tuple(map(Label, "135")), level="interval", margin=1),
    )
)
OTHER_KINDS = (
    Question("moods", tuple(map(Label, ["joy", "fear"])), kind="multiple", margin=1),
    Question("words", tuple(map(Label, ["slur", "threat"])), kind="spans", margin=1),
    Question("strength", tuple(map(Label, "1234")), level="ordinal", rule="median", margin=1),
)
REFUSALS = ("clash: they differ", "for different tweets", "spelt in two ways", "make no scheme together")
BAD_INPUT = ("nothing to", "cannot vanish", "Decide tone first", "must come before", "no such label")
REFUSALS += ("a renaming or merging",)
BAD_KEYS = ("already", "former key", "two labels", "cannot be merged", "must be a number", "Save one version")
BAD_KEYS += ("neighbouring steps", "out of order")


def import_counts(project, chance, by):
    version = random.Random(chance.randrange(3))
    rows = [f"{item},{label},{version.randint(1, 3)}\n" for item in "abc" for label in ("low", "high")]
    chance.shuffle(rows)
    name, into = chance.choice(["c.csv", "c (1).csv", "d.csv"]), chance.choice([None, None, "2"])
    import_text(project, "id,tone,count\n" + "".join(rows), name, round=into, by=by)


def import_votes(project, chance, by):
    key = chance.choice([*project.corpus.scheme.keys, "topic"])
    question = project.corpus.scheme.find(key)
    labels = question.label_keys if question else ["art", "rain", "sport"]
    rows = [f"{chance.choice('abc')},v{voter},{chance.choice(labels)}\n" for voter in range(4)]
    into = chance.choice([None, "2", "3"])
    import_text(project, "id,voter,x\n" + "".join(rows), labels=[(key, "x")], round=into, by=by)


def import_texts(project, chance, by):
    item = chance.choice("defg")
    import_text(project, f"id,text\n{item},{'otro' if chance.random() < 0.1 else 'texto'} {item}\n", by=by)


def edit_scheme(project, chance, by):
    question = chance.choice(project.corpus.scheme.questions)
    keys, at = [*question.label_keys], chance.randrange(len(question.labels))
    new = str(chance.choice(sorted(set(range(20)) - {int(key) for key in keys if key.isdecimal()})))
    named = replace(question.labels[at], caption=chance.choice("AB"))
    settings = [
        {"labels": " ".join([*keys[:at], new, *keys[at:]])},
        {"labels": " ".join([*keys, new])},
        {"labels": " ".join(keys[:at] + keys[at + 1 :] if keys[at] not in ("low", "high") else keys)},
        {"labels": " ".join(reversed(keys))},
        {"labels": [*question.labels[:at], named, *question.labels[at + 1 :]]},
        {"margin": chance.randint(1, 3)},
        {"min_votes": chance.randint(1, 2)},
        {"level": chance.choice(["nominal", "ordinal"])},
        {"when": Condition("tone", "high")},
    ]
    edit(project, question.key, by=by, **chance.choice(settings))


def add_or_remove_question(project, chance, by):
    key, questions = chance.choice(["score", "irony"]), project.corpus.scheme.questions
    others = tuple(each for each in questions if each.key != key)
    save(
        project,
        Scheme(others if others != questions else (*others, Question(key, (Label("1"), Label("0"))))),
        by,
    )


def decide(project, chance, by):
    question = chance.choice(project.corpus.scheme.questions)
    project.decide(
        chance.choice(project.corpus.items.ids), {question.key: chance.choice(question.label_keys)}, by=by
    )


def undo(project, chance, by):
    (project.undo if chance.random() < 0.8 else project.redo)(by=by)


STEPS = [*[import_counts, edit_scheme, decide, undo] * 2, import_votes, import_texts, add_or_remove_question]


def any_question(project, chance):
    return chance.choice(project.corpus.scheme.declared.questions)


def any_answer(project, chance):
    question = any_question(project, chance)
    label = chance.choice(question.label_keys)
    given = {"one": label, "multiple": [label], "spans": [(0, chance.randint(1, 3), label)]}[question.kind]
    return {question.key: given}


def decide_any_kind(project, chance, by):
    project.decide(chance.choice("abc"), any_answer(project, chance), by=by, mode="blind")


def vote(project, chance, by):
    corpus, item, voter = project.corpus, chance.choice("abc"), f"v{chance.randrange(10**6)}"
    action = corpus.begin(by)
    for key, answer in resolve_answers(corpus.scheme, any_answer(project, chance), "uno").items():
        action.add(single_vote("1", item, voter, *answer), item=item, question=key)
    project.commit(action.entries)


def rename(project, chance, by):
    question = any_question(project, chance)
    label = chance.choice([None, *question.label_keys])
    to = str(chance.randrange(20, 40)) if label else f"q{chance.randrange(30)}"
    project.commit(plan_renaming(project.corpus, question.key, label, to, by))


def merge_or_split(project, chance, by):
    question = any_question(project, chance)
    one, other = chance.choice(question.label_keys), chance.choice(question.label_keys)
    if chance.random() < 0.7:
        project.commit(plan_merging(project.corpus, question.key, [one], other, by))
    else:
        project.commit(plan_splitting(project.corpus, question.key, one, [str(chance.randrange(30, 50))], by))


def change_margin(project, chance, by):
    question = replace(any_question(project, chance), margin=1, min_votes=chance.randint(1, 2))
    save(project, project.corpus.scheme.declared.with_questions([question]), by)


RENAMING_STEPS = [*[vote, rename, undo] * 2, decide_any_kind, merge_or_split, change_margin, import_counts]


def remove_import(project, chance, by):
    """Any but the founder's, which the other steps rest on."""
    if sources := sources_of(project.corpus)[1:]:
        decided = project.corpus.log.live(Decision)
        project.commit(plan_removal(project.corpus, chance.choice(sources), by))
        assert project.corpus.log.live(Decision) == decided


def read_counts_again(project, chance, by):
    if sources := [each for each in sources_of(project.corpus) if each.file in ("c.csv", "d.csv")]:
        source = chance.choice(sources)
        read_again(project, source, project.path.with_name(source.file), by=by)


REMOVING_STEPS = [*STEPS, import_votes, import_counts, *[remove_import, read_counts_again] * 2]


def outcome(project, *mailings):
    """What merging these lists of files one after another would give. None if one is refused."""
    corpus = project.corpus
    try:
        for others in mailings:
            corpus = plan_merge(corpus, project.uuid, [other.path for other in others]).merged
    except OdioError as error:
        assert any(why in str(error) for why in REFUSALS)
        return None
    return results(corpus)


def check_every_order(copies):
    at_once = [outcome(first, rest) for first, *rest in permutations(copies)]
    assert all(each == at_once[0] for each in at_once)
    for first, second, third in permutations(copies):
        in_turn = outcome(first, [second], [third])
        # Two copies can clash in something that the third has settled. Then they clash either way round.
        assert in_turn == at_once[0] or (in_turn is None and not outcome(second, [first]))
    united = Corpus({entry.id: entry for copy in copies for entry in copy.corpus.log}.values())
    if at_once[0]:
        assert all(results(with_other_ids(united, seed)) == at_once[0] for seed in range(3))


@pytest.mark.parametrize(
    "steps", [STEPS, RENAMING_STEPS, REMOVING_STEPS], ids=["editing", "renaming", "removing"]
)
@pytest.mark.parametrize("seed", range(8))
def test_every_merge_order_gives_the_same_results_or_a_refusal(empty, fork, seed, steps):
    chance, renaming = random.Random(seed), steps is RENAMING_STEPS
    import_text(empty, "id,text\na,uno\nb,dos\nc,tres\n", by="Founder")
    save(empty, SCHEME.with_questions(OTHER_KINDS if renaming else ()), "Founder")
    copies = fork(empty, "one", "two", "three")
    for step in range(1, 41):
        one, other = chance.sample(copies, 2)
        try:
            if chance.random() < 0.2:
                one.merge([other.path])
            else:
                chance.choice(steps)(one, chance, chance.choice("AB"))
        except OdioError as error:
            assert any(why in str(error) for why in REFUSALS + BAD_INPUT + (BAD_KEYS if renaming else ()))
        assert results(one.corpus) == results(Corpus(one.corpus.log))
        assert not renaming or len(one.corpus.scheme.declared.keys) == 5
        if step % 20 == 0:
            check_every_order(copies)
