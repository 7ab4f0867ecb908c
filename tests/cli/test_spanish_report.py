"""The language is fixed when a process starts, so each command runs in one of its own."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from html import unescape

import pytest

from odio_desktop.pages.blocks import TableBlock
from odio_desktop.pages.text import for_spreadsheet, is_numeric, leading_number
from odio_desktop.project.demo import demo_project

SHOW_RUNS = """
import sys
from pathlib import Path
from odio_desktop.learning.evaluation.pages import run_blocks
from odio_desktop.learning.evaluation.runs import kept_runs
from odio_desktop.pages.blocks import Section
from odio_desktop.pages.text import text_page
from odio_desktop.project.project import Project

with Project.open(Path(sys.argv[1])) as project:
    run = next(kept_runs(project.corpus, "hate"))
    print(text_page([Section(run.title, run_blocks(run.facts, project.corpus))]))
"""


def python(language, *words):
    environment = os.environ | {"ODIO_LANGUAGE": language, "PYTHONUTF8": "1"}
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def odio(language, *words):
    return python(language, "-m", "odio_desktop", *words)


def words_of(html):
    return unescape(re.sub(r"<style>.*?</style>|<[^>]+>", " ", html, flags=re.S))


def figures(text, thousands):
    return Counter(re.findall(r"\d+(?:\.\d+)?%?", re.sub(rf"(?<=\d){thousands}(?=\d{{3}})", "", text)))


def test_the_spanish_report_has_the_figures_of_the_english_one(tmp_path):
    project, pages = demo_project(), {}
    for language in ("en", "es"):
        odio(language, "report", project, tmp_path / f"{language}.html")
        pages[language] = (tmp_path / f"{language}.html").read_text("utf-8")
        assert f'<html lang="{language}">' in pages[language]
    english, spanish = words_of(pages["en"]), words_of(pages["es"])
    assert "Para «¿Es discurso de odio?» usamos" in spanish
    assert not re.findall(r"(?i)\b(?:the|of|and|with|to|tweets?|votes?|labels?|interval)\b", spanish)
    assert not re.findall(r"\d,\d{3}", spanish)
    assert figures(spanish, "\u00a0") == figures(english, ",")
    assert pages["es"].count('class="number"') == pages["en"].count('class="number"')


@pytest.mark.parametrize(
    ("kept_in", "shown_in", "phrases"),
    [
        ("es", "en", ["those of “Hate”", "“0” is Not hate", "seed 0"]),
        ("en", "es", ["las de «Odio»", "«0» es No odio", "semilla 0"]),
    ],
)
def test_a_run_kept_in_one_language_reads_in_the_other(tmp_path, kept_in, shown_in, phrases):
    project, file = demo_project(), tmp_path / "other.csv"
    file.write_text("text,hate\nfuera los zarvanos,1\nhace buen día,0\n", "utf-8")
    facts = json.loads(odio(kept_in, "evaluate", project, "--model", "baseline", "--on", file, "--json"))
    assert facts["label_titles"] == ["Hate", "Not hate"]
    assert facts["columns"]["values"] == {"1": "Hate", "0": "Not hate"}
    shown = " ".join(python(shown_in, "-c", SHOW_RUNS, project).split())
    assert [phrase for phrase in phrases if phrase not in shown] == []


def test_spanish_thousands_are_sorted_aligned_and_copied_as_numbers():
    table = TableBlock("", ("", "Votos"), [("a", "15\u00a0052"), ("b", "-1\u00a0200.5")])
    assert [leading_number(cell) for _, cell in table.rows] == [15052, -1200.5]
    assert is_numeric(table.rows, 1)
    assert for_spreadsheet(table)[1:] == [["a", "15052"], ["b", "-1200.5"]]
