import pytest

from odio_desktop import OdioError, Project
from odio_desktop.adjudication.card_views import LabelView
from odio_desktop.adjudication.question_view import question_view
from odio_desktop.adjudication.state import AdjudicationState
from odio_desktop.adjudication.voting import Counters, VotingState
from odio_desktop.teamwork.packets import SplitOptions, plan_split, to_share, write_packets
from tests.support import gold, import_text

SCHEME = """
[[questions]]
key = "stance"
caption = "Which side?"
labels = [{key = "for"}, {key = "against"}, {key = "none"}]

[[questions]]
key = "tone"
caption = "How is it said?"
when = {question = "stance", label = "against"}
labels = [{key = "calm"}, {key = "angry"}]
"""


@pytest.fixture
def bare(empty):
    import_text(empty, "id,text\n" + "".join(f"t{n},texto {n}\n" for n in range(6)), by="Importer")
    return empty


def finish(voting, label="0"):
    """Give one label to every question on the tweet, and return its row."""
    row = voting.row
    while voting.row == row:
        voting.vote(label)
    return row


def finish_all(voting):
    return [finish(voting) for _ in iter(lambda: voting.row, None)]


def undo(voting):
    voting.follow(voting.project.undo(by=voting.voter))


def test_the_type_is_asked_only_after_ones_own_vote_for_hate(bare):
    voting, asked = VotingState(bare, "A"), []
    for label in ("1", "0", "racism", "0", "1"):
        asked.append((voting.row, voting.question.key))
        voting.vote(label)
    first, second = asked[0][0], asked[-1][0]
    assert asked == [
        *((first, key) for key in ("hate", "offensive", "hate_type")),
        *((second, key) for key in ("hate", "offensive")),
    ]
    assert len({first, second, voting.row}) == 3
    assert bare.corpus.answers["hate_type"].counts.sum() == 1


def test_nothing_of_other_peoples_answers_shows(bare):
    voting = VotingState(bare, "A")
    before = [voting.view(question) for question in bare.corpus.scheme.questions]
    item = bare.corpus.items.ids[voting.row]
    votes = "".join(f"{item},v{n},1,1,racism\n" for n in range(3))
    import_text(bare, f"id,voter,hate,offensive,hate_type\n{votes}", "votes.csv", by="Importer")
    bare.decide(item, {"hate": "1"}, by="Expert")
    voting.reload()
    assert bare.corpus.items.ids[voting.row] == item and gold(bare, item, "hate_type") == ("racism", "crowd")
    assert [voting.view(question) for question in bare.corpus.scheme.questions] == before
    assert set(before[0].labels) == {LabelView()} and not before[0].columns
    assert bare.corpus.items.ids[finish(voting)] == item  # without the type, whatever the gold says


def test_skips_are_counted_per_tweet_and_are_no_votes(bare):
    for name in "AB":
        voting = VotingState(bare, name)
        while voting.row is not None:
            voting.skip()
    undo(voting)
    assert sorted(bare.corpus.skips.tolist()) == [1, 2, 2, 2, 2, 2] and bare.corpus.skips[voting.row] == 1
    status = bare.status()
    assert (status["skips"], status["skipped_items"], status["questions"]["hate"]["votes"]) == (11, 6, 0)
    assert question_view(AdjudicationState(bare, "C"), voting.row, "hate").footer.startswith("1 skip")


def test_the_cap_holds_within_a_round(bare):
    assert [len(finish_all(VotingState(bare, name, cap=2))) for name in "ABC"] == [6, 6, 0]
    assert bare.corpus.answers["hate"].counts.sum(axis=1).tolist() == [2] * 6
    voting = VotingState(bare, "C", cap=2)
    assert voting.counters == Counters(voted=0, skipped=0, left=0, at_cap=6)
    with pytest.raises(OdioError, match="from 1 to"):
        voting.choose(0)
    voting.choose(2, voting.new_round)
    assert len(finish_all(voting)) == 6 and bare.corpus.rounds == ["1", "2"]


def test_the_vote_that_reaches_the_cap_does_not_cut_its_tweet_short(bare):
    voting = VotingState(bare, "A", cap=1)
    row = voting.row
    voting.vote("0")
    assert (voting.row, voting.question.key) == (row, "offensive")


def test_started_and_untouched_tweets_alternate_across_restarts(bare):
    first = VotingState(bare, "A")
    started = {finish(first) for _ in range(3)}
    assert [finish(VotingState(bare, "B")) in started for _ in range(6)] == [True, False] * 3


