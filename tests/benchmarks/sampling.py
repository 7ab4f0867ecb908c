"""Sampling a million tweets. The baseline loads them all, and filters with one regular expression."""

import csv
import json
import random
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from odio_desktop.sampling.word_lists import built_in_lists
from tests.benchmarks.files import measure
from tests.benchmarks.invented import invented_texts

TWEETS = 1_000_000
BASELINE = """
import csv, random, re, sys
rows = list(csv.reader(open(sys.argv[1], encoding="utf-8", newline="")))
wanted = re.compile(sys.argv[2], re.IGNORECASE)
random.sample([row for row in rows if wanted.search(row[1])], 5000)
"""


def tweets(terms):
    """Over a year. A third hold one to three terms, and one in twenty is a retweet of the one before."""
    chance, text = random.Random(0), "Hola"
    for number, (invented, _) in enumerate(invented_texts(TWEETS)):
        words = invented.split()
        for term in chance.choices(terms, k=chance.choice((0, 0, 0, 0, 0, 0, 1, 2, 3))):
            words.insert(chance.randrange(len(words)), chance.choice((term, term.upper())))
        words += chance.choices(("😡", f"@u{number}", f"https://t.co/{number:x}", "#hoy", "¡ya!"), k=2)
        text = f"RT @u{number}: {text}" if chance.random() < 0.05 else " ".join(words)
        written = datetime(2019, 1, 1) + timedelta(days=365 * number / TWEETS)
        yield {"id": 10**18 + number, "text": text, "created_at": written.isoformat()}


def main(folder):
    lists = built_in_lists()
    terms = [*lists.insults, *(t for group in lists.groups.values() for each in group.values() for t in each)]
    table, lines = folder / "dump.csv", folder / "dump.jsonl"
    with table.open("w", encoding="utf-8", newline="") as rows, lines.open("w", encoding="utf-8") as records:
        writer = csv.DictWriter(rows, ["id", "text", "created_at"])
        writer.writeheader()
        for tweet in tweets(terms):
            writer.writerow(tweet)
            print(json.dumps(tweet), file=records)
    print(f"{TWEETS:,} tweets, {table.stat().st_size / 1e6:.0f} MB as CSV")
    for dump, size in ((table, 5_000), (lines, 50_000)):
        figures = measure("-m", "odio_desktop", "sample", dump, folder / "sample.csv", "--size", size)
        print(f"  {size:,} from {dump.name}: {figures}", flush=True)
    print("  baseline:", measure("-c", BASELINE, table, rf"\b(?:{'|'.join(terms)})\b"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
