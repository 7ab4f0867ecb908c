"""Random work, checked against a plain restatement of the rules that shares no code with the product."""

import json
import random
from collections import Counter

import krippendorff
import numpy as np
import pytest

from odio_desktop import ExportOptions, ImportOptions, OdioError, Project
from tests.support import read_table, write_table

LABELS = {"hate": ["1", "0"], "hate_type": ["political", "racism", "homophobia", "misogyny", "other"]}
MARGINS = {"hate": 2, "hate_type": 1}
ITEMS = [f"t{number}" for number in range(12)]


class Model:
    def __init__(self, votes):
        self.votes = votes
        self.actions, self.undone = [], set()
        self.redoable = {"A": [], "B": []}

    def live(self, subject):
        return [a for a in self.actions if a["subject"] == subject and a["number"] not in self.undone]

    def standing(self, subject):
        replaced = set().union(*(action["replaces"] for action in self.live(subject)))
        return [action for action in self.live(subject) if action["number"] not in replaced]

    def do(self, author, subject, value, blind=False):
        seen = [a for a in self.standing(subject) if not blind or a["author"] == author]
        replaces = set().union(*({a["number"]} | a["replaces"] for a in seen))
        number = len(self.actions)
        self.actions.append(
            {"number": number, "author": author, "subject": subject, "value": value, "replaces": replaces}
        )
        self.redoable[author].clear()

    def undo(self, author):
        own = [a["number"] for a in self.actions if a["author"] == author and a["number"] not in self.undone]
        if own:
            self.undone.add(own[-1])
            self.redoable[author].append(own[-1])
        return bool(own)

    def redo(self, author):
        possible = bool(self.redoable[author])
        if possible:
            self.undone.remove(self.redoable[author].pop())
        return possible

    def excluded(self, item):
        return any(action["value"] for action in self.standing(item))

    def asked(self, item, key):
        return not self.excluded(item) and (key == "hate" or self.gold(item, "hate")[0] == "1")

    def gold(self, item, key):
        if not self.asked(item, key):
            return "", ""
        answers = {action["value"] for action in self.standing((item, key))}
        if len(answers) > 1:
            return "", ""
        if answers:
            return ("", "undecidable") if None in answers else (answers.pop(), "expert")
        first, second = [*self.votes[item, key].most_common(), ("", 0), ("", 0)][:2]
        return (first[0], "crowd") if first[1] - second[1] >= MARGINS[key] else ("", "")

    def alphas(self, key):
        tables = {"crowd": [], "undecided": [], "adjudicated": []}
        for item in ITEMS:
            votes, (label, source) = self.votes[item, key], self.gold(item, key)
            tables["crowd"].append(votes)
            if source == "expert":
                tables["adjudicated"].append(Counter({label: votes.total()}))
            elif source != "undecidable" and not self.excluded(item):
                tables["undecided"].append(votes)
                tables["adjudicated"].append(votes)
        return {name: reference_alpha(table, LABELS[key]) for name, table in tables.items()}


def reference_alpha(table, labels):
    counts = np.array([[votes[label] for label in labels] for votes in table if votes.total() > 1])
    if not len(counts) or np.count_nonzero(counts.sum(axis=0)) < 2:
        return None
    return pytest.approx(krippendorff.alpha(value_counts=counts, level_of_measurement="nominal"), abs=1e-9)


def random_project(folder, chance):
    rows, votes = [], {(item, key): Counter() for item in ITEMS for key in LABELS}
    for item in ITEMS:
        rows.append((item, f"texto {item}", "nobody", "", ""))
        for voter in range(chance.randrange(6)):
            hate = chance.choice("110")
            kind = chance.choice(LABELS["hate_type"][:3]) if hate == "1" else ""
            rows.append((item, f"texto {item}", f"v{voter}", hate, kind))
            votes[item, "hate"][hate] += 1
            votes[item, "hate_type"].update([kind] if kind else [])
    project = Project.create(folder / "p.odio")
    table = write_table(folder / "votes.csv", ("id", "text", "voter", "hate", "hate_type"), rows)
    project.import_files([table], ImportOptions(by="Importer"))
    return project, Model(votes)


def random_step(project, model, chance):
    author, item, key = (
        chance.choice("AB"),
        chance.choice(ITEMS),
        chance.choice(["hate", "hate", "hate_type"]),
    )
    step = chance.choices(["decide", "undo", "redo", "exclude"], [10, 5, 3, 2])[0]
    if step == "decide" and model.asked(item, key):
        label, blind = chance.choice([*LABELS[key], *LABELS[key], None]), chance.random() < 0.4
        project.decide(item, {key: label}, by=author, mode="blind" if blind else "assisted")
        model.do(author, (item, key), label, blind)
    elif step == "decide":
        with pytest.raises(OdioError):
            project.decide(item, {key: LABELS[key][0]}, by=author)
    elif step == "exclude":
        was = model.excluded(item)
        project.bring_back(item, by=author) if was else project.exclude(item, by=author, reason="spam")
        model.do(author, item, not was)
    elif getattr(model, step)(author):
        getattr(project, step)(by=author)
    else:
        with pytest.raises(OdioError, match=f"nothing to {step}"):
            getattr(project, step)(by=author)


@pytest.mark.parametrize("seed", range(20))
def test_live_alphas_and_the_export_follow_the_rules(tmp_path, seed):
    chance = random.Random(seed)
    project, model = random_project(tmp_path, chance)
    for _ in range(80):
        random_step(project, model, chance)
        if chance.random() < 0.08:
            project.close()
            project = Project.open(project.path)
        for key in LABELS:
            live = project.alphas(key)
            assert {name: alpha.value for name, alpha in live.current.items()} == model.alphas(key)
            assert live.trend()[-1][1:] == (model.alphas(key)["undecided"], model.alphas(key)["adjudicated"])
    with project:
        project.export(tmp_path / "all.csv", ExportOptions(all_items=True))
        summary = project.export(tmp_path / "gold.csv")
    for row in read_table(tmp_path / "all.csv"):
        for key in LABELS:
            assert (row[key], row[f"{key}_source"]) == model.gold(row["id"], key)
            assert Counter(json.loads(row[f"{key}_votes"])) == model.votes[row["id"], key]
    labelled = [item for item in ITEMS if model.gold(item, "hate")[0]]
    assert [row["id"] for row in read_table(tmp_path / "gold.csv")] == labelled
    assert summary.rows + sum(summary.left_out.values()) == len(ITEMS)
