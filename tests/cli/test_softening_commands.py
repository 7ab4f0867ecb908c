import json

import pytest

from odio_desktop.cli import main
from odio_desktop.learning import hub
from tests.learning.tiny_encoder import make_tiny_encoder
from tests.softening.tiny_writers import PAIRS, make_tiny_writer
from tests.support import write_table

SPANISH = ("--language", "es")


@pytest.fixture
def odio(capsys):
    def run(*words, status=0):
        assert main([*map(str, words), "--json"]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return run


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_line_is_a_text_and_keeps_its_place(odio, tmp_path, encoding, ending):
    lines = ["text", '"Qué mierda de año, señor', "", " mañana;\tsí ", ""]
    file = write(tmp_path / "in.csv", ending.join(lines) + ending, encoding)
    assert odio("soften", file, *SPANISH, "--method", "delete") == [
        {"text": line, "softened": line.replace("mierda", "m*****")} for line in lines
    ]


def test_a_word_list_extends_the_lexicon_of_a_project(odio, small, tmp_path):
    file, words = write(tmp_path / "in.txt", "mierda de brócoli"), write(tmp_path / "words.txt", "brócoli")
    (row,) = odio("soften", file, "--project", small.path, "--words", words, "--method", "delete")
    assert row["softened"] == "m***** de b******"


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        ("hola", ["--method", "delete"], "--language"),
        ("hola", [*SPANISH, "--method", "delete", "--model", "x"], "only with --method model"),
        ("hola", [*SPANISH, "--method", "model"], "extra “neural”"),
        ("hola", [*SPANISH, "--method", "delete", "--encoding", "nope"], "no encoding"),
        ("PK\x03\x04", [*SPANISH, "--method", "delete"], "spreadsheet"),
        pytest.param("\n" + "a" * 100_001, [*SPANISH, "--method", "delete"], "line 2", id="long"),
    ],
)
def test_a_refusal_names_its_cause(odio, tmp_path, monkeypatch, content, flags, cause):
    monkeypatch.setattr(hub, "has_neural", lambda: False)
    assert cause in odio("soften", write(tmp_path / "in.txt", content), *flags, status=2)


def test_another_judge_finds_what_the_methods_own_lexicon_misses(odio, tmp_path):
    file, judge = write(tmp_path / "in.txt", "qué mierda\n\nqué brócoli\n"), tmp_path / "judge.txt"
    own = odio("score-softening", file, *SPANISH)
    assert [row["sta"] for row in own["methods"]] == [0.5, 1, 1]
    assert "flatter delete and substitute" in own["warnings"][0]
    other = odio("score-softening", file, *SPANISH, "--judge", write(judge, "brócoli"))
    assert [row["sta"] for row in other["methods"]] == [0.5, 0.5, 0.5]
    assert (other["judge"], other["warnings"]) == ("the word list “judge.txt”", [])


def test_a_table_gives_references_and_one_without_a_header_is_refused(odio, tmp_path):
    rows = [("uno", "qué mierda"), ("qué m*****", "qué mierda"), ("", "sin pareja")]
    file = write_table(tmp_path / "in.csv", ["Tekst niewulgarny", "Tekst wulgarny"], rows)
    facts = odio("score-softening", file, *SPANISH, "--method", "delete")
    assert (facts["texts"], facts["methods"][0]["bleu_references"]) == (1, pytest.approx(1))
    assert "empty cell" in facts["warnings"][0]
    assert "which column" in odio("score-softening", write_table(file, PAIRS[0], PAIRS), *SPANISH, status=2)


def test_a_fine_tuned_model_is_never_scored_on_what_it_learnt_from(odio, tmp_path):
    base, out = make_tiny_writer("gpt2", tmp_path / "base"), tmp_path / "new"
    pairs = write_table(tmp_path / "pairs.csv", ["vulgar", "softened"], PAIRS)
    assert len(odio("finetune", pairs, out, "--base", base, "--epochs", 2)["losses"]) == 2
    flags = (*SPANISH, "--model", out, "--encoder", make_tiny_encoder(tmp_path / "e"), "--perplexity", base)
    assert "only texts that a model has learnt from" in odio("score-softening", pairs, *flags, status=2)
    facts = odio("score-softening", write(tmp_path / "test.txt", "PUTO  año\nuna mierda"), *flags)
    assert facts["texts"] == 1
    duplicate, delete, _, model = facts["methods"]
    assert (duplicate["cs"], duplicate["gm"], model["title"]) == (pytest.approx(1), 0, "model (new)")
    assert delete["gm"] == pytest.approx((10_000 * delete["cs"] / delete["ppl"]) ** (1 / 3))


def test_fine_tuning_downloads_nothing_unasked_and_needs_pairs(odio, small, tmp_path):
    base, out = make_tiny_writer("t5", tmp_path / "base"), tmp_path / "new"
    pairs = write_table(tmp_path / "pairs.csv", ["vulgar", "softened"], PAIRS)
    assert "--download" in odio("finetune", pairs, out, "--base", "nobody/nothing", status=2)
    assert "no pairs" in odio("finetune", small.path, out, "--base", base, status=2)
    assert not out.exists()
