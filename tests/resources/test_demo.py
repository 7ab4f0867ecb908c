import csv
from collections import Counter, defaultdict
from importlib.resources import files

import krippendorff
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from resources.demo.simulate_votes import HATE_TYPES, write_votes

DEMO = files("odio_desktop.resources") / "demo"


def read_rows(name, delimiter=","):
    with (DEMO / name).open(encoding="utf-8", newline="") as source:
        return list(csv.DictReader(source, delimiter=delimiter, strict=True))


@pytest.fixture(scope="module")
def tweets():
    return {row["id"]: row for row in read_rows("tweets.tsv", "\t")}


@pytest.fixture(scope="module")
def votes():
    return read_rows("votes.csv")


def tally(votes, question):
    counts = defaultdict(lambda: [0, 0])
    for vote in votes:
        counts[vote["id"]][int(vote[question])] += 1
    return counts


def ambiguous_leads(votes, question):
    return {item: yes - no for item, (no, yes) in tally(votes, question).items() if abs(yes - no) < 2}


def alpha(votes, question):
    counts = list(tally(votes, question).values())
    return krippendorff.alpha(value_counts=counts, level_of_measurement="nominal")


def test_the_script_reproduces_the_votes(tmp_path):
    write_votes(tmp_path / "votes.csv")
    assert (tmp_path / "votes.csv").read_text("utf-8") == (DEMO / "votes.csv").read_text("utf-8")


def test_tweets_are_distinct_and_cover_every_kind_of_hate(tweets):
    assert list(tweets) == [f"demo-{number:03}" for number in range(1, 301)]
    assert len({tweet["text"] for tweet in tweets.values()}) == len(tweets)
    kinds = {(tweet["hate"], tweet["hate_type"]) for tweet in tweets.values()}
    assert kinds == {("0", ""), *(("1", kind) for kind in HATE_TYPES)}


def test_votes_carry_their_tweet_and_origin(tweets, votes):
    assert ",".join(votes[0]) == "id,text,topic,origin,voter,hate,offensive,hate_type"
    for vote in votes:
        assert vote["text"] == tweets[vote["id"]]["text"]
        assert vote["origin"] == "invented, model-labelled"
        assert vote["hate_type"] in (HATE_TYPES if vote["hate"] == "1" else [""])


def test_each_tweet_has_one_to_five_different_voters(tweets, votes):
    assert {vote["voter"] for vote in votes} == {f"sim{number:02}" for number in range(1, 21)}
    assert len({(vote["id"], vote["voter"]) for vote in votes}) == len(votes)
    counts = Counter(vote["id"] for vote in votes)
    assert counts.keys() == tweets.keys()
    assert set(counts.values()) == {1, 2, 3, 4, 5}
    assert sum(count >= 3 for count in counts.values()) > 0.8 * len(tweets)


def test_the_crowd_leaves_work_for_an_adjudicator(tweets, votes):
    leads = ambiguous_leads(votes, "hate")
    wrong = [item for item, lead in leads.items() if lead and (lead > 0) != (tweets[item]["hate"] == "1")]
    assert alpha(votes, "hate") == pytest.approx(0.4, abs=0.05)
    assert len(leads) / len(tweets) == pytest.approx(1 / 3, abs=0.05)
    assert list(leads.values()).count(0) >= 10
    assert len(wrong) >= len(leads) / 4


def test_offensive_is_less_ambiguous_than_hate(votes):
    assert alpha(votes, "offensive") > alpha(votes, "hate")
    assert len(ambiguous_leads(votes, "offensive")) < len(ambiguous_leads(votes, "hate"))


def test_decisions_settle_ambiguous_tweets_as_intended(tweets, votes):
    decisions = read_rows("decisions.csv")
    decided = {decision["id"] for decision in decisions}
    assert len(decisions) == len(decided) == 12
    assert decided <= ambiguous_leads(votes, "hate").keys()
    for decision in decisions:
        assert decision["hate"] == tweets[decision["id"]]["hate"]
        assert decision["note"]


def test_an_svm_learns_from_the_tweets_that_the_crowd_settled(tweets, votes):
    settled = {item: yes > no for item, (no, yes) in tally(votes, "hate").items() if abs(yes - no) >= 2}
    model = make_pipeline(
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5)),
        LinearSVC(class_weight="balanced", random_state=0),
    )
    texts = [tweets[item]["text"] for item in settled]
    assert cross_val_score(model, texts, list(settled.values()), scoring="roc_auc").mean() > 0.7
