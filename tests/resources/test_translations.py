import io
import os
import re
import subprocess
import sys
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from odio_desktop.cli.opening import choose_language
from odio_desktop.common import language
from odio_desktop.common.folders import resource
from odio_desktop.common.language import LANGUAGES, number, tr, tr_n
from scripts.messages import calls_in, in_python, in_scheme
from tests.resources.bare_text import bare_texts

SOURCES = sorted((Path(__file__).parents[2] / "odio_desktop").rglob("*.py"))
ADVICE = "Run `python3 scripts/run.py translations`, translate, and run it again."


def catalogue(code):
    with resource("translations", f"{code}.po").open("rb") as file:
        return read_po(file)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


@cache
def messages():
    """Each with its context."""
    found = [each for path in SOURCES for each in in_python(io.BytesIO(path.read_bytes()))]
    found += in_scheme(io.BytesIO(resource("schemes", "default.toml").read_bytes()))
    return {
        (words[0], words[1:]) if name == "tr_as" else (None, words[1:] if name == "tr_n" else words)
        for _, name, words, _ in found
    }


@pytest.mark.parametrize("code", LANGUAGES.keys() - {"en"})
def test_every_message_is_translated_with_its_fields_and_compiled(code):
    known = [message for message in catalogue(code) if message.id]
    assert {(message.context, forms(message.id)) for message in known} == messages(), ADVICE
    assert [message.id for message in known if message.fuzzy or not all(forms(message.string))] == []
    for message in known:
        english, translated = forms(message.id), forms(message.string)
        assert (fields(translated[0]), fields(translated[-1])) == (fields(english[0]), fields(english[-1]))
    write_mo(compiled := io.BytesIO(), catalogue(code))
    assert compiled.getvalue() == resource("translations", f"{code}.mo").read_bytes(), ADVICE


def test_the_source_says_everything_through_a_message_and_gives_it_its_values():
    faults = []
    for path in SOURCES:
        faults += [(path.name, *found) for found in bare_texts(path.read_text("utf-8"))]
        for call, name in calls_in(path.read_bytes()):
            given = {each.arg for each in call.keywords} | ({"n"} if name == "tr_n" else set())
            needed = {
                field for each in call.args[name in ("tr_as", "tr_n") :] for field, _ in fields(each.value)
            }
            if None not in given and not given - {"n"} <= needed <= given:
                faults.append((path.name, call.lineno, needed ^ given))
    assert faults == []


def test_a_language_has_as_many_plural_forms_as_it_needs(monkeypatch):
    polish = Catalog(locale="pl", fuzzy=False)
    polish.add(("{n:,} vote", "{n:,} votes"), ("{n} głos", "{n} głosy", "{n} głosów"))
    write_mo(compiled := io.BytesIO(), polish)
    monkeypatch.setattr(language, "_catalogue", lambda _: GNUTranslations(io.BytesIO(compiled.getvalue())))
    said = [tr_n(n, "{n:,} vote", "{n:,} votes") for n in (1, 2, 5, 12, 22)]
    assert said == ["1 głos", "2 głosy", "5 głosów", "12 głosów", "22 głosy"]


@pytest.mark.parametrize(
    "line",
    ['button("Close")', 'x = f"{n} votes"', 'x = f"{n:,}"', 'tr("Hello {x}", x="two words")', 'x = "Save ▾"'],
)
def test_text_that_bypasses_translation_is_found(line):
    assert list(bare_texts(line))
    assert not list(bare_texts(f"{line}  # not translated: data"))


@pytest.mark.parametrize("folder", ["guides", "exports"])
def test_every_document_has_a_spanish_version(folder):
    names = {path.name for path in resource(folder).glob("*.md")}
    assert {name.replace(".md", ".es.md") for name in names if ".es." not in name} <= names


def test_each_menu_has_a_letter_of_its_own():
    menus = [message.string for message in catalogue("es") if re.fullmatch(r"\w*&\w+", str(message.id))]
    assert len({re.search("&(.)", text)[1].lower() for text in menus}) == len(menus) == 7


def test_spanish_thousands_cannot_be_taken_for_a_fraction(monkeypatch):
    assert number(1747) == "1,747"
    monkeypatch.setenv("ODIO_LANGUAGE", "es")
    assert (number(1747.5, 1), tr_n(1747, "{n:,} tweet", "{n:,} tweets")) == ("1\xa0747.5", "1\xa0747 tuits")
    assert tr("“{name}”", name="1,747 {x}") == "«1,747 {x}»"


@pytest.mark.parametrize(
    ("variables", "words", "chosen"),
    [
        ({"LANG": "es_UY.UTF-8"}, ["status"], "es"),
        ({"LANG": "pl_PL.UTF-8"}, ["status"], "en"),
        ({"LANGUAGE": "ca:es:en", "LANG": "ca_ES.UTF-8"}, ["status"], "es"),
        ({"LC_ALL": "C", "LANG": "es_ES.UTF-8"}, ["status"], "en"),
        ({"LANG": "es_UY.UTF-8"}, ["status", "--json"], ""),
        ({"LANG": "es_UY.UTF-8", "ODIO_LANGUAGE": "en"}, ["status"], "en"),
    ],
)
def test_a_command_speaks_the_terminals_language(monkeypatch, variables, words, chosen):
    for name in ("ODIO_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    choose_language(words)
    assert os.environ["ODIO_LANGUAGE"] == chosen


WINDOW = """
from odio_desktop.cli.opening import choose_language
choose_language([])
from PySide6.QtWidgets import QApplication, QMessageBox
from odio_desktop.ui.language import translate_qt
from odio_desktop.ui.window import MainWindow
application = QApplication([])
translate_qt(application)
window, box = MainWindow(), QMessageBox()
cancel = box.addButton(QMessageBox.StandardButton.Cancel)
print(window.menuBar().actions()[0].text(), cancel.text().strip("&"))
window.settings.set("language", "en")
window.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only there does a variable set the system's language.")
def test_the_window_speaks_the_systems_language_until_the_user_chooses():
    spanish = os.environ | {"ODIO_LANGUAGE": "", "LANGUAGE": "", "LC_ALL": "es_UY.UTF-8"}
    said = [
        subprocess.run([sys.executable, "-c", WINDOW], env=spanish, capture_output=True, text=True)
        for _ in "12"
    ]
    assert [each.stdout.split() for each in said] == [["&Archivo", "Cancelar"], ["&File", "Cancel"]]
