"""The same commands in English and in Spanish: the messages differ, and the data does not."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support import read_table

VOTES = "id,text,annotator,hate,\n" + "".join(
    f"{item},mensaje {word} de @ana,{voter},{(item + vote * (item % 2)) % 2 if item % 3 else 1},lote\n"
    for item, word in enumerate(["uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho"], 1)
    for vote, voter in enumerate(["v1", "v2", "v3"])
)
EXPORTS = {
    "gold.csv": "--all --private --fill-weak --splits 50/50",
    "gold.jsonl": "--anonymise",
    "thesis.tsv": "",
    "fasttext.txt": "",
    "votes.csv": "--what votes --anonymise",
    "soft.csv": "--what soft",
}
COMMANDS = {
    "import": "import p.odio votes.in.csv",
    "import again": "import p.odio votes.in.csv --json",
    "bad import": "import p.odio bad.csv",
    "tasks": "tasks p.odio tasks.json --filter all",
    "split": "split p.odio packets --among Ana Bea --overlap 1 --filter all",
    "decide": "decide packets/p-Ana.odio 1 hate=1 --by Ana --tag irony",
    "preview": "merge p.odio packets/p-Ana.odio --preview --json",
    "merge": "merge p.odio packets/p-Ana.odio packets/p-Bea.odio",
    "log": "export p.odio log.csv --what log",
    "workbook": "export p.odio gold.xlsx --json",
    **{name: f"export p.odio {name} {flags}" for name, flags in EXPORTS.items()},
}
# One process for each language, since starting one takes longer than all the commands.
_DRIVER = """
import contextlib, io, json, sys
from odio_desktop.cli import main
said = {}
for name, command in json.loads(sys.argv[1]).items():
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main(command.split())
    assert status == (2 if name.startswith("bad") else 0), err.getvalue()
    said[name] = out.getvalue() or err.getvalue()
print(json.dumps(said))
"""


def _run(folder: Path, language: str) -> dict[str, str]:
    (folder / "votes.in.csv").write_text(VOTES + "9,sin votos,v1,,lote\n", "utf-8")
    (folder / "bad.csv").write_text("id,text,hate\n1,cortado\n2,entero,1\n", "utf-8")
    done = subprocess.run(
        [sys.executable, "-c", _DRIVER, json.dumps(COMMANDS)],
        cwd=folder,
        env=os.environ | {"ODIO_LANGUAGE": language, "ODIO_HOME": str(folder / "home")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return {language: tmp_path_factory.mktemp(language) for language in ("en", "es")}


@pytest.fixture(scope="module")
def said(folders):
    return {language: _run(folder, language) for language, folder in folders.items()}


@pytest.mark.parametrize(
    ("command", "english", "spanish"),
    [
        ("import", "(no label: 1)", "(sin etiqueta: 1)"),
        (
            "bad import",
            "“bad.csv”, line 2: the row has 2 cells",
            "«bad.csv», línea 2: la fila tiene 2 celdas",
        ),
        ("split", "Ana: 9 tweets", "Ana: 9 tuits"),
        ("merge", "p-Ana.odio: 1 decision.", "p-Ana.odio: 1 decisión."),
        ("gold.csv", "9 rows", "9 filas"),
    ],
)
def test_messages_follow_the_language(said, command, english, spanish):
    assert english in said["en"][command]
    assert spanish in said["es"][command]


@pytest.mark.usefixtures("said")
@pytest.mark.parametrize("name", [*EXPORTS, "tasks.json"])
def test_files_are_the_same(folders, name):
    assert (folders["es"] / name).read_bytes() == (folders["en"] / name).read_bytes() != b""


@pytest.mark.usefixtures("said")
def test_the_log_is_the_same_but_for_ids_and_times(folders):
    english, spanish = (
        [row | dict.fromkeys(("entry", "action", "time")) for row in read_table(folder / "log.csv")]
        for folder in folders.values()
    )
    assert spanish == english
    assert [row["adjudicator"] for row in spanish if row["kind"] == "decision"] == ["adjudicator 2"]


@pytest.mark.parametrize("command", ["import again", "preview", "workbook"])
def test_json_is_the_same_but_for_its_prose(said, command):
    def data(fields):
        return {key: value for key, value in fields.items() if key not in ("form", "warnings")}

    assert json.loads(said["es"][command], object_hook=data) == json.loads(
        said["en"][command], object_hook=data
    )


@pytest.mark.usefixtures("said")
def test_label_studio_shows_spanish_and_answers_with_the_same_keys(folders):
    english, spanish = (
        list(ElementTree.parse(folders[code] / "tasks.xml").iter("Choice")) for code in ("en", "es")
    )
    assert [choice.get("alias") for choice in spanish] == [choice.get("alias") for choice in english]
    assert spanish[0].get("value") == "Odio"
