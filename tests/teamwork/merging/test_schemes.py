from dataclasses import replace

import krippendorff
import pytest

from odio_desktop import ExportOptions, Project
from odio_desktop.corpus.scheme import Condition, Label, Question, Scheme
from odio_desktop.corpus.state import Corpus
from odio_desktop.scheme.editing import rival_versions
from tests.support import import_text
from tests.teamwork.merging.support import edit, merged, pool, refusal, save

TONE = Question("tone", (Label("low"), Label("high")), level="ordinal")
SCORE = Question("score", (Label("1"), Label("2", "Fair", "5"), Label("3")), level="interval")
TOPIC = Question("topic", (Label("sport"), Label("rain"), Label("none")))


@pytest.fixture
def trio(empty, fork):
    import_text(empty, "id,text\na,uno\nb,dos\n")
    save(empty, Scheme((TONE, SCORE, TOPIC)))
    return fork(empty, "one", "two", "three")


@pytest.fixture
def pair(trio):
    return trio[:2]


def question(project, key):
    return project.corpus.scheme.require(key)


def add(project, *questions):
    save(project, project.corpus.scheme.with_questions(questions))


def remove(project, key):
    save(project, Scheme(tuple(each for each in project.corpus.scheme.questions if each.key != key)))


def vote(project, key, *labels):
    rows = "".join(f"{'ab'[n % 2]},{project.path.stem}{n},{label}\n" for n, label in enumerate(labels))
    import_text(project, f"id,voter,answer\n{rows}", question=key, labels=[(key, "answer")], by="Importer")


def test_labels_added_to_a_scale_keep_their_places(pair):
    one, two = pair
    edit(one, "tone", "low mid high")
    edit(two, "tone", "low high extreme")
    vote(one, "tone", "low", "high", "mid", "high")
    vote(two, "tone", "low", "extreme")
    merged(one, two)
    assert question(one, "tone").label_keys == ("low", "mid", "high", "extreme")
    alpha = krippendorff.alpha(value_counts=[[2, 1, 0, 0], [0, 0, 2, 1]], level_of_measurement="ordinal")
    assert one.alphas("tone").current["crowd"].value == pytest.approx(alpha)
    assert not rival_versions(one.corpus)


def test_changes_of_different_settings_all_hold(trio):
    one, two, three = trio
    fair = SCORE.labels[1]
    edit(one, "score", [Label("1", "Poor"), replace(fair, aliases=("ok",)), Label("3")], margin=3)
    edit(two, "score", [Label("1"), replace(fair, shortcut="7", aliases=("so-so",)), Label("4")], min_votes=2)
    edit(three, "score", level="ordinal", caption="Score", when=Condition("tone", "high"))
    remove(two, "topic")
    add(three, irony := Question("irony", (Label("1"), Label("0"))))
    assert "the changes of each copy" in merged(*trio).warnings[0]
    labels = (Label("1", "Poor"), Label("2", "Fair", "7", ("ok", "so-so")), Label("4"))
    score = Question("score", labels, "Score", "ordinal", 3, 2, Condition("tone", "high"))
    assert one.corpus.scheme == Scheme((TONE, score, irony))


def test_the_common_version_moves_on_with_each_merge(pair, fork):
    one, two = pair
    edit(one, "tone", margin=3)
    edit(two, "tone", min_votes=4)
    [sent] = fork(one, "sent")
    merged(one, two)
    merged(two, sent)
    edit(one, "tone", min_votes=1)
    edit(two, "tone", margin=5)
    merged(one, two)
    assert question(one, "tone") == replace(TONE, margin=5)


def test_what_one_copy_removed_and_another_used_comes_back_as_it_was(pair):
    one, two = pair
    edit(one, "score", "1 3")
    remove(one, "tone")
    two.decide("a", {"score": "2", "tone": "low"}, by="B")
    merged(one, two)
    assert one.corpus.scheme == Scheme((TONE, SCORE, TOPIC))
    one.undo(by="B")
    assert one.corpus.scheme == Corpus(one.corpus.log).scheme and one.corpus.scheme.keys == ("score", "topic")


def test_an_undone_label_that_is_in_use_keeps_its_place(pair):
    one, two = pair
    edit(one, "tone", "low mid high")
    merged(two, one)
    two.decide("a", {"tone": "mid"}, by="B")
    one.undo(by="Editor")
    merged(one, two)
    assert question(one, "tone").label_keys == ("low", "mid", "high")


def test_a_new_condition_keeps_its_parent_and_follows_it(pair):
    one, two = pair
    remove(one, "topic")
    tone = replace(TONE, when=Condition("topic", "rain"))
    save(two, Scheme((SCORE, TOPIC, tone)))
    merged(one, two)
    assert one.corpus.scheme == Scheme((SCORE, TOPIC, tone))


def test_the_order_of_nominal_labels_and_a_shared_digit_are_no_clash(pair):
    one, two = pair
    sport, rain, none = TOPIC.labels
    edit(one, "topic", [none, sport, rain, Label("food", shortcut="9")])
    edit(two, "topic", [sport, rain, Label("art", shortcut="9"), none])
    merged(one, two)
    labels = question(one, "topic").labels
    assert labels == (none, sport, rain, Label("art", shortcut="9"), Label("food"))


