"""Finding and softening. The baseline masks the starter's bare lemmas with one regular expression."""

import csv
import os
import random
import re
import statistics
import time
from pathlib import Path

from odio_desktop.corpus.lexicon import LANGUAGES, Term
from odio_desktop.softening.lexicon.finder import Lexicon
from odio_desktop.softening.methods import soften
from odio_desktop.softening.substitution import masked
from tests.benchmarks.invented import invented_texts

TWEETS, USER_TERMS, LONG_TEXT = 10_000, 20_000, 100_000
AWKWARD = ("a", "a*", "k*", "a.", "a@", "a-", "k ", "#aB", "nie", "hijo de ", "a\u0301", "a\u200b", "p.", "*")


def seconds(work, *arguments):
    """Of the processor's time, which other programs disturb less than the clock's."""
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def invented_tweets(lemmas):
    """One in three swears."""
    chance = random.Random(0)
    texts = (text for text, _ in invented_texts(TWEETS))
    return [f"{text} {chance.choice(lemmas)}!" if chance.random() < 1 / 3 else text for text in texts]


def real_tweets():
    if "ODIO_DATA" not in os.environ:
        return []
    with Path(os.environ["ODIO_DATA"], "vulgar", "pl_poleval_tweets.csv").open(encoding="utf-8") as file:
        return [row["text"] for row in csv.DictReader(file)][:TWEETS]


def soften_all(tweets, lexicon, method):
    return [soften(tweet, lexicon, method) for tweet in tweets]


def report(language, tweets, source):
    lexicon = Lexicon(language)
    listed = re.compile(
        rf"\b(?:{'|'.join(re.escape(term.lemma) for term in lexicon.terms)})\b", re.IGNORECASE
    )
    baseline = seconds(lambda: [listed.sub(lambda match: masked(match[0]), tweet) for tweet in tweets])
    print(f"{LANGUAGES[language]}, {len(tweets):,} {source} tweets")
    print(f"  delete: {seconds(soften_all, tweets, lexicon, 'delete'):.2f} s; baseline: {baseline:.2f} s")
    print(f"  substitute, after it: {seconds(soften_all, tweets, lexicon, 'substitute'):.2f} s")
    vulgar = [tweet for tweet in tweets if lexicon.find(tweet)]
    each = [seconds(soften, tweet, lexicon, "substitute") for tweet in vulgar]
    print(f"  substitute in one vulgar tweet, p95: {1000 * statistics.quantiles(each, n=20)[-1]:.1f} ms")


def report_limits(language, tweets):
    words = dict.fromkeys(word for text, _ in invented_texts(5 * TWEETS, seed=1) for word in text.split())
    terms = [Term(word) for word in words if len(word) > 4][:USER_TERMS]
    first, again = (seconds(Lexicon, language, terms) for _ in range(2))
    lexicon = Lexicon(language, terms)
    each = statistics.quantiles([seconds(lexicon.find, tweet) for tweet in tweets[:500]], n=20)[-1]
    print(
        f"  a lexicon of {len(terms):,} terms: {first:.2f} s, then {again:.2f} s; p95: {1000 * each:.1f} ms"
    )
    slowest = max((seconds(lexicon.find, piece * (LONG_TEXT // len(piece))), piece) for piece in AWKWARD)
    print(f"  the slowest text of {LONG_TEXT:,} characters: {slowest[0]:.2f} s, repeating {slowest[1]!r}")


def main():
    for language in LANGUAGES:
        start_up = seconds(lambda language=language: Lexicon(language).find("kurwy, putas"))
        lemmas = [term.lemma for term in Lexicon(language).terms]
        real = real_tweets() if language == "pl" else []
        tweets = real or invented_tweets(lemmas)
        report(language, tweets, "PolEval" if real else "invented")
        print(f"  start-up: {start_up:.2f} s")
        report_limits(language, tweets)


if __name__ == "__main__":
    main()
