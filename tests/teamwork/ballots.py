"""An invented study with every kind of question, and voting pages for it. Its answers are model-labelled."""

import json
import re

from odio_desktop.corpus.spans import unpack_spans
from odio_desktop.teamwork.ballots import BallotOptions, plan_ballots, write_ballots
from odio_desktop.teamwork.packets import to_share
from tests.kinds import STRENGTH, TONE, WORDS, study

HATE = {"key": "hate", "caption": "Is it <b>hate</b>?", "labels": ["yes", "no"]}
TARGET = {
    "key": "target",
    "when": {"question": "hate", "label": "yes"},
    "labels": [{"key": "origin"}, {"key": "other", "free_text": True}],
}
QUESTIONS = (HATE, TARGET, TONE, STRENGTH, WORDS)
TEXTS = {
    "emoji": "👨‍👩‍👧 😡 vete ya, rata inmunda 🇺🇾 fin",
    "script": "</script><script>document.title = 'ran'</script> <!-- $data ${x}",
    "markup": '<img src="x.png" onerror="document.title = 1"> &amp; <b>uno</b>\r\n  **dos**',
    "marks": "\u202eal revés\u200f \u2028 y más",
    "arabic": "مرحبا بكم @ana في المدينة",
    "known": "qué día tan bonito hace hoy",
}
POSTS = {"emoji": "<i>¿Quién</i> viene?"}
DECISION = {"hate": "no", "tone": ["irony"], "strength": "2", "words": [(0, 7, "insult")]}


def ballot_study(path, questions=QUESTIONS):
    project = study(path, questions, TEXTS, {}, POSTS)
    project.decide("known", DECISION, by="Expert")
    return project


def write_pages(project, name="page.html", filter_name="unvoted", **options):
    dealt = plan_ballots(project.corpus, to_share(project, filter_name, "voting"), BallotOptions(**options))
    return write_ballots(project, dealt, project.path.with_name(name), overwrite=True)


def data_of(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page.read_text("utf-8"))[1])


def answer_file(page, voter, given, name="", changed=2, seconds=3, **fields):
    """As the page saves it. `given` has the answers by item, or None for a skip."""
    data = data_of(page)
    keys = {tweet["text"]: tweet["key"] for tweet in data["tweets"]}
    questions = {
        each["key"]: {"kind": each["kind"], "labels": [label["key"] for label in each["labels"]]}
        for each in data["questions"]
    }
    answers = [
        {
            "tweet": keys[TEXTS[item]],
            "seconds": seconds,
            "skipped": not own,
            "given": own or {},
            "details": {},
        }
        for item, own in given.items()
    ]
    content = {"odio_ballot": 1, "voter": voter, **{key: data[key] for key in ("id", "project", "round")}}
    content |= {"begun": 1, "changed": changed, "questions": questions, "answers": answers}
    path = page.with_name(name or f"{voter}.json")
    path.write_text(json.dumps(content | fields), "utf-8")
    return path


def votes_in(project):
    """Each counted vote, by voter, item and question: its label, with any free text, or else its spans."""
    corpus, found = project.corpus, {}
    for key, answers in corpus.answers.items():
        votes, table = answers.votes, answers.votes.counted
        for at in range(len(table)):
            label, detail = (
                answers.question.label_keys[table.label[at]],
                votes.detail(table.batch[at], table.position[at]),
            )
            value = unpack_spans(detail) if answers.spans else f"{label}:{detail}" if detail else label
            found[votes.voters[table.voter[at]], corpus.items.ids[table.row[at]], key] = value
    return found
