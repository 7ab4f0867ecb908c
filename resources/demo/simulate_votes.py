"""Simulate a noisy crowd on the invented tweets of tweets.tsv, and write votes.csv."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent
SEED = 2020
VOTERS = 20
ORIGIN = "invented, model-labelled"
COLUMNS = ["id", "text", "topic", "origin", "voter", "hate", "offensive", "hate_type"]
HATE_TYPES = ["political", "racism", "homophobia", "misogyny", "other"]

VOTES_PER_TWEET_WEIGHTS = {1: 5, 2: 8, 3: 47, 4: 18, 5: 22}
# The chances that an average voter departs from the intended label.
HATE_ERROR = {"easy": 0.04, "medium": 0.24, "hard": 0.48}
OFFENSIVE_ERROR = {"easy": 0.03, "medium": 0.08, "hard": 0.14}
HATE_TYPE_ERROR = 0.15
# Crowds take rudeness for hate, and overlook hate that is polite.
TONE_ERROR = 0.06


@dataclass(frozen=True)
class Voter:
    name: str
    carelessness: float  # Scales every chance of error; 1 is average.
    strictness: float  # Above 0 sees too much hate and offence; below 0, too little.

    def answer(self, intended: str, error: float, random: Random) -> str:
        """Give the intended answer to a yes-or-no question or, by mistake, its opposite."""
        opposite, bias = ("0", -self.strictness) if intended == "1" else ("1", self.strictness)
        return opposite if random.random() < error * self.carelessness * (1 + bias) else intended

    def name_hate_type(self, intended: str, random: Random) -> str:
        if intended and random.random() >= HATE_TYPE_ERROR * self.carelessness:
            return intended
        return random.choices(HATE_TYPES)[0]


def simulate(tweets: list[dict[str, str]]) -> Iterator[list[str]]:
    """Yield a row of COLUMNS for each vote."""
    random = Random(SEED)
    voters = [
        Voter(f"sim{number:02}", random.uniform(0.4, 1.6), random.uniform(-0.5, 0.5))
        for number in range(1, VOTERS + 1)
    ]
    for tweet in tweets:
        [count] = random.choices(list(VOTES_PER_TWEET_WEIGHTS), list(VOTES_PER_TWEET_WEIGHTS.values()))
        # Unlike sample(), random() gives the same numbers in every version of Python.
        panel = sorted(voters, key=lambda _: random.random())[:count]
        hate_error = HATE_ERROR[tweet["difficulty"]]
        if tweet["hate"] != tweet["offensive"]:
            hate_error += TONE_ERROR
        for voter in panel:
            hate = voter.answer(tweet["hate"], hate_error, random)
            offensive = voter.answer(tweet["offensive"], OFFENSIVE_ERROR[tweet["difficulty"]], random)
            hate_type = voter.name_hate_type(tweet["hate_type"], random) if hate == "1" else ""
            yield [tweet["id"], tweet["text"], tweet["topic"], ORIGIN, voter.name, hate, offensive, hate_type]


def write_votes(destination: Path) -> None:
    with (FOLDER / "tweets.tsv").open(encoding="utf-8", newline="") as source:
        tweets = list(csv.DictReader(source, delimiter="\t"))
    with destination.open("w", encoding="utf-8", newline="") as output:
        csv.writer(output, lineterminator="\n").writerows([COLUMNS, *simulate(tweets)])


if __name__ == "__main__":
    write_votes(FOLDER / "votes.csv")
