"""A project whose "other" answers have free text. All of it is invented and model-labelled."""

from odio_desktop import ImportOptions, Project
from tests.support import write_table

SCHEME = """
[[questions]]
key = "topic"
margin = 1
labels = ["sport", { key = "weather", aliases = ["clima"] }, { key = "other", free_text = true }]
"""
NAMED = [
    ("a", "Qué buen concierto", "voter 1", "other", "Música"),
    ("a", "Qué buen concierto", "voter 2", "other", "musica "),
    ("a", "Qué buen concierto", "voter 3", "sport", "música"),
    ("b", "Hoy llueve", "voter 1", "other", "clima"),
    ("b", "Hoy llueve", "voter 2", "weather", ""),
]
COUNTED = [
    ("c", "Cena con baile", "other", "música", 2),
    ("c", "Cena con baile", "other", "comida", 2),
    ("c", "Cena con baile", "sport", "", 2),
    ("d", "Gran partido", "sport", "", 3),
]


def topic_project(folder):
    """Named votes in round 1, anonymous counts in round 2, and a blind decision on b."""
    project = Project.create(folder / "topics.odio")
    scheme = folder / "topics.toml"
    scheme.write_text(SCHEME)
    named = write_table(folder / "named.csv", ("id", "text", "voter", "topic", "topic_detail"), NAMED)
    counts = write_table(folder / "counts.csv", ("id", "text", "topic", "topic_detail", "count"), COUNTED)
    project.import_files([named], ImportOptions(by="Importer", scheme=scheme))
    project.import_files([counts], ImportOptions(by="Importer", round="2"))
    remarks = {"note": "A song", "tags": ["quotation"], "detail": "Música"}
    project.decide("b", {"topic": "other"}, by="Adjudicator 2", mode="blind", **remarks)
    return project
