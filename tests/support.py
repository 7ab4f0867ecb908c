"""Small projects for tests. All texts are invented and model-labelled."""

import csv
import time
from dataclasses import replace

from python_calamine import CalamineWorkbook

from odio_desktop import ImportOptions, Project

# id, text, then votes for and against on `hate`
SMALL = [
    ("a", "Qué pesado este árbitro", 2, 1),
    ("b", "Hoy llueve en Villa Bruma", 0, 3),
    ("c", "Los de Villa Bruma son todos vagos", 3, 0),
    ("d", "Mañana juega el equipo", 1, 1),
    ("e", "Otra vez el árbitro", 1, 2),
    ("f", "Sin comentarios", 1, 0),
]


def write_table(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([header, *rows])
    return path


def read_table(path, encoding="utf-8"):
    with path.open(encoding=encoding, newline="") as stream:
        return list(csv.DictReader(stream))


def read_workbook(path):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()


def write_votes(path, items=SMALL):
    rows = [
        (item, text, f"v{voter}", label)
        for item, text, yes, no in items
        for voter, label in enumerate("1" * yes + "0" * no)
    ]
    return write_table(path, ("id", "text", "voter", "hate"), rows)


def small_project(folder, items=SMALL, **options):
    project = Project.create(folder / "small.odio")
    project.import_files([write_votes(folder / "votes.csv", items)], ImportOptions(by="Importer", **options))
    return project


def gold(project, item, question="hate"):
    """An item's label key and status name."""
    from odio_desktop.corpus.gold import Status

    answers, row = project.corpus.answers[question], project.corpus.items.rows[item]
    label = answers.question.label_keys[answers.gold[row]] if answers.gold[row] >= 0 else None
    return label, Status(answers.status[row]).name.lower()


def import_text(project, content, name="file.csv", **options):
    path = project.path.with_name(name)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return project.import_files([path], ImportOptions(**options))


def read_again(project, source, path, by="Ana", **options):
    from odio_desktop.importing import plan_import
    from odio_desktop.importing.sources import Rereading

    rereading = Rereading(project.corpus, source, by)
    plan = plan_import(rereading.without, [path], replace(rereading.options, **options))
    project.commit(rereading.plan(plan).entries)


def contents(project):
    """What two projects must share to count as the same."""
    corpus = project.corpus
    answers = {key: (a.counts.tolist(), a.gold.tolist()) for key, a in corpus.answers.items()}
    return corpus.items.ids, corpus.items.texts, corpus.scheme, answers


def work_for_ever(progress):
    progress(1, 2)
    time.sleep(600)
