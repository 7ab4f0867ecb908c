"""Importing and exporting 50,000 tweets with 250,000 votes, then ten times that. The baseline is `csv`."""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.invented import invented_texts


def write_votes(path, tweets, votes_each=5, voters=800):
    chance = random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["tweet_id", "text", "voter", "hate"])
        for number, (text, hateful) in enumerate(invented_texts(tweets)):
            for voter in chance.sample(range(voters), votes_each):
                writer.writerow(
                    [10**18 + number, text, f"v{voter}", int(hateful != (chance.random() < 0.25))]
                )
    return path


def measure(*arguments):
    """Seconds and peak megabytes of a fresh Python process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0, arguments
    return f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


def main():
    bare = "import csv, sys; list(csv.reader(open(sys.argv[1], encoding='utf-8', newline='')))"
    for tweets in (50_000, 500_000):
        with tempfile.TemporaryDirectory() as folder:
            votes, project = write_votes(Path(folder, "votes.csv"), tweets), Path(folder, "big.odio")
            print(f"{tweets:,} tweets, {5 * tweets:,} votes")
            print("  csv.reader:", measure("-c", bare, votes))
            print("  import:", measure("-m", "odio_desktop", "import", project, votes))
            print(
                "  export:",
                measure("-m", "odio_desktop", "export", project, Path(folder, "gold.csv")),
                flush=True,
            )


if __name__ == "__main__":
    main()
