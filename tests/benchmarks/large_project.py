"""Projects of any size with invented tweets, shaped like the corpus of Kunc and Saravia (2020)."""

import csv
from functools import cache

import numpy as np

from odio_desktop import ImportOptions, Project
from odio_desktop.corpus.entries import ASSISTED, Decision

AUTHOR = "Benchmark"
_SYLLABLES = [
    c + v for v in [*"aeoiu", "an", "es", "ar", "os"] for c in [*"dlscmtprnbgvfhj", "qu", "ch", "tr"]
]
_ACCENTED = str.maketrans("aeioun", "áéíóúñ")
_EMOJI = [*map(chr, range(0x1F600, 0x1F640)), "❤️", "👍🏽", "🇺🇾", "…", "¡¡", "“”"]
_SWEARING = ["mierda", "puta", "carajo", "pelotudo", "joder"]
_TYPES = ["political", "racism", "homophobia", "misogyny", "other"]
# The shares of that corpus's tweets with one vote, two, and so on.
_VOTES = np.array([90, 1631, 1376, 114, 972, 239, 65, 42]) / 4529
_VOTERS = 800


@cache
def word(rank):
    """Another word for each rank, the common ones short."""
    parts, rest = [], rank + 1
    while rest:
        rest, digit = divmod(rest - 1, len(_SYLLABLES))
        parts.append(_SYLLABLES[(digit * 37 + rest) % len(_SYLLABLES)])
    if rank > 60:
        parts.append(_SYLLABLES[rank * rank % 31])
    if rank % 11 == 7:
        parts[-1] = parts[-1].translate(_ACCENTED)
    return "".join(parts)


def tweets(count, chance):
    """Yields each text and whether it is hateful. Ranks have no ceiling, so the vocabulary keeps growing."""
    for _ in range(count):
        hateful, draws = chance.random() < 0.45, chance.random(9)
        ranks = np.minimum(6 * chance.pareto(0.34, chance.integers(6, 43)), 1e9).astype(int).tolist()
        words = [word(rank) for rank in ranks]
        if draws[0] < (0.6 if hateful else 0.15):
            words[1] = word(200 + int(draws[8] * 150))
        if draws[1] < (0.35 if hateful else 0.1):
            words[3] = _SWEARING[ranks[0] % len(_SWEARING)]
        words[0], words[len(words) // 2] = words[0].capitalize(), words[len(words) // 2] + ","
        extras = [
            (0.3, f"@{word(max(ranks))}_{ranks[2] % 100}"),
            (0.15, f"#{word(ranks[4]).capitalize()}{word(ranks[5]).capitalize()}"),
            (0.3, _EMOJI[ranks[3] % len(_EMOJI)] * (1 + ranks[1] % 3)),
            (0.2, f"https://t.co/{int(draws[7] * 16**10):x}"),
        ]
        words += [extra for (share, extra), draw in zip(extras, draws[2:], strict=False) if draw < share]
        yield " ".join(words), hateful


def write_votes(path, count):
    """Returns each tweet's true label."""
    chance, truth = np.random.default_rng(0), []
    voters_each = (chance.choice(len(_VOTES), count, p=_VOTES) + 1).tolist()
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["tweet_id", "text", "voter", "hate", "offensive", "hate_type"])
        for number, (text, hateful) in enumerate(tweets(count, chance)):
            truth.append(hateful)
            first = int(chance.integers(_VOTERS))
            for place, (a, b, c) in enumerate(chance.random((voters_each[number], 3)).tolist()):
                hate, offensive = hateful != (a < 0.23), (hateful or number % 4 == 0) != (b < 0.15)
                kind = _TYPES[(number + (c < 0.3) * (place + 1)) % len(_TYPES)] if hate else ""
                voter = f"v{(first + 97 * place) % _VOTERS}"
                writer.writerow([10**18 + 7919 * number, text, voter, int(hate), int(offensive), kind])
    return truth


def large_project(folder, count, decisions):
    """The project's path. It is made, through the real importer, unless the folder already has it."""
    path = folder / f"{count}-{decisions}.odio"
    if path.exists():
        return path
    draft, votes = folder / f"draft-{count}.odio", folder / f"votes-{count}.csv"
    draft.unlink(missing_ok=True)
    truth = write_votes(votes, count)
    with Project.create(draft) as project:
        project.import_files([votes], ImportOptions(by="Importer"))
        corpus, entries = project.corpus, []
        ambiguous = np.flatnonzero(corpus.answers["hate"].ambiguous)
        for number, row in enumerate(np.random.default_rng(1).permutation(ambiguous)[:decisions].tolist()):
            action, label = corpus.begin(AUTHOR), str(int(truth[row]))
            note = "" if number % 10 else f"Véase {word(number)} {word(row)}"
            suggestion = label if number % 4 else "0"
            decision = Decision(label, ASSISTED, note, suggestion=suggestion, confidence=0.7)
            entries.append(action.add(decision, item=corpus.items.ids[row], question="hate"))
            corpus.log.top_rank += 1  # as if each had been saved before the next
        project.commit(entries)
    votes.unlink()
    return draft.rename(path)
