import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from odio_desktop.cli.opening import choose_language
from odio_desktop.common.folders import resource
from odio_desktop.common.language import number, tr, tr_n
from scripts import translations
from scripts.bare_text import bare_texts


@pytest.mark.parametrize("area", translations.sources())
def test_every_message_has_its_spanish(area):
    assert list(translations.faults(area)) == []


def test_a_missing_translation_is_a_fault(monkeypatch, tmp_path):
    known = translations.read(translations.catalogue("store"))
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    translations.write("store", known | {("", "“{name}” is damaged."): ""})
    assert list(translations.faults("store")) == ["store: no translation: '“{name}” is damaged.'"]


@pytest.mark.parametrize(
    "line",
    ['button("Close")', 'x = f"{n} votes"', 'x = f"{n:,}"', 'tr("Hello {x}", x="two words")', 'x = "Save ▾"'],
)
def test_text_that_bypasses_translation_is_found(line):
    assert list(bare_texts(line))
    assert not list(bare_texts(f"{line}  # not translated: data"))


@pytest.mark.parametrize("folder", ["guides", "exports"])
def test_every_document_has_a_spanish_twin(folder):
    names = {path.name for path in resource(folder).glob("*.md")}
    assert {name.replace(".md", ".es.md") for name in names if ".es." not in name} <= names


def test_qt_reads_the_same_files(tmp_path):
    files, compiled = sorted(translations.FOLDER.glob("*.ts")), tmp_path / "all.qm"
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, *files, "-qm", compiled], check=True, capture_output=True)
    translator = QTranslator()
    assert translator.load(str(compiled)) and translator.translate("ui", "Vote", "screen") == "Votar"


def test_each_menu_has_a_letter_of_its_own():
    menus = [
        text for (_, source), text in translations.read(translations.catalogue("ui")).items() if "&" in source
    ]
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


def test_the_window_speaks_the_systems_language_until_the_user_chooses():
    spanish = os.environ | {"ODIO_LANGUAGE": "", "LANGUAGE": "", "LC_ALL": "es_UY.UTF-8"}
    said = [
        subprocess.run([sys.executable, "-c", WINDOW], env=spanish, capture_output=True, text=True)
        for _ in "12"
    ]
    assert [each.stdout.split() for each in said] == [["&Archivo", "Cancelar"], ["&File", "Cancel"]]
