"""Random studies, written in each layout under headers that mean nothing. All of it is invented."""

import csv
import json
import random
from collections import Counter

from odio_desktop.corpus.entries import ANONYMOUS, ItemBatch, VoteBatch, unpack_context

HEADERS = (
    "manzana piedra ventana nube cuchara puente camino sombra lápiz río espejo bosque",
    "jabłko kamień okno chmura łyżka most droga cień ołówek rzeka lustro las",
    "Apfel Stein Fenster Wolke Löffel Brücke Weg Schatten Stift Fluss Spiegel Wald",
    "яблоко камень окно облако ложка мост дорога тень карандаш река зеркало лес",
    "苹果 石头 窗户 云朵 勺子 桥梁 道路 影子 铅笔 河流 镜子 森林",
)
WORDS = (
    "el la un otra vez hoy llueve tarde casa tren café partido barrio cola lento nuevo cerró llega sin con"
)
LABELS = ("0 1", "sí no", "1 2 3 4 5", "dulce amargo ácido", "ROJO VERDE", "ciepły zimny letni gorący")
NAMES = "norte sur este oeste centro arriba abajo cerca lejos dentro fuera detrás"


class Study:
    """`votes` holds the text, question, voter and label of each."""

    def __init__(self, seed, *, labels=LABELS, questions=1, everyone=False):
        self.random = pick = random.Random(seed)
        self.headers = pick.sample(pick.choice(HEADERS).split(), 12)
        texts = (
            " ".join(pick.choices(WORDS.split(), k=pick.randint(5, 14))) for _ in range(pick.randint(15, 60))
        )
        self.texts = [*dict.fromkeys(texts)]
        form = pick.choice(["{}", "t{}", "12940304724278{:05}", "x-{:03}"])
        self.ids = {text: form.format(at) for at, text in enumerate(self.texts, 1)}
        each = pick.randint(3, 5)
        pool = pick.choice(
            [NAMES.split(), [f"w{n}" for n in range(12)], [str(4100 + 7 * n) for n in range(12)]]
        )
        self.voters = pick.sample(NAMES.split(), each) if everyone else pool[: pick.choice([each, 12])]
        self.panels = {
            text: self.voters if everyone else pick.sample(self.voters, each) for text in self.texts
        }
        self.labels = [pick.choice(labels).split() for _ in range(questions)]
        skill, self.votes = pick.uniform(0.5, 0.85), {}
        for text, panel in self.panels.items():
            for question, own in enumerate(self.labels):
                truth = pick.choice(own)
                for voter in panel:
                    self.votes[text, question, voter] = truth if pick.random() < skill else pick.choice(own)
        self.item_columns = [(self.header(), str)]
        if pick.random() < 0.7:
            self.item_columns.append((self.header(), self.ids.get))
        if pick.random() < 0.4:
            sources = {text: pick.choice(["radio", "prensa", "foro"]) for text in self.texts}
            self.item_columns.append((self.header(), sources.get))
        self.secret = None

    def header(self):
        return self.headers.pop()

    def item(self, text):
        return {name: cell(text) for name, cell in self.item_columns}

    def given(self, text, question=0):
        return [self.votes[text, question, voter] for voter in self.panels[text]]

    def add_final_label(self):
        self.secret = self.header()
        self.item_columns.append((self.secret, lambda text: Counter(self.given(text)).most_common(1)[0][0]))

    def expected(self, named=True):
        questions = [Counter() for _ in self.labels]
        for (text, question, voter), label in self.votes.items():
            questions[question][text, voter if named else "", label] += 1
        return questions


def long(seed, named=True):
    study = Study(seed, questions=1 + seed % 2)
    who, when, *asked = (study.header() for _ in range(2 + len(study.labels)))
    if seed % 3 == 0:
        study.add_final_label()
    rows = [
        study.item(text)
        | {name: study.votes[text, question, voter] for question, name in enumerate(asked)}
        | ({who: voter} if named else {})
        | (
            {when: f"2024-03-{study.random.randint(1, 28):02} 10:{study.random.randint(10, 59)}"}
            if seed % 5 < 2
            else {}
        )
        for text, panel in study.panels.items()
        for voter in panel
    ]
    study.random.shuffle(rows)
    return study, rows, study.expected(named)


def anonymous(seed):
    return long(seed, named=False)


def no_header(seed):
    return long(seed)


def counts_long(seed):
    study = Study(seed)
    label, count = study.header(), study.header()
    rows = [
        study.item(text) | {label: own, count: n}
        for text in study.texts
        for own, n in Counter(study.given(text)).items()
    ]
    return study, rows, study.expected(named=False)


def counts_wide(seed):
    study = Study(seed, labels=LABELS[3:])
    rows = [study.item(t) | {own: study.given(t).count(own) for own in study.labels[0]} for t in study.texts]
    return study, rows, study.expected(named=False)


def yes_counts(seed):
    study = Study(seed, labels=["0 1"], questions=3)
    asked = [study.header() for _ in study.labels]
    rows = [
        study.item(text) | {name: study.given(text, at).count("1") for at, name in enumerate(asked)}
        for text in study.texts
    ]
    return study, rows, study.expected(named=False)


def wide(seed):
    study = Study(seed, everyone=True)
    if seed % 4 == 0:
        study.add_final_label()
    rows = [
        study.item(text) | dict(zip(study.voters, study.given(text), strict=True)) for text in study.texts
    ]
    return study, rows, study.expected()


