import json

import pytest

from odio_desktop.cli import main
from tests.free_texts import topic_project
from tests.kinds import study


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with topic_project(tmp_path) as project:
        return project.path


@pytest.fixture
def scheme(path, capsys):
    def run(words=""):
        assert main(["scheme", path.name, *words.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_save_edit_and_load(scheme, tmp_path):
    scheme("--save s.toml")
    assert not scheme("--load s.toml --by Editor")["changed"]
    file = tmp_path / "s.toml"
    file.write_text(file.read_text().replace("margin = 1", "margin = 3"))
    assert scheme("--load s.toml --by Editor")["effects"][0]["gold"] == [4, 2]
    assert scheme()["questions"][0]["margin"] == 3


def test_list_and_promote(scheme, path, capsys):
    assert scheme("--others")[0]["spellings"] == {"Música": 2, "musica": 1, "música": 2}
    done = scheme("--promote musica comida --question topic --to leisure --by Editor")
    assert [done[name] for name in ("label", "new", "votes", "decisions")] == ["leisure", True, 6, 1]
    assert [each["text"] for each in scheme("--others")] == ["clima"]
    main(["scheme", path.name])
    assert "[4] leisure: 6 votes and 1 decision" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--load topics.toml", "--by"),
        ("--load missing.toml --by Editor", "cannot be read"),
        ("--promote clima --by Editor", "--to"),
        ("--save topics.odio", ".toml"),
        ("--rename topic --by Editor", "--to"),
        ("--rename topic --to text --by Editor", "another key"),
        ("--split other --by Editor", "--into"),
        ("--preview", "--preview goes with"),
        ("--others --question nothing", "no question"),
    ],
)
def test_an_error_names_its_cause_and_changes_nothing(path, capsys, words, cause):
    before = path.read_bytes()
    assert main(["scheme", path.name, *words.split()]) == 2
    assert cause in capsys.readouterr().err
    assert path.read_bytes() == before


def test_preview_then_merge_split_and_rename(scheme, path):
    before, labels = path.read_bytes(), [label["key"] for label in scheme()["questions"][0]["labels"]]
    merging = f"--merge {labels[0]} {labels[1]} --to both"
    preview = scheme(f"{merging} --preview")
    assert (preview["changed"], path.read_bytes()) == (False, before)
    assert scheme(f"{merging} --by Editor")["effects"] == preview["effects"]
    assert scheme("--split both --into one two --by Editor")["effects"][0]["reopened"] > 0
    scheme("--save s.toml")
    scheme("--rename one --question topic --to first --by Editor")
    assert scheme("--rename topic --to theme --by Editor")["effects"][0]["former_key"] == "topic"
    assert not scheme("--load s.toml --by Editor")["changed"]
    (question,) = scheme()["questions"]
    assert (question["key"], [each["key"] for each in question["labels"]]) == (
        "theme",
        ["both", "first", "two", *labels[2:]],
    )


def test_every_kind_is_shown_in_words(tmp_path, capsys):
    study(tmp_path / "kinds.odio", posts={"a": "hola"}).close()
    assert main(["scheme", str(tmp_path / "kinds.odio")]) == 0
    said = capsys.readouterr().out
    for words in ("tick all that apply", "anger: 4 votes", "median with tolerance 1", "spans", "text: post"):
        assert words in said