def test_a_voter_never_gets_a_tweet_twice(bare):
    import_text(bare, "id,text\ncopy,texto 0\n", "more.csv", by="Importer")
    import_text(bare, "id,voter,hate\nt1,Ana,1\n", "votes.csv", by="Importer")
    bare.decide("t2", {"hate": "1"}, by="Ana")
    bare.exclude("t3", by="B", reason="spam")
    voting = VotingState(bare, "ana")
    assert voting.counters.left == 3
    texts = sorted(bare.corpus.items.texts[row] for row in finish_all(voting))
    assert texts == ["texto 0", "texto 4", "texto 5"]
    voting.choose(5, voting.new_round)
    assert voting.row is None


def offered(voting):
    rows = []
    while voting.row is not None:
        rows.append(voting.corpus.items.ids[voting.row])
        voting.skip()
    return sorted(rows)


def test_a_text_under_other_context_is_another_tweet_and_a_packet_asks_every_one(empty, tmp_path):
    import_text(empty, "id,text,post\na,Claro,llueve\nb,Claro,ganamos\nc,Claro,llueve\n", by="Importer")
    split = plan_split(empty.corpus, to_share(empty, "all", "voting"), SplitOptions("A", 1, "voting"))
    with Project.open(write_packets(empty, split, tmp_path / "packets")[0]) as packet:
        assert len(packet.queue()) == VotingState(packet, "A").counters.left == 3
        assert offered(VotingState(packet, "A")) == ["a", "b", "c"]
    assert offered(VotingState(empty, "A")) in (["a", "b"], ["b", "c"])


def test_a_packet_of_multipico_offers_every_reply(empty, real_data, tmp_path):
    empty.import_files([real_data / "multipico" / "MP_es_dev_test.json"])
    split = plan_split(empty.corpus, to_share(empty, "all", "voting"), SplitOptions("A", 1, "voting"))
    with Project.open(write_packets(empty, split, tmp_path / "packets")[0]) as packet:
        assert VotingState(packet, "A").counters.left == VotingState(empty, "A", cap=99).counters.left == 1709
        assert not packet.corpus.answers_to().counts.any()


def test_counters_and_undo(bare):
    voting, trail = VotingState(bare, "A"), []
    for label in ("1", "1", "racism", None, "0"):
        trail.append((voting.row, voting.question.key, voting.counters))
        voting.vote(label) if label else voting.skip()
    assert voting.counters == Counters(voted=2, skipped=1, left=4, at_cap=0)
    with Project.open(bare.path) as reopened:
        again = VotingState(reopened, "A")
        assert (again.row, again.question.key, again.counters) == (voting.row, "offensive", voting.counters)
    for earlier in reversed(trail):
        undo(voting)
        assert (voting.row, voting.question.key, voting.counters) == earlier
    assert not any(answers.counts.any() for answers in bare.corpus.answers.values())
    voting.follow(bare.redo(by="A"))
    assert (voting.row, voting.question.key) == trail[1][:2]


def test_another_scheme(empty, tmp_path):
    (scheme := tmp_path / "scheme.toml").write_text(SCHEME)
    import_text(empty, "id,text\na,uno\nb,dos\n", by="Importer", scheme=scheme)
    voting, asked = VotingState(empty, "A"), []
    with pytest.raises(OdioError):
        voting.vote("1")
    for label in ("none", "against", "angry"):
        asked.append(voting.question.key)
        voting.vote(label)
    assert asked == ["stance", "stance", "tone"] and voting.row is None
    assert empty.corpus.answers["stance"].counts.sum(axis=0).tolist() == [0, 1, 1]


def test_the_votes_of_packets_merge_back_as_a_new_round(small, tmp_path):
    options, before = SplitOptions("AB", 0.5, "voting"), small.corpus.answers_to().counts.copy()
    split = plan_split(small.corpus, to_share(small, "open", "voting"), options)
    paths, added = write_packets(small, split, tmp_path / "packets"), before * 0
    for path, name in zip(paths, "AB", strict=True):
        with Project.open(path) as packet:
            assert not packet.corpus.answers_to().counts.any()
            assert [line["votes"] for line in packet.queue()] == [{}] * 3
            added[finish_all(VotingState(packet, name, cap=1)), 1] += 1
            assert packet.queue() == []
    assert sorted(added[:, 1].tolist()) == [0, 0, 1, 1, 2, 2]
    for _ in range(2):
        small.merge(paths)
        assert (small.corpus.answers_to().counts == before + added).all()
    assert small.corpus.rounds == ["1", "2"]