def voter_and_question(seed):
    study = Study(seed, questions=2, everyone=True)
    asked, form = [study.header(), study.header()], study.random.choice(["{0}_{1}", "{1}.{0}", "{1} ({0})"])
    rows = [
        study.item(text)
        | {
            form.format(v, name): study.votes[text, at, v]
            for v in study.voters
            for at, name in enumerate(asked)
        }
        for text in study.texts
    ]
    return study, rows, study.expected()


def pairs(seed):
    study = Study(seed)
    who, what = study.header(), study.header()
    rows = [
        study.item(text)
        | {f"{who}{at}": voter for at, voter in enumerate(panel, 1)}
        | {f"{what}{at}": label for at, label in enumerate(study.given(text), 1)}
        for text, panel in study.panels.items()
    ]
    return study, rows, study.expected()


def a_list(seed):
    study = Study(seed)
    name, spell = study.header(), study.random.choice([json.dumps, str, ";".join])
    return study, [study.item(t) | {name: spell(study.given(t))} for t in study.texts], study.expected(False)


def a_map(seed):
    study = Study(seed)
    name = study.header()
    rows = [
        study.item(text) | {name: json.dumps(dict(zip(panel, study.given(text), strict=True)))}
        for text, panel in study.panels.items()
    ]
    return study, rows, study.expected()


def parallel_lists(seed):
    study = Study(seed, questions=2)
    who, side, *asked = (study.header() for _ in range(4))
    rows = [
        study.item(text)
        | {who: json.dumps(panel), side: json.dumps(["FM"[study.voters.index(voter) % 2] for voter in panel])}
        | {name: json.dumps(study.given(text, at)) for at, name in enumerate(asked)}
        for text, panel in study.panels.items()
    ]
    return study, rows, study.expected()


def one_hot(seed):
    study = Study(seed, labels=LABELS[3:])
    who = study.header()
    rows = [
        study.item(text) | {who: voter} | {own: int(own == label) for own in study.labels[0]}
        for (text, _, voter), label in study.votes.items()
    ]
    return study, rows, study.expected()


def _ticks(seed):
    study = Study(seed, labels=["0 1"], questions=3)
    ticked = {}
    for text, panel in study.panels.items():
        for voter in panel:
            if all(study.votes[text, at, voter] == "0" for at in range(3)):
                study.votes[text, study.random.randrange(3), voter] = "1"
            ticked[text, voter] = [
                o for at, o in enumerate(LABELS[3].split()) if study.votes[text, at, voter] == "1"
            ]
    return study, ticked, study.header(), study.header()


def ticks_in_a_cell(seed):
    study, ticked, who, what = _ticks(seed)
    mark = study.random.choice([";", ", ", "|"])
    rows = [study.item(text) | {who: voter, what: mark.join(own)} for (text, voter), own in ticked.items()]
    return study, rows, study.expected()


def a_row_per_tick(seed):
    study, ticked, who, what = _ticks(seed)
    rows = [study.item(text) | {who: voter, what: o} for (text, voter), own in ticked.items() for o in own]
    return study, rows, study.expected()


def form(seed):
    study = Study(seed, everyone=True)
    who, when = study.header(), study.header()
    heading = study.random.choice(["{}", study.header() + " [{}]"])
    rows = [
        {when: f"1/3/2024 10:0{at}:00", who: voter}
        | {heading.format(text): study.votes[text, 0, voter] for text in study.texts}
        for at, voter in enumerate(study.voters)
    ]
    return study, rows, study.expected()


def two_column_key(seed):
    study = Study(seed)
    who, what, whole, part = (study.header() for _ in range(4))
    place = {text: divmod(at, 4) for at, text in enumerate(study.texts)}
    rows = [
        {
            study.item_columns[0][0]: text,
            whole: f"d{place[text][0]}",
            part: place[text][1],
            who: voter,
            what: label,
        }
        for (text, _, voter), label in study.votes.items()
    ]
    return study, rows, study.expected()


LAYOUTS = (
    *(long, anonymous, no_header, counts_long, counts_wide, yes_counts, wide, voter_and_question, pairs),
    *(a_list, a_map, parallel_lists, one_hot, ticks_in_a_cell, a_row_per_tick, form, two_column_key),
)


def write(path, layout, seed):
    study, rows, expected = layout(seed)
    names = study.random.sample([*rows[0]], len(rows[0]))
    with path.open("w", encoding="utf-8", newline="") as stream:
        lines = [[row[name] for name in names] for row in rows]
        csv.writer(stream).writerows(lines if layout is no_header else [names, *lines])
    return study, expected


def is_exact(plan, study, expected):
    """The same votes on the same texts, whatever the questions are called, and no answer as context."""
    [items] = [entry.body for entry in plan.entries if isinstance(entry.body, ItemBatch)]
    texts, found = dict(zip(items.ids, items.texts, strict=True)), []
    for batch in (entry.body for entry in plan.entries if isinstance(entry.body, VoteBatch)):
        found.append(votes := Counter())
        for item, voter, label, count in zip(batch.item, batch.voter, batch.label, batch.count, strict=True):
            who = "" if voter == ANONYMOUS else batch.voters[voter]
            votes[texts[batch.items[item]], who, batch.labels[label]] += int(count)
    leaks = any(
        (value in study.labels[0] and study.secret and not value.isdecimal()) or name == study.secret
        for packed in items.contexts
        for name, value in unpack_context(packed).items()
    )
    return (
        len(texts) == len(study.texts)
        and len(found) == len(expected)
        and all(each in found for each in expected)
        and not leaks
    )