def test_questions_that_imports_made_take_what_a_person_chose(trio):
    one, two, three = trio
    vote(one, "heat", "cold", "warm", "hot")
    edit(one, "heat", "cold warm hot", level="ordinal", margin=1)
    vote(two, "heat", "warm", "hot")
    for project in (two, three):
        vote(project, "hate", "1")
    edit(three, "hate", margin=4)
    vote(two, "stars", "1", "10")
    vote(three, "stars", "2", "10")
    merged(*trio)
    assert question(one, "heat") == Question(
        "heat", tuple(map(Label, ["cold", "warm", "hot"])), "", "ordinal", 1
    )
    assert (question(one, "hate").margin, question(one, "stars").label_keys) == (4, ("1", "2", "10"))


@pytest.mark.parametrize(
    ("key", "ours", "theirs", "named"),
    [
        ("tone", {"margin": 1}, {"margin": 3}, "the margin"),
        (
            "tone",
            {"caption": "A", "min_votes": 2},
            {"caption": "B", "min_votes": 3},
            "the caption, the minimum",
        ),
        ("score", {"level": "ratio"}, {"level": "ordinal"}, "the level"),
        ("topic", {"when": Condition("tone", "low")}, {"when": Condition("score", "1")}, "the condition"),
        (
            "tone",
            {"labels": [Label("low", "A")]},
            {"labels": [Label("low", "B")]},
            "caption of the label “low”",
        ),
        ("tone", {"labels": [Label("low", "", "3")]}, {"labels": [Label("low", "", "4")]}, "the shortcut of"),
        ("tone", {"labels": "low mid high"}, {"labels": "low fair high"}, "the labels and their order"),
        ("tone", {"labels": "high low"}, {"labels": "low mid high"}, "the labels and their order"),
    ],
)
def test_a_true_clash_is_refused_until_the_files_agree(trio, key, ours, theirs, named):
    one, two = trio[:2]
    edit(one, key, **ours)
    edit(two, key, **theirs)
    message = refusal(*trio)
    assert named in message and f"of “{key}”" in message and "this project and “two.odio” clash" in message
    edit(one, key, **theirs)
    merged(*trio)
    assert one.corpus.scheme == two.corpus.scheme


def test_a_numeric_level_never_turns_nominal_in_silence(pair):
    one, two = pair
    edit(one, "score", "1 2 3 unsure", level="ordinal")
    merged(two, one)
    edit(one, "score", "1 2 3", level="interval")
    two.decide("a", {"score": "unsure"}, by="B")
    assert "differ in the level of “score”" in refusal(one, two)
    edit(one, "score", level="ordinal")
    merged(one, two)
    assert question(one, "score") == question(two, "score")


def test_an_imported_word_has_no_place_on_a_scale_until_it_is_given_one(pair):
    one, two = pair
    vote(one, "heat", "cold", "warm")
    edit(one, "heat", level="ordinal")
    vote(two, "heat", "cold", "hot", "warm")
    assert "the labels and their order" in refusal(one, two)
    edit(one, "heat", "cold warm hot")
    merged(one, two)
    assert question(one, "heat").label_keys == ("cold", "warm", "hot")


def test_two_spellings_of_an_imported_label_are_refused(pair):
    one, two = pair
    vote(one, "irony", "yes", "no")
    vote(two, "irony", "Yes", "no")
    assert "spelt in two ways, “Yes”, “yes”" in refusal(one, two)
    two.undo(by="Importer")
    merged(two, one)
    vote(two, "irony", "Yes", "no")
    assert two.corpus.answers["irony"].counts.tolist() == [[2, 0], [0, 2]]


def test_conditions_in_a_circle_are_refused(pair):
    one, two = pair
    edit(one, "score", when=Condition("tone", "low"))
    save(two, Scheme((SCORE, replace(TONE, when=Condition("score", "1")), TOPIC)))
    assert "make no scheme together" in refusal(one, two)
    edit(one, "score", when=None)
    merged(one, two)
    assert one.corpus.scheme == two.corpus.scheme


def test_a_later_file_can_settle_what_two_others_differ_on(trio):
    one, two, three = trio
    edit(one, "tone", margin=1)
    edit(two, "tone", margin=3)
    merged(three, two)
    edit(three, "tone", margin=1)
    merged(*trio)
    assert question(one, "tone").margin == 1


def test_a_clash_inside_a_file_blocks_no_merge(trio):
    one, two, three = trio
    edit(one, "tone", margin=1)
    edit(two, "tone", margin=3)
    pool(one, two)
    edit(three, "score", margin=4)
    merged(three, one)
    assert len(rival_versions(three.corpus)) == 3 and question(three, "score").margin == 4


def test_an_exported_log_brings_the_merged_scheme(pair, tmp_path):
    one, two = pair
    edit(one, "tone", "low mid high")
    edit(two, "tone", "low high extreme", margin=1)
    merged(one, two)
    one.export(tmp_path / "log.csv", ExportOptions(what="log"))
    with Project.create(tmp_path / "new.odio") as new:
        new.import_files([tmp_path / "log.csv"])
        assert new.corpus.scheme == Scheme(
            (
                replace(TONE, labels=tuple(map(Label, ["low", "mid", "high", "extreme"])), margin=1),
                SCORE,
                TOPIC,
            )
        )
